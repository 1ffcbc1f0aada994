/* What is drawn over the tiles on screen, and keeps a least size there so that it can be found on
 * a huge map: start, goal, farthest tile, room numbers, and the player's point with its trail.
 * @least is that size in the view's pixels.
 */
#pragma once

#include "play/walk.h"
#include "render/scene.h"
#include "render/symbol.h"
#include "render/view.h"

/* The size for a screen at scale factor 1. */
enum { MW_LEAST_MARKER = 17 };

/* One marker with its halo, @size pixels wide, about (@x, @y). */
void mw_marker_draw (cairo_t *cr, MwSymbol marker, const MwTheme *theme, double x, double y,
                     double size);

void mw_markers_draw (cairo_t *cr, const MwScene *scene, const MwView *view, double least);

/* The tile coordinates of a point that is @moves along the walk; a fraction lies between tiles. */
void mw_walk_locate (const MwWalk *walk, double moves, double *x, double *y);

/* The trail of the first @moves, then the markers, then the point. */
void mw_markers_draw_with_walk (cairo_t *cr, const MwScene *scene, const MwView *view, double least,
                                const MwWalk *walk, double moves);
