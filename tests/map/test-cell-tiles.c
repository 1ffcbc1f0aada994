/* The tile version of a cell maze is the same maze. */
#include "map/cells/tiles.h"
#include "support/cell-checks.h"
#include "support/recipes.h"

#include <math.h>

static bool
is_mouth (const MwMap *map, const MwMap *tiles, MwPos pos)
{
  return (pos == tiles->start && map->cells->openings[0].cell)
         || (pos == tiles->goal && map->cells->openings[1].cell);
}

static int
count_gaps (const MwMap *map, MwPos cell)
{
  return __builtin_popcount (mw_cell_maze_gaps (map->cells, cell));
}

static double
apart (const MwMap *map, MwPos cell, const MwMap *tiles, MwPos pos)
{
  MwMapPoint a = mw_place_centre (map, cell), b = mw_place_centre (tiles, pos);
  return hypot (a.x - b.x, a.y - b.y);
}

/* The dead ends are on the same tiles. A tile has only four sides, so a junction of more ways is
 * several, which together branch as often and lie by its cell. */
static void
check_same_maze (const MwMap *map, const MwMap *tiles)
{
  int dead_ends = 0, branches = 0;
  for (MwPos cell = 1; cell < map->size; cell++) {
    int x, y, near = 0;
    mw_place_locate (map, cell, &x, &y);
    MwPos pos = mw_map_pos (tiles, x, y);
    if (count_gaps (map, cell) == 1)
      EXPECT (map, mw_map_is_open (tiles, pos) && mw_map_exits (tiles, pos) == 1);
    dead_ends += count_gaps (map, cell) == 1;
    branches += MAX (count_gaps (map, cell) - 2, 0);
    for (int n = 0; count_gaps (map, cell) > 2 && n < 81; n++) {
      int column = x + n % 9 - 4, row = y + n / 9 - 4;
      pos = mw_map_contains (tiles, column, row) ? mw_map_pos (tiles, column, row) : tiles->start;
      near += mw_map_is_open (tiles, pos) ? MAX (mw_map_exits (tiles, pos) - 2, 0) : 0;
    }
    EXPECT (map, near >= count_gaps (map, cell) - 2);
  }
  for (MwPos pos = 0; pos < tiles->size; pos++) {
    if (!mw_map_is_open (tiles, pos) || is_mouth (map, tiles, pos))
      continue;
    EXPECT (map, mw_map_is_inner (tiles, pos));
    dead_ends -= mw_map_exits (tiles, pos) == 1;
    branches -= MAX (mw_map_exits (tiles, pos) - 2, 0);
    const guint8 *at =
      tiles->tiles + pos; /* a square of four is one junction, counted twice more */
    branches += 2 * (at[1] & at[tiles->stride] & at[tiles->stride + 1] & 1);
  }
  EXPECT (map, dead_ends == 0 && branches == 0);
  EXPECT (map, count_loops (tiles) == count_cell_loops (map));
  for (int end = 0; end < 2; end++) {
    MwPos pos = end ? tiles->goal : tiles->start;
    EXPECT (map, mw_map_is_open (tiles, pos));
    EXPECT (map, !is_mouth (map, tiles, pos) || !mw_map_is_inner (tiles, pos));
    EXPECT (map,
            apart (map, end ? map->goal : map->start, tiles, pos) < 2 * map->cells->mesh->pitch);
  }
}

static void
test_tile_version (const void *grid)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int i = 0; i < (g_test_thorough () ? 20000 : 150); i++) {
    MwRecipe recipe = random_recipe (grid, random);
    recipe.values[0] = 2 + recipe.values[0] / (1 + i % 4);
    recipe.values[1] =
      1 + (mw_generator_find_param (grid, "rows") >= 0) + recipe.values[1] / (1 + i % 16);
    g_autoptr (MwMap) map = map_from (&recipe);
    g_autoptr (GError) error = NULL;
    g_autoptr (MwMap) tiles = mw_map_as_tiles (map, NULL, &error);
    if (mw_generator_find_param (grid, "crossings") >= 0) {
      g_assert_nonnull (strstr (error->message, "over and under"));
      return;
    }
    EXPECT (map, tiles->width == map->width && tiles->height == map->height);
    check_same_maze (map, tiles);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_each_grid ("tile-version", test_tile_version);
  return g_test_run ();
}
