/* Whole games. Run with --verbose for the figures of docs/game.md, and -m thorough for more games.
 */
#include "play/bot.h"
#include "support/recipes.h"

enum { MOST_COMMANDS = 200000 };

static MwGame *
play (const char *recipe, int seed, bool peaceful, bool thorough)
{
  g_autofree char *text = g_strdup_printf ("%s,seed=%d", recipe, seed);
  MwGame *game = game_from (text, peaceful);
  bot_play (game, thorough, MOST_COMMANDS);
  g_assert_cmpint (game->outcome, !=, MW_PLAYING);
  return game;
}

static void
test_peaceful (void)
{
  for (int seed = 0; seed < 200; seed++) {
    g_autoptr (MwGame) game =
      play (seed % 2 ? "rogue" : "dungeon,width=88,height=44,rooms=12", seed, true, seed % 10 < 2);
    g_assert_cmpint (game->outcome, ==, MW_WON);
    g_assert_cmpint (game->level, ==, 5);
    g_assert_cmpint (game->health, ==, game->max_health);
    g_assert_cmpint (game->kills, ==, 0);
  }
}

static void
test_peaceful_quests (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  for (int i = 0; i < (g_test_thorough () ? 3000 : 100); i++) {
    MwRecipe recipe = recipe_from ("quest,seed=%d,keys=%d,corridor-width=%d", i, i % 7, i % 3 + 1);
    if (i % 4 == 0)
      recipe = random_recipe (recipe.generator, random);
    recipe_set (&recipe, "levels",
                MIN (mw_recipe_get (&recipe, "levels"), mw_recipe_get (&recipe, "level") + 2));
    g_autoptr (MwMap) map = mw_generate (&recipe, NULL, NULL);
    if (!map)
      continue;
    g_autoptr (MwGame) game = mw_game_new (map, true, NULL);
    g_assert_cmpint (game->level, ==, mw_recipe_get (&recipe, "level"));
    bot_play (game, i % 2, MOST_COMMANDS);
    g_assert_cmpint (game->outcome, ==, MW_WON);
    g_assert_cmpint (game->level, ==, mw_recipe_get (&recipe, "levels"));
    g_assert_cmpint (mw_design_floor (game->floor->map->design), ==, game->level);
    g_assert_cmpuint (game->floor->keys, ==, game->floor->map->locks);
  }
}

static int
percent_won (const char *recipe, bool thorough, int games)
{
  int won = 0, turns = 0, deaths[6] = { 0 };
  games = g_test_thorough () ? 200 : games;
  for (int seed = 0; seed < games; seed++) {
    g_autoptr (MwGame) game = play (recipe, seed, false, thorough);
    won += game->outcome == MW_WON;
    turns += game->outcome == MW_WON ? game->moves : 0;
    deaths[game->level] += game->outcome == MW_LOST;
    g_assert_true ((game->outcome == MW_LOST) == (game->health == 0));
  }
  g_test_message ("%s, %s: won %d of %d, in %d turns on average; deaths by level %d %d %d %d %d",
                  recipe, thorough ? "thorough" : "hasty", won, games, turns / MAX (won, 1),
                  deaths[1], deaths[2], deaths[3], deaths[4], deaths[5]);
  return 100 * won / games;
}

static void
test_balance (void)
{
  const int shares[] = { percent_won ("rogue", false, 60), percent_won ("dungeon", false, 40) };
  g_assert_cmpint (percent_won ("quest", false, 40), >=, 50);
  g_assert_cmpint (percent_won ("rogue", true, 20), >, shares[0]);
  if (g_test_thorough ()) {
    percent_won ("dungeon", true, 0);
    percent_won ("quest", true, 0);
    percent_won ("dungeon,depth=100", false, 0);
  }
  for (size_t i = 0; i < G_N_ELEMENTS (shares); i++) {
    g_assert_cmpint (shares[i], >=, 30);
    g_assert_cmpint (shares[i], <=, 70);
  }
}

static void
test_extremes (void)
{
  static const char *const recipes[] = {
    "rogue,width=11,height=5,rooms=2",
    "dungeon,width=22,height=11,rooms=2,traps=400,treasure=400,monsters=400,depth=100",
    "dungeon,width=66,height=33,room-doors=100,junction-doors=100,secret-doors=100",
    "dungeon,width=66,height=33,special-rooms=100,tunnels=catacomb,veins=100",
    "dungeon,width=66,height=33,tunnels=cave,traps=0,treasure=0,monsters=0,start-x=5,start-y=5",
  };
  for (size_t i = 0; i < G_N_ELEMENTS (recipes); i++)
    for (int seed = 0; seed < 8; seed++) {
      g_autoptr (MwGame) game = play (recipes[i], seed, seed % 2, seed < 4);
      g_assert_true (game->outcome == MW_WON || !game->peaceful);
    }
}

/* Random commands, refused ones among them, on random recipes; then the bot; then a replay. */
static void
test_replay (const void *generator)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  for (int i = 0; i < 6; i++) {
    MwRecipe recipe = random_recipe (generator, random);
    g_autoptr (MwMap) map = mw_generate (&recipe, NULL, NULL);
    if (!map)
      continue;
    g_autoptr (MwGame) game = mw_game_new (map, i % 2, NULL);
    g_autoptr (MwGame) again = mw_game_new (map, i % 2, NULL);
    for (int n = 0; n < 300; n++)
      mw_game_do (game, g_rand_int_range (random, 0, MW_COMMAND_COUNT), NULL);
    bot_play (game, false, MOST_COMMANDS);
    g_assert_cmpint (game->outcome, !=, MW_PLAYING);
    obey (again, mw_guide_replay (again, game));
    g_assert_cmpuint (again->commands->len, ==, game->commands->len);
    g_assert_cmpuint (mw_game_digest (again), ==, mw_game_digest (game));
    g_assert_cmpmem (again->floor->knowledge, map->size, game->floor->knowledge, map->size);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bot/peaceful", test_peaceful);
  g_test_add_func ("/bot/peaceful-quests", test_peaceful_quests);
  g_test_add_func ("/bot/extremes", test_extremes);
  test_each_generator ("replay", test_replay);
  g_test_add_func ("/bot/balance", test_balance);
  return g_test_run ();
}
