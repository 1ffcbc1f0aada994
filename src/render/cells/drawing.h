/* A cell maze as shapes, for paper and for files that scale. A pen is whatever takes them down. */
#pragma once

#include "render/cells/runs.h"
#include "render/scene.h"

typedef struct {
  /* A path of runs follows. It is filled by the even-odd rule if @filled, and stroked with round
   * ends and joints if it has a @width. */
  void (*begin) (void *data, MwColour colour, bool filled, double width);
  MwRunVisit run;
  void (*end) (void *data);
} MwPen;

/* All of the scene but its markers, one unit a tile. False if it was cancelled. */
bool mw_cells_draw_with (const MwScene *scene, const MwPen *pen, void *data,
                         GCancellable *cancellable);

/* The same with cairo. */
void mw_cells_draw (cairo_t *cr, const MwScene *scene);

/* Adds lines to the path, which goes on from its current point if it has one. */
void mw_cells_add_lines (cairo_t *cr, const MwMeshSide *lines, int count);

/* The colour between a weave's pipes, and that of a cell of @colour in the shadow of a crossing. */
MwColour mw_weave_ground (const MwTheme *theme);
MwColour mw_weave_shadow (const MwTheme *theme, MwColour colour);
