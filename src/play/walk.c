#include "play/walk.h"

MwWalk *
mw_walk_new (MwMap *map)
{
  MwWalk *walk = g_new0 (MwWalk, 1);
  walk->map = mw_map_ref (map);
  walk->pos = map->start;
  walk->trail = g_array_new (FALSE, FALSE, sizeof (MwPos));
  g_array_append_val (walk->trail, walk->pos);
  return walk;
}

void
mw_walk_free (MwWalk *walk)
{
  mw_map_unref (walk->map);
  g_array_unref (walk->trail);
  g_free (walk);
}

void
mw_walk_restart (MwWalk *walk)
{
  g_array_set_size (walk->trail, 1);
  walk->pos = walk->map->start;
  walk->solved_in = 0;
}

bool
mw_walk_step (MwWalk *walk, MwDirection way)
{
  MwPos next = walk->pos + walk->map->step[way];
  if (!mw_map_is_open (walk->map, next))
    return false;
  walk->pos = next;
  g_array_append_val (walk->trail, next);
  if (next == walk->map->goal && !walk->solved_in)
    walk->solved_in = mw_walk_moves (walk);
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

bool
mw_walk_run_on (const MwWalk *walk, MwDirection *way)
{
  const MwMap *map = walk->map;
  MwPos pos = walk->pos;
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
