/* The tunnels of a dungeon. A tunnel's head moves in four-way steps and queues what it will open.
 * The map changes only at the end, so a tunnel never takes itself for an older corridor.
 */
#pragma once

#include "generate/dungeon/draft.h"

typedef enum {
  MW_TUNNELS_WINDING,
  MW_TUNNELS_CAVE,
  MW_TUNNELS_CATACOMB,
  MW_TUNNELS_MIXED,
} MwTunnelStyle;

typedef struct {
  MwDungeonDraft *draft;
  MwPos at;
  MwPos footing; /* the last place of the head that was not over a room's furnishing */
  bool applied;  /* part of it is open already, and would pass for an older corridor */
  bool joined;   /* it has met a corridor, and dug nothing since */
} MwTunnel;

typedef enum {
  MW_STEP_BLOCKED,
  MW_STEP_MOVED,
  MW_STEP_CORRIDOR, /* it moved, onto an older corridor */
} MwStepResult;

static inline MwTunnel
mw_tunnel_begin (MwDungeonDraft *draft, MwPos from)
{
  return (MwTunnel){ .draft = draft, .at = from, .footing = from };
}

/* Whether a tile is open or may be dug. */
static inline bool
mw_tunnel_may_stand (const MwDungeonDraft *draft, MwPos pos)
{
  return draft->map->tiles[pos] == MW_TILE_WALL || mw_map_is_open (draft->map, pos);
}

/* Whether @wall is outer wall that may be pierced toward @way: no wall before it or behind. */
bool mw_tunnel_may_pierce (const MwDungeonDraft *draft, MwPos wall, MwDirection way);

/* Queues @pos if it is plain rock. It affects no wall of a room. */
void mw_tunnel_add_rock (MwDungeonDraft *draft, MwPos pos);

/* Adds the tile toward @way and moves there. A piercing takes it on to the tile behind. */
MwStepResult mw_tunnel_add_tile (MwTunnel *tunnel, MwDirection way);

/* For a head that is blocked toward @way: the nearest tile to its left or right, in a straight
 * line, from which that way is free. MW_NOWHERE if none is near. */
MwPos mw_tunnel_offer_detour (const MwTunnel *tunnel, MwDirection way);

/* Opens what is queued, and offers each piercing a door. */
void mw_tunnel_apply (MwDungeonDraft *draft);

/* The fallback: applies the queue and digs by shortest paths to @to, which is open or rock. */
void mw_tunnel_dig_shortest (MwTunnel *tunnel, MwPos to);

/* The short segments of a subdivided tunnel: a straight line, and two legs at a right angle, with
 * @niches at every second tile for a catacomb. The legs return false where a catacomb ends on an
 * older corridor. */
void mw_tunnel_dig_line (MwTunnel *tunnel, MwPos to);
bool mw_tunnel_dig_legs (MwTunnel *tunnel, MwPos to, bool niches);

/* Whole tunnels between open tiles. Either may end early on an older corridor. */
void mw_tunnel_dig_winding (MwDungeonDraft *draft, MwPos from, MwPos to);
void mw_tunnel_dig_subdivided (MwDungeonDraft *draft, MwPos from, MwPos to, MwTunnelStyle style);

/* Shuffles `centres` and joins them. */
bool mw_draft_dig_tunnels (MwDungeonDraft *draft);

/* Joins each room that cannot be reached from the first to the one before it in `centres`. */
bool mw_draft_repair (MwDungeonDraft *draft);
