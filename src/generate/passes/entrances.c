/* Openings in the top and the bottom border, as on a printed puzzle. They are dug from the first
 * and the last open tile in reading order. No wall is thinner than there, and nothing is open
 * beside the shafts, so they add no loop; on a lattice both tiles are cells.
 */
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SWITCH ("entrances", N_ ("Entrances"), N_ ("Start and goal"), false,
             N_ ("Start and finish at openings in the top and bottom border"), .folded = true),
  { 0 },
};

/* Digs from the open tile nearest to one end of the map, and returns the opening. */
static MwPos
dig_out (MwBuild *build, MwDirection way)
{
  const MwMap *map = build->map;
  bool up = way == MW_NORTH;
  MwPos pos = up ? 0 : map->size - 1;
  while (!mw_map_is_open (map, pos))
    pos += up ? 1 : -1;
  while (mw_map_y (map, pos) != (up ? 0 : map->height - 1)) {
    pos += map->step[way];
    mw_build_set (build, pos,
                  map->tiles[pos] == MW_TILE_WALL_OUTER ? MW_TILE_DOORWAY : MW_TILE_PATH);
  }
  return pos;
}

static bool
open_entrances (MwBuild *build)
{
  MwMap *map = build->map;
  if (!mw_build_param (build, "entrances"))
    return true;
  map->start = dig_out (build, MW_NORTH);
  map->goal = dig_out (build, MW_SOUTH);
  return true;
}

const MwPass mw_entrances_pass = { params, open_entrances };
