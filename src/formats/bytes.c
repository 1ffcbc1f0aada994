/* A raw buffer of one byte a tile: 1 for passage, 0 for wall. */
#include "formats/rows.h"

static void
fill_bytes (const MwMap *map, int y, guint8 *row, G_GNUC_UNUSED void *data)
{
  const guint8 *tiles = mw_map_row (map, y);
  for (int x = 0, width = map->width; x < width; x++)
    row[x] = mw_tile_is_open (tiles[x]);
}

static bool
write_bytes (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  return mw_write_rows (map, export, map->width, fill_bytes, NULL, stream, error);
}

const MwFormat mw_bytes_format = {
  .name = "bytes",
  .label = N_ ("Raw, one byte a tile"),
  .write = write_bytes,
};
