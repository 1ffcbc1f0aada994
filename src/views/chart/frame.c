#include "views/chart/frame.h"

#include <math.h>
#include <pango/pangocairo.h>

#define DIGIT 0.66 /* of an em: no common font's digits are wider */
#define FAINT 0.1
#define QUIET 0.7

static int
count_decimals (const MwAxis *axis)
{
  return (int) MAX (-floor (log10 (axis->tick) + 1e-9), 0);
}

static char *
format_tick (const MwAxis *axis, double value)
{
  return g_strdup_printf ("%.*f%s", count_decimals (axis), value + 0.0, axis->percent ? "%" : "");
}

static double
label_width (const MwAxis *axis, double em)
{
  g_autofree char *longest = format_tick (axis, axis->high);
  return em * DIGIT * ((double) strlen (longest) + 0.5 * axis->percent);
}

static void
choose_tick (MwAxis *axis, double gap, bool whole)
{
  double tick = mw_round_step ((axis->high - axis->low) * gap / fabs (axis->to - axis->from));
  axis->tick = whole ? MAX (tick, 1) : tick;
}

static void
span_bins (MwAxis *axis, const MwBins *bins)
{
  axis->low = bins->low;
  axis->high = mw_bins_edge (bins, bins->count);
}

bool
mw_chart_frame_lay_out (MwChartFrame *frame, const MwChart *chart, double width, double height)
{
  double em = chart->text_size > 0 ? chart->text_size : 12;
  bool roomy = width >= 20 * em && height >= 13 * em;
  *frame =
    (MwChartFrame){ .chart = chart, .width = width, .height = height, .em = em, .roomy = roomy };
  const MwTally *tally = &frame->tally;
  mw_tally_count (&frame->tally, chart);

  MwAxis *x = &frame->x, *y = &frame->y;
  y->from = round (height - (roomy ? 3.7 : 1.9) * em);
  y->to = round ((roomy ? 2.9 : 0.8) * em);
  if (y->from - y->to < em)
    return false;
  y->percent = chart->kind == MW_CHART_HISTOGRAM;
  if (y->percent)
    y->high = tally->peak > 0 ? MIN (108 * tally->peak, 100) : 100;
  else
    span_bins (y, &tally->y);
  choose_tick (y, 2.2 * em, tally->y.grain > 0 || y->percent);

  x->from = round ((roomy ? 2.7 : 0.9) * em + label_width (y, em));
  x->to = round (width - 1.4 * em);
  if (x->to - x->from < em)
    return false;
  span_bins (x, &tally->x);
  /* Twice, because the tick decides how many decimals a label has. */
  double gap = CLAMP ((x->to - x->from) / 8, 2 * em, 4 * em);
  choose_tick (x, gap, tally->x.grain > 0);
  choose_tick (x, fmax (label_width (x, em) + 0.8 * em, gap), tally->x.grain > 0);
  return true;
}

typedef struct {
  const MwChartFrame *frame;
  cairo_t *cr;
  PangoLayout *layout;
} Pen;

/* Sets the text, cut short to @room, and returns its width. */
static double
take_text (const Pen *pen, const char *text, double room)
{
  int width;
  pango_layout_set_text (pen->layout, text, -1);
  pango_layout_set_width (pen->layout, pango_units_from_double (MAX (room, 0)));
  pango_layout_get_size (pen->layout, &width, NULL);
  return pango_units_to_double (width);
}

/* Its middle is at @y, and the share @anchor of it lies left of @x. */
static void
show_text (const Pen *pen, double x, double y, double anchor, double alpha)
{
  int width, height;
  pango_layout_get_pixel_size (pen->layout, &width, &height);
  mw_colour_set_source (pen->cr, pen->frame->chart->colours.text, alpha);
  cairo_move_to (pen->cr, round (x - anchor * width), round (y - height / 2.0));
  pango_cairo_show_layout (pen->cr, pen->layout);
  cairo_new_path (pen->cr);
}

static void
fill_box (const Pen *pen, double x, double y, double width, double height, double alpha)
{
  mw_colour_set_source (pen->cr, pen->frame->chart->colours.text, alpha);
  cairo_rectangle (pen->cr, x, y, width, height);
  cairo_fill (pen->cr);
}

static void
draw_ticks (const Pen *pen, const MwAxis *axis)
{
  const MwChartFrame *frame = pen->frame;
  const MwAxis *x = &frame->x, *y = &frame->y;
  for (gint64 n = (gint64) ceil (axis->low / axis->tick - 1e-9);
       n * axis->tick <= axis->high + 1e-9; n++) {
    g_autofree char *label = format_tick (axis, n * axis->tick);
    double at = round (mw_axis_place (axis, n * axis->tick));
    double half = take_text (pen, label, frame->width) / 2;
    if (axis == y) {
      fill_box (pen, x->from, at, x->to - x->from, 1, FAINT);
      show_text (pen, x->from - 0.5 * frame->em, at, 1, QUIET);
      continue;
    }
    if (!y->percent)
      fill_box (pen, at, y->to, 1, y->from - y->to, FAINT);
    fill_box (pen, at, y->from + 1, 1, round (frame->em / 3), 0.4);
    show_text (pen, MIN (at, frame->width - half), y->from + 1.15 * frame->em, 0.5, QUIET);
  }
}

static void
draw_titles (const Pen *pen)
{
  const MwChartFrame *frame = pen->frame;
  const MwAxis *x = &frame->x, *y = &frame->y;
  take_text (pen, _ (mw_metric_info (frame->chart->x)->label), x->to - x->from);
  show_text (pen, (x->from + x->to) / 2, y->from + 2.7 * frame->em, 0.5, 1);
  cairo_save (pen->cr);
  cairo_translate (pen->cr, round (frame->em), round ((y->from + y->to) / 2));
  cairo_rotate (pen->cr, -G_PI_2);
  take_text (pen, y->percent ? _ ("Share of maps") : _ (mw_metric_info (frame->chart->y)->label),
             frame->height - 2 * frame->em);
  show_text (pen, 0, 0, 0.5, 1);
  cairo_restore (pen->cr);
}

void
mw_chart_frame_trace_rounded (cairo_t *cr, cairo_rectangle_t box, double top, double bottom)
{
  double most = MIN (box.width, box.height) / 2, right = box.x + box.width;
  top = MIN (top, most);
  bottom = MIN (bottom, most);
  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + top, box.y + top, top, G_PI, 3 * G_PI_2);
  cairo_arc (cr, right - top, box.y + top, top, -G_PI_2, 0);
  cairo_arc (cr, right - bottom, box.y + box.height - bottom, bottom, 0, G_PI_2);
  cairo_arc (cr, box.x + bottom, box.y + box.height - bottom, bottom, G_PI_2, G_PI);
  cairo_close_path (cr);
}

/* A diamond, which no series looks like, with a rim that sets it off from any. */
void
mw_chart_frame_draw_mark (const MwChartFrame *frame, cairo_t *cr, double x, double y)
{
  double radius = frame->em / 2;
  cairo_move_to (cr, x, y - radius);
  cairo_line_to (cr, x + radius, y);
  cairo_line_to (cr, x, y + radius);
  cairo_line_to (cr, x - radius, y);
  cairo_close_path (cr);
  mw_colour_set_source (cr, frame->chart->colours.ground, 1);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  mw_colour_set_source (cr, frame->chart->colours.text, 1);
  cairo_fill (cr);
}

typedef enum { KEY_MAIN, KEY_PINNED, KEY_MARK, KEY_TARGET, KEY_COUNT } Key;

static char *
name_series (const MwChartFrame *frame, int series)
{
  const MwChart *chart = frame->chart;
  int total = frame->tally.totals[series];
  if (!chart->samples[series])
    return NULL;
  if (chart->names[series])
    return g_utf8_make_valid (chart->names[series], -1);
  if (chart->samples[MW_CHART_PINNED])
    return g_strdup (series == MW_CHART_MAIN ? _ ("Current") : _ ("Pinned"));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d map", "%d maps", total), total);
}

/* NULL if the chart has no such thing. */
static char *
name_key (const MwChartFrame *frame, Key key, bool brief)
{
  const MwChart *chart = frame->chart;
  bool dense = chart->kind == MW_CHART_DENSITY;
  guint shown = MW_METRIC_BIT (chart->x) | (dense ? MW_METRIC_BIT (chart->y) : 0);
  bool crowded = brief && chart->samples[MW_CHART_PINNED] && chart->current;
  if (key == KEY_TARGET)
    return chart->targets && chart->targets->metrics & shown && !crowded ? g_strdup (_ ("Target"))
                                                                         : NULL;
  if (key != KEY_MARK)
    return name_series (frame, key);
  if (!chart->current)
    return NULL;
  if (dense || brief)
    return g_strdup (_ ("This map"));
  return g_strdup_printf (_ ("This map: %.*f"), mw_metric_info (chart->x)->whole ? 0 : 2,
                          chart->current->values[chart->x]);
}

static void
draw_swatch (const Pen *pen, Key key, double x, double y)
{
  const MwChartColours *colours = &pen->frame->chart->colours;
  double side = round (0.85 * pen->frame->em);
  if (key == KEY_MARK) {
    mw_chart_frame_draw_mark (pen->frame, pen->cr, x + side / 2, y);
    return;
  }
  bool ring = key == KEY_PINNED && pen->frame->chart->kind == MW_CHART_DENSITY;
  double inset = key == KEY_PINNED, radius = ring ? side : 2 - inset;
  cairo_rectangle_t box = { round (x) + inset, round (y - side / 2) + inset, side - 2 * inset,
                            side - 2 * inset };
  mw_chart_frame_trace_rounded (pen->cr, box, radius, radius);
  if (key == KEY_TARGET)
    mw_colour_set_source (pen->cr, colours->target, 0.45);
  else
    mw_colour_set_source (pen->cr, colours->series[key], 1);
  cairo_set_line_width (pen->cr, 2);
  (key == KEY_PINNED ? cairo_stroke : cairo_fill) (pen->cr);
}

/* Goes along the legend, giving each name at most @room. Returns the width of the whole. */
static double
run_legend (const Pen *pen, bool brief, double room, double left, bool drawn)
{
  double em = pen->frame->em, x = left;
  for (int key = 0; key < KEY_COUNT; key++) {
    g_autofree char *name = name_key (pen->frame, key, brief);
    if (!name)
      continue;
    double width = take_text (pen, name, room);
    if (drawn) {
      draw_swatch (pen, key, x, 1.2 * em);
      show_text (pen, x + 1.25 * em, 1.2 * em, 0, 1);
    }
    x += width + (brief ? 1.9 : 2.6) * em;
  }
  return x - left - 0.6 * em;
}

static void
draw_legend (const Pen *pen)
{
  const MwChartFrame *frame = pen->frame;
  double room = frame->width, width = run_legend (pen, false, room, 0, false);
  bool brief = width > frame->width - frame->x.from;
  while (brief && (width = run_legend (pen, true, room, 0, false)) > frame->width - 2
         && room > frame->em)
    room *= 0.85;
  run_legend (pen, brief, room, MIN (frame->x.from, (frame->width - width) / (1 + brief)), true);
}

void
mw_chart_frame_draw (const MwChartFrame *frame, cairo_t *cr)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_new ();
  pango_font_description_set_family (font, frame->chart->font ? frame->chart->font : "Sans");
  pango_font_description_set_absolute_size (font, frame->em * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);

  const Pen pen = { frame, cr, layout };
  const MwAxis *x = &frame->x, *y = &frame->y;
  fill_box (&pen, x->from, y->from, x->to - x->from, 1, 0.4);
  if (frame->roomy)
    draw_titles (&pen);
  if (frame->tally.peak == 0) {
    take_text (&pen, _ ("No maps yet"), x->to - x->from);
    show_text (&pen, (x->from + x->to) / 2, (y->from + y->to) / 2, 0.5, QUIET);
    return;
  }
  draw_ticks (&pen, x);
  draw_ticks (&pen, y);
  if (frame->roomy)
    draw_legend (&pen);
}
