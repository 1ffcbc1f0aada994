/* What one step of a tunnel does, and the winding tunnel that is made of such steps. */
#include "generate/dungeon/tunnel.h"

enum { DETOUR_REACH = 4, EARLY_STOP_DISTANCE = 10 };
enum { STEPS_A_TILE = 3, SPARE_STEPS = 40 }; /* a winding tunnel's budget */

static bool
is_boundary (MwTile tile)
{
  return tile == MW_TILE_WALL_OUTER || tile == MW_TILE_WALL_SOLID;
}

bool
mw_tunnel_may_pierce (const MwLevel *level, MwPos wall, MwDirection way)
{
  const MwMap *map = level->map;
  MwPos ahead = map->step[way], aside = map->step[(way + 1) % 4];
  return map->tiles[wall] == MW_TILE_WALL_OUTER && !(level->marks[wall] & MW_MARK_QUEUED)
         && mw_tunnel_may_stand (level, wall - ahead) && mw_tunnel_may_stand (level, wall + ahead)
         && is_boundary (map->tiles[wall - aside]) && is_boundary (map->tiles[wall + aside]);
}

static void
enqueue (MwLevel *level, MwPos pos)
{
  level->marks[pos] |= MW_MARK_QUEUED;
  g_array_append_val (level->queue, pos);
}

void
mw_tunnel_add_rock (MwLevel *level, MwPos pos)
{
  if (level->map->tiles[pos] == MW_TILE_WALL && !(level->marks[pos] & MW_MARK_QUEUED))
    enqueue (level, pos);
}

static void
pierce (MwLevel *level, MwPos wall)
{
  enqueue (level, wall);
  for (int row = -1; row <= 1; row++)
    for (int column = -1; column <= 1; column++) {
      MwPos pos = wall + row * level->map->stride + column;
      if (pos != wall && level->map->tiles[pos] == MW_TILE_WALL_OUTER)
        mw_build_set (level->build, pos, MW_TILE_WALL_SOLID);
    }
}

/* Furnishing and vault walls lie within one connected room, so passing over them leaves no gap. */
static bool
may_pass (const MwLevel *level, MwPos pos)
{
  return mw_tunnel_may_stand (level, pos)
         || (level->marks[pos] & MW_MARK_ROOM && !is_boundary (level->map->tiles[pos]));
}

MwStepResult
mw_tunnel_add_tile (MwTunnel *tunnel, MwDirection way)
{
  MwLevel *level = tunnel->level;
  MwPos next = tunnel->at + level->map->step[way];
  if (mw_tunnel_may_pierce (level, next, way)) {
    pierce (level, next);
    next += level->map->step[way];
  } else if (!may_pass (level, next)) {
    return MW_STEP_BLOCKED;
  }
  tunnel->at = next;
  if (mw_tunnel_may_stand (level, next))
    tunnel->footing = next;
  if (level->marks[next] & MW_MARK_ROOM)
    return MW_STEP_MOVED;
  if (level->map->tiles[next] == MW_TILE_WALL) {
    mw_tunnel_add_rock (level, next);
    tunnel->joined = false;
    return MW_STEP_MOVED;
  }
  if (!tunnel->joined)
    g_array_append_val (level->junctions, next);
  tunnel->joined = true;
  return MW_STEP_CORRIDOR;
}

MwPos
mw_tunnel_offer_detour (const MwTunnel *tunnel, MwDirection way)
{
  const MwLevel *level = tunnel->level;
  const MwPos *step = level->map->step;
  bool stopped[2] = { false, false };
  for (int reach = 1; reach <= DETOUR_REACH; reach++)
    for (int side = 0; side < 2; side++) {
      MwPos pos = tunnel->at + reach * step[(way + 1 + 2 * side) % 4], ahead = pos + step[way];
      stopped[side] = stopped[side] || !may_pass (level, pos);
      if (!stopped[side] && (may_pass (level, ahead) || mw_tunnel_may_pierce (level, ahead, way)))
        return pos;
    }
  return MW_NOWHERE;
}

void
mw_tunnel_apply (MwLevel *level)
{
  for (guint i = 0; i < level->queue->len; i++) {
    MwPos pos = g_array_index (level->queue, MwPos, i);
    level->marks[pos] &= ~MW_MARK_QUEUED;
    if (level->marks[pos] & MW_MARK_ROOM) {
      mw_build_set (level->build, pos, MW_TILE_PATH);
      mw_level_offer_door (level, pos, level->room_doors);
    } else {
      mw_level_make_floor (level, mw_map_x (level->map, pos), mw_map_y (level->map, pos));
    }
  }
  g_array_set_size (level->queue, 0);
}

static MwDirection
aim (MwLevel *level, MwPos from, MwPos to)
{
  if (mw_random_percent (&level->random, level->wander))
    return mw_level_any_heading (level);
  return mw_level_heading_toward (level, from, to);
}

/* One step toward @way. When blocked it re-aims, and when blocked again it sidesteps. */
static MwStepResult
advance (MwTunnel *tunnel, MwDirection *way, MwPos to, int *blocks)
{
  MwStepResult result = mw_tunnel_add_tile (tunnel, *way);
  *blocks = result == MW_STEP_BLOCKED ? *blocks + 1 : 0;
  if (*blocks == 0)
    return result;
  MwPos detour = *blocks > 1 ? mw_tunnel_offer_detour (tunnel, *way) : MW_NOWHERE;
  if (detour == MW_NOWHERE) {
    *way = aim (tunnel->level, tunnel->at, to);
    return result;
  }
  mw_tunnel_dig_line (tunnel, detour);
  return mw_tunnel_add_tile (tunnel, *way);
}

void
mw_tunnel_dig_winding (MwLevel *level, MwPos from, MwPos to)
{
  MwTunnel tunnel = mw_tunnel_begin (level, from);
  MwDirection way = mw_level_heading_toward (level, from, to);
  int budget = STEPS_A_TILE * mw_level_distance (level, from, to) + SPARE_STEPS, blocks = 0;
  while (tunnel.at != to) {
    if (budget-- == 0) {
      mw_tunnel_dig_shortest (&tunnel, to);
      break;
    }
    if (mw_random_percent (&level->random, level->turn))
      way = aim (level, tunnel.at, to);
    if (advance (&tunnel, &way, to, &blocks) == MW_STEP_CORRIDOR
        && mw_level_distance (level, from, tunnel.at) > EARLY_STOP_DISTANCE
        && mw_random_percent (&level->random, level->early_stop))
      break;
  }
  mw_tunnel_apply (level);
}
