#include "generate/build.h"

#include "map/flood.h"

bool
mw_build_progress (MwBuild *build, gint64 done, gint64 total)
{
  if (build->observer.progress)
    g_atomic_int_set (build->observer.progress, (int) MIN (1000, 1000 * done / MAX (total, 1)));
  return !g_cancellable_set_error_if_cancelled (build->observer.cancellable, build->error);
}

bool
mw_build_complain (MwBuild *build, const char *sentence)
{
  if (build->observer.strict)
    return mw_fail (build->error, MW_ERROR_USAGE, "%s", sentence);
  mw_map_add_notice (build->map, "%s", sentence);
  return true;
}

void
mw_build_report_rooms (MwBuild *build, int asked)
{
  int placed = (int) build->map->rooms->len;
  if (placed < asked)
    mw_map_add_notice (build->map, _ ("Placed %d of %d rooms: no more would fit."), placed, asked);
}

bool
mw_build_find_farthest (MwBuild *build)
{
  MwMap *map = build->map;
  MwReach reach;
  if (map->farthest != MW_NOWHERE)
    return true;
  if (!mw_flood_reach (map, map->start, &reach, build->observer.cancellable, build->error))
    return false;
  map->farthest = reach.farthest;
  map->farthest_distance = reach.distance;
  if (map->goal == MW_NOWHERE)
    map->goal = reach.farthest;
  return true;
}
