/* A start and a goal chosen by the user. They change no wall, and snap to the nearest tile that may
 * hold them. */
#include "generate/passes/passes.h"
#include "map/place.h"

#define PLACE(name, label, side, help)                                                             \
  MW_INT (name, label, N_ ("Start and goal"), -1, MW_MAX_SIDE - 1, -1, help, .within = (side),     \
          .automatic = true, .folded = true, .unless = "entrances")

static const MwParam params[] = {
  PLACE ("start-x", N_ ("Start column"), "width",
         N_ ("Column of the start; -1 leaves it to the program")),
  PLACE ("start-y", N_ ("Start row"), "height",
         N_ ("Row of the start; -1 leaves it to the program")),
  PLACE ("goal-x", N_ ("Goal column"), "width",
         N_ ("Column of the goal; -1 leaves it to the program")),
  PLACE ("goal-y", N_ ("Goal row"), "height", N_ ("Row of the goal; -1 leaves it to the program")),
  { 0 },
};

static bool
may_hold (const MwMap *map, MwPos pos, const void *taken)
{
  if (pos == *(const MwPos *) taken)
    return false;
  return !mw_map_is_level (map) ? mw_place_is_open (map, pos) : mw_tile_is_room (map->tiles[pos]);
}

/* Where the user gave one coordinate only, the start keeps its other, and the goal takes the
 * middle's. */
static bool
place (MwBuild *build)
{
  MwMap *map = build->map;
  if (!mw_build_uses (build, "start-x"))
    return true;
  int x = mw_build_param (build, "start-x"), y = mw_build_param (build, "start-y");
  int own_x, own_y;
  mw_place_locate (map, map->start, &own_x, &own_y);
  if (x >= 0 || y >= 0)
    map->start =
      mw_map_nearest (map, x < 0 ? own_x : x, y < 0 ? own_y : y, may_hold, &(MwPos){ MW_NOWHERE });
  if (map->cells && map->goal == map->start)
    map->goal = MW_NOWHERE; /* the hub is taken */

  x = mw_build_param (build, "goal-x");
  y = mw_build_param (build, "goal-y");
  if (x >= 0 || y >= 0)
    map->goal = mw_map_nearest (map, x < 0 ? map->width / 2 : x, y < 0 ? map->height / 2 : y,
                                may_hold, &map->start);
  return true;
}

const MwPass mw_places_pass = { params, place, place };
