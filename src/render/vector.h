/* A scene as shapes instead of pixels, for paper and for files that scale. It shows what the
 * stamps show, but walls are merged into runs, because tiles drawn one by one leave hairlines.
 * The screen's text view is not drawn.
 */
#pragma once

#include "render/stamp.h"

/* Draws the tiles of @area, one unit a tile, with its top left corner at the origin. */
void mw_vector_draw (cairo_t *cr, const MwScene *scene, cairo_rectangle_int_t area);

static inline cairo_rectangle_int_t
mw_vector_whole (const MwMap *map)
{
  return (cairo_rectangle_int_t){ 0, 0, map->width, map->height };
}

/* From the bottom up. */
enum {
  MW_LAYER_FLOOR = 1 << 0,
  MW_LAYER_WALLS = 1 << 1, /* inked ones are part of the floor */
  MW_LAYER_WAY = 1 << 2,
  MW_LAYER_SYMBOLS = 1 << 3,
  MW_LAYER_ALL = 15,
};

/* The rest draw in the map's own coordinates: at least what lies in @bounds, and unclipped. */
void mw_vector_draw_layers (cairo_t *cr, const MwScene *scene, MwMeshArea bounds, guint layers);

/* With cairo's source, and up to the middles of the walls. */
void mw_vector_fill_floor (cairo_t *cr, const MwScene *scene, MwMeshArea bounds);

/* The symbol of @stamp on the tile at @pos. Between curved walls a door brings its own jambs. */
void mw_vector_draw_symbol (cairo_t *cr, const MwScene *scene, MwPos pos, MwStamp stamp);
