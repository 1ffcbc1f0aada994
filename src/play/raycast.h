/* Rays through a layer of tiles. Tile (x, y) covers x to x + 1 and y to y + 1. */
#pragma once

#include "map/map.h"

typedef enum {
  MW_RAY_SPENT, /* it met nothing within its reach */
  MW_RAY_WALL,  /* secret doors too */
  MW_RAY_DOOR,  /* a shut one, which stands across the middle of its tile */
  MW_RAY_EDGE,  /* it left the map */
} MwRayEnd;

typedef struct {
  double x, y, dx, dy;
} MwRay;

typedef struct {
  MwRayEnd end;
  double distance; /* in lengths of (dx, dy) */
  int x, y;        /* the tile; beyond the map for MW_RAY_EDGE */
  bool along_x;    /* whether the face that was met runs from west to east */
} MwRayHit;

static inline bool
mw_tile_looks_solid (MwTile tile)
{
  return !mw_tile_is_open (tile) || mw_tiles[tile].secret;
}

/* Whether a door at @pos runs from west to east: it spans the way with more walls beside it. */
bool mw_door_is_along_x (const MwMap *map, const guint8 *tiles, MwPos pos);

/* Follows @ray for at most @reach through @tiles, which are laid out as @map's. The tile in which
 * it starts never stops it. */
MwRayHit mw_ray_cast (const MwMap *map, const guint8 *tiles, const MwRay *ray, double reach);
