#include "app/design/curve-button.h"

#include "app/study/widgets.h"

#define ACTION_KEY "mw-curve-metric" /* on the document */

struct _MwCurveButton {
  AdwBin parent;
  GtkMenuButton *button;
  int metric;
};

G_DEFINE_FINAL_TYPE (MwCurveButton, mw_curve_button, ADW_TYPE_BIN)

static void
append_choice (GMenu *menu, const char *label, int metric)
{
  g_autofree char *action = g_strdup_printf ("curves.metric(%d)", metric);
  g_menu_append (menu, label, action);
}

/* Not before it is needed, which keeps it out of the start. */
static void
add_menu (GtkMenuButton *button, G_GNUC_UNUSED void *data)
{
  if (gtk_menu_button_get_menu_model (button))
    return;
  g_autoptr (GMenu) menu = g_menu_new (), metrics = g_menu_new ();
  append_choice (menu, _ ("No Curves"), MW_NO_CURVES);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    append_choice (metrics, _ (mw_metric_info (metric)->label), metric);
  g_menu_append_section (menu, _ ("Show What Each Slider Does To"), G_MENU_MODEL (metrics));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_state (MwCurveButton *self, G_GNUC_UNUSED GParamSpec *spec, GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);
  self->metric = g_variant_get_int32 (state);
  bool on = self->metric != MW_NO_CURVES;
  g_autofree char *label =
    on ? g_strdup_printf (_ ("Curves: %s"), _ (mw_metric_info (self->metric)->label)) : NULL;
  gtk_menu_button_set_label (self->button, on ? label : _ ("Curves"));
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), "accent");
  g_signal_emit_by_name (self, "changed");
}

static void
mw_curve_button_class_init (MwCurveButtonClass *class)
{
  mw_class_add_signal (class, "changed");
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "curve-button");
}

static void
mw_curve_button_init (MwCurveButton *self)
{
  self->metric = MW_NO_CURVES;
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE,
                               "tooltip-text", _ ("Curves on the Sliders"), NULL);
  gtk_menu_button_set_create_popup_func (self->button, add_menu, NULL, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

void
mw_curve_button_set_document (MwCurveButton *self, MwDocument *document)
{
  GAction *action = g_object_get_data (G_OBJECT (document), ACTION_KEY);
  if (!action) {
    action = G_ACTION (g_simple_action_new_stateful ("metric", G_VARIANT_TYPE_INT32,
                                                     g_variant_new_int32 (MW_NO_CURVES)));
    g_object_set_data_full (G_OBJECT (document), ACTION_KEY, action, g_object_unref);
  }
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_action_map_add_action (G_ACTION_MAP (group), action);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "curves", G_ACTION_GROUP (group));
  g_signal_connect_object (action, "notify::state", G_CALLBACK (show_state), self,
                           G_CONNECT_SWAPPED);
  show_state (self, NULL, action);
}

int
mw_curve_button_metric (MwCurveButton *self)
{
  return self->metric;
}
