/* Streaks of magma and quartz. They replace plain rock only, so they change no way through. */
#include "generate/dungeon/level.h"

enum { TILES_A_STEP = 5, SPREAD = 5, VEER_PERCENT = 8, TREASURE_PERCENT = 2, QUARTZ_IN_TEN = 4 };
enum { CENTRE_PART = 6 }; /* a vein starts within this part of each side from the centre */

static const MwPoint compass[] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                   { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };

void
mw_level_add_vein (MwLevel *level, MwTile mineral, MwTile treasure)
{
  const MwMap *map = level->map;
  MwPos centre = mw_map_pos (map, map->width / 2, map->height / 2);
  MwPoint at = mw_level_point (
    level, mw_level_near (level, centre, map->width / CENTRE_PART, map->height / CENTRE_PART));
  /* It strays at most one point from its first heading, so it cannot circle. */
  int course = mw_random_below (&level->random, 8), heading = course;
  while (mw_level_within_border (level, at.x, at.y)) {
    for (int i = 0; i < TILES_A_STEP; i++) {
      MwPos pos = mw_level_near (level, mw_map_pos (map, at.x, at.y), SPREAD, SPREAD);
      bool rich = mw_random_percent (&level->random, TREASURE_PERCENT);
      if (pos != MW_NOWHERE && map->tiles[pos] == MW_TILE_WALL)
        mw_build_set (level->build, pos, rich ? treasure : mineral);
    }
    if (mw_random_percent (&level->random, VEER_PERCENT))
      heading = (course + mw_random_between (&level->random, 7, 9)) % 8;
    at.x += compass[heading].x;
    at.y += compass[heading].y;
  }
}

bool
mw_level_add_veins (MwLevel *level)
{
  int count = mw_build_param (level->build, "veins");
  level->random = mw_build_random (level->build, "veins");
  for (int i = 0; i < count; i++) {
    if (!mw_build_progress (level->build, i, count))
      return false;
    if (i * QUARTZ_IN_TEN % 10 < QUARTZ_IN_TEN)
      mw_level_add_vein (level, MW_TILE_QUARTZ, MW_TILE_QUARTZ_TREASURE);
    else
      mw_level_add_vein (level, MW_TILE_MAGMA, MW_TILE_MAGMA_TREASURE);
  }
  return true;
}
