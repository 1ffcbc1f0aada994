#include "generate/rogue/route.h"

void
mw_rogue_route_add (MwRogueRoute *route, MwDirection way, int length)
{
  if (length == 0)
    return;
  route->legs[route->count].way = length > 0 ? way : way ^ 2;
  route->legs[route->count++].length = ABS (length);
}

/* Whether @pos is a wall that can take a door, for someone who would enter the room by @inward. */
static bool
takes_door (const MwMap *map, MwPos pos, MwDirection inward, bool tidy)
{
  const guint8 *tile = map->tiles + pos;
  MwPos ahead = map->step[inward], aside = map->step[inward ^ 1];
  if (*tile != (inward & 1 ? MW_TILE_WALL_SIDE : MW_TILE_WALL_ACROSS)
      || !mw_tile_is_room (tile[ahead]))
    return false;
  if (tidy && (mw_tile_is_door (tile[ahead + aside]) || mw_tile_is_door (tile[ahead - aside])))
    return false;
  return !mw_tile_is_door (tile[aside]) && !mw_tile_is_door (tile[-aside]);
}

static bool
may_enter (const MwRogueRoute *route, int x, int y)
{
  const MwRoom *own = route->room;
  if (x < own->x - 1)
    return true;
  bool is_own = x <= own->x + own->width && y >= own->y - 1 && y <= own->y + own->height;
  return !is_own && y < route->unjoined_row;
}

static bool
touches_corridor (const MwMap *map, MwPos pos)
{
  for (int way = 0; way < 4; way++)
    if (map->tiles[pos + map->step[way]] == MW_TILE_PATH)
      return true;
  return false;
}

/* Whether digging @pos would fill a square of four corridor tiles. */
static bool
makes_clump (const MwMap *map, MwPos pos)
{
  const guint8 *tile = map->tiles + pos;
  for (int way = 0; way < 4; way++) {
    MwPos one = map->step[way], other = map->step[(way + 1) % 4];
    if (tile[one] == MW_TILE_PATH && tile[other] == MW_TILE_PATH
        && tile[one + other] == MW_TILE_PATH)
      return true;
  }
  return false;
}

/* Follows the route's legs without digging, until it faces a wall that takes a door (then it sets
 * @arrival) or touches a corridor. Returns how many corridor tiles that takes. Returns 0 if the
 * route hits the border or any other wall, ends in the rock, or is untidy where it must be tidy. */
static int
trace (const MwRogueRoute *route, const MwMap *map, MwPos *arrival)
{
  static const int dx[4] = { 0, 1, 0, -1 }, dy[4] = { -1, 0, 1, 0 };
  int x = route->x, y = route->y, length = 0;
  for (int i = 0; i < route->count; i++) {
    MwDirection way = route->legs[i].way;
    /* The last round only looks ahead: a corridor that faces a wall enters rather than turns. */
    for (int left = route->legs[i].length;; left--) {
      MwPos next = mw_map_pos (map, x + dx[way], y + dy[way]);
      if (takes_door (map, next, way, route->tidy) && may_enter (route, x + dx[way], y + dy[way])) {
        *arrival = next;
        return length;
      }
      if (left == 0)
        break;
      x += dx[way];
      y += dy[way];
      length++;
      if (x < 1 || y < 1 || x > map->width - 2 || y > map->height - 2
          || !mw_tile_is_plain (map->tiles[next]))
        return 0;
      if (map->tiles[next] == MW_TILE_PATH || touches_corridor (map, next))
        return route->tidy && (length < 2 || makes_clump (map, next)) ? 0 : length;
    }
  }
  return 0;
}

bool
mw_rogue_route_dig (const MwRogueRoute *route, MwBuild *build)
{
  const MwMap *map = build->map;
  MwPos pos = mw_map_pos (map, route->x, route->y), arrival = MW_NOWHERE;
  if (!takes_door (map, pos, route->legs[0].way ^ 2, route->tidy))
    return false;
  int length = trace (route, map, &arrival);
  if (length == 0)
    return false;

  mw_build_set (build, pos, MW_TILE_DOOR_CLOSED);
  for (int i = 0; length > 0; i++)
    for (int left = route->legs[i].length; left > 0 && length > 0; left--, length--) {
      pos += map->step[route->legs[i].way];
      mw_build_set (build, pos, MW_TILE_PATH);
    }
  if (arrival != MW_NOWHERE)
    mw_build_set (build, arrival, MW_TILE_DOOR_CLOSED);
  return true;
}
