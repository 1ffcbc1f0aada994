#include "formats/io/rows.h"

#include "generate/design.h"

void
mw_warn_walls_only (const MwMap *map, const MwExport *export)
{
  bool pinned =
    map->design && (mw_design_pins (map->design, "start") || mw_design_pins (map->design, "goal"));
  if (pinned || mw_map_has_symbols (map) || map->things->len > 0)
    mw_export_warn (export, _ ("This format holds only walls and open ground, so the start, the "
                               "goal, doors, keys and things are left out."));
}

bool
mw_write_rows (const MwMap *map, const MwExport *export, size_t row_size, MwRowFiller fill,
               void *data, GOutputStream *stream, GError **error)
{
  g_autofree guint8 *row = mw_alloc_raw (row_size, 1, error);
  if (!row)
    return false;
  for (int y = 0; y < map->height; y++) {
    fill (map, y, row, data);
    if (!g_output_stream_write_all (stream, row, row_size, NULL, export->cancellable, error)
        || !mw_export_progress (export, y + 1, map->height, error))
      return false;
  }
  return true;
}
