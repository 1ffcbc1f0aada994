/* What lies around a chart's data: the layout, the axes and the legend. For the chart files only.
 */
#pragma once

#include "views/chart/tally.h"

typedef struct {
  double low, high; /* values at its ends */
  double from, to;  /* where those are drawn */
  double tick;
  bool percent;
} MwAxis;

/* No text is measured for it, so that a hit can be found without a cairo_t. */
typedef struct {
  const MwChart *chart;
  MwTally tally;
  double width, height, em;
  bool roomy; /* it has a legend and titles */
  MwAxis x, y;
} MwChartFrame;

/* False if the size leaves no room for data. */
bool mw_chart_frame_lay_out (MwChartFrame *frame, const MwChart *chart, double width,
                             double height);

static inline double
mw_axis_place (const MwAxis *axis, double value)
{
  return axis->from + (axis->to - axis->from) * (value - axis->low) / (axis->high - axis->low);
}

/* The grid, the ticks, the titles and the legend; and a note if there is no data yet. */
void mw_chart_frame_draw (const MwChartFrame *frame, cairo_t *cr);

/* Shapes that the data and the legend share. */
void mw_chart_frame_draw_mark (const MwChartFrame *frame, cairo_t *cr, double x, double y);
void mw_chart_frame_trace_rounded (cairo_t *cr, cairo_rectangle_t box, double top, double bottom);
