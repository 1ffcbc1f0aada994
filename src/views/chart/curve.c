#include "views/chart/chart.h"

#include <math.h>

#define DOT 2.5 /* its radius, for which the curve keeps clear of the top and the bottom */

typedef struct {
  double x, y;
} Point;

/* One unbroken stretch, and the shade below it. */
static void
draw_stretch (const Point *points, int count, MwColour colour, cairo_t *cr, double height)
{
  for (int i = 0; i < count; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  mw_colour_set_source (cr, colour, 1);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, points[count - 1].x, height);
  cairo_line_to (cr, points[0].x, height);
  mw_colour_set_source (cr, colour, 0.15);
  cairo_fill (cr);
}

static void
draw_dot (const Point *points, int count, double x, cairo_t *cr)
{
  for (int i = 0; i + 1 < count; i++) {
    const Point *from = &points[i], *to = from + 1;
    double y = from->y + (to->y - from->y) * (x - from->x) / (to->x - from->x);
    if (x >= from->x && x <= to->x && !isnan (y)) {
      cairo_arc (cr, x, y, DOT, 0, 2 * G_PI);
      cairo_fill (cr);
      return;
    }
  }
}

void
mw_chart_draw_curve (const MwCurve *curve, double low, double high, int value, MwColour colour,
                     cairo_t *cr, double width, double height)
{
  if (curve->count < 2)
    return;
  double first = curve->values[0], range = curve->values[curve->count - 1] - first;
  Point points[MW_CURVE_POINTS];
  for (int i = 0; i < curve->count; i++) {
    double share = high > low ? (curve->means[i] - low) / (high - low) : 0.5;
    points[i].x = width * (curve->values[i] - first) / range;
    points[i].y =
      isnan (curve->means[i]) ? NAN : height - DOT - (height - 2 * DOT) * CLAMP (share, 0, 1);
  }

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_width (cr, 1.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int from = 0, to = 0; from < curve->count; from = ++to) {
    while (to < curve->count && !isnan (points[to].y))
      to++;
    if (to > from)
      draw_stretch (points + from, to - from, colour, cr, height);
  }
  mw_colour_set_source (cr, colour, 1);
  draw_dot (points, curve->count, width * (value - first) / range, cr);
  cairo_restore (cr);
}
