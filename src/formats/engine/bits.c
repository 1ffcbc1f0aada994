/* A raw buffer of one bit a tile. */
#include "formats/io/rows.h"
#include "map/cells/tiles.h"
#include "map/raw.h"

static void
fill_bits (const MwMap *map, int y, guint8 *row, G_GNUC_UNUSED void *data)
{
  mw_raw_bits_row (map, y, row);
}

static bool
write_bits (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  mw_warn_walls_only (map, export);
  return mw_write_rows (map, export, mw_raw_bits_row_size (map), fill_bits, NULL, stream, error);
}

const MwFormat mw_bits_format = {
  .name = "bits",
  .label = N_ ("Raw, one bit a tile"),
  .of_tiles = true,
  .write = write_bits,
  .holds = mw_map_fits_tiles,
};
