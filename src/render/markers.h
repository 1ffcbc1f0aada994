/* What is drawn over the tiles on screen, and keeps a least size there so that it can be found on
 * a huge map: start, goal, farthest tile, room numbers, and the player's point with its trail.
 * @least is that size in the view's pixels.
 */
#pragma once

#include "render/scene.h"
#include "render/symbol.h"
#include "render/view.h"

/* The size for a screen at scale factor 1. */
enum { MW_LEAST_MARKER = 17 };

/* One marker with its halo, @size pixels wide, about (@x, @y). */
void mw_marker_draw (cairo_t *cr, MwSymbol marker, const MwTheme *theme, double x, double y,
                     double size);

/* The same for a key or a gate. */
void mw_lock_marker_draw (cairo_t *cr, MwSymbol symbol, const MwTheme *theme, double x, double y,
                          double size);

void mw_markers_draw (cairo_t *cr, const MwScene *scene, const MwView *view, double least);

/* In a picture file a marker is as small as its tile, so it gets a frame of its own shape. The
 * frame lies on the tiles beside it but clear of their middles, so the map can still be read from
 * the picture, by eye or by program. It reaches less than this many tiles from the marker's middle.
 */
enum { MW_MARKER_FRAME_REACH = 2 };

/* Whether @marker, the start or the goal, has a frame in a picture of @scale pixels a tile. */
bool mw_marker_is_framed (const MwScene *scene, MwSymbol marker, int scale);

/* Fills the frame with the current source, in units of a tile, about the tile (@x, @y). */
void mw_marker_fill_frame (cairo_t *cr, MwSymbol marker, int x, int y);

/* The frames that a picture of that @scale has, in their colours and in units of a tile. */
void mw_markers_draw_frames (cairo_t *cr, const MwScene *scene, int scale);

/* A row of the keys of @locks, each in a square of @size from the origin; faint unless @held. */
void mw_key_ring_draw (cairo_t *cr, const MwTheme *theme, guint locks, guint held, double size);

typedef struct {
  const MwPos *trail; /* the place that each step so far was taken from, and then the last */
  int steps;
  double x, y; /* in tiles; a fraction lies between two */
  guint keys;  /* those held, as a mask of locks */
} MwPlayerMarker;

/* The trail, then the markers, then the player's point. Keys that are held move to a corner of the
 * view, and their gates are gone. */
void mw_markers_draw_with_player (cairo_t *cr, const MwScene *scene, const MwView *view,
                                  double least, const MwPlayerMarker *player);
