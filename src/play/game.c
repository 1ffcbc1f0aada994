/* A game's life, and the commands that mazes and delves share. */
#include "play/game-private.h"

static void
clear_message (void *message)
{
  g_free (((MwMessage *) message)->text);
}

static void
read_recipe (MwGame *game)
{
  MwGamePrivate *hidden = mw_game_private (game);
  MwRecipe *recipe = &hidden->recipe;
  if (mw_map_recipe (game->map))
    *recipe = *mw_map_recipe (game->map);
  if (recipe->generator && mw_generator_find_param (recipe->generator, "depth") >= 0)
    hidden->head_start = mw_recipe_get (recipe, "depth") - 1;
  hidden->random = mw_random_stream (recipe->seed, "game");
  game->levels = game->delve && recipe->generator ? MW_DELVE_LEVELS : 1;
  hidden->first_level = 1;
  hidden->has_floors =
    game->delve && recipe->generator && mw_generator_find_param (recipe->generator, "levels") >= 0;
  if (hidden->has_floors) {
    hidden->first_level = mw_design_floor (game->map->design);
    hidden->head_start = hidden->first_level - 1;
    game->levels = mw_design_floors (game->map->design);
  }
}

static MwDirection
first_open_way (const MwGame *game)
{
  for (int side = 0; side < mw_place_count_sides (game->map, game->pos); side++)
    if (mw_tile_is_open (mw_game_tile (game, mw_place_beyond (game->map, game->pos, side))))
      return side;
  return MW_NORTH;
}

static MwGame *
new_game (MwMap *map, bool delve, bool peaceful, GError **error)
{
  g_autoptr (MwGame) game = (MwGame *) g_atomic_rc_box_new0 (MwWholeGame);
  MwGamePrivate *hidden = mw_game_private (game);
  game->map = mw_map_ref (map);
  game->delve = delve;
  game->peaceful = game->delve && peaceful;
  game->commands = g_byte_array_new ();
  game->log = g_array_new (FALSE, FALSE, sizeof (MwMessage));
  g_array_set_clear_func (game->log, clear_message);
  game->trail = g_array_new (FALSE, FALSE, sizeof (MwPos));
  game->monsters = g_ptr_array_new ();
  hidden->view = g_array_new (FALSE, FALSE, sizeof (MwPos));
  hidden->fewest = MW_NOT_MEASURED;
  read_recipe (game);
  game->level = game->deepest = hidden->first_level;
  MwLevel **first = &hidden->levels[game->level - 1];
  if (!mw_way_search_init (&hidden->search, map, error)
      || !(*first = mw_level_new (game, game->level, NULL, error)))
    return NULL;

  game->floor = &(*first)->floor;
  game->pos = map->start;
  game->facing = first_open_way (game);
  (game->delve ? mw_delve_begin : mw_maze_begin) (game);
  return g_steal_pointer (&game);
}

MwGame *
mw_game_new (MwMap *map, bool peaceful, GError **error)
{
  return new_game (map, mw_map_is_level (map), peaceful, error);
}

MwGame *
mw_game_new_maze (MwMap *map, GError **error)
{
  return new_game (map, false, false, error);
}

MwGame *
mw_game_ref (MwGame *game)
{
  return g_atomic_rc_box_acquire (game);
}

static void
clear_game (void *data)
{
  MwGame *game = data;
  MwGamePrivate *hidden = mw_game_private (game);
  for (int i = 0; i < MW_MAX_FLOORS; i++)
    g_clear_pointer (&hidden->levels[i], mw_level_free);
  mw_way_search_clear (&hidden->search);
  g_array_unref (hidden->view);
  g_free (hidden->to_goal);
  g_free (hidden->errand);
  g_ptr_array_unref (game->monsters);
  g_array_unref (game->trail);
  g_array_unref (game->log);
  g_byte_array_unref (game->commands);
  mw_map_unref (game->map);
}

void
mw_game_unref (MwGame *game)
{
  g_atomic_rc_box_release_full (game, clear_game);
}

static bool
is_step (MwCommand command)
{
  return command <= MW_DO_SIDESTEP_LEFT || command >= MW_DO_SIDE;
}

MwPos
mw_game_step_target (const MwGame *game, MwCommand command)
{
  MwDirection ahead = command >= MW_DO_FORWARD ? game->facing : MW_NORTH;
  int side = game->map->cells       ? mw_cells_side_of (game, command)
             : command < MW_DO_SIDE ? (int) (ahead + command) % 4
                                    : -1;
  return side < 0 ? MW_NOWHERE : mw_place_beyond (game->map, game->pos, side);
}

bool
mw_game_is_slow (const MwGame *game, MwCommand command)
{
  const MwGamePrivate *hidden = mw_game_private (game);
  if (game->outcome != MW_PLAYING)
    return false;
  if (game->delve)
    return command == MW_DO_STAIRS && game->floor->objects[game->pos] == MW_OBJECT_STAIRS_DOWN
           && !hidden->levels[game->level];
  if (is_step (command))
    return hidden->fewest == MW_NOT_MEASURED
           && mw_game_step_target (game, command) == game->map->goal;
  return (command == MW_DO_HINT || command == MW_DO_GIVE_UP) && !hidden->to_goal && !hidden->errand;
}

bool
mw_game_prepare (MwGame *game, MwCommand command, GCancellable *cancellable, GError **error)
{
  if (!mw_game_is_slow (game, command))
    return true;
  if (!game->delve)
    return mw_maze_find_way (game, cancellable, error);
  MwLevel *below = mw_level_new (game, game->level + 1, cancellable, error);
  mw_game_private (game)->levels[game->level] = below;
  return below != NULL;
}

static bool
apply_command (MwGame *game, MwCommand command)
{
  if (command == MW_DO_TURN_LEFT || command == MW_DO_TURN_RIGHT) {
    int ways = mw_place_count_sides (game->map, game->pos);
    game->facing = (game->facing + (command == MW_DO_TURN_LEFT ? ways - 1 : 1)) % ways;
    return true;
  }
  if (!is_step (command))
    return (game->delve ? mw_delve_do : mw_maze_do) (game, command);
  MwPos from = game->pos, to = mw_game_step_target (game, command);
  if (to == MW_NOWHERE || !(game->delve ? mw_delve_step : mw_maze_step) (game, to))
    return false;
  if (command == MW_DO_BACK)
    game->facing = mw_place_side_to (game->map, to, from);
  else if (game->map->cells)
    mw_cells_face_onward (game, from);
  else if (command <= MW_DO_WEST)
    game->facing = (MwDirection) command;
  return true;
}

bool
mw_game_do (MwGame *game, MwCommand command, GError **error)
{
  if (game->outcome != MW_PLAYING || !mw_game_prepare (game, command, NULL, error))
    return false;
  mw_game_private (game)->noticed = false;
  if (!apply_command (game, command))
    return false;
  guint8 code = command;
  g_byte_array_append (game->commands, &code, 1);
  return true;
}

int
mw_game_fewest (const MwGame *game)
{
  return mw_game_private (game)->fewest;
}

guint64
mw_game_digest (const MwGame *game)
{
  int x = game->pos, y = 0;
  if (!game->map->cells)
    mw_place_locate (game->map, game->pos, &x, &y);
  const int facts[] = {
    game->outcome,
    x,
    y,
    game->facing,
    game->moves,
    game->hints_taken,
    game->assisted,
    game->level,
    game->health,
    game->experience,
    game->attack,
    game->armour,
    game->gold,
    game->kills,
  };
  guint64 digest = mw_game_private (game)->random.state;
  for (size_t i = 0; i < G_N_ELEMENTS (facts); i++)
    digest = mw_mix (digest + MW_GOLDEN_GAMMA + facts[i]);
  for (size_t i = 0; i < G_N_ELEMENTS (game->pack); i++)
    digest = mw_mix (digest + MW_GOLDEN_GAMMA + game->pack[i]);
  return game->floor->keys ? mw_mix (digest + game->floor->keys) : digest;
}
