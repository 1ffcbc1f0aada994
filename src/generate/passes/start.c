/* Moves the start to a kind of place. It changes no wall. */
#include "generate/passes/passes.h"
#include "map/flood.h"
#include "map/place.h"

enum { NATURAL, CENTRE, CORNER, LONGEST };
static const char *const choices[] = { N_ ("natural"), N_ ("centre"), N_ ("corner"), N_ ("longest"),
                                       NULL };

static const MwParam params[] = {
  MW_CHOICE ("start", N_ ("Start"), N_ ("Start and goal"), choices, NATURAL,
             N_ ("Where to start: the generator’s own place, the centre, the top left corner, "
                 "or an end of the longest way"),
             .folded = true, .unless = "entrances"),
  { 0 },
};

/* Room floor in a dungeon; in a maze any open tile, but on a lattice a cell. */
static bool
may_start (const MwMap *map, MwPos pos, const void *generator)
{
  if (mw_map_is_level (map))
    return mw_tile_is_room (map->tiles[pos]);
  return mw_place_is_open (map, pos)
         && (!((const MwGenerator *) generator)->lattice
             || mw_map_x (map, pos) & mw_map_y (map, pos) & 1);
}

static bool
move_start (MwBuild *build)
{
  MwMap *map = build->map;
  int choice = mw_build_param (build, "start");
  if (choice == NATURAL || !mw_build_uses (build, "start"))
    return true;
  int x = choice == CENTRE ? map->width / 2 : 0, y = choice == CENTRE ? map->height / 2 : 0;
  if (choice == LONGEST) {
    MwReach reach;
    MwPos from = map->cells && map->goal ? map->goal : map->start; /* a hub stays the goal */
    if (!mw_flood_reach (map, from, &reach, build->observer.cancellable, build->error))
      return false;
    mw_place_locate (map, reach.farthest, &x, &y);
  }
  map->start = mw_map_nearest (map, x, y, may_start, build->recipe->generator);
  return true;
}

const MwPass mw_start_pass = { params, move_start, move_start };
