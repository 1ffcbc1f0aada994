#include "app/study/chart-panel.h"

#include "app/study/chart-area.h"
#include "app/widgets/file-chooser.h"
#include "formats/format.h"
#include "state/study/chart-file.h"

#define EXPORTING_KEY "mw-exporting-chart" /* on the window: the panel that asked for a file */

enum { FILE_WIDTH = 720, FILE_HEIGHT = 450 };

struct _MwChartPanel {
  GtkBox parent;
  GtkLabel *title, *caption;
  GtkDropDown *metrics;
  GtkMenuButton *export;
  MwChartArea *area;

  MwStudy *study;
  MwChartPanel *histogram; /* NULL if this is it */
  MwChartFormat format;    /* last asked for */
};

G_DEFINE_FINAL_TYPE (MwChartPanel, mw_chart_panel, GTK_TYPE_BOX)

static const char *const extensions[] = {
  [MW_CHART_PNG] = "png", [MW_CHART_SVG] = "svg", [MW_CHART_CSV] = "csv"
};

static char *
describe_hit (const MwChart *chart, const MwChartHit *hit)
{
  const MwSample *sample = chart->samples[hit->series];
  const double *values = mw_sample_metrics (sample, hit->row)->values;
  g_autofree char *x = mw_words_metric (chart->x, values[chart->x]);
  g_autofree char *y = mw_words_metric (chart->y, values[chart->y]);
  g_autofree char *both = g_strjoin (" · ", x, chart->kind == MW_CHART_DENSITY ? y : NULL, NULL);
  g_autofree char *maps = g_strdup_printf (
    hit->series == MW_CHART_PINNED ? ngettext ("%'d pinned map", "%'d pinned maps", hit->count)
                                   : ngettext ("%'d map", "%'d maps", hit->count),
    hit->count);
  return g_strdup_printf (_ ("%s here. Open seed %d: %s"), maps,
                          (int) mw_sample_seed (sample, hit->row), both);
}

static char *
describe_spread (const MwChart *chart)
{
  MwMetric metric = chart->kind == MW_CHART_DENSITY ? chart->y : chart->x;
  g_autofree char *mean = mw_words_mean (chart->samples[MW_CHART_MAIN], metric);
  g_autofree char *pinned = mw_words_mean (chart->samples[MW_CHART_PINNED], metric);
  const char *label = _ (mw_metric_info (metric)->label);
  return !mean    ? g_strdup ("")
         : pinned ? g_strdup_printf (_ ("Current %s; pinned %s"), mean, pinned)
                  : g_strdup_printf (_ ("%s: %s. A click opens a map."), label, mean);
}

static void
show_caption (MwChartPanel *self)
{
  MwChart chart = mw_chart_area_chart (self->area);
  MwChartHit hit;
  g_autofree char *text = mw_chart_area_pointed (self->area, &hit) ? describe_hit (&chart, &hit)
                                                                   : describe_spread (&chart);
  g_autofree char *name =
    g_strdup_printf (self->histogram ? _ ("Density plot. %s") : _ ("Histogram. %s"), text);
  gtk_label_set_text (self->caption, text);
  mw_widget_name (self->area, name);
}

static void
on_metric (MwChartPanel *self)
{
  if (!self->study)
    return;
  mw_metric_choices_offer (self->metrics, mw_study_metrics (self->study));
  MwChartPanel *first = self->histogram ? self->histogram : self;
  mw_chart_area_show (
    self->area, self->study, self->histogram ? MW_CHART_DENSITY : MW_CHART_HISTOGRAM,
    mw_metric_choices_get (first->metrics), mw_metric_choices_get (self->metrics));
  show_caption (self);
}

/* A name that ends in another of the three extensions asks for that format. */
static void
save (void *window, const char *path)
{
  if (!path)
    return;
  MwChartPanel *self = g_object_get_data (window, EXPORTING_KEY);
  MwChart chart = mw_chart_area_chart (self->area);
  MwChartFormat format = self->format;
  mw_chart_format_for_path (path, &format, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = mw_chart_to_bytes (&chart, format, FILE_WIDTH, FILE_HEIGHT, &error);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *wrote = g_strdup_printf (_ ("Wrote “%s”"), name);
  mw_toast (self, bytes && mw_bytes_save (bytes, path, &error) ? wrote : error->message);
}

static void
on_export (GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *format)
{
  MwChartPanel *self = MW_CHART_PANEL (widget);
  GtkRoot *window = gtk_widget_get_root (widget);
  MwChart chart = mw_chart_area_chart (self->area);
  self->format = g_variant_get_int32 (format);
  g_autofree char *name = g_strdup_printf (
    "%s-%s.%s", mw_metric_info (chart.x)->name,
    self->histogram ? mw_metric_info (chart.y)->name : "histogram", extensions[self->format]);
  g_object_set_data (G_OBJECT (window), EXPORTING_KEY, self);
  mw_choose_file_to_write (GTK_WINDOW (window), _ ("Export Chart"), name, save);
}

static void
mw_chart_panel_class_init (MwChartPanelClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (MW_TYPE_CHART_AREA);
  gtk_widget_class_install_action (widget, "chart.export", "i", on_export);
  gtk_widget_class_set_css_name (widget, "chart-panel");
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("study/chart-panel"));
  gtk_widget_class_bind_template_child (widget, MwChartPanel, title);
  gtk_widget_class_bind_template_child (widget, MwChartPanel, caption);
  gtk_widget_class_bind_template_child (widget, MwChartPanel, metrics);
  gtk_widget_class_bind_template_child (widget, MwChartPanel, export);
  gtk_widget_class_bind_template_child (widget, MwChartPanel, area);
  gtk_widget_class_bind_template_callback (widget, on_metric);
  gtk_widget_class_bind_template_callback (widget, show_caption);
}

static void
mw_chart_panel_init (MwChartPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_metric_choices_fill (self->metrics);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_menu_append (menu, _ ("Picture (_PNG)…"), "chart.export(0)");
  g_menu_append (menu, _ ("Drawing (_SVG)…"), "chart.export(1)");
  g_menu_append (menu, _ ("Table (_CSV)…"), "chart.export(2)");
  gtk_menu_button_set_menu_model (self->export, G_MENU_MODEL (menu));
}

MwChartPanel *
mw_chart_panel_new (MwStudy *study, MwChartPanel *histogram)
{
  MwChartPanel *self = g_object_new (MW_TYPE_CHART_PANEL, NULL);
  self->study = study;
  self->histogram = histogram;
  gtk_label_set_text (self->title, histogram ? _ ("Against") : _ ("Spread of"));
  mw_widget_name (self->metrics, gtk_label_get_text (self->title));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->export),
                               histogram ? _ ("Export Density Plot") : _ ("Export Histogram"));
  mw_metric_choices_set (self->metrics,
                         histogram ? MW_METRIC_DEAD_ENDS : MW_METRIC_SOLUTION_LENGTH);
  if (histogram)
    g_signal_connect_object (histogram->metrics, "notify::selected", G_CALLBACK (on_metric), self,
                             G_CONNECT_SWAPPED);
  mw_study_follow (study, self, G_CALLBACK (on_metric));
  return self;
}

void
mw_chart_panel_choose (MwChartPanel *self, MwMetric metric)
{
  mw_metric_choices_set (self->metrics, metric);
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
}
