#include "play/guide.h"

#include "measure/solver.h"
#include "play/game-private.h"

typedef bool (*NextCommand) (MwGuide *guide, MwCommand *command);

struct MwGuide {
  MwGame *game;
  NextCommand next_command;
  char *reason;
  guint given; /* how many commands */

  GArray *route;     /* MwPos: from the end back to the next step */
  MwTileTest wanted; /* what an explorer's route leads to */
  MwPos target;      /* where travel ends */
  bool whole_map, planned;
  MwDirection way;
  MwSolver solver;
  MwTile gate;        /* one that bars the way of travel; or 0 */
  GByteArray *script; /* of a replay */
};

static bool solve (MwGuide *guide, MwCommand *command);

static MwGuide *
guide_new (MwGame *game, NextCommand next_command)
{
  MwGuide *guide = g_new0 (MwGuide, 1);
  guide->game = mw_game_ref (game);
  guide->next_command = next_command;
  guide->route = g_array_new (FALSE, FALSE, sizeof (MwPos));
  return guide;
}

void
mw_guide_free (MwGuide *guide)
{
  mw_game_unref (guide->game);
  g_array_unref (guide->route);
  g_clear_pointer (&guide->script, g_byte_array_unref);
  g_free (guide->reason);
  g_free (guide);
}

static bool
stop (MwGuide *guide, const char *reason)
{
  g_free (guide->reason);
  guide->reason = g_strdup (reason);
  return false;
}

static bool
is_threatened (const MwGame *game)
{
  for (guint i = 0; i < game->monsters->len; i++)
    if (((const MwMonster *) game->monsters->pdata[i])->awake)
      return true;
  return false;
}

bool
mw_guide_next (MwGuide *guide, MwCommand *command)
{
  const MwGame *game = guide->game;
  if (game->outcome != MW_PLAYING)
    return false;
  if (!guide->script && is_threatened (game))
    return stop (guide, _ ("A monster is after you."));
  if (!guide->script && guide->given > 0 && mw_game_private (game)->noticed)
    return false;
  if (!guide->next_command (guide, command))
    return false;
  guide->given++;
  return true;
}

const char *
mw_guide_reason (const MwGuide *guide)
{
  return guide->reason;
}

/* A guide never starts a fight. */
static bool
step_to (MwGuide *guide, MwPos next, MwCommand *command)
{
  const MwGame *game = guide->game;
  if (mw_game_monster (game, next))
    return stop (guide, _ ("A monster is in the way."));
  *command =
    (game->map->cells ? MW_DO_SIDE : MW_DO_NORTH) + mw_place_side_to (game->map, game->pos, next);
  return true;
}

/* Whether the way toward @side is a new opening, rather than more of the floor beside the run. */
static bool
passes_opening (const MwMap *map, MwPos pos, MwDirection way, MwDirection side)
{
  MwPos beside = pos + map->step[side];
  return mw_map_is_open (map, beside) && !mw_map_is_open (map, beside - map->step[way])
         && !mw_map_is_open (map, beside + map->step[way]);
}

/* Whether a run that has just stepped toward *@way onto @pos goes on, and if so which way. */
static bool
run_goes_on (const MwMap *map, MwPos pos, MwDirection *way)
{
  if (pos == map->goal || pos == map->start || mw_tile_is_door (map->tiles[pos]))
    return false;
  MwDirection left = (*way + 3) % 4, right = (*way + 1) % 4;
  if (mw_map_is_open (map, pos + map->step[*way]))
    return !passes_opening (map, pos, *way, left) && !passes_opening (map, pos, *way, right);
  if (mw_map_exits (map, pos) != 2)
    return false;
  MwDirection turn = mw_map_is_open (map, pos + map->step[left]) ? left : right;
  bool room_corner = mw_map_is_open (map, pos + map->step[turn] - map->step[*way]);
  *way = turn;
  return !room_corner;
}

static bool
run (MwGuide *guide, MwCommand *command)
{
  const MwGame *game = guide->game;
  if (guide->given > 0) {
    MwMap known = *game->floor->map;
    known.tiles = game->floor->tiles;
    if (game->delve)
      known.goal = MW_NOWHERE;
    if (game->pos != guide->target || game->floor->objects[game->pos]
        || mw_sight_is_beside_secret_door (game, game->pos)
        || !run_goes_on (&known, game->pos, &guide->way))
      return false;
  }
  guide->target = game->pos + game->map->step[guide->way];
  return mw_tile_is_open (game->floor->tiles[guide->target])
         && step_to (guide, guide->target, command);
}

/* The target is the cell of the step before. */
static bool
run_through_cells (MwGuide *guide, MwCommand *command)
{
  const MwGame *game = guide->game;
  MwPos exits[MW_MOST_SIDES], behind = guide->target;
  guide->target = game->pos;
  if (guide->given == 0) {
    *command = MW_DO_SIDE + guide->way;
    return mw_game_step_target (game, *command) != MW_NOWHERE;
  }
  return game->pos != game->map->start && mw_place_exits (game->map, game->pos, exits) == 2
         && step_to (guide, exits[exits[0] == behind], command);
}

MwGuide *
mw_guide_run (MwGame *game, MwDirection way)
{
  MwGuide *guide = guide_new (game, game->map->cells ? run_through_cells : run);
  guide->way = way;
  return guide;
}

static bool
is_known_floor (const MwGame *game, MwPos pos)
{
  return mw_tile_is_open (game->floor->tiles[pos]);
}

static bool
is_known_way (const MwGame *game, MwPos pos)
{
  return is_known_floor (game, pos) && !mw_game_bars (game, game->floor->tiles[pos]);
}

static bool
is_free_way (const MwGame *game, MwPos pos)
{
  const MwMonster *monster = mw_level_monster (mw_current_level (game), pos);
  return is_known_way (game, pos) && !(monster && monster->met);
}

static bool
is_any_floor (const MwGame *game, MwPos pos)
{
  return game->delve ? mw_tile_is_open (mw_game_tile (game, pos))
                     : mw_place_is_open (game->map, pos);
}

static bool
is_any_way (const MwGame *game, MwPos pos)
{
  return is_any_floor (game, pos)
         && !(game->floor->map->locks && mw_game_bars (game, game->floor->map->tiles[pos]));
}

static bool
is_walked (const MwGame *game, MwPos pos)
{
  return game->floor->knowledge[pos] & MW_VISITED;
}

/* Undo can lock a gate that was walked through. */
static bool
is_walked_way (const MwGame *game, MwPos pos)
{
  return is_walked (game, pos) && is_known_way (game, pos);
}

/* Fills the route for @query. In a delve it goes round known monsters if there is such a way. */
static bool
find_route (MwGuide *guide, MwWaySearch *search, MwQuery query)
{
  const MwGame *game = guide->game;
  MwQuery avoiding_monsters = query;
  avoiding_monsters.passes = is_free_way;
  MwPos pos = game->delve ? mw_way_search_run (search, game, avoiding_monsters) : MW_NOWHERE;
  if (pos == MW_NOWHERE && (pos = mw_way_search_run (search, game, query)) == MW_NOWHERE)
    return false;
  g_array_set_size (guide->route, 0);
  while (pos != game->pos && !g_cancellable_is_cancelled (query.cancellable)) {
    g_array_append_val (guide->route, pos);
    MwPos beside[MW_MOST_SIDES];
    int way = 0, ways = mw_place_neighbours (game->map, pos, beside);
    while (way + 1 < ways && !mw_way_search_leads_back (search, pos, beside[way]))
      way++;
    pos = beside[way];
  }
  return true;
}

/* To the nearest known tile that is @wanted. */
static bool
plan (MwGuide *guide, MwTileTest wanted)
{
  MwQuery query = { .passes = is_known_way, .wanted = wanted };
  if (!find_route (guide, &mw_game_private (guide->game)->search, query))
    return false;
  guide->wanted = wanted;
  return true;
}

/* MW_NOWHERE at the end. A door takes more than one command, so the route goes by place. */
static MwPos
next_on_route (MwGuide *guide)
{
  GArray *route = guide->route;
  if (route->len > 0 && g_array_index (route, MwPos, route->len - 1) == guide->game->pos)
    g_array_set_size (route, route->len - 1);
  return route->len > 0 ? g_array_index (route, MwPos, route->len - 1) : MW_NOWHERE;
}

static bool
follow_route (MwGuide *guide, MwCommand *command)
{
  MwPos next = next_on_route (guide);
  return next != MW_NOWHERE && step_to (guide, next, command);
}

/* While a maze can still be scored, travel to a tile that was walked keeps to such tiles. */
static void
plan_travel (MwGuide *guide, MwWaySearch *search, GCancellable *cancellable)
{
  const MwGame *game = guide->game;
  MwQuery query = { .passes = guide->whole_map ? is_any_way : is_known_way,
                    .target = guide->target,
                    .cancellable = cancellable };
  if (!game->delve && !game->assisted && is_walked (game, guide->target))
    query.passes = is_walked_way;
  guide->planned = true;
  if ((query.passes (game, guide->target) && find_route (guide, search, query))
      || !game->floor->map->locks)
    return;

  /* Where gates are what bars the way, the first is named. */
  query.passes = guide->whole_map ? is_any_floor : is_known_floor;
  if (query.passes (game, guide->target))
    find_route (guide, search, query);
  for (guint i = 0; i < guide->route->len; i++) {
    MwTile tile = game->floor->map->tiles[g_array_index (guide->route, MwPos, i)];
    guide->gate = mw_game_bars (game, tile) ? tile : guide->gate;
  }
  g_array_set_size (guide->route, 0);
}

bool
mw_guide_is_slow (const MwGuide *guide)
{
  return guide->whole_map && !guide->planned;
}

/* A leg begins where the last one ended, which is no step. */
static void
note_step (void *data, MwPos pos, MwMark mark)
{
  GArray *walk = data;
  if (mark == MW_MARK_VISITED && (!walk->len || g_array_index (walk, MwPos, walk->len - 1) != pos))
    g_array_append_val (walk, pos);
}

/* The player takes each step of the wall follower, but of a search only the way that it found. */
static bool
plan_solving (MwGuide *guide, GCancellable *cancellable, GError **error)
{
  const MwGame *game = guide->game;
  bool walks = guide->solver == MW_SOLVER_WALL;
  g_autoptr (GArray) walk = g_array_new (FALSE, FALSE, sizeof (MwPos));
  MwSolving solving = { guide->solver,     game->pos,    game->map->goal,
                        game->floor->keys, .data = walk, .watch = walks ? note_step : NULL };
  g_autofree MwPath *way = mw_solve (game->map, &solving, cancellable, error);
  if (!way)
    return false;
  for (int i = walks ? (int) walk->len - 1 : way->length; i > 0; i--)
    g_array_append_vals (guide->route, walks ? &g_array_index (walk, MwPos, i) : &way->tiles[i], 1);
  return guide->planned = true;
}

/* Travel has a search of its own, since the game's next one would have to clear up after it. */
bool
mw_guide_prepare (MwGuide *guide, GCancellable *cancellable, GError **error)
{
  if (guide->next_command == solve)
    return plan_solving (guide, cancellable, error);
  MwWaySearch search = { 0 };
  bool ready = mw_way_search_init (&search, guide->game->map, error);
  if (ready)
    plan_travel (guide, &search, cancellable);
  mw_way_search_clear (&search);
  return ready && !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static bool
travel (MwGuide *guide, MwCommand *command)
{
  const MwGame *game = guide->game;
  if (!guide->planned)
    plan_travel (guide, &mw_game_private (game)->search, NULL);
  if (guide->gate) {
    g_autofree char *why = mw_keys_explain (guide->gate);
    return stop (guide, why);
  }
  if (guide->given == 0 && guide->route->len == 0 && game->pos != guide->target)
    return stop (guide, _ ("You know of no way there."));
  bool helps = !game->delve && !is_walked (game, guide->target);
  if (guide->given == 0 && helps && !game->assisted && mw_game_fewest (game) != MW_NO_WAY) {
    *command = MW_DO_GIVE_UP;
    return true;
  }
  return follow_route (guide, command);
}

MwGuide *
mw_guide_travel (MwGame *game, MwPos target, bool whole_map)
{
  MwGuide *guide = guide_new (game, travel);
  guide->target = target;
  guide->whole_map = whole_map;
  return guide;
}

static bool
is_goal (const MwGame *game, MwPos pos)
{
  return game->delve ? game->floor->objects[pos] == MW_OBJECT_AMULET : pos == game->map->goal;
}

static bool
is_goal_or_stairs (const MwGame *game, MwPos pos)
{
  return is_goal (game, pos) || game->floor->objects[pos] == MW_OBJECT_STAIRS_DOWN;
}

static bool
descend (MwGuide *guide, MwCommand *command)
{
  if (guide->given == 0 && !plan (guide, is_goal_or_stairs))
    return stop (guide, _ ("You have not found the way on yet."));
  return follow_route (guide, command);
}

MwGuide *
mw_guide_descend (MwGame *game)
{
  return guide_new (game, descend);
}

static bool
is_worth_a_visit (const MwGame *game, MwPos pos)
{
  const MwMap *map = game->map;
  MwPos next[MW_MOST_SIDES];
  for (int way = 0, ways = mw_place_neighbours (map, pos, next); way < ways; way++) {
    if (game->floor->knowledge[next[way]])
      continue;
    int x, y;
    mw_place_locate (map, next[way], &x, &y);
    if (mw_map_contains (map, x, y))
      return true;
  }
  return pos != game->pos && mw_objects_would_take (game, game->floor->objects[pos]);
}

static bool
knows_goal (const MwGame *game)
{
  MwPos goal = game->floor->map->goal;
  return game->floor->knowledge[goal] && is_goal (game, goal);
}

static bool
explore (MwGuide *guide, MwCommand *command)
{
  const MwGame *game = guide->game;
  bool on_course = next_on_route (guide) != MW_NOWHERE
                   && guide->wanted (game, g_array_index (guide->route, MwPos, 0));
  if (!on_course && !(knows_goal (game) && plan (guide, is_goal)) && !plan (guide, is_worth_a_visit)
      && !plan (guide, mw_sight_is_beside_secret_door) && !plan (guide, is_goal_or_stairs))
    return stop (guide, _ ("There is no way to the goal."));
  if (guide->route->len > 0)
    return follow_route (guide, command);
  if (guide->wanted == is_goal_or_stairs)
    return stop (guide, _ ("This level is explored. Take the stairs."));
  *command = MW_DO_SEARCH;
  return true;
}

MwGuide *
mw_guide_explore (MwGame *game)
{
  return guide_new (game, explore);
}

static bool
replay (MwGuide *guide, MwCommand *command)
{
  if (guide->given == guide->script->len)
    return false;
  *command = guide->script->data[guide->given];
  return true;
}

MwGuide *
mw_guide_replay (MwGame *fresh, const MwGame *played)
{
  MwGuide *guide = guide_new (fresh, replay);
  guide->script =
    g_byte_array_append (g_byte_array_new (), played->commands->data, played->commands->len);
  return guide;
}

/* A solver's first command is MW_DO_GIVE_UP. It goes on only if that has been accepted. */
static bool
solve (MwGuide *guide, MwCommand *command)
{
  *command = MW_DO_GIVE_UP;
  if (guide->given == 0 || !guide->game->assisted)
    return guide->given == 0;
  if (!guide->planned && !mw_guide_prepare (guide, NULL, NULL))
    return false;
  if (next_on_route (guide) == MW_NOWHERE)
    return stop (guide, mw_solver_full_circle ());
  return follow_route (guide, command);
}

static MwGuide *
solver_new (MwGame *game, MwSolver solver)
{
  MwGuide *guide = guide_new (game, solve);
  guide->solver = solver;
  guide->whole_map = true;
  return guide;
}

MwGuide *
mw_guide_solve (MwGame *game)
{
  return solver_new (game, MW_SOLVER_BFS);
}

MwGuide *
mw_guide_follow_wall (MwGame *game)
{
  return solver_new (game, MW_SOLVER_WALL);
}
