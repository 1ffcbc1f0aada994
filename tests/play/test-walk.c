#include "play/guide.h"

static MwGame *
new_walk (MwStyle style)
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
  map->style = style;
  return mw_game_new_maze (map, NULL);
}

static void
run_to (MwGame *game, MwDirection way, int x, int y)
{
  g_autoptr (MwGuide) guide = mw_guide_run (game, way);
  for (MwCommand command; mw_guide_next (guide, &command);)
    g_assert_true (mw_game_do (game, command, NULL));
  g_assert_cmpint (game->pos, ==, mw_map_pos (game->map, x, y));
}

static void
test_walk (void)
{
  for (MwStyle style = 0; style < MW_STYLE_COUNT; style++) {
    g_autoptr (MwGame) game = new_walk (style);
    g_assert_false (mw_game_do (game, MW_DO_NORTH, NULL));
    g_assert_cmpint (game->moves, ==, 0);
    run_to (game, MW_EAST, 4, 3); /* round two bends, to the junction */
    run_to (game, MW_NORTH, 6, 2);
    g_assert_cmpint (game->outcome, ==, MW_PLAYING);
    run_to (game, MW_EAST, 9, 2); /* straight across the room */
    g_assert_cmpint (game->outcome, ==, MW_WON);
    g_assert_cmpint (game->moves, ==, 13);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/walk/steps-and-runs", test_walk);
  return g_test_run ();
}
