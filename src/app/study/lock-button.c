#include "app/study/lock-button.h"

struct _MwLockButton {
  AdwBin parent;
  GtkLabel *label;
  GtkBox *list;
  const MwGenerator *generator;
  GtkToggleButton *toggles[MW_MAX_PARAMS][MW_HOLDS]; /* NULL for what the search never moves */
};

G_DEFINE_FINAL_TYPE (MwLockButton, mw_lock_button, ADW_TYPE_BIN)

static const struct {
  const char *label, *help;
} holds[MW_HOLDS] = {
  { N_ ("Locked"), N_ ("It does not move") },
  { N_ ("Auto"), N_ ("It may move, while the maps stay about as full and seeds still differ") },
  { N_ ("Free"), N_ ("It may move, even if the maps get emptier, fuller or more alike") },
};

guint64
mw_lock_button_get (MwLockButton *self, MwHold hold)
{
  guint64 bits = 0;
  for (int i = 0; i < MW_MAX_PARAMS; i++)
    if (self->toggles[i][hold] && gtk_toggle_button_get_active (self->toggles[i][hold]))
      bits |= MW_PARAM_BIT (i);
  return bits;
}

static void
show_holds (MwLockButton *self)
{
  g_autofree char *text =
    g_strdup_printf (_ ("Settings: %d locked, %d free"),
                     __builtin_popcountll (mw_lock_button_get (self, MW_HOLD_LOCKED)),
                     __builtin_popcountll (mw_lock_button_get (self, MW_HOLD_FREE)));
  gtk_label_set_text (self->label, text);
}

/* The hold that the setting at @index of @generator is to begin with. */
static MwHold
carry_over (MwLockButton *self, const MwGenerator *generator, int index)
{
  const char *name = mw_generator_param (generator, index)->name;
  int old = self->generator ? mw_generator_find_param (self->generator, name) : -1;
  for (MwHold hold = 0; old >= 0 && hold < MW_HOLDS; hold++)
    if (mw_lock_button_get (self, hold) & MW_PARAM_BIT (old))
      return hold;
  return mw_search_held (generator) & MW_PARAM_BIT (index) ? MW_HOLD_LOCKED : MW_HOLD_GUARDED;
}

static void
add_row (MwLockButton *self, int index, MwHold chosen)
{
  const MwParam *param = mw_generator_param (self->generator, index);
  GtkToggleButton **toggles = self->toggles[index];
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "margin-top", 3, NULL);
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", _ (param->label), "tooltip-text",
                                     _ (param->help), "xalign", 0.0, "hexpand", TRUE, "margin-end",
                                     12, NULL));
  GtkBox *choices = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (choices), "linked");
  for (MwHold hold = 0; hold < MW_HOLDS; hold++) {
    g_autofree char *name = g_strdup_printf ("%s: %s", _ (param->label), _ (holds[hold].label));
    toggles[hold] = g_object_new (
      GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (_ (holds[hold].label)), "tooltip-text",
      _ (holds[hold].help), "group", hold ? toggles[0] : NULL, "active", hold == chosen, NULL);
    mw_widget_name (toggles[hold], name);
    g_signal_connect_swapped (toggles[hold], "toggled", G_CALLBACK (show_holds), self);
    gtk_box_append (choices, GTK_WIDGET (toggles[hold]));
  }
  gtk_box_append (row, GTK_WIDGET (choices));
  gtk_box_append (mw_group_box (self->list, param->group), GTK_WIDGET (row));
}

void
mw_lock_button_set_generator (MwLockButton *self, const MwGenerator *generator)
{
  if (generator == self->generator)
    return;
  MwHold chosen[MW_MAX_PARAMS];
  int count = 0;
  for (; mw_generator_param (generator, count); count++)
    chosen[count] = carry_over (self, generator, count);
  self->generator = generator;
  memset (self->toggles, 0, sizeof self->toggles);
  mw_box_empty (self->list);
  for (int i = 0; i < count; i++)
    if (mw_search_moves (mw_generator_param (generator, i)))
      add_row (self, i, chosen[i]);
  show_holds (self);
}

static void
mw_lock_button_class_init (G_GNUC_UNUSED MwLockButtonClass *class)
{
}

static void
mw_lock_button_init (MwLockButton *self)
{
  self->list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkWidget *scroller = mw_scroller_new (GTK_WIDGET (self->list));
  g_object_set (scroller, "propagate-natural-height", TRUE, "max-content-height", 360,
                "propagate-natural-width", TRUE, NULL);
  self->label =
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 36, NULL);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->label, "always-show-arrow",
                                   TRUE, "tooltip-text", _ ("Lock or Free Settings"), "popover",
                                   g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL), NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self), "plain-buttons");
}
