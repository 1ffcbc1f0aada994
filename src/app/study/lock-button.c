#include "app/study/lock-button.h"

struct _MwLockButton {
  AdwBin parent;
  GtkLabel *label;
  GtkBox *list;
  const MwGenerator *generator;
  GtkCheckButton *checks[MW_MAX_PARAMS]; /* NULL for what the search never moves */
};

G_DEFINE_FINAL_TYPE (MwLockButton, mw_lock_button, ADW_TYPE_BIN)

guint64
mw_lock_button_locked (MwLockButton *self)
{
  guint64 locked = 0;
  for (int i = 0; i < MW_MAX_PARAMS; i++)
    if (self->checks[i] && gtk_check_button_get_active (self->checks[i]))
      locked |= MW_PARAM_BIT (i);
  return locked;
}

static void
show_locked (MwLockButton *self)
{
  guint64 locked = mw_lock_button_locked (self);
  g_autoptr (GString) text = g_string_new (locked ? _ ("Locked: ") : _ ("Nothing locked"));
  for (int i = 0; i < MW_MAX_PARAMS; i++)
    if (locked & MW_PARAM_BIT (i))
      g_string_append_printf (text, "%s%s", locked & (MW_PARAM_BIT (i) - 1) ? ", " : "",
                              gtk_check_button_get_label (self->checks[i]));
  gtk_label_set_text (self->label, text->str);
}

static guint64
carry_over (MwLockButton *self, const MwGenerator *generator)
{
  if (!self->generator)
    return MW_SIZE_BITS;
  guint64 before = mw_lock_button_locked (self), after = 0;
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++) {
    int old = mw_generator_find_param (self->generator, param->name);
    if (old >= 0 && before & MW_PARAM_BIT (old))
      after |= MW_PARAM_BIT (i);
  }
  return after;
}

void
mw_lock_button_set_generator (MwLockButton *self, const MwGenerator *generator)
{
  if (generator == self->generator)
    return;
  guint64 locked = carry_over (self, generator);
  self->generator = generator;
  memset (self->checks, 0, sizeof self->checks);
  mw_box_empty (self->list);
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++) {
    if (!mw_search_moves (param))
      continue;
    self->checks[i] = mw_check_button_new (_ (param->label), locked & MW_PARAM_BIT (i));
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->checks[i]), _ (param->help));
    g_signal_connect_swapped (self->checks[i], "toggled", G_CALLBACK (show_locked), self);
    gtk_box_append (mw_group_box (self->list, param->group), GTK_WIDGET (self->checks[i]));
  }
  show_locked (self);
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
                "width-request", 200, NULL);
  self->label =
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->label, "always-show-arrow",
                                   TRUE, "tooltip-text", _ ("Lock Settings"), "popover",
                                   g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL), NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self), "plain-buttons");
}
