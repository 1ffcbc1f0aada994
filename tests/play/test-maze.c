#include "play/bot.h"
#include "support/plain-flood.h"
#include "support/recipes.h"

static const char hook[] = "@.............\n"
                           ".############.\n"
                           ".#G...........";

static void
test_facing (void)
{
  g_autoptr (MwGame) game = game_drawn (MW_STYLE_MAZE, hook);
  g_assert_cmpint (game->facing, ==, MW_EAST);
  g_assert_false (mw_game_do (game, MW_DO_NORTH, NULL));
  g_assert_false (mw_game_do (game, MW_DO_SEARCH, NULL));
  g_assert_cmpuint (game->commands->len, ==, 0);
  repeat (game, MW_DO_SIDESTEP_RIGHT, 1);
  repeat (game, MW_DO_SIDESTEP_LEFT, 1);
  repeat (game, MW_DO_FORWARD, 3);
  repeat (game, MW_DO_BACK, 1);
  g_assert_cmpint (game->pos, ==, mw_map_pos (game->map, 2, 0));
  g_assert_cmpint (game->facing, ==, MW_EAST);
  repeat (game, MW_DO_WEST, 1);
  g_assert_cmpint (game->facing, ==, MW_WEST);
  repeat (game, MW_DO_TURN_RIGHT, 1);
  g_assert_cmpint (game->facing, ==, MW_NORTH);
  repeat (game, MW_DO_TURN_LEFT, 2);
  g_assert_cmpint (game->facing, ==, MW_SOUTH);
  g_assert_cmpint (game->moves, ==, 7);
}

static void
test_hint_undo_and_score (void)
{
  g_autoptr (MwGame) game = game_drawn (MW_STYLE_MAZE, hook);
  g_assert_false (mw_game_do (game, MW_DO_UNDO, NULL));
  g_assert_cmpint (mw_game_fewest (game), ==, MW_NOT_MEASURED);
  g_assert_true (mw_game_is_slow (game, MW_DO_HINT));
  repeat (game, MW_DO_HINT, 1);
  g_assert_false (mw_game_is_slow (game, MW_DO_HINT));
  g_assert_false (mw_game_do (game, MW_DO_HINT, NULL));
  g_assert_cmpint (game->hint[MW_HINT_STEPS - 1], ==, mw_map_pos (game->map, MW_HINT_STEPS, 0));
  repeat (game, MW_DO_EAST, 2);
  g_assert_cmpint (game->hint_length, ==, MW_HINT_STEPS - 2);
  g_assert_cmpint (game->hint[0], ==, game->pos + 1);
  repeat (game, MW_DO_UNDO, 2);
  g_assert_cmpint (game->hint_length, ==, 0);
  g_assert_cmpint (game->pos, ==, game->map->start);
  g_assert_cmpint (game->moves, ==, MW_HINT_COST);

  g_assert_null (obey (game, mw_guide_run (game, MW_EAST)));
  g_autofree char *summary = mw_game_summary (game);
  g_assert_cmpstr (summary, ==,
                   "Solved in 36 moves; the fewest possible is 26.\nScore: 72%, with 1 hint.");
  g_assert_false (mw_game_do (game, MW_DO_EAST, NULL));
}

static void
test_fog_and_travel (void)
{
  g_autoptr (MwGame) game = game_drawn (MW_STYLE_MAZE, hook);
  const guint8 *knowledge = game->floor->knowledge;
  MwPos below = mw_map_pos (game->map, 0, 2), hidden = mw_map_pos (game->map, 5, 2);
  g_assert_cmpint (knowledge[below], ==, MW_KNOWN | MW_IN_VIEW);
  g_assert_cmpint (game->floor->right, ==, MW_SIGHT_RADIUS);
  repeat (game, MW_DO_EAST, 5);
  g_assert_cmpint (knowledge[below], ==, MW_KNOWN);
  g_assert_cmpint (knowledge[hidden], ==, 0);
  g_assert_nonnull (obey (game, mw_guide_travel (game, hidden, false)));
  g_assert_nonnull (obey (game, mw_guide_travel (game, below + 1, true)));
  g_assert_null (obey (game, mw_guide_travel (game, below, false)));
  g_assert_cmpint (game->pos, ==, below);
  g_assert_cmpint (game->moves, ==, 12);
  g_assert_null (obey (game, mw_guide_travel (game, hidden, true)));
  g_assert_cmpint (game->pos, ==, hidden);
}

/* The ring's short side is never walked, so the way back must take the long one. */
static void
test_travel_back_is_no_help (void)
{
  for (int whole_map = 0; whole_map < 2; whole_map++) {
    g_autoptr (MwGame) game = game_drawn (MW_STYLE_MAZE, "@...#\n"
                                                         ".##.#\n"
                                                         "....G");
    repeat (game, MW_DO_EAST, 3);
    repeat (game, MW_DO_SOUTH, 2);
    repeat (game, MW_DO_WEST, 3);
    g_assert_null (obey (game, mw_guide_travel (game, game->map->start, whole_map)));
    g_assert_cmpint (game->pos, ==, game->map->start);
    g_assert_cmpint (game->moves, ==, 16);
    g_assert_null (obey (game, mw_guide_travel (game, game->map->goal - 1, whole_map)));
    repeat (game, MW_DO_EAST, 1);
    g_assert_cmpint (mw_game_score (game), ==, 100 * 6 / 22);
  }
}

static void
test_travel_to_new_ground_is_help (void)
{
  for (int whole_map = 0; whole_map < 2; whole_map++)
    for (int short_by = 0; short_by < 2; short_by++) {
      g_autoptr (MwGame) game = game_drawn (MW_STYLE_MAZE, "@....G#.");
      g_assert_nonnull (obey (game, mw_guide_travel (game, game->map->goal + 2, whole_map)));
      g_assert_false (game->assisted);
      g_assert_null (obey (game, mw_guide_travel (game, game->map->goal - short_by, whole_map)));
      repeat (game, MW_DO_EAST, short_by);
      g_assert_cmpint (game->outcome, ==, MW_WON);
      g_assert_cmpint (mw_game_score (game), ==, 0);
    }

  g_autoptr (MwGame) hopeless = game_drawn (MW_STYLE_MAZE, "@..#G");
  g_assert_null (obey (hopeless, mw_guide_travel (hopeless, hopeless->map->start + 2, true)));
  g_assert_cmpint (hopeless->moves, ==, 2);
}

static void
test_no_way (void)
{
  g_autoptr (MwGame) game = game_drawn (MW_STYLE_MAZE, "@..#G");
  g_assert_false (mw_game_do (game, MW_DO_HINT, NULL));
  g_assert_cmpstr (last_message (game), ==, "There is no way to the goal.");
  g_assert_cmpint (mw_game_fewest (game), ==, MW_NO_WAY);
  obey (game, mw_guide_solve (game));
  obey (game, mw_guide_follow_wall (game));
  g_assert_cmpuint (game->commands->len, ==, 0);
  g_assert_cmpstr (obey (game, mw_guide_explore (game)), ==, "There is no way to the goal.");
}

static void
test_one_tile (void)
{
  for (MwStyle style = MW_STYLE_MAZE; style <= MW_STYLE_DUNGEON; style++) {
    g_autoptr (MwGame) game = game_drawn (style, "@");
    g_assert_cmpint (game->outcome, ==, MW_WON);
    g_assert_cmpint (mw_game_score (game), >=, 100);
  }
}

static void
test_wall_follower (void)
{
  g_autoptr (MwGame) island = game_drawn (MW_STYLE_MAZE, ".....\n.@...\n...G.\n.....\n.....");
  g_assert_nonnull (strstr (obey (island, mw_guide_follow_wall (island)), "full circle"));
  g_assert_cmpint (island->moves, ==, 1 + 16);
  for (int seed = 0; seed < 20; seed++) {
    g_autofree char *recipe = g_strdup_printf ("wilson,width=21,height=15,seed=%d", seed);
    g_autoptr (MwGame) game = game_from (recipe, false);
    g_assert_null (obey (game, mw_guide_follow_wall (game)));
    g_assert_cmpint (game->outcome, ==, MW_WON);
    g_assert_cmpint (mw_game_score (game), ==, 0);
  }
}

static void
test_shortest (void)
{
  for (int seed = 0; seed < 20; seed++) {
    g_autofree char *recipe = g_strdup_printf ("cave,width=41,height=31,seed=%d%s", seed,
                                               seed % 2 ? ",goal-x=9,goal-y=9" : "");
    g_autoptr (MwGame) game = game_from (recipe, false);
    g_autofree int *distances = plain_distances (game->map, game->map->start);
    obey (game, mw_guide_solve (game));
    g_assert_cmpint (game->outcome, ==, MW_WON);
    g_assert_cmpint (game->moves, ==, distances[game->map->goal]);
    g_assert_cmpint (mw_game_fewest (game), ==, game->moves);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/maze/facing", test_facing);
  g_test_add_func ("/maze/hint-undo-and-score", test_hint_undo_and_score);
  g_test_add_func ("/maze/fog-and-travel", test_fog_and_travel);
  g_test_add_func ("/maze/travel-back", test_travel_back_is_no_help);
  g_test_add_func ("/maze/travel-is-help", test_travel_to_new_ground_is_help);
  g_test_add_func ("/maze/no-way", test_no_way);
  g_test_add_func ("/maze/one-tile", test_one_tile);
  g_test_add_func ("/maze/wall-follower", test_wall_follower);
  g_test_add_func ("/maze/shortest", test_shortest);
  return g_test_run ();
}
