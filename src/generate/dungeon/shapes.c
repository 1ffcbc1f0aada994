/* The rooms that are drawn by rule. */
#include "generate/dungeon/rooms.h"

enum { ARM = 3, HUB = 5, GUARD_MENACE = 1 };

static MwPos
middle (const MwDungeonDraft *draft, MwRoom area)
{
  return mw_map_pos (draft->map, area.x + area.width / 2, area.y + area.height / 2);
}

static MwRoom
centred (MwRoom area, int width, int height)
{
  return (MwRoom){ .x = area.x + (area.width - width) / 2,
                   .y = area.y + (area.height - height) / 2,
                   .width = width,
                   .height = height };
}

/* Inner wall on every @pitch-th row and column of @area. */
static void
furnish (MwDungeonDraft *draft, MwRoom area, int pitch)
{
  for (int y = area.y; y < area.y + area.height; y += pitch)
    for (int x = area.x; x < area.x + area.width; x += pitch)
      mw_build_set (draft->build, mw_map_pos (draft->map, x, y), MW_TILE_WALL_INNER);
}

static void
enclose (MwDungeonDraft *draft, MwRoom floor, bool lit)
{
  furnish (draft, centred (floor, floor.width + 2, floor.height + 2), 1);
  mw_draft_place_floor (draft, floor, lit);
}

/* Puts @door in the middle of any wall round @floor. */
static void
add_door (MwDungeonDraft *draft, MwRoom floor, MwTile door)
{
  MwDirection way = mw_draft_any_heading (draft);
  int reach = (way == MW_EAST || way == MW_WEST ? floor.width : floor.height) / 2 + 1;
  mw_build_set (draft->build, middle (draft, floor) + reach * draft->map->step[way], door);
}

/* One tile of treasure behind @door, with a guard and a trap at two corners outside. */
static void
add_cell (MwDungeonDraft *draft, MwRoom area, MwTile door, bool lit)
{
  MwRoom cell = centred (area, 1, 1);
  MwPos pos = middle (draft, cell), corner = draft->map->stride + 2;
  enclose (draft, cell, lit);
  add_door (draft, cell, door);
  mw_draft_reserve (draft, pos, MW_LOT_TREASURE, 0);
  mw_draft_reserve (draft, pos + corner, MW_LOT_MONSTER, GUARD_MENACE);
  mw_draft_reserve (draft, pos - corner, MW_LOT_TRAP, 0);
}

void
mw_room_draw_pillared (MwDungeonDraft *draft, MwRoom area, bool lit)
{
  mw_draft_place_room (draft, area, lit);
  furnish (draft, centred (area, area.width - 2, area.height - 2), 2);
}

void
mw_room_draw_overlapping (MwDungeonDraft *draft, MwRoom area, bool lit)
{
  /* One spans the width and the other the height, and both hold the middle 3x3. */
  MwRoom wide = area, tall = area;
  int above = mw_random_below (&draft->random, area.height / 2);
  int below = mw_random_between (&draft->random, above == 0, (area.height - ARM) / 2);
  int left = mw_random_below (&draft->random, area.width / 2);
  int right = mw_random_between (&draft->random, left == 0, (area.width - ARM) / 2);
  wide.y += above;
  wide.height -= above + below;
  tall.x += left;
  tall.width -= left + right;
  mw_draft_place_room (draft, wide, lit);
  mw_draft_place_room (draft, tall, lit);
}

void
mw_room_draw_cross (MwDungeonDraft *draft, MwRoom area, bool lit)
{
  enum { EMPTY, BLOCKED, CELL, VARIANTS };
  mw_draft_place_room (draft, centred (area, area.width, ARM), lit);
  mw_draft_place_room (draft, centred (area, ARM, area.height), lit);
  int variant = mw_random_below (&draft->random, VARIANTS);
  if (variant == EMPTY)
    return;
  /* A filled centre would part the arms, so a walk goes round it. */
  mw_draft_place_room (draft, centred (area, HUB, HUB), lit);
  if (variant == BLOCKED)
    furnish (draft, centred (area, ARM, ARM), 1);
  else
    add_cell (draft, area, MW_TILE_DOOR_SECRET, lit);
}

static void
add_quarters (MwDungeonDraft *draft, MwRoom inside)
{
  MwPos centre = middle (draft, inside), row = draft->map->stride;
  furnish (draft, centred (inside, inside.width, 1), 1);
  furnish (draft, centred (inside, 1, inside.height), 1);
  int offset = mw_random_between (&draft->random, 2, inside.width / 2 - 1);
  for (int quarter = 0; quarter < 4; quarter++) {
    int across = quarter & 1 ? 1 : -1, down = quarter & 2 ? row : -row;
    mw_build_set (draft->build, centre + offset * across + (inside.height / 2 + 1) * down,
                  MW_TILE_DOOR_SECRET);
    mw_draft_reserve (draft, centre + across + down, quarter % 3 ? MW_LOT_TREASURE : MW_LOT_MONSTER,
                      GUARD_MENACE);
  }
}

void
mw_room_draw_inner (MwDungeonDraft *draft, MwRoom area, bool lit)
{
  enum { EMPTY, CELL, PILLARS, QUARTERS, VARIANTS };
  MwRoom inside = centred (area, area.width - 4, area.height - 4);
  mw_draft_place_room (draft, area, lit);
  enclose (draft, inside, lit);
  int variant = mw_random_below (&draft->random, VARIANTS);
  if (variant == QUARTERS) {
    add_quarters (draft, inside);
    return;
  }
  add_door (draft, inside, MW_TILE_DOOR_SECRET);
  if (variant == CELL) {
    add_cell (draft, inside, MW_TILE_DOOR_LOCKED, lit);
    return;
  }
  if (variant == PILLARS)
    furnish (draft, centred (inside, inside.width - 2, inside.height - 2), 2);
  mw_draft_reserve (draft, middle (draft, inside), MW_LOT_MONSTER, GUARD_MENACE);
}
