#include "formats/print/svg-path.h"

#include <math.h>

enum { PARTS = 1000, LONGEST_COMMAND = 96 };

static inline int
in_parts (double length)
{
  return (int) (length * PARTS + copysign (0.5, length));
}

/* Without the zeros that SVG can do without. A minus sign separates as well as a space does. */
static inline char *
put_number (char *at, int parts, bool first)
{
  if (parts < 0 || !first)
    *at++ = parts < 0 ? '-' : ' ';
  int whole = ABS (parts) / PARTS, fraction = ABS (parts) % PARTS, count = 0;
  char digits[10];
  for (; whole > 0 || (count == 0 && fraction == 0); whole /= 10)
    digits[count++] = (char) ('0' + whole % 10);
  while (count > 0)
    *at++ = digits[--count];
  if (fraction)
    *at++ = '.';
  for (; fraction; fraction = fraction * 10 % PARTS)
    *at++ = (char) ('0' + fraction * 10 / PARTS);
  return at;
}

/* Steps are taken between rounded points, so that errors do not add up along a run. */
void
mw_svg_append_run (GString *text, const MwMeshSide *lines, int count)
{
  size_t before = text->len;
  char *at =
    g_string_set_size (text, before + (size_t) (count + 1) * LONGEST_COMMAND)->str + before;
  int x = in_parts (lines->from.x), y = in_parts (lines->from.y);
  *at++ = 'M';
  at = put_number (put_number (at, x, true), y, false);
  for (const MwMeshSide *line = lines; line < lines + count; line++) {
    int across = in_parts (line->to.x) - x, down = in_parts (line->to.y) - y;
    x += across;
    y += down;
    if (line->radius > 0) {
      int radius = in_parts (line->radius);
      double sweep = line->to_angle - line->from_angle;
      *at++ = 'a';
      at = put_number (put_number (at, radius, true), radius, false);
      at = g_stpcpy (at, fabs (sweep) > G_PI ? " 0 1" : " 0 0");
      at = g_stpcpy (at, sweep > 0 ? " 1" : " 0");
      at = put_number (put_number (at, across, false), down, false);
    } else if (across && down) {
      *at++ = 'l';
      at = put_number (put_number (at, across, true), down, false);
    } else {
      *at++ = across ? 'h' : 'v';
      at = put_number (at, across + down, true);
    }
  }
  g_string_truncate (text, at - text->str);
}

static void
append_number (GString *text, const char *before, double number, const char *after)
{
  char digits[LONGEST_COMMAND];
  *put_number (digits, in_parts (number), true) = '\0';
  g_string_append (g_string_append (g_string_append (text, before), digits), after);
}

void
mw_svg_append_box (GString *text, const char *tag, double x, double y, double width, double height)
{
  append_number (g_string_append (text, tag), " x=\"", x, "\"");
  append_number (text, " y=\"", y, "\"");
  append_number (text, " width=\"", width, "\"");
  append_number (text, " height=\"", height, "\"");
}

/* Cairo's path, whose points it takes out of @cr in pixels. */
static void
append_path (GString *text, cairo_t *cr, double scale)
{
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_path_t *path = cairo_copy_path (cr);
  cairo_restore (cr);
  int x = 0, y = 0;
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    cairo_path_data_type_t type = path->data[i].header.type;
    char command[LONGEST_COMMAND], *at = command + 1;
    int from_x = type == CAIRO_PATH_MOVE_TO ? 0 : x, from_y = type == CAIRO_PATH_MOVE_TO ? 0 : y;
    command[0] = "Mlcz"[type];
    for (int k = 1; k < path->data[i].header.length; k++) {
      x = in_parts (path->data[i + k].point.x / scale);
      y = in_parts (path->data[i + k].point.y / scale);
      at = put_number (put_number (at, x - from_x, k == 1), y - from_y, false);
    }
    /* Cairo moves back to the beginning after each close, whatever follows. */
    bool idle = type == CAIRO_PATH_MOVE_TO
                && (i + 2 == path->num_data || path->data[i + 2].header.type == type);
    g_string_append_len (text, command, idle ? 0 : at - command);
  }
  cairo_path_destroy (path);
}

static void
append_paint (GString *text, cairo_t *cr, const char *attribute)
{
  double red, green, blue, alpha;
  cairo_pattern_get_rgba (cairo_get_source (cr), &red, &green, &blue, &alpha);
  g_string_append_printf (text, " %s=\"#%02lx%02lx%02lx\"", attribute, lround (255 * red),
                          lround (255 * green), lround (255 * blue));
  if (alpha < 1)
    append_number (text, " opacity=\"", alpha, "\"");
}

static void
append_stroke (GString *text, cairo_t *cr, double scale)
{
  static const char *const caps[] = { " stroke-linecap=\"butt\"", "",
                                      " stroke-linecap=\"square\"" };
  double across = cairo_get_line_width (cr), down = 0;
  cairo_user_to_device_distance (cr, &across, &down);
  append_paint (text, cr, "stroke");
  append_number (text, " stroke-width=\"", hypot (across, down) / scale, "\"");
  g_string_append (text, caps[cairo_get_line_cap (cr)]);
  if (cairo_get_line_join (cr) == CAIRO_LINE_JOIN_MITER)
    append_number (text, " stroke-linejoin=\"miter\" stroke-miterlimit=\"",
                   cairo_get_miter_limit (cr), "\"");
}

static void
record_run (void *data, const MwMeshSide *lines, int count)
{
  mw_svg_append_run (((MwSvgPen *) data)->runs, lines, count);
}

/* Says whether @cr has a clip, which is then the last one numbered. */
static bool
append_clip (MwSvgPen *pen, cairo_t *cr)
{
  enum { ENDLESS = 1 << 22 };
  double left, top, right, bottom;
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  cairo_restore (cr);
  if (left < -ENDLESS)
    return false;
  GString *text = pen->sink.text;
  g_string_append_printf (text, "<clipPath id=\"clip%d\">", ++pen->clips);
  mw_svg_append_box (text, "<rect", left / pen->scale, top / pen->scale,
                     (right - left) / pen->scale, (bottom - top) / pen->scale);
  g_string_append (text, "/></clipPath>\n");
  return true;
}

static void
record_paint (void *data, cairo_t *cr, bool fill, bool stroke)
{
  MwSvgPen *pen = data;
  GString *text = pen->sink.text;
  append_path (pen->runs, cr, pen->scale);
  if (pen->runs->len && !pen->error) {
    if (append_clip (pen, cr))
      g_string_append_printf (text, "<path clip-path=\"url(#clip%d)\"", pen->clips);
    else
      g_string_append (text, "<path");
    if (fill)
      append_paint (text, cr, "fill");
    if (fill && cairo_get_fill_rule (cr) == CAIRO_FILL_RULE_WINDING)
      g_string_append (text, " fill-rule=\"nonzero\"");
    if (stroke)
      append_stroke (text, cr, pen->scale);
    g_string_append (g_string_append (g_string_append (text, " d=\""), pen->runs->str), "\"/>\n");
    mw_text_sink_step (&pen->sink, 1, 2, &pen->error);
  }
  g_string_truncate (pen->runs, 0);
}

cairo_t *
mw_svg_pen_begin (MwSvgPen *pen, MwTextSink sink, double scale)
{
  *pen = (MwSvgPen){ sink, { record_run, record_paint, pen }, g_string_new (NULL), scale, NULL, 0 };
  g_string_append (sink.text, "\n<g fill=\"none\" fill-rule=\"evenodd\" stroke-linecap=\"round\" "
                              "stroke-linejoin=\"round\">\n");
  cairo_surface_t *nothing = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (nothing);
  cairo_surface_destroy (nothing);
  mw_pen_record (cr, &pen->recorder);
  cairo_scale (cr, scale, scale);
  return cr;
}

bool
mw_svg_pen_end (MwSvgPen *pen, cairo_t *cr, GError **error)
{
  cairo_destroy (cr);
  g_string_free (pen->runs, TRUE);
  g_string_append (pen->sink.text, "</g>\n</svg>\n");
  if (!pen->error)
    return mw_text_sink_drain (&pen->sink, error);
  g_propagate_error (error, pen->error);
  return false;
}
