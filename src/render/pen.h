/* Shapes are built as cairo paths, and painted by these calls in place of cairo's own. They do the
 * same, unless a recorder takes the paths down instead: that is how SVG is written. */
#pragma once

#include "render/drawing/runs.h"

#include <cairo.h>

typedef struct {
  MwRunVisit run; /* lines of the drawing, which add to the path. They are in tiles */
  void (*paint) (void *data, cairo_t *cr, bool fill, bool stroke);
  void *data;
} MwRecorder;

/* @cr borrows @recorder. It gets plain colours only, and no clip but a rectangle. */
void mw_pen_record (cairo_t *cr, const MwRecorder *recorder);

/* An MwRunVisit that adds a run to the path of the cairo_t @cr. */
void mw_pen_add_run (void *cr, const MwMeshSide *lines, int count);

/* Paints the path, and keeps it for more. */
void mw_pen_paint (cairo_t *cr, bool fill, bool stroke);

static inline void
mw_pen_fill (cairo_t *cr)
{
  mw_pen_paint (cr, true, false);
  cairo_new_path (cr);
}

static inline void
mw_pen_stroke (cairo_t *cr)
{
  mw_pen_paint (cr, false, true);
  cairo_new_path (cr);
}
