/* Cave and catacomb tunnels. To reach a far target, a tunnel picks a random tile near the middle of
 * the way and goes there first, splitting that stretch likewise until it is no longer than a
 * cutoff. A stack holds the targets still to reach. A cave's cutoff is tiny, so it is ragged. A
 * catacomb's is large, so it has long straight legs, with niches at every other tile. */
#include "generate/dungeon/tunnel.h"

enum { CAVE_CUTOFF = 2, CATACOMB_CUTOFF = 30, END_ON_CORRIDOR = 95 };
enum { MOST_DETOURS = 4, MOST_PENDING = 64, MIDPOINT_TRIES = 8 };

void
mw_tunnel_dig_line (MwTunnel *tunnel, MwPos to)
{
  MwDirection way = mw_draft_heading_toward (tunnel->draft, tunnel->at, to);
  for (int steps = mw_draft_distance (tunnel->draft, tunnel->at, to); steps > 0; steps--)
    mw_tunnel_add_tile (tunnel, way);
}

static void
dig_niches (MwDungeonDraft *draft, MwPos pos)
{
  MwPoint at = mw_draft_point (draft, pos);
  if ((at.x + at.y) % 2 == 0 && !(draft->marks[pos] & MW_MARK_ROOM))
    for (int way = 0; way < 4; way++)
      mw_tunnel_add_rock (draft, pos + draft->map->step[way]);
}

/* The heading toward @to along one axis, and how far that is. */
static int
leg (const MwTunnel *tunnel, MwPos to, bool across, MwDirection *way)
{
  MwPoint a = mw_draft_point (tunnel->draft, tunnel->at), b = mw_draft_point (tunnel->draft, to);
  if (across)
    *way = a.x < b.x ? MW_EAST : MW_WEST;
  else
    *way = a.y < b.y ? MW_SOUTH : MW_NORTH;
  return across ? ABS (a.x - b.x) : ABS (a.y - b.y);
}

static bool
follow_leg (MwTunnel *tunnel, MwPos to, bool across)
{
  const MwDungeonDraft *draft = tunnel->draft;
  MwDirection way;
  int length = leg (tunnel, to, across, &way);
  bool overshoots =
    length == 1 && mw_tunnel_may_pierce (draft, tunnel->at + draft->map->step[way], way);
  return length > 0 && !overshoots && mw_tunnel_add_tile (tunnel, way) != MW_STEP_BLOCKED;
}

/* Steps aside from the wall ahead and on past it. */
static bool
take_detour (MwTunnel *tunnel, MwPos to)
{
  MwDirection way = mw_draft_heading_toward (tunnel->draft, tunnel->at, to);
  MwPos detour = mw_tunnel_offer_detour (tunnel, way);
  if (detour == MW_NOWHERE)
    return false;
  mw_tunnel_dig_line (tunnel, detour);
  mw_tunnel_add_tile (tunnel, way);
  return true;
}

static bool
ends_at (const MwTunnel *tunnel, MwPos pos)
{
  MwDungeonDraft *draft = tunnel->draft;
  return !tunnel->applied && mw_map_is_open (draft->map, pos) && !(draft->marks[pos] & MW_MARK_ROOM)
         && mw_random_percent (&draft->random, END_ON_CORRIDOR);
}

/* Digs to @to along one axis and then the other, changing axis when blocked. If both are blocked it
 * sidesteps, and failing that digs the shortest way. False if it ended early on a corridor. */
bool
mw_tunnel_dig_legs (MwTunnel *tunnel, MwPos to, bool niches)
{
  bool across = mw_random_percent (&tunnel->draft->random, 50);
  int detours = 0;
  while (tunnel->at != to) {
    if (!follow_leg (tunnel, to, across)) {
      across = !across;
      if (!follow_leg (tunnel, to, across)
          && (detours++ == MOST_DETOURS || !take_detour (tunnel, to))) {
        mw_tunnel_dig_shortest (tunnel, to);
        return true;
      }
    }
    if (!niches)
      continue;
    /* A catacomb may end at any corridor that it meets. It is wide and has few midpoints, so if it
     * could end only at those, neighbouring ones would merge into open space. */
    if (ends_at (tunnel, tunnel->at))
      return false;
    dig_niches (tunnel->draft, tunnel->at);
  }
  return true;
}

/* A tile off the walls that splits a segment into two shorter ones, or MW_NOWHERE. */
static MwPos
find_midpoint (MwDungeonDraft *draft, MwPos from, MwPos to)
{
  MwPoint a = mw_draft_point (draft, from), b = mw_draft_point (draft, to);
  MwPos middle = mw_map_pos (draft->map, (a.x + b.x) / 2, (a.y + b.y) / 2);
  int width = ABS (a.x - b.x), height = ABS (a.y - b.y);
  for (int i = 0; i < MIDPOINT_TRIES; i++) {
    /* Rounding up keeps even the shortest pieces ragged. */
    MwPos pos = mw_draft_near (draft, middle, (height + 3) / 4, (width + 3) / 4);
    if (pos != MW_NOWHERE && mw_tunnel_may_stand (draft, pos)
        && mw_draft_distance (draft, from, pos) < width + height
        && mw_draft_distance (draft, pos, to) < width + height)
      return pos;
  }
  return MW_NOWHERE;
}

void
mw_tunnel_dig_subdivided (MwDungeonDraft *draft, MwPos from, MwPos to, MwTunnelStyle style)
{
  bool catacomb = style == MW_TUNNELS_CATACOMB;
  int cutoff = catacomb ? CATACOMB_CUTOFF : CAVE_CUTOFF, pending = 1;
  MwPos targets[MOST_PENDING] = { to };
  MwTunnel tunnel = mw_tunnel_begin (draft, from);
  while (pending > 0) {
    MwPos target = targets[pending - 1], midpoint = MW_NOWHERE;
    if (pending < MOST_PENDING && mw_draft_distance (draft, tunnel.at, target) > cutoff)
      midpoint = find_midpoint (draft, tunnel.at, target);
    if (midpoint == MW_NOWHERE) {
      pending = mw_tunnel_dig_legs (&tunnel, target, catacomb) ? pending - 1 : 0;
      continue;
    }
    if (ends_at (&tunnel, midpoint))
      pending = 0;
    targets[pending++] = midpoint;
  }
  mw_tunnel_apply (draft);
}
