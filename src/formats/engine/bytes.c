/* A raw buffer of one byte a tile. */
#include "formats/io/rows.h"
#include "map/cells/tiles.h"
#include "map/raw.h"

static void
fill_bytes (const MwMap *map, int y, guint8 *row, G_GNUC_UNUSED void *data)
{
  mw_raw_bytes_row (map, y, row);
}

static bool
write_bytes (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  mw_warn_walls_only (map, export);
  return mw_write_rows (map, export, map->width, fill_bytes, NULL, stream, error);
}

const MwFormat mw_bytes_format = {
  .name = "bytes",
  .label = N_ ("Raw, one byte a tile"),
  .of_tiles = true,
  .write = write_bytes,
  .holds = mw_map_fits_tiles,
};
