#include "map/raw.h"

void
mw_raw_bytes_row (const MwMap *map, int y, guint8 *row)
{
  const guint8 *tiles = mw_map_row (map, y);
  for (int x = 0, width = map->width; x < width; x++)
    row[x] = mw_tile_is_open (tiles[x]);
}

void
mw_raw_bits_row (const MwMap *map, int y, guint8 *row)
{
  const guint8 *tiles = mw_map_row (map, y);
  memset (row, 0xff, mw_raw_bits_row_size (map));
  for (int x = 0, width = map->width; x < width; x++)
    row[x / 8] ^= mw_tile_is_open (tiles[x]) << (7 - x % 8);
}
