#include "app/study/metric-list.h"

typedef struct {
  GtkWidget *box;
  GtkLabel *value, *mean;
} Cell;

struct _MwMetricList {
  AdwBin parent;
  struct {
    GtkWidget *row, *sketch;
    Cell cells[MW_CHART_SERIES];
  } lines[MW_METRIC_COUNT];

  MwStudy *study;
};

G_DEFINE_FINAL_TYPE (MwMetricList, mw_metric_list, ADW_TYPE_BIN)

static void
draw_sketch (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
  MwMetricList *self = data;
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (area), GTK_TYPE_LIST_BOX_ROW);
  MwChart chart = mw_study_chart (self->study);
  chart.x = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
  chart.targets = NULL;
  mw_chart_draw_sketch (&chart, cr, width, height);
}

static void
show_cell (const Cell *cell, const MwSubject *subject, MwMetric metric)
{
  gtk_widget_set_visible (cell->box, subject != NULL);
  if (!subject)
    return;
  g_autofree char *mean = mw_words_mean (subject->sample, metric);
  g_autofree char *value =
    subject->measured ? mw_words_metric (metric, subject->metrics.values[metric]) : g_strdup ("…");
  gtk_label_set_text (cell->value, value);
  mw_label_show (cell->mean, mean);
}

/* Whether the map or another seed has any of @metric. One region is no news. */
static bool
occurs (const MwSubject *subject, MwMetric metric)
{
  double none = metric == MW_METRIC_COMPONENTS;
  return subject
         && ((subject->measured && subject->metrics.values[metric] != none)
             || (mw_sample_count (subject->sample) > 0
                 && mw_sample_summarise (subject->sample, metric).mean != none));
}

static void
show_study (MwMetricList *self)
{
  const MwSubject *current = mw_study_current (self->study),
                  *pinned = mw_study_pinned (self->study);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++) {
    const Cell *cells = self->lines[metric].cells;
    if (current->measured)
      gtk_widget_set_visible (self->lines[metric].row,
                              occurs (current, metric) || occurs (pinned, metric));
    show_cell (&cells[MW_CHART_MAIN], current, metric);
    show_cell (&cells[MW_CHART_PINNED], pinned, metric);
    mw_study_dim (self->study, cells[MW_CHART_MAIN].mean);
    mw_study_dim (self->study, self->lines[metric].sketch);
    gtk_widget_queue_draw (self->lines[metric].sketch);
    gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self->lines[metric].row),
                                      current->sample != NULL);
    g_autofree char *name = g_strdup_printf ("%s: %s", _ (mw_metric_info (metric)->label),
                                             gtk_label_get_text (cells[MW_CHART_MAIN].value));
    mw_widget_name (self->lines[metric].row, name);
  }
}

static GtkLabel *
add_label (GtkWidget *box, const char *text, double xalign, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, NULL);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static GtkWidget *
add_column (GtkWidget *line)
{
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                    GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (line), column);
  return column;
}

static GtkWidget *
new_row (MwMetricList *self, MwMetric metric, GtkSizeGroup *cells)
{
  const MwMetricInfo *info = mw_metric_info (metric);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10), *words = add_column (line);
  gtk_widget_set_hexpand (words, TRUE);
  gtk_label_set_wrap (add_label (words, _ (info->label), 0, "body"), TRUE);
  g_object_set (add_label (words, _ (info->help), 0, "blurb"), "wrap", TRUE, "max-width-chars", 1,
                NULL);

  GtkWidget *sketch = self->lines[metric].sketch =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 72, "content-height", 28, "valign",
                  GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sketch), draw_sketch, self, NULL);
  mw_widget_follow_style (sketch);
  gtk_box_append (GTK_BOX (line), sketch);

  for (int series = 0; series < MW_CHART_SERIES; series++) {
    Cell *cell = &self->lines[metric].cells[series];
    cell->box = add_column (line);
    cell->value = add_label (cell->box, "", 1, series ? "pinned-value" : "current-value");
    cell->mean = add_label (cell->box, "", 1, "mean");
    gtk_size_group_add_widget (cells, cell->box);
  }
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
  mw_widget_describe (row, _ (info->help));
  return self->lines[metric].row = row;
}

static void
on_activated (MwMetricList *self, GtkListBoxRow *row)
{
  g_signal_emit_by_name (self, "chosen", gtk_list_box_row_get_index (row));
}

static void
mw_metric_list_class_init (MwMetricListClass *class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "metric-list");
  g_signal_new ("chosen", MW_TYPE_METRIC_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT);
}

static void
mw_metric_list_init (MwMetricList *self)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "show-separators", TRUE, NULL);
  mw_widget_name (list, _ ("Metrics"));
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_activated), self);
  g_autoptr (GtkSizeGroup) cells = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    gtk_list_box_append (GTK_LIST_BOX (list), new_row (self, metric, cells));
  GtkWidget *scroller = mw_scroller_new (list);
  /* Two columns of large text are too wide for a small window. */
  g_object_set (scroller, "hscrollbar-policy", GTK_POLICY_AUTOMATIC, NULL);
  adw_bin_set_child (ADW_BIN (self), scroller);
}

void
mw_metric_list_set_study (MwMetricList *self, MwStudy *study)
{
  self->study = study;
  mw_study_follow (study, self, G_CALLBACK (show_study));
}
