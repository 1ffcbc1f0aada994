/* The rules of a delve, one by one. */
#include "play/bot.h"

static MwGame *
delve (const char *rows)
{
  return game_drawn (MW_STYLE_DUNGEON, rows);
}

static void
test_doors (void)
{
  g_autoptr (MwGame) game = delve ("@+.L.J.?.G");
  const guint8 *tiles = game->floor->tiles + game->pos;
  g_assert_cmpint (game->floor->knowledge[game->pos + 2], ==, 0);
  repeat (game, MW_DO_EAST, 1);
  g_assert_cmpint (game->pos, ==, game->map->start);
  g_assert_cmpint (tiles[1], ==, MW_TILE_DOOR_OPEN);
  g_assert_cmpint (tiles[3], ==, MW_TILE_DOOR_LOCKED);
  g_assert_cmpint (mw_game_tile (game, game->pos + 7), ==, MW_TILE_WALL);
  while (mw_game_do (game, MW_DO_EAST, NULL))
    g_assert_cmpint (game->moves, <, 100);
  g_assert_cmpint (tiles[3], ==, MW_TILE_DOOR_BROKEN);
  g_assert_cmpint (tiles[5], ==, MW_TILE_DOOR_BROKEN);
  g_assert_cmpint (tiles[7], ==, MW_TILE_WALL);
  g_assert_nonnull (strstr (last_message (game), "draught"));
  repeat (game, MW_DO_SEARCH, 1);
  g_assert_cmpint (tiles[7], ==, MW_TILE_DOOR_CLOSED);
  repeat (game, MW_DO_EAST, 4);
  g_assert_cmpint (game->outcome, ==, MW_WON);
}

static void
test_light (void)
{
  g_autoptr (MwGame) game = delve ("##########,,,,,,,,,,,,,,,,,,,,\n"
                                   "G........@,,,,,,,,,,,#,,,,,,,,");
  const guint8 *knowledge = game->floor->knowledge;
  for (int x = 0; x < game->map->width; x++)
    g_assert_cmpint (!!(knowledge[mw_map_pos (game->map, x, 1)] & MW_IN_VIEW), ==, x >= 4);
}

static void
test_traps (void)
{
  g_autoptr (MwGame) game = delve ("@^^^^^^^^^^^^G");
  g_assert_cmpint (mw_game_object (game, game->pos + 2), ==, MW_OBJECT_NONE);
  g_assert_cmpint (game->floor->objects[game->pos + 2], ==, MW_OBJECT_NONE);
  repeat (game, MW_DO_EAST, 8);
  int health = game->health;
  g_assert_cmpint (health, <, game->max_health);
  repeat (game, MW_DO_SEARCH, 1);
  g_assert_cmpint (game->floor->objects[game->pos + 2], ==, MW_OBJECT_TRAP);
  g_assert_cmpint (game->floor->objects[game->pos + 3], ==, MW_OBJECT_NONE);
  repeat (game, MW_DO_WEST, 8);
  repeat (game, MW_DO_SEARCH, 50);
  g_assert_cmpint (game->health, ==, health);
  repeat (game, MW_DO_DRINK, 1);
  g_assert_cmpint (game->health, >, health);
  g_assert_false (mw_game_do (game, MW_DO_DRINK, NULL));
}

static void
test_chase_and_death (void)
{
  g_autoptr (MwGame) game = delve ("@...d+w.G");
  const MwMonster *dragon = mw_game_monster (game, game->pos + 4);
  g_assert_cmpuint (game->monsters->len, ==, 1);
  g_assert_false (dragon->awake);
  g_assert_null (mw_game_monster (game, game->pos + 6));
  while (!dragon->awake)
    repeat (game, MW_DO_SEARCH, 1);
  g_assert_cmpstr (obey (game, mw_guide_explore (game)), ==, "A monster is after you.");
  repeat (game, MW_DO_SEARCH, 3);
  g_assert_cmpint (dragon->pos, ==, game->pos + 1);
  g_assert_cmpint (game->health, ==, game->max_health);
  while (mw_game_do (game, MW_DO_SEARCH, NULL))
    g_assert_cmpint (game->moves, <, 200);
  g_autofree char *summary = mw_game_summary (game);
  g_assert_true (g_str_has_prefix (summary, "Killed by a dragon on level 1.\n"));
  g_assert_cmpint (game->health, ==, 0);
}

/* The dragon comes from the east, and the player faces each way in turn. */
static void
test_an_attack_says_from_where (void)
{
  static const char *const endings[] = { " from the east, on your right.", NULL,
                                         " from the east, on your left.",
                                         " from the east, behind you." };
  for (MwDirection facing = MW_NORTH; facing <= MW_WEST; facing++) {
    g_autoptr (MwGame) game = delve ("@...d+w.G");
    while (game->facing != facing)
      repeat (game, MW_DO_TURN_RIGHT, 1);
    while (game->health == game->max_health)
      repeat (game, MW_DO_SEARCH, 1);
    guint line = game->log->len - 1;
    while (!strstr (g_array_index (game->log, MwMessage, line).text, "hits you"))
      line--;
    g_assert_cmpstr (strstr (g_array_index (game->log, MwMessage, line).text, " from"), ==,
                     endings[facing]);
  }
}

static void
test_fighting (void)
{
  g_autoptr (MwGame) game = delve ("@r.r.r.r.r.G");
  g_assert_cmpstr (obey (game, mw_guide_explore (game)), ==, "A monster is in the way.");
  int attack = game->attack;
  repeat (game, MW_DO_EAST, 1);
  g_assert_cmpint (game->kills, ==, 1); /* a sleeper takes double */
  g_assert_cmpint (game->pos, ==, game->map->start);
  while (mw_game_do (game, MW_DO_EAST, NULL))
    ;
  g_assert_cmpint (game->kills, ==, 5);
  g_assert_cmpint (game->rank, ==, 2);
  g_assert_cmpint (game->attack, ==, attack + 1);
  g_assert_cmpint (mw_game_score (game), ==, 1050);
}

static void
test_treasure (void)
{
  g_autoptr (MwGame) game = delve ("%@$.G");
  repeat (game, MW_DO_WEST, 1);
  g_assert_false (mw_game_do (game, MW_DO_WEST, NULL));
  int mined = game->gold;
  g_assert_cmpint (mined, >, 0);
  repeat (game, MW_DO_EAST, 1);
  g_assert_cmpint (game->gold, >, mined);
  g_assert_cmpint (game->floor->objects[game->pos], ==, MW_OBJECT_NONE);
}

static void
test_items (void)
{
  g_autofree char *hoard = g_strnfill (100, '!');
  g_autofree char *row = g_strconcat ("@", hoard, "+rr..........?^.G", NULL);
  g_autoptr (MwGame) game = delve (row);
  int attack = game->attack;
  g_assert_false (mw_game_do (game, MW_DO_BLINK, NULL));
  repeat (game, MW_DO_EAST, 100);
  for (MwObject item = MW_OBJECT_POTION; item <= MW_OBJECT_REVEAL; item++)
    g_assert_cmpint (game->pack[item], ==, 3);
  g_assert_cmpint (game->attack, ==, attack + 1);
  g_assert_cmpint (game->armour, ==, 1);
  g_assert_false (mw_game_do (game, MW_DO_FIRE, NULL));
  g_assert_false (mw_game_do (game, MW_DO_DRINK, NULL));
  repeat (game, MW_DO_EAST, 1);
  repeat (game, MW_DO_FIRE, 1);
  g_assert_cmpint (game->kills, ==, 2);
  g_assert_cmpint (game->pack[MW_OBJECT_FIRE], ==, 2);

  MwPos goal = game->map->goal, before = game->pos;
  repeat (game, MW_DO_REVEAL, 1);
  g_assert_cmpint (game->floor->objects[goal], ==, MW_OBJECT_AMULET);
  g_assert_cmpint (game->floor->objects[goal - 2], ==, MW_OBJECT_TRAP);
  g_assert_cmpint (game->floor->tiles[goal - 3], ==, MW_TILE_DOOR_CLOSED);
  repeat (game, MW_DO_BLINK, 1);
  g_assert_cmpint (ABS (game->pos - before), >, 10);
}

static void
test_imported (void)
{
  g_autoptr (MwGame) game = delve ("@....?....#G");
  g_assert_cmpint (game->levels, ==, 1);
  g_assert_false (mw_game_do (game, MW_DO_STAIRS, NULL));
  bot_play (game, true, 100);
  g_assert_cmpint (game->outcome, ==, MW_WON);
  g_assert_cmpint (game->pos, ==, game->map->goal - 2);
}

static void
test_peaceful (void)
{
  g_autoptr (MwMap) map = map_drawn (MW_STYLE_DUNGEON, "@^^^ddd^^^G");
  g_autoptr (MwGame) game = mw_game_new (map, true, NULL);
  repeat (game, MW_DO_EAST, 10);
  g_assert_cmpint (game->outcome, ==, MW_WON);
  g_assert_cmpint (game->health, ==, game->max_health);
}

static void
test_stairs (void)
{
  g_autoptr (MwGame) game = game_from ("rogue,seed=3", false);
  g_assert_cmpuint (game->map->things->len, ==, 2);
  while (game->floor->objects[game->pos] != MW_OBJECT_STAIRS_DOWN && game->outcome == MW_PLAYING)
    bot_act (game, false);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_cancellable_cancel (cancellable);
  g_assert_false (mw_game_prepare (game, MW_DO_STAIRS, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_true (mw_game_is_slow (game, MW_DO_STAIRS));
  g_assert_true (mw_game_prepare (game, MW_DO_STAIRS, NULL, NULL));
  g_assert_false (mw_game_is_slow (game, MW_DO_STAIRS));

  MwPos left_at = game->pos, size = game->map->size;
  g_autofree guint8 *objects = g_memdup2 (game->floor->objects, size);
  g_autofree guint8 *knowledge = g_memdup2 (game->floor->knowledge, size);
  repeat (game, MW_DO_STAIRS, 1);
  g_assert_cmpint (game->level, ==, 2);
  g_assert_cmpint (memcmp (game->floor->map->tiles, game->map->tiles, size), !=, 0);
  repeat (game, MW_DO_STAIRS, 1);
  g_assert_cmpint (game->level, ==, 1);
  g_assert_cmpint (game->pos, ==, left_at);
  g_assert_cmpmem (game->floor->objects, size, objects, size);
  g_assert_cmpmem (game->floor->knowledge, size, knowledge, size);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/delve/doors", test_doors);
  g_test_add_func ("/delve/light", test_light);
  g_test_add_func ("/delve/traps", test_traps);
  g_test_add_func ("/delve/chase-and-death", test_chase_and_death);
  g_test_add_func ("/delve/fighting", test_fighting);
  g_test_add_func ("/delve/attack-side", test_an_attack_says_from_where);
  g_test_add_func ("/delve/treasure", test_treasure);
  g_test_add_func ("/delve/items", test_items);
  g_test_add_func ("/delve/imported", test_imported);
  g_test_add_func ("/delve/peaceful", test_peaceful);
  g_test_add_func ("/delve/stairs", test_stairs);
  return g_test_run ();
}
