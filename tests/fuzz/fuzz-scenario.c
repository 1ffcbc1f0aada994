/* Gives any bytes to the scenario reader. It must answer with a message, or with open tiles. */
#include "formats/text/scenario.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  enum { SIDE = 32 };
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  g_autoptr (MwMap) map = mw_map_new (SIDE, SIDE, NULL);
  for (int y = 1; y < SIDE; y++)
    memset (map->tiles + mw_map_pos (map, 0, y), MW_TILE_PATH, SIDE);
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) trips = mw_scenario_read (bytes, map, &error);
  g_assert_true (!trips != !error);
  g_assert_true (trips ? trips->len > 0 : g_utf8_validate (error->message, -1, NULL));
  for (guint i = 0; trips && i < trips->len; i++) {
    const MwTrip *trip = &g_array_index (trips, MwTrip, i);
    g_assert_true (mw_map_is_open (map, trip->from) && mw_map_is_open (map, trip->to));
  }
  return 0;
}
