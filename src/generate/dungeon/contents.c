/* Traps, treasure and monsters. Each wish and each room draws from a stream of its own for each
 * kind, so raising a slider adds to what is there instead of dealing it again. */
#include "generate/dungeon/contents.h"

enum { OBJECT_COLUMNS = 3, OBJECT_ROWS = 2, ITEM_PERCENT = 75, TRIES = 16 };
enum { TRAP_OVERREACH = 4 }; /* a room's traps may lie this far out in its corridors */
enum { DEEPEST_RANK = 6, STRAY_PERCENT = 3 };

static const char monsters[] = "rbksgzwtd"; /* from the weakest */

static const struct {
  const char *param;
  int per_room; /* hundredths, at the normal amount */
} lots[] = {
  [MW_LOT_TRAP] = { "traps", 35 },
  [MW_LOT_TREASURE] = { "treasure", 70 },
  [MW_LOT_MONSTER] = { "monsters", 55 },
};

bool
mw_level_is_empty (const MwLevel *level, MwPos pos)
{
  MwPoint at = mw_level_point (level, pos);
  return mw_level_is_floor (level, at.x, at.y) && !(level->marks[pos] & MW_MARK_TAKEN);
}

void
mw_level_put (MwLevel *level, MwPos pos, MwThingKind kind, char letter)
{
  MwThing thing = { pos, kind, letter };
  level->marks[pos] |= MW_MARK_TAKEN;
  g_array_append_val (level->map->things, thing);
}

static MwLot
lot_of (const MwLevel *level, MwPos pos)
{
  MwLot lot = level->marks[pos] & MW_MARK_LOT;
  if (lot != MW_LOT_ANY)
    return lot;
  return MW_LOT_TRAP
         + mw_scale_bits (mw_random_at (&level->lots, mw_frozen_place (pos)), MW_LOT_MONSTER);
}

/* @pos itself if it will do, else a random tile near it, else MW_NOWHERE. */
static MwPos
find_space (MwLevel *level, MwLot lot, MwPos pos, int columns, int rows)
{
  MwPos space = pos;
  for (int i = 0; i < TRIES; i++) {
    if (mw_level_is_empty (level, space) && lot_of (level, space) == lot)
      return space;
    space = mw_level_near (level, pos, columns, rows);
  }
  return MW_NOWHERE;
}

void
mw_level_place_objects (MwLevel *level, MwPos pos, int count)
{
  for (int i = 0; i < count; i++) {
    MwPos space = find_space (level, MW_LOT_TREASURE, pos, OBJECT_COLUMNS, OBJECT_ROWS);
    bool item = mw_random_percent (&level->random, ITEM_PERCENT);
    if (space != MW_NOWHERE)
      mw_level_put (level, space, item ? MW_THING_ITEM : MW_THING_GOLD, 0);
  }
}

void
mw_level_place_trap (MwLevel *level, MwPos pos, int columns, int rows)
{
  MwPos space = find_space (level, MW_LOT_TRAP, pos, columns, rows);
  if (space != MW_NOWHERE)
    mw_level_put (level, space, MW_THING_TRAP, 0);
}

void
mw_level_place_traps (MwLevel *level, MwPos pos, int columns, int rows, int count)
{
  for (int i = 0; i < count; i++)
    mw_level_place_trap (level, pos, columns, rows);
}

/* Five levels down is three ranks up. */
static char
choose_monster (MwLevel *level, int menace)
{
  int rank = MIN ((level->depth - 1) * 3 / 5, DEEPEST_RANK) + menace;
  rank += mw_random_below (&level->random, 3);
  rank += mw_random_below (&level->random, 2);
  rank += mw_random_percent (&level->random, STRAY_PERCENT);
  return monsters[MIN (rank, (int) strlen (monsters) - 1)];
}

void
mw_level_place_monsters (MwLevel *level, MwPos pos, int count, int menace)
{
  for (int i = 0; i < count; i++) {
    MwPos space = find_space (level, MW_LOT_MONSTER, pos, 1, 1);
    char letter = choose_monster (level, menace);
    if (space != MW_NOWHERE)
      mw_level_put (level, space, MW_THING_MONSTER, letter);
  }
}

static void
grant (MwLevel *level, MwWish wish, int count, int trap_reach)
{
  if (wish.lot == MW_LOT_TRAP)
    mw_level_place_traps (level, wish.pos, trap_reach, trap_reach, count);
  else if (wish.lot == MW_LOT_TREASURE)
    mw_level_place_objects (level, wish.pos, count);
  else
    mw_level_place_monsters (level, wish.pos, count, wish.menace);
}

/* Starts the @n-th stream of @streams, and rounds @hundredths up or down by chance. */
static int
begin_batch (MwLevel *level, const MwRandom *streams, guint64 n, int hundredths)
{
  level->random.state = mw_random_at (streams, n);
  return (hundredths + mw_random_below (&level->random, 100)) / 100;
}

static void
stock_room (MwLevel *level, const MwRoom *room, MwLot lot, int count)
{
  for (int i = 0; i < count; i++) {
    int x = room->x + mw_random_below (&level->random, room->width);
    int y = room->y + mw_random_below (&level->random, room->height);
    grant (level, (MwWish){ mw_map_pos (level->map, x, y), lot, 0 }, 1, TRAP_OVERREACH);
  }
}

bool
mw_level_place_contents (MwLevel *level)
{
  const GArray *rooms = level->map->rooms;
  for (MwLot lot = MW_LOT_TRAP; lot <= MW_LOT_MONSTER; lot++) {
    if (!mw_build_progress (level->build, lot, MW_LOT_MONSTER))
      return false;
    int amount = mw_build_param (level->build, lots[lot].param);
    MwRandom streams = mw_build_random (level->build, lots[lot].param);
    for (guint i = 0; i < level->wishes->len; i++) {
      MwWish wish = g_array_index (level->wishes, MwWish, i);
      if (wish.lot == lot)
        grant (level, wish, begin_batch (level, &streams, rooms->len + i, amount), 2);
    }
    for (guint i = 0; i < rooms->len; i++)
      stock_room (level, &g_array_index (rooms, MwRoom, i), lot,
                  begin_batch (level, &streams, i, amount * lots[lot].per_room / 100));
  }
  return true;
}
