#include "generate/build.h"

#include "map/flood.h"
#include "map/place.h"

bool
mw_build_progress (MwBuild *build, gint64 done, gint64 total)
{
  if (build->observer.progress)
    g_atomic_int_set (build->observer.progress, (int) MIN (1000, 1000 * done / MAX (total, 1)));
  return !g_cancellable_set_error_if_cancelled (build->observer.cancellable, build->error);
}

void
mw_build_show_changes (const MwBuild *build, const MwMap *before, const MwMap *after)
{
  const guint8 *old = mw_map_carving (before), *now = mw_map_carving (after);
  for (MwPos pos = 0; build->observer.step && pos < after->size; pos++)
    if (now[pos] != old[pos])
      mw_build_show (build, pos, now[pos]);
}

MwLocalValues
mw_build_local_values (const MwBuild *build, MwLocal local)
{
  const GArray *regions = build->design->regions;
  MwLocalValues tuning = { .values = {
                             mw_recipe_get_or (build->recipe, mw_local_names[local], 0) } };
  tuning.any = tuning.values[0] != 0;
  for (guint i = 0; regions && i < regions->len && mw_recipe_takes_regions (build->recipe); i++) {
    int value = g_array_index (regions, MwRegion, i).values[local];
    tuning.regions = value == MW_AS_ELSEWHERE ? tuning.regions : regions;
    tuning.values[i + 1] = value == MW_AS_ELSEWHERE ? tuning.values[0] : value;
    tuning.any |= tuning.values[i + 1] != 0;
  }
  return tuning;
}

void
mw_build_locate (const MwBuild *build, MwPos pos, int *x, int *y)
{
  MwMeshSpot spot = mw_place_spot (build->map, pos);
  *x = spot.x / MW_SPOTS_A_TILE;
  *y = spot.y / MW_SPOTS_A_TILE;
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

typedef struct {
  MwRoom room;
  int stage, index;
  guint32 depth; /* of its nearest floor */
} Arrival;

static int
compare_arrivals (const void *left, const void *right)
{
  const Arrival *a = left, *b = right;
  if (a->stage != b->stage)
    return a->stage - b->stage;
  return a->depth == b->depth ? a->index - b->index : a->depth < b->depth ? -1 : 1;
}

bool
mw_build_number_rooms (MwBuild *build, const int *stages)
{
  const MwMap *map = build->map;
  MwRoom *rooms = &g_array_index (map->rooms, MwRoom, 0);
  int count = (int) map->rooms->len;
  g_autofree guint32 *depths =
    mw_flood_depths (map, map->start, build->observer.cancellable, build->error);
  if (!depths)
    return false;
  g_autofree Arrival *arrivals = g_new (Arrival, count);
  for (int i = 0; i < count; i++) {
    arrivals[i] = (Arrival){ rooms[i], stages ? stages[i] : 0, i, G_MAXUINT32 };
    for (int y = rooms[i].y; y < rooms[i].y + rooms[i].height; y++)
      for (MwPos pos = mw_map_pos (map, rooms[i].x, y), end = pos + rooms[i].width; pos < end;
           pos++)
        if (mw_tile_is_room (map->tiles[pos]))
          arrivals[i].depth = MIN (arrivals[i].depth, depths[pos]);
  }
  qsort (arrivals, count, sizeof *arrivals, compare_arrivals);
  for (int i = 0; i < count; i++)
    rooms[i] = arrivals[i].room;
  return true;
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
  if (map->cells && mw_mesh_is_under (map->cells->mesh, map->goal)) { /* where nobody sees it */
    MwPos exits[MW_MOST_SIDES] = { 0 };
    mw_place_exits (map, map->goal, exits);
    map->goal = exits[exits[0] == map->start];
  }
  return true;
}
