#include "play/walk.h"

static MwWalk *
new_walk (void)
{
  static const char *const rows[] = {
    "###########", "#S.#...#..#", "##.#.#...G#", "##.....#..#", "###########",
  };
  g_autoptr (MwMap) map = mw_map_new (11, 5, NULL);
  for (int y = 0; y < 5; y++)
    for (int x = 0; x < 11; x++)
      mw_map_row (map, y)[x] = rows[y][x] != '#';
  map->start = mw_map_pos (map, 1, 1);
  map->goal = mw_map_pos (map, 9, 2);
  return mw_walk_new (map);
}

static void
run_to (MwWalk *walk, MwDirection way, int x, int y)
{
  while (mw_walk_step (walk, way) && mw_walk_run_on (walk, &way))
    continue;
  g_assert_cmpint (walk->pos, ==, mw_map_pos (walk->map, x, y));
}

static void
test_walk (void)
{
  g_autoptr (MwWalk) walk = new_walk ();
  g_assert_false (mw_walk_step (walk, MW_NORTH));
  g_assert_cmpint (mw_walk_moves (walk), ==, 0);
  run_to (walk, MW_EAST, 4, 3); /* round two bends, to the junction */
  run_to (walk, MW_NORTH, 6, 2);
  g_assert_cmpint (walk->solved_in, ==, 0);
  run_to (walk, MW_EAST, 9, 2); /* straight across the room */
  g_assert_cmpint (walk->solved_in, ==, 13);
  run_to (walk, MW_NORTH, 9, 1); /* not round a room's corner */
  g_assert_cmpint (walk->solved_in, ==, 13);

  mw_walk_restart (walk);
  g_assert_cmpint (walk->pos, ==, walk->map->start);
  g_assert_cmpint (mw_walk_moves (walk) + walk->solved_in, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/walk/steps-and-runs", test_walk);
  return g_test_run ();
}
