#include "app/export-dialog.h"

#include "app/exporter.h"
#include "app/file-chooser.h"
#include "app/param-row.h"
#include "app/widgets.h"

typedef struct {
  guint format;
  MwExport export;
} Choices;

struct _MwExportDialog {
  AdwWindow parent;
  GtkDropDown *formats;
  GtkBox *rows;
  GtkWidget *form, *save, *copy;
  GtkLabel *summary, *error;
  GtkProgressBar *progress;

  MwMap *map;
  char *stem;       /* the suggested name, less its extension */
  Choices *choices; /* the parent window's */
  MwParamRow *option_rows[MW_OPTION_COUNT];
  MwExporter *exporter;
  guint poll;
};

G_DEFINE_FINAL_TYPE (MwExportDialog, mw_export_dialog, ADW_TYPE_WINDOW)

static const MwFormat *
chosen_format (MwExportDialog *self)
{
  return mw_format_get ((int) self->choices->format);
}

static void
show_choices (MwExportDialog *self)
{
  const MwFormat *format = chosen_format (self);
  for (int option = 0; option < MW_OPTION_COUNT; option++)
    gtk_widget_set_visible (GTK_WIDGET (self->option_rows[option]),
                            (format->options & MW_OPTION_BIT (option)) != 0);
  gtk_widget_set_sensitive (self->copy, format->media_type != NULL);
  int scale = self->choices->export.options[MW_OPTION_SCALE];
  g_autofree char *size =
    format->options & MW_OPTION_BIT (MW_OPTION_SCALE)
      ? g_strdup_printf (_ ("%'d × %'d pixels"), self->map->width * scale,
                         self->map->height * scale)
      : g_strdup_printf (_ ("%'d × %'d tiles"), self->map->width, self->map->height);
  gtk_label_set_text (self->summary, size);
  mw_label_show (self->error, NULL);
}

static void
on_format_chosen (MwExportDialog *self)
{
  if (!self->choices)
    return;
  self->choices->format = gtk_drop_down_get_selected (self->formats);
  show_choices (self);
}

static void
on_option_changed (MwExportDialog *self, int value, MwParamRow *row)
{
  self->choices->export.options[mw_param_row_param (row) - mw_option_param (0)] = value;
  show_choices (self);
}

static gboolean
on_poll (void *data)
{
  MwExportDialog *self = data;
  gtk_widget_set_visible (GTK_WIDGET (self->progress), TRUE);
  gtk_progress_bar_set_fraction (self->progress, mw_jobs_progress (self->exporter->jobs));
  return G_SOURCE_CONTINUE;
}

static void
set_working (MwExportDialog *self, bool working)
{
  g_clear_handle_id (&self->poll, g_source_remove);
  if (working)
    self->poll = g_timeout_add (100, on_poll, self);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  gtk_widget_set_sensitive (self->form, !working);
  gtk_widget_set_sensitive (self->save, !working);
  gtk_widget_set_sensitive (self->copy, !working && chosen_format (self)->media_type);
}

static void
on_done (void *data, const GError *error)
{
  MwExportDialog *self = data;
  set_working (self, false);
  if (error)
    mw_label_show (self->error, error->message);
  else
    gtk_window_close (GTK_WINDOW (self));
}

/* As in the tool, a name that ends in another format's extension asks for that format. */
static void
start (void *data, const char *path)
{
  MwExportDialog *self = data;
  const MwFormat *format = chosen_format (self);
  const MwFormat *named = path ? mw_format_for_path (path, NULL) : NULL;
  if (named && format->extensions[0])
    format = named;
  set_working (self, true);
  mw_exporter_start (self->exporter, format, self->map, &self->choices->export, path);
}

static void
on_save (MwExportDialog *self)
{
  const MwFormat *format = chosen_format (self);
  g_autofree char *name = g_strconcat (
    self->stem, ".", format->extensions[0] ? format->extensions[0] : format->name, NULL);
  mw_choose_file_to_write (GTK_WINDOW (self), _ ("Export As"), name, start);
}

static void
on_copy (MwExportDialog *self)
{
  start (self, NULL);
}

static void
mw_export_dialog_dispose (GObject *object)
{
  MwExportDialog *self = MW_EXPORT_DIALOG (object);
  g_clear_handle_id (&self->poll, g_source_remove);
  g_clear_pointer (&self->exporter, mw_exporter_free);
  G_OBJECT_CLASS (mw_export_dialog_parent_class)->dispose (object);
  g_clear_pointer (&self->map, mw_map_unref);
  g_clear_pointer (&self->stem, g_free);
}

static void
mw_export_dialog_class_init (MwExportDialogClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_export_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("export-dialog"));
  gtk_widget_class_bind_template_child (widget, MwExportDialog, formats);
  gtk_widget_class_bind_template_child (widget, MwExportDialog, rows);
  gtk_widget_class_bind_template_child (widget, MwExportDialog, form);
  gtk_widget_class_bind_template_child (widget, MwExportDialog, save);
  gtk_widget_class_bind_template_child (widget, MwExportDialog, copy);
  gtk_widget_class_bind_template_child (widget, MwExportDialog, summary);
  gtk_widget_class_bind_template_child (widget, MwExportDialog, error);
  gtk_widget_class_bind_template_child (widget, MwExportDialog, progress);
  gtk_widget_class_bind_template_callback (widget, on_format_chosen);
  gtk_widget_class_bind_template_callback (widget, on_save);
  gtk_widget_class_bind_template_callback (widget, on_copy);
}

static void
mw_export_dialog_init (MwExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->exporter = mw_exporter_new (GTK_WIDGET (self), on_done);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  for (int i = 0; mw_format_get (i); i++)
    gtk_string_list_append (labels, _ (mw_format_get (i)->label));
  gtk_drop_down_set_model (self->formats, G_LIST_MODEL (labels));

  g_autoptr (GtkSizeGroup) group = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  for (int option = 0; option < MW_OPTION_COUNT; option++) {
    MwParamRow *row = self->option_rows[option] =
      mw_param_row_new (mw_option_param (option), group);
    g_signal_connect_object (row, "changed", G_CALLBACK (on_option_changed), self,
                             G_CONNECT_SWAPPED);
    gtk_box_append (self->rows, GTK_WIDGET (row));
  }
}

static Choices *
choices_of (GtkWindow *parent)
{
  Choices *choices = g_object_get_data (G_OBJECT (parent), "mw-export-choices");
  if (!choices) {
    choices = g_new (Choices, 1);
    *choices = (Choices){ .export = mw_export_default () };
    g_object_set_data_full (G_OBJECT (parent), "mw-export-choices", choices, g_free);
  }
  return choices;
}

void
mw_export_dialog_show (GtkWindow *parent, MwDocument *document)
{
  MwExportDialog *self = g_object_new (MW_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  const MwRecipe *recipe = mw_document_recipe (document);
  const MwLook *look = mw_document_look (document);
  self->map = mw_map_ref (mw_document_map (document));
  self->stem = g_strdup_printf ("%s-%" G_GUINT64_FORMAT, recipe->generator->name, recipe->seed);
  self->choices = choices_of (parent);
  self->choices->export.theme = look->theme;
  self->choices->export.options[MW_OPTION_SOLUTION] = (look->show & MW_SHOW_SOLUTION) != 0;
  for (int option = 0; option < MW_OPTION_COUNT; option++)
    mw_param_row_set_value (self->option_rows[option], self->choices->export.options[option]);
  gtk_drop_down_set_selected (self->formats, self->choices->format);
  show_choices (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->save);
  gtk_window_present (GTK_WINDOW (self));
}
