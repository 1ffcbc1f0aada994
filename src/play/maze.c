/* The rules of a maze: steps, hints and undo. Undo takes back a key with the step that fetched it.
 */
#include "map/flood.h"
#include "play/game-private.h"

static void
stand_at (MwGame *game, MwPos pos)
{
  MwGamePrivate *hidden = mw_game_private (game);
  if (hidden->errand && hidden->errand_step < hidden->errand->length
      && hidden->errand->tiles[hidden->errand_step + 1] == pos)
    hidden->errand_step++;
  else
    g_clear_pointer (&hidden->errand, g_free);
  bool follows_hint = game->hint_length > 0 && game->hint[0] == pos;
  game->hint_length = follows_hint ? game->hint_length - 1 : 0;
  memmove (game->hint, game->hint + 1, game->hint_length * sizeof *game->hint);
  game->pos = pos;
  game->floor->knowledge[pos] |= MW_VISITED;
  mw_sight_learn (game, pos);
  int lock = mw_keys_pick_up (game);
  if (lock >= 0)
    hidden->keys_since[lock] = game->trail->len;
  mw_sight_look (game);
  if (pos == game->map->goal)
    game->outcome = MW_WON;
}

void
mw_maze_begin (MwGame *game)
{
  const MwMap *map = game->map;
  if (map->goal == map->start)
    mw_game_private (game)->fewest = 0;
  else if (map->goal == map->farthest && !map->locks)
    mw_game_private (game)->fewest = map->farthest_distance;
  g_array_append_val (game->trail, map->start);
  stand_at (game, map->start);
}

/* With locks the way on depends on the keys held, so no one flood serves every place. */
static bool
plan_errand (MwGame *game, GCancellable *cancellable, GError **error)
{
  const MwMap *map = game->map;
  MwGamePrivate *hidden = mw_game_private (game);
  int fewest = hidden->fewest;
  if (fewest == MW_NOT_MEASURED
      && !mw_path_length (map, map->start, map->goal, &fewest, cancellable, error))
    return false;
  hidden->errand_step = 0;
  hidden->errand =
    mw_path_find_holding (map, game->pos, map->goal, game->floor->keys, cancellable, error);
  if (hidden->errand)
    hidden->fewest = fewest < 0 ? MW_NO_WAY : fewest;
  return hidden->errand != NULL;
}

/* The place that is @steps along the shortest way on, after @before. */
static MwPos
way_on (const MwGame *game, MwPos before, int steps)
{
  const MwGamePrivate *hidden = mw_game_private (game);
  return hidden->errand ? hidden->errand->tiles[hidden->errand_step + steps]
                        : mw_trail_back (game->map, hidden->to_goal, before);
}

bool
mw_maze_find_way (MwGame *game, GCancellable *cancellable, GError **error)
{
  const MwMap *map = game->map;
  MwGamePrivate *hidden = mw_game_private (game);
  if (map->locks)
    return plan_errand (game, cancellable, error);
  hidden->to_goal = mw_flood_trail (map, map->goal, MW_NOWHERE, NULL, cancellable, error);
  if (!hidden->to_goal)
    return false;
  int steps = 0;
  if (mw_trail_reaches (hidden->to_goal, map->start))
    for (MwPos pos = map->start; pos != map->goal; steps++)
      pos = mw_trail_back (map, hidden->to_goal, pos);
  hidden->fewest = steps > 0 ? steps : MW_NO_WAY;
  return true;
}

bool
mw_maze_step (MwGame *game, MwPos to)
{
  if (!mw_place_is_open (game->map, to))
    return false;
  if (game->map->locks && mw_game_bars (game, game->map->tiles[to]))
    return mw_keys_refuse (game, game->map->tiles[to]);
  game->moves++;
  g_array_append_val (game->trail, to);
  stand_at (game, to);
  return true;
}

static bool
give_hint (MwGame *game)
{
  if (mw_game_fewest (game) == MW_NO_WAY)
    return mw_game_refuse (game, _ ("There is no way to the goal."));
  if (game->hint_length == MW_HINT_STEPS
      || (game->hint_length > 0 && game->hint[game->hint_length - 1] == game->map->goal))
    return mw_game_refuse (game, _ ("The hint is already showing."));
  game->hint_length = 0;
  for (MwPos pos = game->pos; pos != game->map->goal && game->hint_length < MW_HINT_STEPS;) {
    pos = way_on (game, pos, game->hint_length + 1);
    game->hint[game->hint_length++] = pos;
    mw_sight_learn (game, pos);
  }
  game->hints_taken++;
  game->moves += MW_HINT_COST;
  mw_game_say (game, MW_TONE_PLAIN, _ ("The hint costs %d moves."), MW_HINT_COST);
  return true;
}

static bool
undo (MwGame *game)
{
  if (game->trail->len < 2)
    return mw_game_refuse (game, _ ("There is no step to take back."));
  MwGamePrivate *hidden = mw_game_private (game);
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    if (game->floor->keys >> lock & 1 && hidden->keys_since[lock] == game->trail->len) {
      mw_keys_put_back (game, lock);
      g_clear_pointer (&hidden->errand, g_free);
      game->hint_length = 0;
    }
  g_array_set_size (game->trail, game->trail->len - 1);
  game->moves--;
  MwPos from = game->pos;
  stand_at (game, g_array_index (game->trail, MwPos, game->trail->len - 1));
  if (game->map->cells)
    game->facing = mw_place_side_to (game->map, game->pos, from);
  return true;
}

bool
mw_maze_do (MwGame *game, MwCommand command)
{
  switch (command) {
  case MW_DO_HINT:
    return give_hint (game);
  case MW_DO_UNDO:
    return undo (game);
  case MW_DO_GIVE_UP:
    if (mw_game_fewest (game) == MW_NO_WAY)
      return mw_game_refuse (game, _ ("There is no way to the goal."));
    if (!game->assisted)
      mw_game_say (game, MW_TONE_PLAIN,
                   _ ("Being led over new ground is help: this game gets no score."));
    game->assisted = true;
    return true;
  default:
    return false;
  }
}
