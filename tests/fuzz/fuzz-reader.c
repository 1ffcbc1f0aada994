/* Gives any bytes to the reader named by FUZZ_FORMAT. It must answer with a message, or with a map
 * that is whole and that survives being saved as a document. */
#include "formats/io/load.h"
#include "map/place.h"

static void
check_saving (MwMap *map)
{
  MwExport export = mw_export_default ();
  MwImport import = { .format = mw_format_find ("json", NULL) };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) document = mw_format_to_bytes (import.format, map, &export, NULL);
  g_autoptr (MwMap) again = mw_load_bytes (document, &import, &error);
  g_assert_no_error (error);
  g_assert_true (map->cells
                   ? again->cells && mw_cell_maze_equal (again->cells, map->cells)
                   : again->size == map->size && memcmp (again->tiles, map->tiles, map->size) == 0);
  g_assert_true (again->start == map->start && again->goal == map->goal);
}

static void
check_reading (GBytes *bytes, MwImport import)
{
  import.format = mw_format_find (FUZZ_FORMAT, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MwMap) map = mw_load_bytes (bytes, &import, &error);
  g_assert_true (!map != !error);
  if (!map) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return;
  }
  g_assert_true (mw_place_is_open (map, map->start) && mw_place_is_open (map, map->goal)
                 && mw_place_is_open (map, map->farthest));
  check_saving (map);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  check_reading (bytes, (MwImport){ 0 });
  check_reading (bytes, size % 2 ? (MwImport){ .wall_char = size % 4 == 1 ? '1' : ' ' }
                                 : (MwImport){ .start_char = 'G', .goal_char = '#' });
  return 0;
}
