/* The rules of a maze: steps, hints and undo. */
#include "map/flood.h"
#include "play/game-private.h"

static void
stand_at (MwGame *game, MwPos pos)
{
  bool follows_hint = game->hint_length > 0 && game->hint[0] == pos;
  game->hint_length = follows_hint ? game->hint_length - 1 : 0;
  memmove (game->hint, game->hint + 1, game->hint_length * sizeof *game->hint);
  game->pos = pos;
  game->floor->knowledge[pos] |= MW_VISITED;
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
  else if (map->goal == map->farthest)
    mw_game_private (game)->fewest = map->farthest_distance;
  g_array_append_val (game->trail, map->start);
  stand_at (game, map->start);
}

bool
mw_maze_flood_from_goal (MwGame *game, GCancellable *cancellable, GError **error)
{
  const MwMap *map = game->map;
  MwGamePrivate *hidden = mw_game_private (game);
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
  if (!mw_map_is_open (game->map, to))
    return false;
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
    pos = mw_trail_back (game->map, mw_game_private (game)->to_goal, pos);
    game->hint[game->hint_length++] = pos;
    mw_sight_learn (game, pos);
  }
  game->hints_taken++;
  game->moves += MW_HINT_COST;
  return true;
}

static bool
undo (MwGame *game)
{
  if (game->trail->len < 2)
    return mw_game_refuse (game, _ ("There is no step to take back."));
  g_array_set_size (game->trail, game->trail->len - 1);
  game->moves--;
  stand_at (game, g_array_index (game->trail, MwPos, game->trail->len - 1));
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
