/* The braid, start, entrances and sparse passes, judged from the maps alone. */
#include "maze-checks.h"

enum { SEEDS = 24 };

static const char *const mazes[] = {
  "backtracker,width=41,height=31",    "backtracker,width=40,height=30,rooms=6,room-min=2",
  "backtracker,width=5,height=5",      "walker,width=41,height=31",
  "walker,width=41,height=31,rooms=4", "walker,width=31,height=31,strict=off,regrow=off,prune=off",
};

static MwMap *
map_with (MwRecipe recipe, const char *name, int value)
{
  set_param (&recipe, name, value);
  return make_map (&recipe);
}

static int
count_dead_ends (const MwMap *map)
{
  int count = 0;
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      count += open_at (map, x, y) && exits_at (map, x, y) == 1;
  return count;
}

static int
count_loops (const MwMap *map)
{
  Census census = take_census (map);
  return census.edges - census.open + 1;
}

/* @more is @fewer with some plain wall turned into path, and nothing else changed. */
static void
assert_only_dug (const MwMap *fewer, const MwMap *more)
{
  for (int y = 0; y < more->height; y++)
    for (int x = 0; x < more->width; x++)
      if (tile_at (fewer, x, y) != tile_at (more, x, y))
        g_assert_true (tile_at (fewer, x, y) == MW_TILE_WALL
                       && tile_at (more, x, y) == MW_TILE_PATH);
}

static void
assert_lattice (const MwMap *map)
{
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (tile_at (map, x, y) == MW_TILE_PATH && y > 0 && y < map->height - 1)
        g_assert_true ((x % 2 && y % 2) || ((x % 2 || y % 2) && exits_at (map, x, y) == 2));
}

/* By relaxing until nothing changes. */
static int
distance (const MwMap *map, MwPos from, MwPos to)
{
  g_autofree int *steps = g_new0 (int, map->size);
  steps[from] = 1;
  for (int round = 1; !steps[to]; round++) {
    g_assert_cmpint (round, <, map->size);
    for (MwPos pos = 0; pos < map->size; pos++)
      for (int way = 0; steps[pos] == round && way < 4; way++)
        if (mw_map_is_open (map, pos + map->step[way]) && !steps[pos + map->step[way]])
          steps[pos + map->step[way]] = round + 1;
  }
  return steps[to] - 1;
}

static void
check_braid (MwRecipe recipe)
{
  g_autoptr (MwMap) last = make_map (&recipe);
  Census before = take_census (last);
  int dead_ends = count_dead_ends (last);
  for (int share = 10; share <= 100; share += 10) {
    MwMap *map = map_with (recipe, "braid", share);
    assert_only_dug (last, map);
    assert_connected (map);
    g_assert_cmpint (take_census (map).squares, ==, before.squares);
    g_assert_cmpint (take_census (map).touches, <=, before.touches);
    if (recipe.generator->lattice) {
      assert_lattice (map);
      g_assert_cmpint (ABS (count_dead_ends (map) - dead_ends * (100 - share) / 100), <=, 2);
    }
    mw_map_unref (last);
    last = map;
  }
  if (recipe.generator->lattice)
    g_assert_cmpint (count_dead_ends (last), ==, 0);
  else if (mw_recipe_get (&recipe, "strict"))
    g_assert_cmpint (count_dead_ends (last), <, dead_ends / 2);
}

static void
check_start (MwRecipe recipe)
{
  g_autoptr (MwMap) natural = make_map (&recipe);
  for (int choice = 1; choice <= 3; choice++) {
    g_autoptr (MwMap) map = map_with (recipe, "start", choice);
    g_assert_cmpmem (map->tiles, map->size, natural->tiles, natural->size);
    int aim_x[] = { 0, map->width / 2, 0, mw_map_x (map, natural->farthest) };
    int aim_y[] = { 0, map->height / 2, 0, mw_map_y (map, natural->farthest) };
    int least = G_MAXINT;
    MwPos nearest = MW_NOWHERE;
    for (int y = 0; y < map->height; y++)
      for (int x = 0; x < map->width; x++) {
        int dx = x - aim_x[choice], dy = y - aim_y[choice];
        bool fits = map->style == MW_STYLE_MAZE
                      ? open_at (map, x, y) && (!recipe.generator->lattice || (x % 2 && y % 2))
                      : mw_tile_is_room (tile_at (map, x, y));
        if (fits && dx * dx + dy * dy < least) {
          least = dx * dx + dy * dy;
          nearest = mw_map_pos (map, x, y);
        }
      }
    g_assert_cmpint (map->start, ==, nearest);
    if (choice == 3 && count_loops (map) == 0)
      g_assert_cmpint (map->farthest_distance, >=, natural->farthest_distance);
  }
}

static void
check_entrances (MwRecipe recipe)
{
  g_autoptr (MwMap) closed = make_map (&recipe);
  set_param (&recipe, "entrances", 1);
  g_autoptr (MwMap) map = make_map (&recipe);
  g_assert_cmpint (mw_map_y (map, map->start), ==, 0);
  g_assert_cmpint (mw_map_y (map, map->goal), ==, map->height - 1);
  g_assert_cmpint (distance (map, map->start, map->goal), >=, map->height - 1);
  g_assert_cmpint (count_loops (map), ==, count_loops (closed));
  if (recipe.generator->lattice)
    assert_lattice (map);
  int top = map->height, bottom = 0;
  for (int y = 0; y < closed->height; y++)
    for (int x = 0; x < closed->width; x++)
      if (open_at (closed, x, y)) {
        top = MIN (top, y);
        bottom = y;
      }
  g_assert_cmpint (take_census (map).open - take_census (closed).open, ==,
                   top + map->height - 1 - bottom);

  set_param (&recipe, "start", 3);
  set_param (&recipe, "start-x", 9);
  g_autoptr (MwMap) overridden = map_with (recipe, "goal-y", 3);
  g_assert_cmpmem (map->tiles, map->size, overridden->tiles, overridden->size);
  g_assert_true (map->start == overridden->start && map->goal == overridden->goal);
}

static void
check_sparse (MwRecipe recipe)
{
  set_param (&recipe, "entrances", recipe.seed % 4 == 1);
  set_param (&recipe, "start-x", recipe.seed % 4 == 2 ? 12 : -1);
  set_param (&recipe, "goal-y", recipe.seed % 4 >= 2 ? 8 : -1);
  g_autoptr (MwMap) whole = make_map (&recipe);
  g_autoptr (MwMap) bare = map_with (recipe, "sparse", 100);
  g_autoptr (MwMap) last = mw_map_ref (whole);
  int way = distance (whole, whole->start, whole->goal), open = take_census (whole).open;
  int spare = open - take_census (bare).open;
  for (int share = 25; share <= 100; share += 25) {
    MwMap *map = map_with (recipe, "sparse", share);
    assert_only_dug (map, last);
    g_assert_true (map->start == whole->start && map->goal == whole->goal);
    g_assert_cmpint (count_loops (map), ==, count_loops (whole));
    g_assert_cmpint (ABS (open - take_census (map).open - spare * share / 100), <=, 2);
    if (recipe.generator->lattice)
      assert_lattice (map);
    mw_map_unref (last);
    last = map;
  }
  g_assert_cmpint (distance (bare, bare->start, bare->goal), ==, way);
  g_assert_cmpint (distance (bare, bare->start, bare->farthest), ==, bare->farthest_distance);
  if (count_loops (whole) == 0) /* a start or goal between two cells keeps both */
    g_assert_cmpint (take_census (bare).open, <=, way + 1 + 2 * recipe.generator->lattice);
}

typedef struct {
  const char *path;
  void (*check) (MwRecipe recipe);
} Case;

static void
run_case (const void *data)
{
  for (size_t i = 0; i < G_N_ELEMENTS (mazes); i++)
    for (int seed = 0; seed < SEEDS; seed++)
      ((const Case *) data)->check (recipe_from (mazes[i], seed));
}

static void
test_start_in_rooms (void)
{
  for (int seed = 0; seed < SEEDS; seed++) {
    check_start (recipe_from ("rogue", seed));
    check_start (recipe_from ("dungeon,width=80,height=40,rooms=8", seed));
  }
}

int
main (int argc, char **argv)
{
  static const Case cases[] = { { "/braid", check_braid },
                                { "/start", check_start },
                                { "/entrances", check_entrances },
                                { "/sparse", check_sparse } };
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], run_case);
  g_test_add_func ("/start-in-rooms", test_start_in_rooms);
  return g_test_run ();
}
