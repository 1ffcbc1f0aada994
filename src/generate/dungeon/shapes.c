/* The rooms that are drawn by rule. */
#include "generate/dungeon/rooms.h"

enum { ARM = 3, HUB = 5, GUARD_MENACE = 1 };

static MwPos
middle (const MwLevel *level, MwRoom area)
{
  return mw_map_pos (level->map, area.x + area.width / 2, area.y + area.height / 2);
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
furnish (MwLevel *level, MwRoom area, int pitch)
{
  for (int y = area.y; y < area.y + area.height; y += pitch)
    for (int x = area.x; x < area.x + area.width; x += pitch)
      mw_build_set (level->build, mw_map_pos (level->map, x, y), MW_TILE_WALL_INNER);
}

static void
enclose (MwLevel *level, MwRoom floor, bool lit)
{
  furnish (level, centred (floor, floor.width + 2, floor.height + 2), 1);
  mw_level_place_floor (level, floor, lit);
}

/* Puts @door in the middle of any wall round @floor. */
static void
add_door (MwLevel *level, MwRoom floor, MwTile door)
{
  MwDirection way = mw_level_any_heading (level);
  int reach = (way == MW_EAST || way == MW_WEST ? floor.width : floor.height) / 2 + 1;
  mw_build_set (level->build, middle (level, floor) + reach * level->map->step[way], door);
}

/* One tile of treasure behind @door, with a guard and a trap at two corners outside. */
static void
add_cell (MwLevel *level, MwRoom area, MwTile door, bool lit)
{
  MwRoom cell = centred (area, 1, 1);
  MwPos pos = middle (level, cell), corner = level->map->stride + 2;
  enclose (level, cell, lit);
  add_door (level, cell, door);
  mw_level_wish (level, pos, MW_LOT_TREASURE, 0);
  mw_level_wish (level, pos + corner, MW_LOT_MONSTER, GUARD_MENACE);
  mw_level_wish (level, pos - corner, MW_LOT_TRAP, 0);
}

void
mw_room_draw_pillared (MwLevel *level, MwRoom area, bool lit)
{
  mw_level_place_room (level, area, lit);
  furnish (level, centred (area, area.width - 2, area.height - 2), 2);
}

void
mw_room_draw_overlapping (MwLevel *level, MwRoom area, bool lit)
{
  /* One spans the width and the other the height, and both hold the middle 3x3. */
  MwRoom wide = area, tall = area;
  int above = mw_random_below (&level->random, area.height / 2);
  int below = mw_random_between (&level->random, above == 0, (area.height - ARM) / 2);
  int left = mw_random_below (&level->random, area.width / 2);
  int right = mw_random_between (&level->random, left == 0, (area.width - ARM) / 2);
  wide.y += above;
  wide.height -= above + below;
  tall.x += left;
  tall.width -= left + right;
  mw_level_place_room (level, wide, lit);
  mw_level_place_room (level, tall, lit);
}

void
mw_room_draw_cross (MwLevel *level, MwRoom area, bool lit)
{
  enum { EMPTY, BLOCKED, CELL, VARIANTS };
  mw_level_place_room (level, centred (area, area.width, ARM), lit);
  mw_level_place_room (level, centred (area, ARM, area.height), lit);
  int variant = mw_random_below (&level->random, VARIANTS);
  if (variant == EMPTY)
    return;
  /* A filled centre would part the arms, so a walk goes round it. */
  mw_level_place_room (level, centred (area, HUB, HUB), lit);
  if (variant == BLOCKED)
    furnish (level, centred (area, ARM, ARM), 1);
  else
    add_cell (level, area, MW_TILE_DOOR_SECRET, lit);
}

static void
add_quarters (MwLevel *level, MwRoom inside)
{
  MwPos centre = middle (level, inside), row = level->map->stride;
  furnish (level, centred (inside, inside.width, 1), 1);
  furnish (level, centred (inside, 1, inside.height), 1);
  int offset = mw_random_between (&level->random, 2, inside.width / 2 - 1);
  for (int quarter = 0; quarter < 4; quarter++) {
    int across = quarter & 1 ? 1 : -1, down = quarter & 2 ? row : -row;
    mw_build_set (level->build, centre + offset * across + (inside.height / 2 + 1) * down,
                  MW_TILE_DOOR_SECRET);
    mw_level_wish (level, centre + across + down, quarter % 3 ? MW_LOT_TREASURE : MW_LOT_MONSTER,
                   GUARD_MENACE);
  }
}

void
mw_room_draw_inner (MwLevel *level, MwRoom area, bool lit)
{
  enum { EMPTY, CELL, PILLARS, QUARTERS, VARIANTS };
  MwRoom inside = centred (area, area.width - 4, area.height - 4);
  mw_level_place_room (level, area, lit);
  enclose (level, inside, lit);
  int variant = mw_random_below (&level->random, VARIANTS);
  if (variant == QUARTERS) {
    add_quarters (level, inside);
    return;
  }
  add_door (level, inside, MW_TILE_DOOR_SECRET);
  if (variant == CELL) {
    add_cell (level, inside, MW_TILE_DOOR_LOCKED, lit);
    return;
  }
  if (variant == PILLARS)
    furnish (level, centred (inside, inside.width - 2, inside.height - 2), 2);
  mw_level_wish (level, middle (level, inside), MW_LOT_MONSTER, GUARD_MENACE);
}
