/* The curves behind the sliders, and the menu that chooses their metric. */
#include "app/design/sidebar-private.h"
#include "state/measuring.h"
#include "tune/search/search.h"

enum { NO_CURVES = -1 };

static void
show_curves (void *data)
{
  MwSidebar *self = data;
  for (int i = mw_sidebar_next_row (self, 0); i >= 0; i = mw_sidebar_next_row (self, i + 1)) {
    MwScaledCurve curve;
    bool known = self->curves && mw_curves_get (self->curves, i, &curve);
    mw_param_row_show_curve (self->rows[i], self->curves != NULL, known ? &curve : NULL);
  }
  mw_sidebar_show_notice (self);
}

/* Those that can be seen and moved, and that tune the rest. */
static guint64
live_sliders (MwSidebar *self)
{
  guint64 sliders = 0;
  for (int i = mw_sidebar_next_row (self, 0); i >= 0; i = mw_sidebar_next_row (self, i + 1)) {
    const MwParam *param = mw_param_row_param (self->rows[i]);
    GtkWidget *row = GTK_WIDGET (self->rows[i]);
    if (param->kind == MW_PARAM_INT && gtk_widget_is_visible (row) && gtk_widget_get_sensitive (row)
        && mw_sidebar_local_of (self, self->rows[i]) < 0)
      sliders |= MW_PARAM_BIT (i);
  }
  return sliders;
}

void
mw_sidebar_update_curves (MwSidebar *self)
{
  if (self->metric == NO_CURVES && !self->curves)
    return;
  if (self->metric == NO_CURVES)
    g_clear_pointer (&self->curves, mw_curves_free);
  else if (!self->curves)
    self->curves = mw_curves_new (self->document, show_curves, self);
  if (self->curves)
    mw_curves_want (self->curves, self->metric, live_sliders (self), mw_sidebar_is_linked (self));
  show_curves (self);
}

static void
append_choice (GMenu *menu, const char *label, int metric)
{
  g_autofree char *action = g_strdup_printf ("curves.metric(%d)", metric);
  g_menu_append (menu, label, action);
}

/* Not before it is needed, which keeps it out of the start. */
static void
add_curve_menu (GtkMenuButton *button, void *data)
{
  MwSidebar *self = data;
  guint offered = mw_design_metrics (mw_document_design (self->document));
  if (offered == self->offered)
    return;
  self->offered = offered;
  g_autoptr (GMenu) menu = g_menu_new (), metrics = g_menu_new ();
  append_choice (menu, _ ("No Curves"), NO_CURVES);
  static const MwMetric few[] = { MW_METRIC_SOLUTION_LENGTH, MW_METRIC_DIFFICULTY,
                                  MW_METRIC_DEAD_ENDS, MW_METRIC_MEAN_RUN };
  for (size_t i = 0; i < G_N_ELEMENTS (few); i++)
    if (offered & MW_METRIC_BIT (few[i]))
      append_choice (metrics, _ (mw_metric_info (few[i])->label), few[i]);
  g_menu_append_section (menu, _ ("Show What Each Slider Does To"), G_MENU_MODEL (metrics));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
choose_curves (GSimpleAction *action, GVariant *metric, void *data)
{
  MwSidebar *self = data;
  g_simple_action_set_state (action, metric);
  self->metric = g_variant_get_int32 (metric);
  bool on = self->metric != NO_CURVES;
  g_autofree char *label =
    on ? g_strdup_printf (_ ("Curves: %s"), _ (mw_metric_info (self->metric)->label)) : NULL;
  gtk_menu_button_set_label (self->curve_button, on ? label : _ ("Slider Curves"));
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->curve_button),
                                                                 "accent");
  mw_sidebar_update_curves (self);
  g_signal_emit_by_name (self, "steer");
}

void
mw_sidebar_add_curves (MwSidebar *self)
{
  self->metric = NO_CURVES;
  static const GActionEntry choice = {
    .name = "metric", .parameter_type = "i", .state = "-1", .change_state = choose_curves
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (actions), &choice, 1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "curves", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (self->curve_button, add_curve_menu, self, NULL);
}
