#include "support/recipes.h"
#include "views/playback.h"

static int
count_changed (const guint8 *a, const guint8 *b, MwPos size)
{
  int changed = 0;
  for (MwPos pos = 0; pos < size; pos++)
    changed += a[pos] != b[pos];
  return changed;
}

static void
test_playback (const void *generator)
{
  MwRecipe recipe = mw_recipe_default (generator, 5);
  g_autoptr (MwMap) map = map_from (&recipe);
  g_autoptr (MwPlayback) playback =
    mw_playback_new (map, &(MwLook){ .theme = mw_theme_default () }, NULL, NULL);
  int length = mw_playback_length (playback, MW_PHASE_CARVING);
  g_autofree guint8 *wall = g_malloc0 (map->size);
  g_assert_cmpmem (mw_playback_seek (playback, MW_PHASE_CARVING, 0)->shades, map->size, wall,
                   map->size);

  /* A step looks the same from either side, and changes one tile. */
  g_autofree guint8 *middle =
    g_memdup2 (mw_playback_seek (playback, MW_PHASE_CARVING, length / 2)->map->tiles, map->size);
  g_assert_cmpmem (mw_playback_seek (playback, MW_PHASE_CARVING, length)->shades, map->size,
                   map->tiles, map->size);
  g_assert_cmpint (
    count_changed (mw_playback_seek (playback, MW_PHASE_CARVING, length / 2)->map->tiles, middle,
                   map->size),
    ==, 0);
  g_assert_cmpint (
    count_changed (mw_playback_seek (playback, MW_PHASE_CARVING, length / 2 + 1)->map->tiles,
                   middle, map->size),
    ==, 1);

  /* The flood begins on the start alone, and reaches the farthest tile at its last step. */
  length = mw_playback_length (playback, MW_PHASE_FLOOD);
  const guint8 *shades = mw_playback_seek (playback, MW_PHASE_FLOOD, 0)->shades;
  g_assert_cmpint (count_changed (shades, map->tiles, map->size), ==, 1);
  g_assert_cmpint (shades[map->start], ==, MW_SHADE_NEWEST);
  g_assert_cmpint (mw_playback_seek (playback, MW_PHASE_FLOOD, length - 1)->shades[map->farthest],
                   ==, map->tiles[map->farthest]);
  g_assert_cmpint (mw_playback_seek (playback, MW_PHASE_FLOOD, length)->shades[map->farthest], ==,
                   MW_SHADE_NEWEST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_each_generator ("playback", test_playback);
  return g_test_run ();
}
