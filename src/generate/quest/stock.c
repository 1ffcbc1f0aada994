/* What stands in the rooms. Stairs, keys, rewards and the guardian have places of their own. Every
 * other floor tile is allotted to one kind of contents, and each room draws each kind from a stream
 * of its own, so raising a slider adds to what is there and moves nothing. */
#include "generate/quest/plan.h"

enum { TRIES = 24, ITEM_PERCENT = 50 };

static const char monsters[] = "rbksgzwtd"; /* from the weakest */
enum { STRONGEST = sizeof monsters - 2, FIRST_GUARDIAN = 3, RANKS_AT_ONCE = 3 };

typedef enum { TRAPS, TREASURE, MONSTERS, LOTS } Lot;
typedef enum { FIRST, ON_THE_WAY, SIDE, WITH_KEY, SECRET, LAST, VERY_LAST, ROLES } Role;

static const char *const lot_params[LOTS] = { "traps", "treasure", "monsters" };

/* In hundredths, at the normal amount; besides a side room's reward and the guardian. */
static const int amounts[ROLES][LOTS] = {
  [FIRST] = { 0, 0, 0 },         [ON_THE_WAY] = { 35, 25, 70 }, [SIDE] = { 40, 50, 55 },
  [WITH_KEY] = { 50, 30, 110 },  [SECRET] = { 40, 200, 0 },     [LAST] = { 0, 100, 60 },
  [VERY_LAST] = { 0, 500, 100 },
};

typedef struct {
  MwQuestPlan *plan;
  MwMap *map;
  int percents[LOTS];
  int guardian; /* its rank; every other monster's is lower */
} Stock;

static void
put (const Stock *stock, MwPos pos, MwThingKind kind, char letter)
{
  MwThing thing = { pos, kind, letter };
  stock->plan->marks[pos] = true;
  g_array_append_val (stock->map->things, thing);
}

static bool
is_free (const MwMap *map, MwPos pos, const void *marks)
{
  return mw_tile_is_room (map->tiles[pos]) && !((const guint8 *) marks)[pos];
}

static bool
is_doorstep (const MwMap *map, MwPos pos)
{
  for (int way = 0; way < 4; way++) {
    MwTile tile = map->tiles[pos + map->step[way]];
    if (mw_tile_is_open (tile) && !mw_tile_is_room (tile))
      return true;
  }
  return false;
}

/* Keeps the free floor that is nearest to (@x, @y) for one thing. */
static MwPos
reserve (const Stock *stock, int x, int y)
{
  MwPos pos = mw_map_nearest (stock->map, x, y, is_free, stock->plan->marks);
  stock->plan->marks[pos] = true;
  return pos;
}

static MwPos
find_spot (const Stock *stock, const MwQuestRoom *room, Lot lot, MwRandom *random)
{
  for (int i = 0; i < TRIES; i++) {
    int x = mw_random_below (random, mw_box_size (&room->floor, 0));
    int y = mw_random_below (random, mw_box_size (&room->floor, 1));
    MwPos pos = mw_map_pos (stock->map, room->floor.low[0] + x, room->floor.low[1] + y);
    if ((Lot) ((x + 2 * y) % LOTS) == lot && is_free (stock->map, pos, stock->plan->marks)
        && !is_doorstep (stock->map, pos))
      return pos;
  }
  return MW_NOWHERE;
}

static void
put_any (const Stock *stock, MwPos pos, Lot lot, MwRandom *random)
{
  int weakest = MAX (stock->guardian - 1 - RANKS_AT_ONCE, 0);
  if (lot == MONSTERS)
    put (stock, pos, MW_THING_MONSTER, monsters[weakest + mw_random_below (random, RANKS_AT_ONCE)]);
  else if (lot == TREASURE)
    put (stock, pos, mw_random_percent (random, ITEM_PERCENT) ? MW_THING_ITEM : MW_THING_GOLD, 0);
  else
    put (stock, pos, MW_THING_TRAP, 0);
}

static MwRandom
stream_for (const MwQuestRoom *room, Lot lot, int n)
{
  return (MwRandom){ mw_quest_hash (room->id, MW_ASK_CONTENTS, n * LOTS + (int) lot) };
}

static Role
role_of (const Stock *stock, const MwQuestRoom *room)
{
  if (room == &stock->plan->rooms[stock->plan->ends[MW_QUEST_LAST]])
    return stock->map->last_floor ? VERY_LAST : LAST;
  if (room->aside == 0)
    return room->depth == 0 ? FIRST : ON_THE_WAY;
  return room->secret ? SECRET : room->key >= 0 ? WITH_KEY : SIDE;
}

/* The guardian stands beside the stairs, on the side of the door. */
static void
place_guardian (const Stock *stock, const MwQuestRoom *room)
{
  const MwQuestLink *link = mw_quest_link (stock->plan, room->link);
  const int *door = link->doors[link->rooms[0] == room->parent].low;
  int at[2] = { stock->plan->stairs[MW_QUEST_LAST][0], stock->plan->stairs[MW_QUEST_LAST][1] };
  int axis = ABS (door[1] - at[1]) > ABS (door[0] - at[0]);
  at[axis] += door[axis] > at[axis] ? 1 : -1;
  MwPos pos = reserve (stock, at[0], at[1]);
  if (stock->percents[MONSTERS] > 0)
    put (stock, pos, MW_THING_MONSTER, monsters[stock->guardian]);
}

/* A side room has its key, or else a reward, in its middle. */
static void
place_prize (const Stock *stock, const MwQuestRoom *room)
{
  const MwBox *floor = &room->floor;
  MwPos pos =
    reserve (stock, (floor->low[0] + floor->high[0]) / 2, (floor->low[1] + floor->high[1]) / 2);
  MwRandom random = stream_for (room, TREASURE, -1);
  if (room->key >= 0)
    put (stock, pos, MW_THING_KEY + room->key, 0);
  else if (stock->percents[TREASURE] > 0)
    put_any (stock, pos, TREASURE, &random);
}

static void
stock_room (const Stock *stock, const MwQuestRoom *room)
{
  Role role = role_of (stock, room);
  if (role == LAST || role == VERY_LAST)
    place_guardian (stock, room);
  if (room->aside > 0)
    place_prize (stock, room);
  for (Lot lot = 0; lot < LOTS; lot++) {
    MwRandom random = stream_for (room, lot, 0);
    int count =
      (amounts[role][lot] * stock->percents[lot] / 100 + mw_random_below (&random, 100)) / 100;
    for (int n = 1; n <= count; n++) {
      random = stream_for (room, lot, n);
      MwPos pos = find_spot (stock, room, lot, &random);
      if (pos != MW_NOWHERE)
        put_any (stock, pos, lot, &random);
    }
  }
}

bool
mw_quest_stock_rooms (MwQuestPlan *plan)
{
  MwMap *map = plan->build->map;
  int level = mw_build_param (plan->build, "level");
  map->last_floor = level == mw_build_param (plan->build, "levels");
  Stock stock = { .plan = plan, .map = map };
  stock.guardian = MIN (FIRST_GUARDIAN + level - 1, STRONGEST - 1) + map->last_floor;
  for (Lot lot = 0; lot < LOTS; lot++)
    stock.percents[lot] = mw_build_param (plan->build, lot_params[lot]);
  memset (plan->marks, false, map->size);
  put (&stock, map->start, MW_THING_STAIRS_UP, 0);
  put (&stock, map->goal, MW_THING_STAIRS_DOWN, 0);
  for (guint i = 0; i < plan->order->len; i++)
    stock_room (&stock, mw_quest_room (plan, i));
  mw_map_index_locks (map);
  return true;
}
