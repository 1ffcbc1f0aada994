/* Opens dead ends into loops. They are taken in an order that the share has no say in, and the
 * share only says when to stop: so a higher one keeps every loop of a lower one.
 *
 * On a lattice one tile always does it, since the lane round a room is made of cells too. Elsewhere
 * a dead end stays if no short, straight and tidy tunnel leads out of it.
 *
 * Each region with a share of its own is counted by itself. Where the solution is to visit the
 * rooms, a loop may join only corridors that lie between the same two of them.
 */
#include "generate/cells/stages.h"
#include "generate/graph/cells.h"
#include "generate/passes/dead-ends.h"
#include "generate/passes/passes.h"
#include "generate/passes/visit.h"
#include "map/zones.h"

static const MwParam params[] = {
  MW_PERCENT ("braid", N_ ("Loops"), N_ ("Corridors"), 0,
              N_ ("Share of the dead ends that are opened into loops. Loops is braid in a recipe")),
  { 0 },
};

enum { LONGEST_TUNNEL = 3 };

static bool
may_dig (const MwMap *map, MwPos pos)
{
  return map->tiles[pos] == MW_TILE_WALL && mw_map_is_inner (map, pos);
}

/* Whether opening @tip, entered toward @way between walls, would make neither a 2x2 square nor a
 * touch at a corner. Each open tile diagonally ahead must be reached round exactly one side. */
static bool
ends_tidily (const MwMap *map, MwPos tip, MwDirection way)
{
  MwPos ahead = map->step[way], side = map->step[(way + 1) % 4];
  for (int i = 0; i < 2; i++, side = -side) {
    bool beside = mw_map_is_open (map, tip + side);
    if ((beside && mw_map_is_open (map, tip + side - ahead))
        || (mw_map_is_open (map, tip + side + ahead)
            && beside == mw_map_is_open (map, tip + ahead)))
      return false;
  }
  return true;
}

int
mw_measure_tunnel (const MwMap *map, MwPos end, MwDirection way)
{
  for (int length = 1; length <= LONGEST_TUNNEL; length++) {
    MwPos tip = end + length * map->step[way];
    if (!may_dig (map, tip))
      break;
    if (mw_map_exits (map, tip) > (length == 1))
      return ends_tidily (map, tip, way) ? length : 0;
  }
  return 0;
}

/* Whether all that the tunnel from @end to @tip would meet lies in the zone of @end. */
static bool
stays_in_zone (const MwZones *zones, const MwMap *map, MwPos end, MwPos tip)
{
  for (int way = 0; zones->of && way < 4; way++)
    if (mw_map_is_open (map, tip + map->step[way])
        && zones->of[tip + map->step[way]] != zones->of[end])
      return false;
  return true;
}

/* Straight on comes first among equals: a turn tends to close a loop round a single post. */
static int
choose_tunnel (const MwMap *map, const MwZones *zones, MwPos end, bool left_first,
               MwDirection *chosen)
{
  MwDirection back = mw_dead_end_exit (map, end);
  const int turns[] = { 2, left_first ? 1 : 3, left_first ? 3 : 1 };
  int shortest = 0;
  for (int i = 0; i < 3; i++) {
    MwDirection way = (back + turns[i]) % 4;
    int length = mw_measure_tunnel (map, end, way);
    if (length && (!shortest || length < shortest)
        && stays_in_zone (zones, map, end, end + length * map->step[way])) {
      shortest = length;
      *chosen = way;
    }
  }
  return shortest;
}

/* Returns how many dead ends that settles: this one, and any that the tunnel runs into. */
static int
open_dead_end (MwBuild *build, const MwZones *zones, MwPos end, bool left_first)
{
  MwMap *map = build->map;
  MwDirection way = MW_NORTH;
  int length = choose_tunnel (map, zones, end, left_first, &way), settled = 1;
  if (length == 0)
    return settled;
  MwPos tip = end + length * map->step[way];
  for (int turn = 3; turn <= 5; turn++)
    settled += mw_is_dead_end (map, tip + map->step[(way + turn) % 4]);
  for (int i = 1; i <= length; i++)
    mw_build_set (build, end + i * map->step[way], MW_TILE_PATH);
  return settled;
}

/* The zones of the map with its rooms walled up. */
static bool
find_zones_between_rooms (MwBuild *build, MwZones *zones)
{
  g_autoptr (MwMap) corridors = mw_map_copy (build->map, build->error);
  for (MwPos pos = 0; corridors && pos < corridors->size; pos++)
    if (mw_tile_is_room (corridors->tiles[pos]))
      corridors->tiles[pos] = MW_TILE_WALL;
  return corridors && mw_zones_find (zones, corridors, build->observer.cancellable, build->error);
}

static int
part_of (const MwBuild *build, const MwLocalValues *shares, MwPos pos)
{
  int x = 0, y = 0;
  if (shares->regions)
    mw_build_locate (build, pos, &x, &y);
  return mw_local_part_at (shares, MW_LOCAL_BRAID, x, y);
}

/* Without loops the wall on a mirror's axis has one gap at most, and few dead ends face it. So a
 * share of its crossings opens too: at 100%, one in three. */
static void
open_axes (MwBuild *build, const MwLocalValues *shares, const MwRandom *random)
{
  const MwMap *map = build->map;
  int axes = build->symmetry == MW_QUARTERS ? 2 : build->symmetry == MW_MIRROR;
  for (int level = 0; level < axes; level++) {
    MwPos ahead = level ? 1 : map->stride, aside = level ? map->stride : 1;
    for (int i = 1; i < (level ? map->width : map->height) - 1; i += 2) {
      int x = level ? i : mw_axis (map->width), y = level ? mw_axis (map->height) : i;
      MwPos pos = mw_map_pos (map, x, y);
      if (pos == mw_first_image (map, build->symmetry, pos) && may_dig (map, pos)
          && map->tiles[pos - aside] == MW_TILE_PATH && !mw_map_is_open (map, pos - ahead)
          && !mw_map_is_open (map, pos + ahead)
          && mw_scale_bits (mw_random_at (random, 2 * i + level), 300)
               < mw_local_value_at (shares, x, y))
        mw_build_set (build, pos, MW_TILE_PATH);
    }
  }
}

bool
mw_braid (MwBuild *build)
{
  const MwMap *map = build->map;
  MwLocalValues shares = mw_build_local_values (build, MW_LOCAL_BRAID);
  if (!shares.any)
    return true;
  MwRandom random = mw_build_random (build, "braid");
  g_auto (MwGraph) graph = { 0 };
  g_auto (MwZones) zones = { 0 };
  int count = 0;
  g_autofree MwPos *ends = mw_list_dead_ends (build, &random, &count);
  if (!ends || (map->cells && !mw_graph_init_from_cells (&graph, build))
      || (mw_recipe_visits_rooms (build->recipe) && !find_zones_between_rooms (build, &zones)))
    return false;
  if (map->cells)
    mw_graph_shut_hub (&graph);

  gint64 wanted[MW_MOST_REGIONS + 1] = { 0 };
  for (int i = 0; i < count; i++)
    wanted[part_of (build, &shares, ends[i])]++;
  /* A dead end that could not be opened, and that a later tunnel runs into, is counted twice. At
   * 100% the count is therefore ignored, so that every dead end is tried. */
  for (int part = 0; part <= MW_MOST_REGIONS; part++)
    wanted[part] =
      shares.values[part] == 100 ? G_MAXINT64 : (wanted[part] * shares.values[part] + 50) / 100;
  for (int i = 0; i < count; i++) {
    gint64 *left = &wanted[part_of (build, &shares, ends[i])];
    if (*left > 0 && (map->cells ? mw_is_dead_cell : mw_is_dead_end) (map, ends[i]))
      *left -= map->cells ? mw_cells_open_dead_end (&graph, &random, ends[i])
                          : open_dead_end (build, &zones, ends[i],
                                           mw_random_at (&random, mw_frozen_place (ends[i])) & 1);
    if (i % MW_BUILD_STRIDE == 0 && !mw_build_progress (build, i, count))
      return false;
  }
  open_axes (build, &shares, &random);
  return true;
}

static bool
braid_unless_later (MwBuild *build)
{
  return (mw_recipe_get_or (build->recipe, "detour", 0) > 0 && !build->symmetry)
         || mw_recipe_visits_rooms (build->recipe) || mw_braid (build);
}

const MwPass mw_braid_pass = { params, braid_unless_later, braid_unless_later };
