/* The field of view, by Albert Ford's symmetric shadowcasting: if one clear tile sees another,
 * that one sees it too, and a convex room shows all its walls. Integers only. */
#pragma once

#include "map/map.h"

typedef struct {
  const MwMap *map; /* gives the bounds; the tiles are read through `is_clear` */
  MwPos origin;
  int radius;
  bool (*is_clear) (void *data, MwPos pos);
  void (*see) (void *data, MwPos pos); /* may be told of a tile twice */
  void *data;
} MwFov;

/* Whether an offset lies within @radius, which reaches to the middle of the next tile. */
static inline bool
mw_within_radius (int across, int down, int radius)
{
  return across * across + down * down <= radius * (radius + 1);
}

void mw_fov_cast (const MwFov *fov);
