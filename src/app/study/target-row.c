#include "app/study/target-row.h"

#include <math.h>

struct _MwTargetRow {
  GtkBox parent;
  GtkDropDown *metrics, *kinds;
  GtkWidget *first, *second;
};

G_DEFINE_FINAL_TYPE (MwTargetRow, mw_target_row, GTK_TYPE_BOX)

MwMetric
mw_target_row_metric (MwTargetRow *self)
{
  return mw_metric_choices_get (self->metrics);
}

static const char *
metric_label (MwTargetRow *self)
{
  return _ (mw_metric_info (mw_target_row_metric (self))->label);
}

static void
on_changed (MwTargetRow *self)
{
  if (!gtk_drop_down_get_model (self->metrics))
    return;
  g_autofree char *first = g_strdup_printf (_ ("%s target"), metric_label (self));
  g_autofree char *second = g_strdup_printf (_ ("%s upper end"), metric_label (self));
  mw_widget_name (self->first, first);
  mw_widget_name (self->second, second);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->metrics),
                               _ (mw_metric_info (mw_target_row_metric (self))->help));
  gtk_widget_set_visible (self->second,
                          gtk_drop_down_get_selected (self->kinds) == MW_TARGET_BETWEEN);
  g_signal_emit_by_name (self, "changed");
}

static void
on_activate (MwTargetRow *self)
{
  g_signal_emit_by_name (self, "activated");
}

static void
on_remove (MwTargetRow *self)
{
  g_signal_emit_by_name (self, "removed");
}

static bool
is_empty (GtkWidget *entry)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));
  return !gtk_widget_get_visible (entry) || !text[strspn (text, " ")];
}

static bool
refuse (MwTargetRow *self, GtkWidget *entry, const char *why, GError **error)
{
  gtk_widget_add_css_class (entry, "error");
  return mw_fail (error, MW_ERROR_USAGE, "%s: %s", metric_label (self), why);
}

static bool
read_number (MwTargetRow *self, GtkWidget *entry, double *value, GError **error)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));
  MwTargets one = { 0 };
  if (strchr (text, ':') || !mw_targets_set_text (&one, 0, text, NULL))
    return refuse (self, entry, _ ("give a number from 0 up, such as 400 or 2.5."), error);
  *value = one.low[0];
  return true;
}

bool
mw_target_row_read (MwTargetRow *self, MwTargets *targets, GError **error)
{
  gtk_widget_remove_css_class (self->first, "error");
  gtk_widget_remove_css_class (self->second, "error");
  if (is_empty (self->first) && is_empty (self->second))
    return true;
  MwTargetKind kind = gtk_drop_down_get_selected (self->kinds);
  double low = 0, high = 0;
  if (!read_number (self, self->first, &low, error)
      || !read_number (self, kind == MW_TARGET_BETWEEN ? self->second : self->first, &high, error))
    return false;
  if (low > high)
    return refuse (self, self->second, _ ("give the lower end first."), error);
  if (mw_targets_has (targets, mw_target_row_metric (self)))
    return refuse (self, self->first, _ ("it has two targets. For a range, choose “between”."),
                   error);
  mw_targets_set (targets, mw_target_row_metric (self), kind == MW_TARGET_AT_MOST ? -INFINITY : low,
                  kind == MW_TARGET_AT_LEAST ? INFINITY : high);
  return true;
}

void
mw_target_row_hint (MwTargetRow *self, const MwSample *sample)
{
  MwSummary summary = mw_sample_summarise (sample, mw_target_row_metric (self));
  g_autofree char *mean = mw_words_number (summary.mean);
  g_autofree char *hint = g_strdup_printf (_ ("now %s"), mean);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->first), summary.count ? hint : "");
}

void
mw_target_row_focus (MwTargetRow *self)
{
  gtk_widget_grab_focus (self->first);
}

static void
mw_target_row_class_init (MwTargetRowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  mw_class_add_signal (class, "changed");
  mw_class_add_signal (class, "activated");
  mw_class_add_signal (class, "removed");
  gtk_widget_class_set_css_name (widget, "target-row");
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("study/target-row"));
  gtk_widget_class_bind_template_child (widget, MwTargetRow, metrics);
  gtk_widget_class_bind_template_child (widget, MwTargetRow, kinds);
  gtk_widget_class_bind_template_child (widget, MwTargetRow, first);
  gtk_widget_class_bind_template_child (widget, MwTargetRow, second);
  gtk_widget_class_bind_template_callback (widget, on_changed);
  gtk_widget_class_bind_template_callback (widget, on_activate);
  gtk_widget_class_bind_template_callback (widget, on_remove);
}

static void
mw_target_row_init (MwTargetRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_metric_choices_fill (self->metrics);
  mw_widget_name_controls (self);
}

MwTargetRow *
mw_target_row_new (MwMetric metric, MwTargetKind kind)
{
  MwTargetRow *self = g_object_new (MW_TYPE_TARGET_ROW, NULL);
  mw_metric_choices_set (self->metrics, metric);
  gtk_drop_down_set_selected (self->kinds, kind);
  return self;
}

void
mw_target_row_offer (MwTargetRow *self, guint metrics)
{
  mw_metric_choices_offer (self->metrics, metrics | MW_METRIC_BIT (mw_target_row_metric (self)));
}
