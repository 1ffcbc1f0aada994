/* Traps, treasure and monsters. Each placement and each room draws from a stream of its own for
 * each kind, so raising a slider adds to what is there instead of dealing it again. */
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
mw_draft_is_empty (const MwDungeonDraft *draft, MwPos pos)
{
  MwPoint at = mw_draft_point (draft, pos);
  return mw_draft_is_floor (draft, at.x, at.y) && !(draft->marks[pos] & MW_MARK_TAKEN);
}

void
mw_draft_put (MwDungeonDraft *draft, MwPos pos, MwThingKind kind, char letter)
{
  MwThing thing = { pos, kind, letter };
  draft->marks[pos] |= MW_MARK_TAKEN;
  g_array_append_val (draft->map->things, thing);
}

static MwLot
lot_of (const MwDungeonDraft *draft, MwPos pos)
{
  MwLot lot = draft->marks[pos] & MW_MARK_LOT;
  if (lot != MW_LOT_ANY)
    return lot;
  return MW_LOT_TRAP
         + mw_scale_bits (mw_random_at (&draft->lots, mw_frozen_place (pos)), MW_LOT_MONSTER);
}

/* @pos itself if it will do, else a random tile near it, else MW_NOWHERE. */
static MwPos
find_space (MwDungeonDraft *draft, MwLot lot, MwPos pos, int columns, int rows)
{
  MwPos space = pos;
  for (int i = 0; i < TRIES; i++) {
    if (mw_draft_is_empty (draft, space) && lot_of (draft, space) == lot)
      return space;
    space = mw_draft_near (draft, pos, columns, rows);
  }
  return MW_NOWHERE;
}

void
mw_draft_place_objects (MwDungeonDraft *draft, MwPos pos, int count)
{
  for (int i = 0; i < count; i++) {
    MwPos space = find_space (draft, MW_LOT_TREASURE, pos, OBJECT_COLUMNS, OBJECT_ROWS);
    bool item = mw_random_percent (&draft->random, ITEM_PERCENT);
    if (space != MW_NOWHERE)
      mw_draft_put (draft, space, item ? MW_THING_ITEM : MW_THING_GOLD, 0);
  }
}

void
mw_draft_place_trap (MwDungeonDraft *draft, MwPos pos, int columns, int rows)
{
  MwPos space = find_space (draft, MW_LOT_TRAP, pos, columns, rows);
  if (space != MW_NOWHERE)
    mw_draft_put (draft, space, MW_THING_TRAP, 0);
}

void
mw_draft_place_traps (MwDungeonDraft *draft, MwPos pos, int columns, int rows, int count)
{
  for (int i = 0; i < count; i++)
    mw_draft_place_trap (draft, pos, columns, rows);
}

/* Five levels down is three ranks up. */
static char
choose_monster (MwDungeonDraft *draft, int menace)
{
  int rank = MIN ((draft->depth - 1) * 3 / 5, DEEPEST_RANK) + menace;
  rank += mw_random_below (&draft->random, 3);
  rank += mw_random_below (&draft->random, 2);
  rank += mw_random_percent (&draft->random, STRAY_PERCENT);
  return monsters[MIN (rank, (int) strlen (monsters) - 1)];
}

void
mw_draft_place_monsters (MwDungeonDraft *draft, MwPos pos, int count, int menace)
{
  for (int i = 0; i < count; i++) {
    MwPos space = find_space (draft, MW_LOT_MONSTER, pos, 1, 1);
    char letter = choose_monster (draft, menace);
    if (space != MW_NOWHERE)
      mw_draft_put (draft, space, MW_THING_MONSTER, letter);
  }
}

static void
grant (MwDungeonDraft *draft, MwPlacement placement, int count, int trap_reach)
{
  if (placement.lot == MW_LOT_TRAP)
    mw_draft_place_traps (draft, placement.pos, trap_reach, trap_reach, count);
  else if (placement.lot == MW_LOT_TREASURE)
    mw_draft_place_objects (draft, placement.pos, count);
  else
    mw_draft_place_monsters (draft, placement.pos, count, placement.menace);
}

/* Starts the @n-th stream of @streams, and rounds @hundredths up or down by chance. */
static int
begin_batch (MwDungeonDraft *draft, const MwRandom *streams, guint64 n, int hundredths)
{
  draft->random.state = mw_random_at (streams, n);
  return (hundredths + mw_random_below (&draft->random, 100)) / 100;
}

static void
stock_room (MwDungeonDraft *draft, const MwRoom *room, MwLot lot, int count)
{
  for (int i = 0; i < count; i++) {
    int x = room->x + mw_random_below (&draft->random, room->width);
    int y = room->y + mw_random_below (&draft->random, room->height);
    grant (draft, (MwPlacement){ mw_map_pos (draft->map, x, y), lot, 0 }, 1, TRAP_OVERREACH);
  }
}

bool
mw_draft_place_contents (MwDungeonDraft *draft)
{
  const GArray *rooms = draft->map->rooms;
  for (MwLot lot = MW_LOT_TRAP; lot <= MW_LOT_MONSTER; lot++) {
    if (!mw_build_progress (draft->build, lot, MW_LOT_MONSTER))
      return false;
    int amount = mw_build_param (draft->build, lots[lot].param);
    MwRandom streams = mw_build_random (draft->build, lots[lot].param);
    for (guint i = 0; i < draft->placements->len; i++) {
      MwPlacement placement = g_array_index (draft->placements, MwPlacement, i);
      if (placement.lot == lot)
        grant (draft, placement, begin_batch (draft, &streams, rooms->len + i, amount), 2);
    }
    for (guint i = 0; i < rooms->len; i++)
      stock_room (draft, &g_array_index (rooms, MwRoom, i), lot,
                  begin_batch (draft, &streams, i, amount * lots[lot].per_room / 100));
  }
  return true;
}
