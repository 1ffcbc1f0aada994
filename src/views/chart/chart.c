#include "views/chart/frame.h"

#include <math.h>

MwChartColours
mw_chart_colours (bool dark)
{
  return dark ? (MwChartColours){ 0x1e1e1e, 0xffffff, { 0x62a0ea, 0xffa348 }, 0x57e389 }
              : (MwChartColours){ 0xffffff, 0x2e3436, { 0x3584e4, 0xe66100 }, 0x26a269 };
}

static double
edge_at (const MwAxis *axis, const MwBins *bins, int bin)
{
  return round (mw_axis_place (axis, mw_bins_edge (bins, bin)));
}

/* In a histogram, the whole column. */
static cairo_rectangle_t
cell_area (const MwChartFrame *frame, int x, int y)
{
  const MwTally *tally = &frame->tally;
  bool dense = frame->chart->kind == MW_CHART_DENSITY;
  double left = edge_at (&frame->x, &tally->x, x), right = edge_at (&frame->x, &tally->x, x + 1);
  double top = dense ? edge_at (&frame->y, &tally->y, y + 1) : frame->y.to;
  double bottom = dense ? edge_at (&frame->y, &tally->y, y) : frame->y.from;
  return (cairo_rectangle_t){ left, top, right - left, bottom - top };
}

/* A single map still shows. */
static double
bar_top (const MwChartFrame *frame, int series, int x)
{
  double share = mw_tally_share (&frame->tally, series, x, 0);
  double top = round (mw_axis_place (&frame->y, 100 * share));
  return MIN (top, frame->y.from - (share > 0 ? 2 : 0));
}

static void
draw_bars (const MwChartFrame *frame, cairo_t *cr)
{
  for (int x = 0; x < frame->tally.x.count; x++) {
    cairo_rectangle_t bar = cell_area (frame, x, 0);
    double gap = bar.width > 24 ? 2 : bar.width > 3;
    bar.y = bar_top (frame, MW_CHART_MAIN, x);
    bar =
      (cairo_rectangle_t){ bar.x + ceil (gap / 2), bar.y, bar.width - gap, frame->y.from - bar.y };
    if (bar.height > 0)
      mw_chart_frame_trace_rounded (cr, bar, MIN (bar.width / 5, 3), 0);
  }
  mw_colour_set_source (cr, frame->chart->colours.series[MW_CHART_MAIN], 0.9);
  cairo_fill (cr);
}

/* An outline, so that it hides none of the bars and differs by more than its colour. */
static void
draw_outline (const MwChartFrame *frame, cairo_t *cr)
{
  double ground = frame->y.from, before = ground;
  for (int x = 0; x <= frame->tally.x.count; x++) {
    double left = edge_at (&frame->x, &frame->tally.x, x);
    double top = x < frame->tally.x.count ? bar_top (frame, MW_CHART_PINNED, x) : ground;
    if (before < ground)
      cairo_line_to (cr, left, before);
    else if (top < ground)
      cairo_move_to (cr, left, ground);
    if (MIN (before, top) < ground)
      cairo_line_to (cr, left, top);
    before = top;
  }
  MwColour colour = frame->chart->colours.series[MW_CHART_PINNED];
  mw_colour_set_source (cr, colour, 0.14);
  cairo_fill_preserve (cr);
  mw_colour_set_source (cr, colour, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
draw_cell (const MwChartFrame *frame, cairo_t *cr, int series, cairo_rectangle_t cell,
           double strength)
{
  MwColour colour = frame->chart->colours.series[series];
  double side = MIN (cell.width, cell.height), gap = side > 5;
  cell = (cairo_rectangle_t){ cell.x + gap, cell.y + gap, cell.width - gap, cell.height - gap };
  if (series == MW_CHART_MAIN) {
    mw_chart_frame_trace_rounded (cr, cell, 2 * gap, 2 * gap);
    mw_colour_set_source (cr, colour, 0.14 + 0.86 * pow (strength, 0.75));
    cairo_fill (cr);
    return;
  }
  double radius = MAX ((MIN (side, 2 * frame->em) / 2 - 1.2) * sqrt (strength), 1);
  cairo_arc (cr, cell.x + cell.width / 2, cell.y + cell.height / 2, radius, 0, 2 * G_PI);
  mw_colour_set_source (cr, colour, 0.25);
  cairo_fill_preserve (cr);
  mw_colour_set_source (cr, colour, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

/* Each series by its own fullest cell: a tight one would otherwise make the other fade. */
static void
draw_cells (const MwChartFrame *frame, cairo_t *cr, int series)
{
  const MwTally *tally = &frame->tally;
  int fullest = 1;
  for (int x = 0; x < tally->x.count; x++)
    for (int y = 0; y < tally->y.count; y++)
      fullest = MAX (fullest, tally->counts[series][x][y]);
  for (int x = 0; x < tally->x.count; x++)
    for (int y = 0; y < tally->y.count; y++)
      if (tally->counts[series][x][y])
        draw_cell (frame, cr, series, cell_area (frame, x, y),
                   (double) tally->counts[series][x][y] / fullest);
}

/* Sets the two @ends of the part of @axis that meets the target, if @metric has one. */
static bool
place_target (const MwTargets *wide, MwMetric metric, const MwAxis *axis, double *ends)
{
  if (!mw_targets_has (wide, metric))
    return false;
  ends[0] = round (mw_axis_place (axis, CLAMP (wide->low[metric], axis->low, axis->high)));
  ends[1] = round (mw_axis_place (axis, CLAMP (wide->high[metric], axis->low, axis->high)));
  return true;
}

/* Its shade lies under the data, and its @edge over it. */
static void
draw_target (const MwChartFrame *frame, cairo_t *cr, bool edge)
{
  const MwChart *chart = frame->chart;
  MwTargets wide = mw_targets_widen (chart->targets);
  double x[] = { frame->x.from, frame->x.to }, y[] = { frame->y.from, frame->y.to };
  bool across = place_target (&wide, chart->x, &frame->x, x);
  bool up = chart->kind == MW_CHART_DENSITY && place_target (&wide, chart->y, &frame->y, y);
  if ((!across && !up) || x[0] == x[1] || y[0] == y[1])
    return;
  cairo_rectangle (cr, x[0] + 0.5, y[1] + 0.5, x[1] - x[0], y[0] - y[1]);
  mw_colour_set_source (cr, chart->colours.target, edge ? 0.9 : 0.16);
  cairo_set_line_width (cr, 1);
  (edge ? cairo_stroke : cairo_fill) (cr);
}

static void
draw_current (const MwChartFrame *frame, cairo_t *cr)
{
  const MwChart *chart = frame->chart;
  double x = round (mw_axis_place (&frame->x, chart->current->values[chart->x]));
  if (chart->kind == MW_CHART_DENSITY) {
    mw_chart_frame_draw_mark (frame, cr, x,
                              mw_axis_place (&frame->y, chart->current->values[chart->y]));
    return;
  }
  cairo_rectangle (cr, x, frame->y.to, 1, frame->y.from - frame->y.to);
  mw_colour_set_source (cr, chart->colours.text, 1);
  cairo_fill (cr);
  mw_chart_frame_draw_mark (frame, cr, x + 0.5, frame->y.to);
}

static void
draw_data (const MwChartFrame *frame, cairo_t *cr)
{
  const MwChart *chart = frame->chart;
  if (chart->targets)
    draw_target (frame, cr, false);
  if (chart->kind == MW_CHART_DENSITY) {
    draw_cells (frame, cr, MW_CHART_MAIN);
    draw_cells (frame, cr, MW_CHART_PINNED);
  } else {
    draw_bars (frame, cr);
    draw_outline (frame, cr);
  }
  if (chart->targets)
    draw_target (frame, cr, true);
  if (chart->current)
    draw_current (frame, cr);
}

void
mw_chart_draw (const MwChart *chart, cairo_t *cr, double width, double height)
{
  MwChartFrame frame;
  if (!mw_chart_frame_lay_out (&frame, chart, width, height))
    return;
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  mw_chart_frame_draw (&frame, cr);
  if (frame.tally.peak > 0)
    draw_data (&frame, cr);
  cairo_restore (cr);
}

/* The bin that is drawn at @place. */
static int
bin_at (const MwAxis *axis, const MwBins *bins, double place)
{
  int bin = 0;
  while (bin + 1 < bins->count
         && (place - edge_at (axis, bins, bin + 1)) * (axis->to - axis->from) >= 0)
    bin++;
  return bin;
}

bool
mw_chart_hit (const MwChart *chart, double width, double height, double x, double y,
              MwChartHit *hit)
{
  MwChartFrame frame;
  if (!mw_chart_frame_lay_out (&frame, chart, width, height) || x < frame.x.from || x > frame.x.to
      || y > frame.y.from || y < frame.y.to)
    return false;
  const MwTally *tally = &frame.tally;
  bool dense = chart->kind == MW_CHART_DENSITY;
  int column = bin_at (&frame.x, &tally->x, x), level = bin_at (&frame.y, &tally->y, y);
  bool in_outline_only = !dense && y < bar_top (&frame, MW_CHART_MAIN, column)
                         && y >= bar_top (&frame, MW_CHART_PINNED, column);
  int series = in_outline_only || !tally->counts[MW_CHART_MAIN][column][level] ? MW_CHART_PINNED
                                                                               : MW_CHART_MAIN;
  *hit = (MwChartHit){ series, 0, tally->counts[series][column][level],
                       cell_area (&frame, column, level) };
  double least = INFINITY;
  for (int row = 0; row < tally->totals[series]; row++) {
    const double *values = mw_sample_metrics (chart->samples[series], row)->values;
    if (mw_bins_find (&tally->x, values[chart->x]) != column
        || (dense && mw_bins_find (&tally->y, values[chart->y]) != level))
      continue;
    double distance = hypot (mw_axis_place (&frame.x, values[chart->x]) - x,
                             dense ? mw_axis_place (&frame.y, values[chart->y]) - y : 0);
    if (distance < least) {
      least = distance;
      hit->row = row;
    }
  }
  return hit->count > 0;
}

/* The less the better. A cell straight ahead goes before a nearer one to the side. */
static double
step_cost (int right, int above, int across, int up)
{
  int ahead = right * across + above * up, aside = abs (right * up + above * across);
  return ahead > 0 ? ahead + 4.0 * aside : INFINITY;
}

void
mw_chart_step (const MwChart *chart, double width, double height, int across, int up, double *x,
               double *y)
{
  MwChartFrame frame;
  if (!mw_chart_frame_lay_out (&frame, chart, width, height))
    return;
  const MwTally *tally = &frame.tally;
  int column = bin_at (&frame.x, &tally->x, *x), level = bin_at (&frame.y, &tally->y, *y);
  double least = INFINITY;
  for (int i = 0; i < tally->x.count; i++)
    for (int j = 0; j < tally->y.count; j++) {
      int maps = tally->counts[MW_CHART_MAIN][i][j] + tally->counts[MW_CHART_PINNED][i][j];
      double cost = across || up ? step_cost (i - column, j - level, across, up) : -maps;
      if (!maps || cost >= least)
        continue;
      least = cost;
      cairo_rectangle_t area = cell_area (&frame, i, j);
      *x = area.x + area.width / 2;
      *y = area.y + (chart->kind == MW_CHART_DENSITY ? area.height / 2 : area.height - 0.5);
    }
}
