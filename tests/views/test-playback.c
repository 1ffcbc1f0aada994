#include "map/place.h"
#include "support/recipes.h"
#include "views/commentary.h"

static int
count_changed (const guint8 *a, const guint8 *b, MwPos size)
{
  int changed = 0;
  for (MwPos pos = 0; pos < size; pos++)
    changed += a[pos] != b[pos];
  return changed;
}

static void
test_carving (const void *generator)
{
  MwRecipe recipe = mw_recipe_default (generator, 5);
  g_autoptr (MwMap) map = map_from (&recipe);
  g_autoptr (MwPlayback) playback =
    mw_playback_new (map, &(MwLook){ .theme = mw_theme_default () }, MW_CARVING, NULL, NULL);
  int length = mw_playback_length (playback);
  g_autofree guint8 *wall = g_malloc0 (map->size);
  g_assert_cmpmem (mw_playback_seek (playback, 0).scene->shades, map->size, wall, map->size);

  /* A step looks the same from either side, and changes one tile. */
  g_autofree guint8 *middle =
    g_memdup2 (mw_playback_seek (playback, length / 2).scene->map->tiles, map->size);
  g_assert_cmpmem (mw_playback_seek (playback, length).scene->shades, map->size, map->tiles,
                   map->size);
  g_assert_cmpint (
    count_changed (mw_playback_seek (playback, length / 2).scene->map->tiles, middle, map->size),
    ==, 0);
  g_assert_cmpint (count_changed (mw_playback_seek (playback, length / 2 + 1).scene->map->tiles,
                                  middle, map->size),
                   ==, 1);
}

static int
count_shade (const MwScene *scene, int shade)
{
  int count = 0;
  for (MwPos pos = 0; pos < scene->map->size; pos++)
    count += scene->shades[pos] == shade;
  return count;
}

static MwPlayback *
watch (MwMap *map, MwSolver solver)
{
  return mw_playback_new (map, &(MwLook){ .theme = mw_theme_default () }, solver, NULL, NULL);
}

/* The count is that of the places shown, and the way shows only at the end, from either side. */
static void
test_solvers (const void *generator)
{
  MwRecipe recipe = mw_recipe_default (generator, 5);
  g_autoptr (MwMap) map = map_from (&recipe);
  g_autofree guint8 *none = g_malloc0 (map->size);
  for (MwSolver solver = 0; solver < MW_SOLVER_COUNT; solver++) {
    g_autoptr (MwPlayback) playback = watch (map, solver);
    MwSolving solving = { .solver = solver, .from = map->start, .to = map->goal };
    g_autofree MwPath *way = mw_solve (map, &solving, NULL, NULL);
    int length = mw_playback_length (playback);
    MwMoment frame = mw_playback_seek (playback, length + 7);
    g_assert_cmpint (frame.visited, ==, solving.visited);
    g_assert_cmpint (frame.way->length, ==, way->length);
    g_assert_cmpint (frame.scene->solution[map->goal] != 0, ==, way->length > 0);

    frame = mw_playback_seek (playback, length / 2);
    g_assert_null (frame.way);
    g_assert_cmpmem (frame.scene->solution, map->size, none, map->size);
    int newest = count_shade (frame.scene, MW_SHADE_NEWEST);
    g_assert_cmpint (newest, >, 0);
    if (!map->locks)
      g_assert_cmpint (newest + count_shade (frame.scene, MW_SHADE_VISITED)
                         + count_shade (frame.scene, MW_SHADE_FILLED),
                       ==, frame.visited);
    if (solver != MW_SOLVER_WALL)
      g_assert_cmpint (frame.visited, ==, length / 2);

    frame = mw_playback_seek (playback, 0);
    g_assert_cmpint (count_changed (frame.scene->shades, mw_map_ground (map), map->size), ==,
                     count_shade (frame.scene, MW_SHADE_FRONTIER));
  }
}

static void
test_keys_are_named (void)
{
  g_autoptr (MwMap) map = map_of ("morph,seed=1,keys=1");
  g_autoptr (MwPlayback) playback = watch (map, MW_SOLVER_ASTAR);
  MwMoment first = mw_playback_seek (playback, 1);
  MwMoment last = mw_playback_seek (playback, mw_playback_length (playback) - 1);
  g_autofree char *early = mw_comment_state (&first, MW_SOLVER_ASTAR);
  g_autofree char *late = mw_comment_state (&last, MW_SOLVER_ASTAR);
  g_assert_cmpstr (early, ==, "Looking for the red key");
  g_assert_cmpstr (late, ==, "Looking for the goal");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_each_generator ("playback", test_carving);
  test_each_generator ("solvers", test_solvers);
  test_each_grid ("solvers", test_solvers);
  g_test_add_func ("/playback/keys", test_keys_are_named);
  return g_test_run ();
}
