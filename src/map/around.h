/* The ring of tiles round a tile, as a mask. */
#pragma once

#include "map/map.h"

/* The eight neighbours of a tile, which are the bits of a mask: the four MwDirections, and then the
 * tile between each of those and the next one clockwise. */
static const int mw_around_x[8] = { 0, 1, 0, -1, 1, 1, -1, -1 },
                 mw_around_y[8] = { -1, 0, 1, 0, -1, 1, 1, -1 };

static inline guint
mw_floors_around (const MwMap *map, MwPos pos)
{
  guint floors = 0;
  for (int k = 0; k < 8; k++)
    floors |= mw_map_is_open (map, pos + mw_around_y[k] * map->stride + mw_around_x[k]) << k;
  return floors;
}
