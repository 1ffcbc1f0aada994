#include "app/study/widgets.h"

#define SHOW_KEY "mw-study-show"
#define OFFERED_KEY "mw-offered-metrics"

static void
show_if_mapped (GtkWidget *widget)
{
  void (*show) (void *widget) = g_object_get_data (G_OBJECT (widget), SHOW_KEY);
  if (gtk_widget_get_mapped (widget))
    show (widget);
}

void
mw_study_follow (MwStudy *study, void *widget, GCallback show)
{
  g_object_set_data (widget, SHOW_KEY, show);
  g_signal_connect_object (study, "changed", G_CALLBACK (show_if_mapped), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect (widget, "map", G_CALLBACK (show_if_mapped), NULL);
}

void
mw_study_dim (MwStudy *study, void *widget)
{
  gtk_widget_set_opacity (widget, mw_study_stale (study) ? 0.4 : 1);
}

static void
show_choice (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

void
mw_metric_choices_fill (GtkDropDown *list)
{
  /* The button gives way in a narrow window; its list does not. */
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_signal_connect (factory, "bind", G_CALLBACK (show_choice), NULL);
  gtk_drop_down_set_list_factory (list, gtk_drop_down_get_factory (list));
  gtk_drop_down_set_factory (list, factory);

  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  gtk_drop_down_set_model (list, G_LIST_MODEL (labels));
  mw_metric_choices_offer (list, MW_ALL_METRICS);
}

static guint
offered (GtkDropDown *list)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (list), OFFERED_KEY));
}

MwMetric
mw_metric_choices_get (GtkDropDown *list)
{
  guint rest = offered (list);
  for (guint position = gtk_drop_down_get_selected (list); rest && position > 0; position--)
    rest &= rest - 1;
  return rest ? __builtin_ctz (rest) : MW_METRIC_SOLUTION_LENGTH;
}

void
mw_metric_choices_set (GtkDropDown *list, MwMetric metric)
{
  metric = offered (list) & MW_METRIC_BIT (metric) ? metric : MW_METRIC_SOLUTION_LENGTH;
  gtk_drop_down_set_selected (list,
                              __builtin_popcount (offered (list) & (MW_METRIC_BIT (metric) - 1)));
}

void
mw_metric_choices_offer (GtkDropDown *list, guint metrics)
{
  if (metrics == offered (list))
    return;
  MwMetric chosen = mw_metric_choices_get (list);
  const char *labels[MW_METRIC_COUNT + 1] = { NULL };
  for (int metric = 0, count = 0; metric < MW_METRIC_COUNT; metric++)
    if (metrics & MW_METRIC_BIT (metric))
      labels[count++] = _ (mw_metric_info (metric)->label);
  /* The model stays, because this may run while it tells of a new choice. */
  GListModel *model = gtk_drop_down_get_model (list);
  g_object_freeze_notify (G_OBJECT (list));
  g_object_set_data (G_OBJECT (list), OFFERED_KEY, GUINT_TO_POINTER (metrics));
  gtk_string_list_splice (GTK_STRING_LIST (model), 0, g_list_model_get_n_items (model), labels);
  mw_metric_choices_set (list, chosen);
  g_object_thaw_notify (G_OBJECT (list));
}

guint
mw_study_metrics (MwStudy *study)
{
  return mw_design_metrics (mw_document_design (mw_study_document (study)));
}

void
mw_class_add_signal (void *class, const char *name)
{
  g_signal_new (name, G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

MwChart
mw_study_chart (MwStudy *study)
{
  const MwSubject *current = mw_study_current (study), *pinned = mw_study_pinned (study);
  const MwTargets *targets = mw_study_targets (study);
  return (MwChart){ .samples = { current->sample, pinned ? pinned->sample : NULL },
                    .current = current->measured ? &current->metrics : NULL,
                    .targets = targets->metrics ? targets : NULL,
                    .colours = mw_chart_colours_now () };
}

GtkWidget *
mw_scroller_new (GtkWidget *child)
{
  return g_object_new (
    GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
    g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", child, NULL), NULL);
}

static void
add_controller (void *widget, void *controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, widget);
  gtk_widget_add_controller (widget, controller);
}

void
mw_widget_take_input (void *widget, const MwPointerHandlers *input)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  gtk_widget_set_focusable (widget, TRUE);
  add_controller (widget, gtk_event_controller_key_new (), "key-pressed", input->key);
  add_controller (widget, gtk_gesture_click_new (), "released", input->click);
  add_controller (widget, motion, "motion", input->motion);
  g_signal_connect_swapped (motion, "leave", input->leave, widget);
  g_signal_connect (widget, "notify::has-focus", input->leave, NULL);
}

bool
mw_key_opens (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space;
}
