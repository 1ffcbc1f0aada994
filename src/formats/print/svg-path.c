#include "formats/print/svg-path.h"

#include "formats/io/text-sink.h"
#include "formats/print/svg-page.h"
#include "render/cells/drawing.h"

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

typedef struct {
  MwTextSink sink;
  GError *error; /* the first; nothing is written after it */
} Writer;

static void
begin_path (void *data, MwColour colour, bool filled, double width)
{
  GString *text = ((Writer *) data)->sink.text;
  char number[LONGEST_COMMAND];
  *put_number (number, in_parts (width), true) = '\0';
  g_string_append (text, "<path");
  if (filled)
    g_string_append_printf (text, " fill=\"#%06x\"", colour);
  if (width > 0)
    g_string_append_printf (text, " stroke=\"#%06x\" stroke-width=\"%s\"", colour, number);
  g_string_append (text, " d=\"");
}

static void
add_run (void *data, const MwMeshSide *lines, int count)
{
  mw_svg_append_run (((Writer *) data)->sink.text, lines, count);
}

static void
end_path (void *data)
{
  Writer *writer = data;
  g_string_append (writer->sink.text, "\"/>\n");
  if (writer->error)
    g_string_truncate (writer->sink.text, 0);
  else
    mw_text_sink_step (&writer->sink, 1, 2, &writer->error);
}

bool
mw_svg_write_cells (const MwScene *scene, const MwExport *export, GOutputStream *stream,
                    GError **error)
{
  static const MwPen pen = { begin_path, add_run, end_path };
  const MwMap *map = scene->map;
  MwMeshArea all = { 0, 0, map->width, map->height };
  g_autoptr (GString) text = mw_svg_page_open (map, export, all, export->options[MW_OPTION_SCALE]);
  g_string_append (text, "\n<g fill=\"none\" fill-rule=\"evenodd\" stroke-linecap=\"round\" "
                         "stroke-linejoin=\"round\">\n");
  Writer writer = { { text, stream, export }, NULL };
  mw_cells_draw_with (scene, &pen, &writer, export->cancellable);
  if (writer.error) {
    g_propagate_error (error, writer.error);
    return false;
  }
  g_string_append (text, "</g>\n");
  return mw_export_progress (export, 1, 2, error) && mw_text_sink_drain (&writer.sink, error);
}
