#include "app/widgets/ramp-list.h"

#include "app/widgets/widgets.h"
#include "generate/photo.h"

typedef struct {
  MwRampList *list;
  GtkWidget *box, *params, *ends[2];
} Row;

struct _MwRampList {
  GtkBox parent;
  GtkWidget *add;
  MwRecipe recipe;
  int offered[MW_MAX_PARAMS], offered_count; /* indices of parameters */
  GPtrArray *rows;
};

G_DEFINE_FINAL_TYPE (MwRampList, mw_ramp_list, GTK_TYPE_BOX)

static int
chosen_index (const Row *row)
{
  return row->list->offered[gtk_drop_down_get_selected (GTK_DROP_DOWN (row->params))];
}

static void
announce (MwRampList *self)
{
  gtk_widget_set_visible (self->add, (int) self->rows->len < self->offered_count);
  g_signal_emit_by_name (self, "changed");
}

static void
show_ends (const Row *row, MwRamp ramp)
{
  for (int end = 0; end < 2; end++) {
    g_autofree char *text = g_strdup_printf ("%d", end ? ramp.to : ramp.from);
    gtk_editable_set_text (GTK_EDITABLE (row->ends[end]), text);
  }
}

/* From the present value: a size to about its double, and anything else to its slider's far end. */
static MwRamp
suggest (const MwRampList *self, int index)
{
  const MwParam *param = mw_generator_param (self->recipe.generator, index);
  int from = self->recipe.values[index], start = mw_param_slider_start (param);
  int end = param->slider_max ? param->slider_max : param->max;
  return (MwRamp){ index, from,
                   param->odd                  ? MIN (2 * from - 1, param->max)
                   : end - from > from - start ? end
                                               : start };
}

static void
on_param_chosen (Row *row)
{
  show_ends (row, suggest (row->list, chosen_index (row)));
  announce (row->list);
}

static void
on_remove (Row *row)
{
  MwRampList *self = row->list;
  gtk_widget_set_visible (self->add, TRUE);
  gtk_widget_grab_focus (self->add);
  gtk_box_remove (GTK_BOX (self), row->box);
  g_ptr_array_remove (self->rows, row);
  announce (self);
}

static GtkWidget *
new_end (const char *name)
{
  GtkWidget *entry =
    g_object_new (GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 5, "xalign", 1.0,
                  "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "activates-default", TRUE, NULL);
  mw_widget_name (entry, name);
  return entry;
}

static Row *
add_row (MwRampList *self, MwRamp ramp)
{
  GtkStringList *labels = gtk_string_list_new (NULL);
  guint selected = 0;
  for (int i = 0; i < self->offered_count; i++) {
    gtk_string_list_append (
      labels, _ (mw_generator_param (self->recipe.generator, self->offered[i])->label));
    selected = self->offered[i] == ramp.index ? (guint) i : selected;
  }
  Row *row = g_new (Row, 1);
  *row = (Row){ self,
                gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6),
                gtk_drop_down_new (G_LIST_MODEL (labels), NULL),
                { new_end (_ ("In the first map")), new_end (_ ("In the last map")) } };
  g_ptr_array_add (self->rows, row);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (row->params), selected);
  gtk_widget_set_hexpand (row->params, TRUE);
  gtk_widget_set_tooltip_text (row->params, _ ("The setting that changes"));
  show_ends (row, ramp);
  GtkWidget *remove = gtk_button_new_from_icon_name ("edit-delete-symbolic");
  gtk_widget_add_css_class (remove, "flat");
  gtk_widget_set_tooltip_text (remove, _ ("Remove the Ramp"));
  mw_widget_name (remove, _ ("Remove the Ramp"));

  GtkWidget *parts[] = { row->params, row->ends[0], gtk_label_new (_ ("to")), row->ends[1],
                         remove };
  for (size_t i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_box_append (GTK_BOX (row->box), parts[i]);
  gtk_widget_insert_before (row->box, GTK_WIDGET (self), self->add);
  mw_widget_name_controls (row->box);
  g_signal_connect_swapped (row->params, "notify::selected", G_CALLBACK (on_param_chosen), row);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), row);
  for (int end = 0; end < 2; end++)
    g_signal_connect_swapped (row->ends[end], "changed", G_CALLBACK (announce), self);
  return row;
}

static bool
has_row (const MwRampList *self, int index)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (chosen_index (self->rows->pdata[i]) == index)
      return true;
  return false;
}

static void
on_add (MwRampList *self)
{
  int next = 0;
  while (has_row (self, self->offered[next]))
    next++;
  gtk_widget_grab_focus (add_row (self, suggest (self, self->offered[next]))->ends[0]);
  announce (self);
}

static bool
has_ramp (const MwRamps *ramps, int index)
{
  for (int i = 0; i < ramps->count; i++)
    if (ramps->each[i].index == index)
      return true;
  return false;
}

void
mw_ramp_list_set (MwRampList *self, const MwRecipe *recipe, const MwRamps *ramps)
{
  for (guint i = 0; i < self->rows->len; i++)
    gtk_box_remove (GTK_BOX (self), ((Row *) self->rows->pdata[i])->box);
  g_ptr_array_set_size (self->rows, 0);
  self->recipe = *recipe;
  self->offered_count = 0;
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (recipe->generator, i)); i++)
    if (has_ramp (ramps, i)
        || (param->kind == MW_PARAM_INT && !param->automatic && !mw_param_needs_photo (param)
            && mw_recipe_uses (recipe, i)))
      self->offered[self->offered_count++] = i;
  for (int i = 0; i < ramps->count; i++)
    add_row (self, ramps->each[i]);
  gtk_widget_set_visible (self->add, ramps->count < self->offered_count);
}

bool
mw_ramp_list_get (MwRampList *self, MwRamps *ramps, GError **error)
{
  *ramps = (MwRamps){ 0 };
  for (guint i = 0; i < self->rows->len; i++) {
    const Row *row = self->rows->pdata[i];
    const char *ends[2];
    for (int end = 0; end < 2; end++)
      ends[end] = gtk_editable_get_text (GTK_EDITABLE (row->ends[end]));
    const MwGenerator *generator = self->recipe.generator;
    if (!mw_ramps_add (ramps, generator, chosen_index (row), ends[0], ends[1], error))
      return false;
  }
  return true;
}

static void
mw_ramp_list_finalize (GObject *object)
{
  g_ptr_array_unref (MW_RAMP_LIST (object)->rows);
  G_OBJECT_CLASS (mw_ramp_list_parent_class)->finalize (object);
}

static void
mw_ramp_list_class_init (MwRampListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = mw_ramp_list_finalize;
  g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
mw_ramp_list_init (MwRampList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 6);
  self->rows = g_ptr_array_new_with_free_func (g_free);
  self->add = gtk_button_new_with_mnemonic (_ ("Add a _Ramp"));
  gtk_widget_set_tooltip_text (self->add,
                               _ ("Change a setting evenly from the first map to the last"));
  gtk_widget_set_halign (self->add, GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (self), self->add);
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (on_add), self);
}
