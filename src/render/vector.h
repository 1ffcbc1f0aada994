/* A scene as shapes instead of pixels, for paper and for files that scale. It shows what the
 * stamps show, but walls are merged into runs, because tiles drawn one by one leave hairlines.
 * The screen's text view is not drawn.
 */
#pragma once

#include "render/scene.h"

/* Draws the tiles of @area, one unit a tile, with its top left corner at the origin. */
void mw_vector_draw (cairo_t *cr, const MwScene *scene, cairo_rectangle_int_t area);

static inline cairo_rectangle_int_t
mw_vector_whole (const MwMap *map)
{
  return (cairo_rectangle_int_t){ 0, 0, map->width, map->height };
}
