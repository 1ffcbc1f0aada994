/* Where the corridors of a rogue level go. There are two rounds over the rooms, in reading order.
 * In the first, each room digs to the room on its left or above, which is joined already, so the
 * level ends up connected. In the second, a room may dig one more corridor to any neighbour, which
 * makes a loop. A corridor is straight or shaped like an L, a Z or a U between random spots on two
 * walls. One that does not fit is drawn again, so no search of the map is needed. */
#include "generate/rogue/rogue.h"
#include "generate/rogue/route.h"

enum { TRIES = 12 };

/* The room whose turn it is. */
typedef struct {
  MwBuild *build;
  const MwRoguePlan *plan;
  const MwRogueBand *band;
  int slot;
  MwRoom *room;
  int unjoined_row;
  MwRandom random;
} Digger;

/* A tile of a room's wall, and the side of the room that it is on. */
typedef struct {
  int x, y;
  MwDirection side;
} Spot;

static int
wall_length (const MwRoom *room, MwDirection side)
{
  return side & 1 ? room->height : room->width;
}

static Spot
spot_on (const MwRoom *room, MwDirection side, int index)
{
  if (side & 1)
    return (Spot){ side == MW_EAST ? room->x + room->width : room->x - 1, room->y + index, side };
  return (Spot){ room->x + index, side == MW_SOUTH ? room->y + room->height : room->y - 1, side };
}

static Spot
random_spot (Digger *digger, const MwRoom *room, MwDirection side)
{
  return spot_on (room, side, mw_random_below (&digger->random, wall_length (room, side)));
}

/* How far @to lies beyond @from, going @way. */
static int
offset (Spot from, Spot to, MwDirection way)
{
  int change = way & 1 ? to.x - from.x : to.y - from.y;
  return way == MW_EAST || way == MW_SOUTH ? change : -change;
}

static int
doors_on (const Digger *digger, MwDirection side)
{
  const MwMap *map = digger->build->map;
  int doors = 0;
  for (int i = 0; i < wall_length (digger->room, side); i++) {
    Spot spot = spot_on (digger->room, side, i);
    doors += mw_tile_is_door (map->tiles[mw_map_pos (map, spot.x, spot.y)]);
  }
  return doors;
}

/* The room in the next slot toward @way, or NULL. */
static const MwRoom *
neighbour (const Digger *digger, MwDirection way)
{
  const MwMap *map = digger->build->map;
  const MwRogueBand *band = digger->band;
  int slot = digger->slot + (way == MW_EAST ? 1 : -1);
  if (!(way & 1)) {
    int index = (int) (band - digger->plan->bands) + (way == MW_SOUTH ? 1 : -1);
    if (index < 0 || index == digger->plan->count)
      return NULL;
    band = &digger->plan->bands[index];
    slot = (digger->room->x + digger->room->width / 2) * band->count / map->width;
  }
  return slot < 0 || slot == band->count ? NULL
                                         : &g_array_index (map->rooms, MwRoom, band->first + slot);
}

static MwRogueRoute
route_from (const Digger *digger, Spot door, bool tidy)
{
  return (MwRogueRoute){ .room = digger->room,
                         .x = door.x,
                         .y = door.y,
                         .unjoined_row = digger->unjoined_row,
                         .tidy = tidy };
}

/* Digs @out tiles straight from @door, sideways until level with @aim, and on to it. */
static bool
dig_toward (Digger *digger, Spot door, int out, Spot aim, bool tidy)
{
  MwRogueRoute route = route_from (digger, door, tidy);
  MwDirection aside = door.side ^ 1;
  mw_rogue_route_add (&route, door.side, out);
  mw_rogue_route_add (&route, aside, offset (door, aim, aside));
  mw_rogue_route_add (&route, door.side, offset (door, aim, door.side) - out);
  return mw_rogue_route_dig (&route, digger->build);
}

/* One try from a random spot on the room's @side to one on the @far_side of @target. */
static bool
try_between (Digger *digger, MwDirection side, const MwRoom *target, MwDirection far_side)
{
  Spot door = random_spot (digger, digger->room, side);
  Spot aim = random_spot (digger, target, far_side);
  int out = offset (door, aim, side);
  if (far_side == side) {
    if (ABS (offset (door, aim, side ^ 1)) < 2)
      return false;
    out = MAX (out, 0) + mw_random_between (&digger->random, 2, 3);
  } else if (far_side == (side ^ 2) && out >= 2) {
    int clear = out >= 4 ? 2 : 1; /* bend away from both walls where there is space */
    out = mw_random_between (&digger->random, clear, out - clear);
  }
  return out > 0 && dig_toward (digger, door, out, aim, true);
}

/* Joins the room to the one on its left or above. The rock between slots is always clear, and the
 * far wall has either space for a door or a door whose corridor can be met: this cannot fail. */
static void
dig_first (Digger *digger)
{
  MwDirection way = mw_random_percent (&digger->random, 50) ? MW_WEST : MW_NORTH;
  if (!neighbour (digger, way))
    way = way == MW_WEST ? MW_NORTH : MW_WEST;
  const MwRoom *target = neighbour (digger, way);
  for (int i = 0; i < TRIES; i++)
    if (try_between (digger, way, target, way ^ 2))
      return;

  Spot door = random_spot (digger, digger->room, way);
  int out = way == MW_WEST ? 1 : door.y - (digger->band->top - 1);
  for (int i = 0; i < wall_length (target, way); i++)
    if (dig_toward (digger, door, out, spot_on (target, way ^ 2, i), false))
      return;
  g_assert_not_reached ();
}

/* Tries to face a neighbour from a wall with no door yet, which looks best. */
static bool
dig_from_bare_wall (Digger *digger)
{
  int first = mw_random_below (&digger->random, 4);
  for (int i = 0; i < 4; i++) {
    MwDirection way = (first + i) % 4;
    const MwRoom *target = neighbour (digger, way);
    if (!target || doors_on (digger, way) > 0)
      continue;
    for (int k = 0; k < TRIES / 4; k++)
      if (try_between (digger, way, target, way ^ 2))
        return true;
  }
  return false;
}

static bool
dig_from_any_wall (Digger *digger)
{
  for (int i = 0; i < 8 * TRIES; i++) {
    const MwRoom *target = neighbour (digger, mw_random_below (&digger->random, 4));
    MwDirection side = mw_random_below (&digger->random, 4);
    MwDirection far_side = mw_random_below (&digger->random, 4);
    if (target && (i >= 4 * TRIES || doors_on (digger, side) == 0)
        && try_between (digger, side, target, far_side))
      return true;
  }
  return false;
}

/* From @door along the outside of the room's own walls, turning by @turn at each corner. */
static bool
dig_round (Digger *digger, Spot door, int turn)
{
  MwRogueRoute route = route_from (digger, door, false);
  MwDirection way = (door.side + turn) % 4;
  mw_rogue_route_add (&route, door.side, 1);
  mw_rogue_route_add (&route, way, offset (door, spot_on (digger->room, way, 0), way) + 1);
  for (int i = 0; i < 4; i++) {
    way = (way + turn) % 4;
    mw_rogue_route_add (&route, way, wall_length (digger->room, way ^ 1) + 3);
  }
  return mw_rogue_route_dig (&route, digger->build);
}

/* The last resort in a crowded map: from every spot, round the room to one of its corridors. */
static bool
dig_round_room (Digger *digger)
{
  for (int side = 0; side < 4; side++)
    for (int i = 0; i < wall_length (digger->room, side); i++) {
      Spot door = spot_on (digger->room, side, i);
      if (dig_round (digger, door, 1) || dig_round (digger, door, 3))
        return true;
    }
  return false;
}

/* Whether the room has more doors than it started itself. Where no new door fits, as on the
 * smallest maps, a door made by another room's corridor counts as started by this room too. */
static bool
has_unclaimed_door (const Digger *digger)
{
  int doors = 0;
  for (int side = 0; side < 4; side++)
    doors += doors_on (digger, side);
  return doors > digger->room->doors_started;
}

static void
start_another_door (Digger *digger)
{
  digger->room->doors_started += dig_from_bare_wall (digger) || dig_from_any_wall (digger)
                                 || dig_round_room (digger) || has_unclaimed_door (digger);
}

static void
join_room (Digger *digger)
{
  if (digger->band->first + digger->slot == 0)
    return; /* the first room has nothing to join yet; add_loops() starts its corridor */
  digger->unjoined_row = digger->band->top;
  dig_first (digger);
  digger->room->doors_started = 1;
}

static void
add_loops (Digger *digger)
{
  bool second = mw_random_percent (&digger->random, mw_build_param (digger->build, "second-door"));
  digger->unjoined_row = G_MAXINT;
  if (digger->room->doors_started == 0)
    start_another_door (digger);
  if (second)
    start_another_door (digger);
}

/* Each room draws from a stream of its own, so that one more second door moves few of the others.
 */
static bool
visit_rooms (MwBuild *build, const MwRoguePlan *plan, const char *stream, void (*visit) (Digger *))
{
  GArray *rooms = build->map->rooms;
  MwRandom seeds = mw_build_random (build, stream);
  Digger digger = { .build = build, .plan = plan };
  for (digger.band = plan->bands; digger.band < plan->bands + plan->count; digger.band++) {
    if (!mw_build_progress (build, digger.band->first, rooms->len))
      return false;
    for (digger.slot = 0; digger.slot < digger.band->count; digger.slot++) {
      digger.room = &g_array_index (rooms, MwRoom, digger.band->first + digger.slot);
      digger.random.state = mw_random_next (&seeds);
      visit (&digger);
    }
  }
  return true;
}

bool
mw_rogue_dig_corridors (MwBuild *build, const MwRoguePlan *plan)
{
  return visit_rooms (build, plan, "rogue-joins", join_room)
         && visit_rooms (build, plan, "rogue-loops", add_loops);
}
