/* A game seen from above: the whole level, or in fog what the player knows of it. The cost follows
 * the size of the surface and not of the map.
 */
#pragma once

#include "play/game.h"
#include "render/painter.h"
#include "views/first-person/first-person.h"

/* What one frame shows. Nothing of it is kept. */
typedef struct {
  const MwGame *game;
  const MwScene *scene; /* from mw_above_scene_new(), for the level that the player is on */
  bool fog;
  MwCamera player; /* where the player is drawn, which may be between tiles */
  double least;    /* the least size of a marker, in pixels */
  bool steered;    /* a cell maze shows its exits, */
  unsigned aim;    /* or these of them: see map/steer.h */
  bool inset;      /* it lies in the first-person picture */
} MwAbove;

/* Quick. The overlays of @look do not count, nor do its walls in a dungeon. Fog needs one pixel a
 * tile or more; for the whole level at less, reduce the scene. */
MwScene *mw_above_scene_new (MwMap *level, const MwLook *look, bool fog);

/* Sets every pixel of the ARGB32 @image, which has the view's size. Off the map they are clear, or
 * fog. */
void mw_above_paint (MwPainter *painter, const MwAbove *above, const MwView *view,
                     cairo_surface_t *image);

/* Fills @image with the known tiles round the player, who is in its middle. */
void mw_above_paint_minimap (MwPainter *painter, const MwAbove *above, int scale,
                             cairo_surface_t *image);

/* What the picture shows at @pos, in words and for g_free(); NULL for bare wall, floor or fog. */
char *mw_above_describe (const MwAbove *above, MwPos pos);
