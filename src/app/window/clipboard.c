/* The window's actions that copy and paste. */
#include "app/export/exporter.h"
#include "app/widgets/widgets.h"
#include "app/window/private.h"

static void
copy_recipe (MwWindow *self)
{
  g_autofree char *text = mw_design_to_string (mw_document_generated (self->document));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  mw_toast (self, _ ("Recipe copied"));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, void *data)
{
  g_autoptr (MwWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (text)
    mw_files_paste (self->files, text);
  else
    mw_toast (self, _ ("The clipboard holds no text to read a recipe from."));
}

static void
paste_recipe (MwWindow *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

static void
on_copied (void *self, G_GNUC_UNUSED const char *path, const GError *error)
{
  if (error)
    mw_toast (self, error->message);
}

static void
copy_as (MwWindow *self, GVariant *format)
{
  const MwFormat *chosen = mw_format_find (g_variant_get_string (format, NULL), NULL);
  g_autoptr (MwScene) scene = mw_window_shown_scene (self);
  MwExport export = mw_export_like (chosen, scene);
  mw_exporter_start (self->copier, chosen, scene->map, &export, NULL);
}

void
mw_window_add_clipboard_actions (MwWindow *self)
{
  self->copier = mw_exporter_new (GTK_WIDGET (self), on_copied);
  mw_window_add_action (self, "copy-recipe", NULL, G_CALLBACK (copy_recipe));
  mw_window_add_action (self, "paste-recipe", NULL, G_CALLBACK (paste_recipe));
  mw_window_add_action (self, "copy-as", "s", G_CALLBACK (copy_as));
}
