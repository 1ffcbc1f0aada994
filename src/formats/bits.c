/* A raw buffer of one bit a tile, set for wall. The leftmost tile is the most significant bit, and
 * set bits fill up each row's last byte. */
#include "formats/rows.h"

static size_t
row_size (const MwMap *map)
{
  return (map->width + 7) / 8;
}

static void
fill_bits (const MwMap *map, int y, guint8 *row, G_GNUC_UNUSED void *data)
{
  const guint8 *tiles = mw_map_row (map, y);
  memset (row, 0xff, row_size (map));
  for (int x = 0, width = map->width; x < width; x++)
    row[x / 8] ^= mw_tile_is_open (tiles[x]) << (7 - x % 8);
}

static bool
write_bits (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  return mw_write_rows (map, export, row_size (map), fill_bits, NULL, stream, error);
}

const MwFormat mw_bits_format = {
  .name = "bits",
  .label = N_ ("Raw, one bit a tile"),
  .write = write_bits,
};
