#include "app/study/spread.h"

#include "app/study/chart-panel.h"

struct _MwSpread {
  AdwBin parent;
  MwChartPanel *histogram;
};

G_DEFINE_FINAL_TYPE (MwSpread, mw_spread, ADW_TYPE_BIN)

/* What the larger of the two panels needs. */
static int
least (GtkWidget *pair, GtkOrientation orientation)
{
  int first, second;
  gtk_widget_measure (gtk_widget_get_first_child (pair), orientation, -1, &first, NULL, NULL, NULL);
  gtk_widget_measure (gtk_widget_get_last_child (pair), orientation, -1, &second, NULL, NULL, NULL);
  return MAX (first, second);
}

static bool
is_stacked (GtkWidget *pair, int width)
{
  return width >= 0 && width < 2 * least (pair, GTK_ORIENTATION_HORIZONTAL);
}

static GtkSizeRequestMode
request_mode (G_GNUC_UNUSED GtkWidget *pair)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *pair, GtkOrientation orientation, int width, int *minimum, int *natural,
         G_GNUC_UNUSED int *minimum_baseline, G_GNUC_UNUSED int *natural_baseline)
{
  bool stacked = orientation == GTK_ORIENTATION_VERTICAL && is_stacked (pair, width);
  *minimum = *natural = least (pair, orientation) * (stacked ? 2 : 1);
}

static void
allocate (GtkWidget *pair, int width, int height, G_GNUC_UNUSED int baseline)
{
  bool stacked = is_stacked (pair, width);
  GtkAllocation half = { 0, 0, stacked ? width : width / 2, stacked ? height / 2 : height };
  gtk_widget_size_allocate (gtk_widget_get_first_child (pair), &half, -1);
  half.x = width - half.width;
  half.y = height - half.height;
  gtk_widget_size_allocate (gtk_widget_get_last_child (pair), &half, -1);
}

static void
mw_spread_class_init (G_GNUC_UNUSED MwSpreadClass *class)
{
}

static void
mw_spread_init (MwSpread *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "map-area");
}

void
mw_spread_set_study (MwSpread *self, MwStudy *study)
{
  GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0); /* only to own the two */
  gtk_widget_set_layout_manager (pair, gtk_custom_layout_new (request_mode, measure, allocate));
  self->histogram = mw_chart_panel_new (study, NULL);
  gtk_box_append (GTK_BOX (pair), GTK_WIDGET (self->histogram));
  gtk_box_append (GTK_BOX (pair), GTK_WIDGET (mw_chart_panel_new (study, self->histogram)));
  adw_bin_set_child (ADW_BIN (self), mw_scroller_new (pair));
}

void
mw_spread_show (MwSpread *self, MwMetric metric)
{
  mw_chart_panel_choose (self->histogram, metric);
}
