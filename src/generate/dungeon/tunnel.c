/* What one step of a tunnel does, and the winding tunnel that is made of such steps.
 *
 * A step into rock queues that tile, and mw_tunnel_apply() opens the queued tiles afterwards. So a
 * tunnel does not mistake its own track for a corridor that it has met. A room's outer wall may be
 * pierced only straight through, and the outer wall round the hole becomes solid, so that no two
 * entrances touch.
 *
 * A winding tunnel keeps its heading, and at each step takes aim again with the chance `turn`: at
 * its target, or with the chance `wander` at random. It ends at the target, or by chance on a
 * corridor that it meets. If it uses up its budget of steps, shortest.c digs the rest.
 */
#include "generate/dungeon/tunnel.h"

enum { DETOUR_REACH = 4, EARLY_STOP_DISTANCE = 10 };
enum { STEPS_A_TILE = 3, SPARE_STEPS = 40 }; /* a winding tunnel's budget */

static bool
is_boundary (MwTile tile)
{
  return tile == MW_TILE_WALL_OUTER || tile == MW_TILE_WALL_SOLID;
}

bool
mw_tunnel_may_pierce (const MwDungeonDraft *draft, MwPos wall, MwDirection way)
{
  const MwMap *map = draft->map;
  MwPos ahead = map->step[way], aside = map->step[(way + 1) % 4];
  return map->tiles[wall] == MW_TILE_WALL_OUTER && !(draft->marks[wall] & MW_MARK_QUEUED)
         && mw_tunnel_may_stand (draft, wall - ahead) && mw_tunnel_may_stand (draft, wall + ahead)
         && is_boundary (map->tiles[wall - aside]) && is_boundary (map->tiles[wall + aside]);
}

static void
enqueue (MwDungeonDraft *draft, MwPos pos)
{
  draft->marks[pos] |= MW_MARK_QUEUED;
  g_array_append_val (draft->queue, pos);
}

void
mw_tunnel_add_rock (MwDungeonDraft *draft, MwPos pos)
{
  if (draft->map->tiles[pos] == MW_TILE_WALL && !(draft->marks[pos] & MW_MARK_QUEUED))
    enqueue (draft, pos);
}

static void
pierce (MwDungeonDraft *draft, MwPos wall)
{
  enqueue (draft, wall);
  for (int row = -1; row <= 1; row++)
    for (int column = -1; column <= 1; column++) {
      MwPos pos = wall + row * draft->map->stride + column;
      if (pos != wall && draft->map->tiles[pos] == MW_TILE_WALL_OUTER)
        mw_build_set (draft->build, pos, MW_TILE_WALL_SOLID);
    }
}

/* Furnishing and vault walls lie within one connected room, so passing over them leaves no gap. */
static bool
may_pass (const MwDungeonDraft *draft, MwPos pos)
{
  return mw_tunnel_may_stand (draft, pos)
         || (draft->marks[pos] & MW_MARK_ROOM && !is_boundary (draft->map->tiles[pos]));
}

MwStepResult
mw_tunnel_add_tile (MwTunnel *tunnel, MwDirection way)
{
  MwDungeonDraft *draft = tunnel->draft;
  MwPos next = tunnel->at + draft->map->step[way];
  if (mw_tunnel_may_pierce (draft, next, way)) {
    pierce (draft, next);
    next += draft->map->step[way];
  } else if (!may_pass (draft, next)) {
    return MW_STEP_BLOCKED;
  }
  tunnel->at = next;
  if (mw_tunnel_may_stand (draft, next))
    tunnel->footing = next;
  if (draft->marks[next] & MW_MARK_ROOM)
    return MW_STEP_MOVED;
  if (draft->map->tiles[next] == MW_TILE_WALL) {
    mw_tunnel_add_rock (draft, next);
    tunnel->joined = false;
    return MW_STEP_MOVED;
  }
  if (!tunnel->joined)
    g_array_append_val (draft->junctions, next);
  tunnel->joined = true;
  return MW_STEP_CORRIDOR;
}

MwPos
mw_tunnel_offer_detour (const MwTunnel *tunnel, MwDirection way)
{
  const MwDungeonDraft *draft = tunnel->draft;
  const MwPos *step = draft->map->step;
  bool stopped[2] = { false, false };
  for (int reach = 1; reach <= DETOUR_REACH; reach++)
    for (int side = 0; side < 2; side++) {
      MwPos pos = tunnel->at + reach * step[(way + 1 + 2 * side) % 4], ahead = pos + step[way];
      stopped[side] = stopped[side] || !may_pass (draft, pos);
      if (!stopped[side] && (may_pass (draft, ahead) || mw_tunnel_may_pierce (draft, ahead, way)))
        return pos;
    }
  return MW_NOWHERE;
}

void
mw_tunnel_apply (MwDungeonDraft *draft)
{
  for (guint i = 0; i < draft->queue->len; i++) {
    MwPos pos = g_array_index (draft->queue, MwPos, i);
    draft->marks[pos] &= ~MW_MARK_QUEUED;
    if (draft->marks[pos] & MW_MARK_ROOM) {
      mw_build_set (draft->build, pos, MW_TILE_PATH);
      mw_draft_offer_door (draft, pos, draft->room_doors);
    } else {
      mw_draft_make_floor (draft, mw_map_x (draft->map, pos), mw_map_y (draft->map, pos));
    }
  }
  g_array_set_size (draft->queue, 0);
}

static MwDirection
aim (MwDungeonDraft *draft, MwPos from, MwPos to)
{
  if (mw_random_percent (&draft->random, draft->wander))
    return mw_draft_any_heading (draft);
  return mw_draft_heading_toward (draft, from, to);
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
    *way = aim (tunnel->draft, tunnel->at, to);
    return result;
  }
  mw_tunnel_dig_line (tunnel, detour);
  return mw_tunnel_add_tile (tunnel, *way);
}

void
mw_tunnel_dig_winding (MwDungeonDraft *draft, MwPos from, MwPos to)
{
  MwTunnel tunnel = mw_tunnel_begin (draft, from);
  MwDirection way = mw_draft_heading_toward (draft, from, to);
  int budget = STEPS_A_TILE * mw_draft_distance (draft, from, to) + SPARE_STEPS, blocks = 0;
  while (tunnel.at != to) {
    if (budget-- == 0) {
      mw_tunnel_dig_shortest (&tunnel, to);
      break;
    }
    if (mw_random_percent (&draft->random, draft->turn))
      way = aim (draft, tunnel.at, to);
    if (advance (&tunnel, &way, to, &blocks) == MW_STEP_CORRIDOR
        && mw_draft_distance (draft, from, tunnel.at) > EARLY_STOP_DISTANCE
        && mw_random_percent (&draft->random, draft->early_stop))
      break;
  }
  mw_tunnel_apply (draft);
}
