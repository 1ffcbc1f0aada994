/* The fallback of every tunnel: shortest paths that keep the rules for entrances.
 *
 * It goes a stretch at a time, each found by a search of a fixed window round the head, so the
 * cost follows the tunnel's length and not the map's area. The window has space to go round the
 * largest room, and rock rings every room, so each search succeeds. */
#include "generate/dungeon/rooms.h"
#include "generate/dungeon/tunnel.h"

enum { STRETCH = 24, RADIUS = STRETCH + MW_MOST_FLOOR_WIDTH + 6, SIDE = 2 * RADIUS + 1 };
enum { WAY = 3, SEEN = 4, PIERCED = 8 }; /* how the search came to a tile */

typedef struct {
  MwDungeonDraft *draft;
  MwPoint corner;
  guint8 came[SIDE * SIDE];
  guint16 queue[SIDE * SIDE];
} Search;

static const int window_step[4] = { -SIDE, 1, SIDE, -1 };

static MwPos
place_of (const Search *search, int cell)
{
  return mw_map_pos (search->draft->map, search->corner.x + cell % SIDE,
                     search->corner.y + cell / SIDE);
}

/* Piercings on either side of a corner would touch, so the search keeps away from corners. */
static bool
may_pierce (const MwDungeonDraft *draft, MwPos wall, MwDirection way)
{
  const MwMap *map = draft->map;
  for (int i = 0; i < 4; i++)
    if (map->tiles[wall + map->step[i] + map->step[(i + 1) % 4]] == MW_TILE_WALL_OUTER)
      return false;
  return mw_tunnel_may_pierce (draft, wall, way);
}

static bool
is_at_edge (int cell)
{
  return ABS (cell % SIDE - RADIUS) > RADIUS - 2 || ABS (cell / SIDE - RADIUS) > RADIUS - 2;
}

/* A breadth-first search of the window from its centre, in which piercing a wall is one move of two
 * tiles. Returns the first cell found that is within @near of @to, or -1. */
static int
explore (Search *search, MwPos to, int near)
{
  const MwDungeonDraft *draft = search->draft;
  int count = 1;
  memset (search->came, 0, sizeof search->came);
  search->queue[0] = RADIUS * SIDE + RADIUS;
  search->came[search->queue[0]] = SEEN;
  for (int head = 0; head < count; head++) {
    int cell = search->queue[head];
    MwPos pos = place_of (search, cell);
    if (mw_draft_distance (draft, pos, to) <= near)
      return cell;
    for (int turn = 0; turn < 4 && !is_at_edge (cell); turn++) {
      MwDirection way = (search->came[cell] + turn) & WAY;
      MwPos ahead = pos + draft->map->step[way];
      bool pierces = !mw_tunnel_may_stand (draft, ahead);
      int next = cell + window_step[way] * (1 + pierces);
      if (search->came[next] || (pierces && !may_pierce (draft, ahead, way)))
        continue;
      search->came[next] = way | SEEN | (pierces ? PIERCED : 0);
      search->queue[count++] = next;
    }
  }
  return -1;
}

static void
dig_to_cell (Search *search, MwTunnel *tunnel, int cell)
{
  int count = 0;
  while (cell != RADIUS * SIDE + RADIUS) {
    int came = search->came[cell];
    search->queue[count++] = came & WAY;
    cell -= window_step[came & WAY] * (came & PIERCED ? 2 : 1);
  }
  while (count > 0)
    mw_tunnel_add_tile (tunnel, search->queue[--count]);
}

void
mw_tunnel_dig_shortest (MwTunnel *tunnel, MwPos to)
{
  MwDungeonDraft *draft = tunnel->draft;
  g_autofree Search *search = g_new (Search, 1);
  search->draft = draft;
  draft->fallbacks++;
  tunnel->applied = true;
  tunnel->at = tunnel->footing;
  mw_tunnel_apply (draft);
  for (int left = mw_draft_distance (draft, tunnel->at, to); left > 0; left -= STRETCH) {
    MwPoint head = mw_draft_point (draft, tunnel->at);
    search->corner = (MwPoint){ head.x - RADIUS, head.y - RADIUS };
    int cell = explore (search, to, MAX (left - STRETCH, 0));
    if (cell < 0)
      return;
    dig_to_cell (search, tunnel, cell);
    mw_tunnel_apply (draft);
  }
}
