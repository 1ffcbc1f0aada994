#include "play/bot.h"

#include "support/recipes.h"

MwGame *
game_from (const char *recipe, bool peaceful)
{
  MwRecipe parsed = recipe_from ("%s", recipe);
  g_autoptr (MwMap) map = map_from (&parsed);
  return mw_game_new (map, peaceful, NULL);
}

static void
draw_tile (MwMap *map, MwPos pos, char glyph)
{
  static const char tile_glyphs[] = "#%,+LJ?", thing_glyphs[] = "^$!";
  static const MwTile tiles[] = { MW_TILE_WALL,        MW_TILE_MAGMA_TREASURE, MW_TILE_ROOM_LIT,
                                  MW_TILE_DOOR_CLOSED, MW_TILE_DOOR_LOCKED,    MW_TILE_DOOR_JAMMED,
                                  MW_TILE_DOOR_SECRET };
  const char *tile = strchr (tile_glyphs, glyph), *kind = strchr (thing_glyphs, glyph);
  map->tiles[pos] = tile ? tiles[tile - tile_glyphs] : MW_TILE_PATH;
  MwThing thing = { pos, kind ? MW_THING_TRAP + (kind - thing_glyphs) : MW_THING_MONSTER,
                    kind ? 0 : glyph };
  if (kind || g_ascii_islower (glyph))
    g_array_append_val (map->things, thing);
  if (glyph == 'A' || glyph == 'B')
    map->tiles[pos] = mw_gate_tile (glyph - 'A');
  MwThing key = { pos, MW_THING_KEY + glyph - '1', 0 };
  if (glyph == '1' || glyph == '2')
    g_array_append_val (map->things, key);
  if (glyph == '@')
    map->start = map->farthest = pos;
  if (glyph == 'G' || (glyph == '@' && !map->goal))
    map->goal = pos;
}

MwMap *
map_drawn (MwStyle style, const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "\n", -1);
  MwMap *map = mw_map_new ((int) strlen (lines[0]), (int) g_strv_length (lines), NULL);
  map->style = style;
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      draw_tile (map, mw_map_pos (map, x, y), lines[y][x]);
  mw_map_index_locks (map);
  return map;
}

const char *
obey (MwGame *game, MwGuide *guide)
{
  for (MwCommand command; mw_guide_next (guide, &command);) {
    mw_game_do (game, command, NULL);
    g_assert_cmpuint (game->commands->len, <, 1000000);
  }
  const char *reason = g_intern_string (mw_guide_reason (guide));
  mw_guide_free (guide);
  return reason;
}

/* The way to the weakest monster beside the player, or -1. */
static int
find_foe (const MwGame *game, bool awake_only)
{
  int best = -1, least = G_MAXINT;
  for (int way = 0; way < 4; way++) {
    const MwMonster *monster = mw_game_monster (game, game->pos + game->map->step[way]);
    if (monster && (monster->awake || !awake_only) && monster->health < least) {
      least = monster->health;
      best = way;
    }
  }
  return best;
}

static bool
fight (MwGame *game)
{
  int menace = 0, foe = find_foe (game, true);
  for (guint i = 0; i < game->monsters->len; i++) {
    const MwMonster *monster = game->monsters->pdata[i];
    menace += monster->awake ? monster->health : 0;
  }
  if (menace == 0)
    return false;
  bool failing = game->health * 3 <= game->max_health;
  if (failing && game->pack[MW_OBJECT_POTION])
    return mw_game_do (game, MW_DO_DRINK, NULL);
  if ((failing || menace > 3 * game->attack) && game->pack[MW_OBJECT_FIRE])
    return mw_game_do (game, MW_DO_FIRE, NULL);
  if (failing && game->pack[MW_OBJECT_BLINK] && mw_game_do (game, MW_DO_BLINK, NULL))
    return true;
  return mw_game_do (game, foe >= 0 ? (MwCommand) foe : MW_DO_SEARCH, NULL);
}

/* Whether the guide moved the player, or led to a sleeper that has now been hit. */
static bool
advance (MwGame *game, MwGuide *guide)
{
  guint before = game->commands->len;
  const char *reason = obey (game, guide);
  if (game->commands->len > before)
    return true;
  return g_strcmp0 (reason, "A monster is in the way.") == 0
         && mw_game_do (game, find_foe (game, false), NULL);
}

void
bot_act (MwGame *game, bool thorough)
{
  if (fight (game) || (game->pack[MW_OBJECT_REVEAL] && mw_game_do (game, MW_DO_REVEAL, NULL)))
    return;
  if (thorough && advance (game, mw_guide_explore (game)))
    return;
  if (game->floor->objects[game->pos] == MW_OBJECT_STAIRS_DOWN)
    g_assert_true (mw_game_do (game, MW_DO_STAIRS, NULL));
  else
    g_assert_true (advance (game, mw_guide_descend (game))
                   || advance (game, mw_guide_explore (game)));
}

void
bot_play (MwGame *game, bool thorough, guint most_commands)
{
  while (game->outcome == MW_PLAYING && game->commands->len < most_commands)
    bot_act (game, thorough);
}

MwGame *
game_drawn (MwStyle style, const char *rows)
{
  g_autoptr (MwMap) map = map_drawn (style, rows);
  return mw_game_new (map, false, NULL);
}

void
repeat (MwGame *game, MwCommand command, int times)
{
  for (int i = 0; i < times; i++)
    g_assert_true (mw_game_do (game, command, NULL));
}

const char *
last_message (const MwGame *game)
{
  return game->log->len ? g_array_index (game->log, MwMessage, game->log->len - 1).text : "";
}
