/* The raw layouts of a row of tiles, which the formats and the public library share. */
#pragma once

#include "map/map.h"

/* One byte a tile: 1 for passage, 0 for wall. */
void mw_raw_bytes_row (const MwMap *map, int y, guint8 *row);

/* One bit a tile, set for wall. The leftmost tile is the most significant bit, and set bits fill up
 * the last byte. */
void mw_raw_bits_row (const MwMap *map, int y, guint8 *row);

static inline size_t
mw_raw_bits_row_size (const MwMap *map)
{
  return (map->width + 7) / 8;
}
