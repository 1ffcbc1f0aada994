/* Keys and gates in play. */
#include "play/bot.h"
#include "support/plain-keys.h"
#include "support/recipes.h"

static const char corridor[] = "#########\n"
                               "#1.@A..G#\n"
                               "#########";

static void
test_maze (void)
{
  g_autoptr (MwGame) game = game_drawn (MW_STYLE_MAZE, corridor);
  MwPos gate = game->pos + 1, key = game->pos - 2;
  g_assert_false (game->floor->knowledge[gate + 1]);
  g_assert_false (mw_game_do (game, MW_DO_EAST, NULL));
  g_assert_cmpstr (last_message (game), ==, "The way is locked. It needs the red key.");
  g_assert_cmpstr (obey (game, mw_guide_travel (game, game->map->goal, true)), ==,
                   last_message (game));
  g_assert_cmpuint (game->commands->len, ==, 0);

  repeat (game, MW_DO_WEST, 2);
  g_assert_cmpuint (game->floor->keys, ==, 1);
  g_assert_cmpint (mw_game_object (game, key), ==, MW_OBJECT_NONE);
  g_assert_cmpint (mw_game_tile (game, gate), ==, MW_TILE_DOOR_OPEN);
  repeat (game, MW_DO_EAST, 6);
  g_assert_cmpint (game->outcome, ==, MW_WON);
  g_assert_cmpint (mw_game_fewest (game), ==, 8);
  g_assert_cmpint (mw_game_score (game), ==, 100);
}

static void
test_undo_takes_back_the_key (void)
{
  g_autoptr (MwGame) game = game_drawn (MW_STYLE_MAZE, corridor);
  MwPos beyond = game->pos + 2;
  repeat (game, MW_DO_WEST, 2);
  repeat (game, MW_DO_EAST, 4);
  repeat (game, MW_DO_UNDO, 4);
  g_assert_cmpuint (game->floor->keys, ==, 1);
  repeat (game, MW_DO_UNDO, 2);
  g_assert_cmpint (mw_game_object (game, game->pos - 2), ==, MW_OBJECT_KEY);
  g_assert_false (mw_game_do (game, MW_DO_EAST, NULL));
  g_assert_cmpstr (obey (game, mw_guide_travel (game, beyond, false)), ==, last_message (game));
}

static void
test_delve (void)
{
  g_autoptr (MwGame) game = game_drawn (MW_STYLE_DUNGEON, corridor);
  g_assert_false (mw_game_do (game, MW_DO_EAST, NULL));
  repeat (game, MW_DO_WEST, 2);
  g_assert_cmpstr (last_message (game), ==, "You pick up the red key.");
  repeat (game, MW_DO_EAST, 3);
  g_assert_cmpstr (last_message (game), ==, "You see the amulet!");
  g_assert_cmpint (game->pos, ==, game->map->start);
  repeat (game, MW_DO_EAST, 4);
  g_assert_cmpint (game->outcome, ==, MW_WON);
}

static void
test_key_out_of_reach (void)
{
  static const char rows[] = "#########\n"
                             "#..@A.1G#\n"
                             "#########";
  g_autoptr (MwGame) maze = game_drawn (MW_STYLE_MAZE, rows),
                     delve = game_drawn (MW_STYLE_DUNGEON, rows);
  g_assert_false (mw_game_do (maze, MW_DO_HINT, NULL));
  g_assert_cmpint (mw_game_fewest (maze), ==, MW_NO_WAY);
  bot_play (delve, true, 100);
  g_assert_cmpint (delve->outcome, ==, MW_WON);
}

static MwGame *
keyed_maze (int seed, int braid)
{
  g_autofree char *recipe = g_strdup_printf ("kruskal,seed=%d,width=31,height=21,keys=%d,braid=%d",
                                             seed, seed % 6 + 1, braid);
  return game_from (recipe, false);
}

static void
test_hints_fetch_keys (void)
{
  for (int seed = 0; seed < 30; seed++) {
    g_autoptr (MwGame) game = keyed_maze (seed, seed % 2 * 60);
    while (game->outcome == MW_PLAYING) {
      repeat (game, MW_DO_HINT, game->hint_length == 0);
      MwCommand way = MW_DO_NORTH;
      while (way < MW_DO_WEST && game->pos + game->map->step[way] != game->hint[0])
        way++;
      repeat (game, way, 1);
    }
    int fewest = plain_play (game->map, (PlainRules){ 0 }).length;
    g_assert_cmpint (mw_game_fewest (game), ==, fewest);
    g_assert_cmpint (game->moves, ==, fewest + game->hints_taken * MW_HINT_COST);
  }
}

/* From wherever some exploring has led. */
static void
test_guides_fetch_keys (void)
{
  MwGuide *(*const guides[]) (MwGame * game) = { mw_guide_solve, mw_guide_follow_wall,
                                                 mw_guide_explore };
  for (int seed = 0; seed < 45; seed++) {
    g_autoptr (MwGame) game = keyed_maze (seed, 0);
    g_autoptr (MwGuide) first = mw_guide_explore (game);
    for (MwCommand command;
         (int) game->commands->len < 5 * seed && mw_guide_next (first, &command);)
      repeat (game, command, 1);
    obey (game, guides[seed % 3](game));
    g_assert_cmpint (game->outcome, ==, MW_WON);
    g_assert_cmpuint (game->floor->keys, ==, game->map->locks);
  }
}

static void
test_floors (void)
{
  g_autoptr (MwGame) game = game_from ("quest,seed=1,level=2,levels=3", true);
  g_assert_false (mw_game_do (game, MW_DO_STAIRS, NULL));
  while (game->level == 2)
    bot_act (game, false);
  g_assert_cmpint (game->pos, ==, game->map->goal);
  g_assert_cmpuint (game->floor->keys, ==, 0);
  repeat (game, MW_DO_STAIRS, 1);
  g_assert_true (game->floor->map == game->map);
  g_assert_cmpuint (game->floor->keys, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/locks/maze", test_maze);
  g_test_add_func ("/locks/undo", test_undo_takes_back_the_key);
  g_test_add_func ("/locks/delve", test_delve);
  g_test_add_func ("/locks/out-of-reach", test_key_out_of_reach);
  g_test_add_func ("/locks/hints", test_hints_fetch_keys);
  g_test_add_func ("/locks/guides", test_guides_fetch_keys);
  g_test_add_func ("/locks/floors", test_floors);
  return g_test_run ();
}
