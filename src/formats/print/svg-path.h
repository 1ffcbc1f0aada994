/* SVG paths. Cairo's own SVG is several times as long, and is kept in memory until the end. */
#pragma once

#include "formats/io/text-sink.h"
#include "render/pen.h"

/* Appends a move and then @lines, to a thousandth of a unit. */
void mw_svg_append_run (GString *text, const MwMeshSide *lines, int count);

/* Appends the beginning of a @tag, and the attributes of a rectangle. */
void mw_svg_append_box (GString *text, const char *tag, double x, double y, double width,
                        double height);

typedef struct {
  MwTextSink sink;
  MwRecorder recorder;
  GString *runs; /* the path so far */
  double scale;
  GError *error; /* the first; nothing is written after it */
  int clips;
} MwSvgPen;

/* Gives a context on which whatever render/pen.h paints goes to @sink, one unit a tile. To the
 * drawing code a tile is @scale pixels wide. The end closes the file, and destroys the context. */
cairo_t *mw_svg_pen_begin (MwSvgPen *pen, MwTextSink sink, double scale);
bool mw_svg_pen_end (MwSvgPen *pen, cairo_t *cr, GError **error);
