/* Keys and gates, in mazes and delves alike. A key is never used up, and fits its own level only.
 */
#include "play/game-private.h"

static const char *
key_phrase (int lock)
{
  return _ (mw_locks[lock].key_phrase);
}

int
mw_keys_pick_up (MwGame *game)
{
  int lock = game->floor->objects[game->pos] - MW_OBJECT_KEY;
  if (lock < 0)
    return -1;
  game->floor->keys |= 1 << lock;
  game->floor->objects[game->pos] = MW_OBJECT_NONE;
  g_hash_table_remove (mw_current_level (game)->objects, mw_pos_key (game->pos));
  mw_game_say (game, MW_TONE_GOOD, _ ("You pick up %s."), key_phrase (lock));
  return lock;
}

void
mw_keys_put_back (MwGame *game, int lock)
{
  MwPos pos = game->floor->map->keys[lock];
  game->floor->keys &= ~(1 << lock);
  game->floor->objects[pos] = MW_OBJECT_KEY + lock;
  g_hash_table_insert (mw_current_level (game)->objects, mw_pos_key (pos),
                       GINT_TO_POINTER (MW_OBJECT_KEY + lock));
  mw_game_say (game, MW_TONE_PLAIN, _ ("You put %s back."), key_phrase (lock));
}

char *
mw_keys_explain (MwTile gate)
{
  return g_strdup_printf (_ ("The way is locked. It needs %s."),
                          key_phrase (mw_first_lock (mw_tiles[gate].needs)));
}

bool
mw_keys_refuse (MwGame *game, MwTile gate)
{
  g_autofree char *why = mw_keys_explain (gate);
  return mw_game_refuse (game, why);
}

void
mw_keys_unlock (MwGame *game, MwTile gate)
{
  const MwMap *map = game->floor->map;
  for (guint i = 0; i < map->gates->len; i++) {
    MwPos pos = g_array_index (map->gates, MwPos, i);
    if (map->tiles[pos] == gate) {
      mw_sight_learn (game, pos);
      game->floor->tiles[pos] = MW_TILE_DOOR_OPEN;
    }
  }
  mw_game_say (game, MW_TONE_GOOD, _ ("You unlock the door with %s."),
               key_phrase (mw_first_lock (mw_tiles[gate].needs)));
}
