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

/* Draws the picture at the start or the goal, if there is one. Says whether it takes the place of
 * @marker. */
bool mw_marker_draw_picture (cairo_t *cr, const MwScene *scene, const MwView *view, double least,
                             MwSymbol marker);

/* The size for the player's point, which is usually @size, at the pixel (@x, @y). If that is on the
 * start, this draws the start larger, and the size is one that fits within it. It is 0 if a
 * picture stands there. */
double mw_marker_stand (cairo_t *cr, const MwScene *scene, const MwView *view, double least,
                        double x, double y, double size);

/* The start or the goal in a picture file, in units of a tile. A file cannot be zoomed to look
 * under a marker, so it stops short of a cell's walls and of the middles of the tiles beside it. */
typedef struct {
  MwSymbol symbol; /* none if it is not shown, or only by the stamp of its tile */
  MwMapPoint at;
  MwMeshArea room;   /* what it may cover */
  double size, tint; /* its width, and that of the tint round it or 0 */
} MwFileMarker;

enum { MW_MARKER_TINT = 35 }; /* percent */

/* For a picture of @scale pixels a tile. */
MwFileMarker mw_file_marker (const MwScene *scene, MwSymbol symbol, int scale);
void mw_file_marker_draw (cairo_t *cr, const MwScene *scene, const MwFileMarker *marker);
void mw_file_markers_draw (cairo_t *cr, const MwScene *scene, int scale);

/* The pictures, in colour, for an image. */
void mw_file_pictures_draw (cairo_t *cr, const MwScene *scene);

/* A row of the keys of @locks, each in a square of @size from the origin; faint unless @held. */
void mw_key_ring_draw (cairo_t *cr, const MwTheme *theme, guint locks, guint held, double size);

typedef struct {
  const MwPos *trail; /* the place that each step so far was taken from, and then the last */
  int steps;
  double x, y; /* in tiles; a fraction lies between two */
  guint keys;  /* those held, as a mask of locks */
} MwPlayerMarker;

/* In a map that hides a picture: tints the cells of the trail, less the steps that were retraced.
 */
void mw_trail_fill (cairo_t *cr, const MwScene *scene, const MwView *view,
                    const MwPlayerMarker *player);

/* The trail, then the markers, then the player's point. Keys that are held move to a corner of the
 * view, and their gates are gone. */
void mw_markers_draw_with_player (cairo_t *cr, const MwScene *scene, const MwView *view,
                                  double least, const MwPlayerMarker *player);
