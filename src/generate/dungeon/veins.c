/* Streaks of magma and quartz. They replace plain rock only, so they change no way through. */
#include "generate/dungeon/draft.h"

enum { TILES_A_STEP = 5, SPREAD = 5, VEER_PERCENT = 8, TREASURE_PERCENT = 2, QUARTZ_IN_TEN = 4 };
enum { CENTRE_PART = 6 }; /* a vein starts within this part of each side from the centre */

static const MwPoint compass[] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                   { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };

void
mw_draft_add_vein (MwDungeonDraft *draft, MwTile mineral, MwTile treasure)
{
  const MwMap *map = draft->map;
  MwPos centre = mw_map_pos (map, map->width / 2, map->height / 2);
  MwPoint at = mw_draft_point (
    draft, mw_draft_near (draft, centre, map->width / CENTRE_PART, map->height / CENTRE_PART));
  /* It strays at most one point from its first heading, so it cannot circle. */
  int course = mw_random_below (&draft->random, 8), heading = course;
  while (mw_draft_within_border (draft, at.x, at.y)) {
    for (int i = 0; i < TILES_A_STEP; i++) {
      MwPos pos = mw_draft_near (draft, mw_map_pos (map, at.x, at.y), SPREAD, SPREAD);
      bool rich = mw_random_percent (&draft->random, TREASURE_PERCENT);
      if (pos != MW_NOWHERE && map->tiles[pos] == MW_TILE_WALL)
        mw_build_set (draft->build, pos, rich ? treasure : mineral);
    }
    if (mw_random_percent (&draft->random, VEER_PERCENT))
      heading = (course + mw_random_between (&draft->random, 7, 9)) % 8;
    at.x += compass[heading].x;
    at.y += compass[heading].y;
  }
}

bool
mw_draft_add_veins (MwDungeonDraft *draft)
{
  int count = mw_build_param (draft->build, "veins");
  draft->random = mw_build_random (draft->build, "veins");
  for (int i = 0; i < count; i++) {
    if (!mw_build_progress (draft->build, i, count))
      return false;
    if (i * QUARTZ_IN_TEN % 10 < QUARTZ_IN_TEN)
      mw_draft_add_vein (draft, MW_TILE_QUARTZ, MW_TILE_QUARTZ_TREASURE);
    else
      mw_draft_add_vein (draft, MW_TILE_MAGMA, MW_TILE_MAGMA_TREASURE);
  }
  return true;
}
