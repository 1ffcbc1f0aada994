/* What the parts of a first-person frame share. The eye is half way between floor and ceiling and
 * looks level, so the rows above and below the horizon mirror each other. */
#pragma once

#include "play/raycast.h"
#include "views/first-person/texture.h"

enum { MW_AROUND = 2 * MW_FIRST_PERSON_REACH + 7, MW_MOST_GLOWS = 6 };

/* Something that lights the stone about it. */
typedef struct {
  float x, y, rgb[3];
} MwGlow;

/* Places in it are relative to the corner tile (left, top), which keeps them small and positive. */
typedef struct {
  MwFirstPerson *owner;
  const MwFirstPersonScene *scene;
  guint32 *pixels;
  int width, height, stride; /* in pixels */
  int horizon;               /* the first row of the lower half */
  float focal;               /* the pixels that a tile spans, one tile away */

  int left, top;
  float x, y, ahead_x, ahead_y; /* the eye */
  float *depths;                /* of each column's wall */

  bool grey;
  bool built;       /* of masonry and timber, and not dug from rock */
  guint32 darkness; /* opaque; added to every pixel */
  bool solid[MW_AROUND][MW_AROUND];
  float lamps[MW_AROUND][MW_AROUND]; /* the light of lit rooms, at each tile's top left corner */
  float tints[MW_AROUND][MW_AROUND]; /* -1 to 1, likewise */
  MwGlow glows[MW_MOST_GLOWS];
  int glow_count;
} MwRayFrame;

/* Sets `owner` and `grey`. What @self made for another theme is dropped. */
void mw_ray_frame_use_theme (MwRayFrame *frame, MwFirstPerson *self, const MwTheme *theme);

MwTexture *mw_ray_frame_material (const MwRayFrame *frame, MwMaterial material);
MwTexture *mw_ray_frame_drawing (const MwRayFrame *frame, const MwSprite *sprite);

/* Fills in what the light depends on, from the scene and the eye. */
void mw_ray_frame_survey (MwRayFrame *frame);

/* The light at a place, on a surface that takes @exposure of it. */
MwColour mw_ray_frame_light (const MwRayFrame *frame, float x, float y, float exposure);

/* The same for the floor, which is darker along walls. */
MwColour mw_ray_frame_floor_light (const MwRayFrame *frame, float x, float y);

/* Draws sprites and the frames of open doors over the finished walls. */
void mw_ray_frame_draw_things (const MwRayFrame *frame);

/* The ray through the middle of @column, one tile deep. */
static inline void
mw_ray_frame_ray (const MwRayFrame *frame, int column, float *dx, float *dy)
{
  float aside = (column + 0.5f - frame->width / 2.0f) / frame->focal;
  *dx = frame->ahead_x - frame->ahead_y * aside;
  *dy = frame->ahead_y + frame->ahead_x * aside;
}

/* Wall beyond the map. */
static inline MwTile
mw_ray_frame_tile (const MwRayFrame *frame, int x, int y)
{
  const MwMap *map = frame->scene->map;
  x += frame->left;
  y += frame->top;
  return mw_map_contains (map, x, y) ? frame->scene->tiles[mw_map_pos (map, x, y)] : MW_TILE_WALL;
}
