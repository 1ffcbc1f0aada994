/* Gives any pixels to the search for a picture's grid, which a changed PNG seldom reaches because
 * of its checksums. The first byte is the width, the second the magnification and any number of
 * cells to impose, and the rest are pixels. */
#include "formats/picture/search.h"

#include <math.h>

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  if (size < 3 || data[0] == 0 || size - 2 < data[0])
    return 0;
  size_t columns = data[0], zoom = 1 + data[1] % 4;
  g_auto (MwRaster) raster = {
    .width = (int) (columns * zoom),
    .height = (int) ((size - 2) / columns * zoom),
    .paper = MW_PIXEL_LIGHTEST,
    .faint = MW_PIXEL_LIGHTEST + 1,
    .ink = MW_PIXEL_LIGHTEST + 2,
    .crisp = data[1] & 4,
  };
  raster.rows = g_new (guint8 *, raster.height);
  for (int y = 0; y < raster.height; y++) {
    raster.rows[y] = y % zoom ? raster.rows[y - 1] : g_malloc (raster.width);
    for (int x = 0; x < raster.width; x++)
      raster.rows[y][x] = data[2 + y / zoom * columns + x / zoom] % (MW_PIXEL_LIGHTEST + 5);
  }
  MwGridPlacement placement;
  MwImport import = { .columns = data[1] >> 3, .rows = data[1] >> 3, .placement = &placement };
  g_autoptr (GError) error = NULL;
  g_autoptr (MwMap) map = mw_raster_to_map (&raster, &import, &error);
  g_assert_true (!map != !error);
  if (map) {
    g_assert_true (
      isfinite (placement.x + placement.y + placement.widths[0] + placement.heights[1]));
    g_assert_true (map->start == MW_NOWHERE || mw_map_is_open (map, map->start));
    g_assert_true (map->goal == MW_NOWHERE || mw_map_is_open (map, map->goal));
  }
  return 0;
}
