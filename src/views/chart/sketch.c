#include "views/chart/tally.h"

#include <math.h>

static int
count_filled (const MwTally *tally)
{
  int filled = 0;
  for (int x = 0; x < tally->x.count; x++)
    filled += tally->counts[MW_CHART_MAIN][x][0] || tally->counts[MW_CHART_PINNED][x][0];
  return filled;
}

/* A metric that never varies has no shape to show. */
void
mw_chart_draw_sketch (const MwChart *chart, cairo_t *cr, double width, double height)
{
  MwTally tally;
  mw_tally_count (&tally, chart);
  if (tally.peak == 0 || count_filled (&tally) < 2)
    return;
  double step = width / tally.x.count;
  for (int series = MW_CHART_SERIES - 1; series >= 0; series--) {
    for (int x = 0; x < tally.x.count; x++) {
      double bar = ceil (height * mw_tally_share (&tally, series, x, 0) / tally.peak);
      cairo_rectangle (cr, x * step, height - bar, step, bar);
    }
    mw_colour_set_source (cr, chart->colours.series[series], 0.6);
    cairo_fill (cr);
  }
  if (!chart->current)
    return;
  double at = step * (chart->current->values[chart->x] - tally.x.low) / tally.x.step;
  cairo_rectangle (cr, CLAMP (floor (at) - 1, 0, width - 2), 0, 2, height);
  mw_colour_set_source (cr, chart->colours.text, 1);
  cairo_fill (cr);
}
