/* Each corner of a tile in the room has a cost, and the cheapest wins. From the dearest: a symbol
 * under the number, anything but the room's floor under it, a symbol close by (where the screen's
 * larger numbers reach), and distance from the usual place. In a room that is packed with things,
 * the number thus moves onto the wall. */
#include "render/numbers.h"

enum { COVERED = 1 << 16, OFF_FLOOR = 1 << 10, CROWDED = 1 << 6, SEARCH = 12 };

static bool
has_symbol (const MwMap *map, MwPos pos)
{
  return mw_tiles[map->tiles[pos]].symbol || pos == map->start || pos == map->goal
         || pos == map->farthest || mw_map_thing_at (map, pos);
}

/* Stops counting at @enough. */
static int
cost_at (const MwMap *map, int x, int y, int cost, int enough)
{
  for (int i = 0; i < 16 && cost < enough; i++) {
    int dx = i % 4 - 2, dy = i / 4 - 2;
    MwPos pos = mw_map_pos (map, x + dx, y + dy);
    bool under = (dx == -1 || dx == 0) && (dy == -1 || dy == 0);
    if (has_symbol (map, pos))
      cost += under ? COVERED : CROWDED;
    if (under && !mw_tile_is_room (map->tiles[pos]))
      cost += OFF_FLOOR;
  }
  return cost;
}

/* A room that was added may lie over @room, whose number must not stand in it. */
static int
cost_of_trespass (const MwMap *map, const MwRoom *room, int x, int y)
{
  int index = map->unedited && mw_map_is_level (map) ? mw_map_room_at (map, x, y) : -1;
  const MwRoom *there = index < 0 ? room : &g_array_index (map->rooms, MwRoom, index);
  return there->x == room->x && there->y == room->y ? 0 : 8 * OFF_FLOOR;
}

MwPos
mw_number_usual_place (const MwMap *map, const MwRoom *room)
{
  return mw_map_pos (map, room->x + room->width / 2, room->y + 1);
}

MwPos
mw_number_place (const MwMap *map, const MwRoom *room)
{
  MwPos best = mw_number_usual_place (map, room);
  int usual_x = mw_map_x (map, best), usual_y = mw_map_y (map, best);
  int least =
    cost_at (map, usual_x, usual_y, cost_of_trespass (map, room, usual_x, usual_y), G_MAXINT);
  int left = MAX (MAX (room->x - 1, usual_x - SEARCH), 1), top = MAX (room->y - 1, 1);
  int right = MIN (MIN (room->x + room->width + 1, usual_x + SEARCH), map->width - 1);
  int bottom = MIN (MIN (room->y + room->height + 1, usual_y + SEARCH), map->height - 1);
  for (int y = top; y <= bottom && least > 0; y++)
    for (int x = left; x <= right; x++) {
      int cost = cost_at (map, x, y, 2 * ABS (x - usual_x) + ABS (y - usual_y), least);
      cost += cost < least ? cost_of_trespass (map, room, x, y) : 0;
      if (cost < least) {
        least = cost;
        best = mw_map_pos (map, x, y);
      }
    }
  return best;
}
