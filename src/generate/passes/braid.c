/* Opens dead ends into loops. They are taken in an order that the share has no say in, and the
 * share only says when to stop: so a higher one keeps every loop of a lower one.
 *
 * On a lattice one tile always does it, since the lane round a room is made of cells too. Elsewhere
 * a dead end stays if no short, straight and tidy tunnel leads out of it.
 */
#include "generate/cells/stages.h"
#include "generate/passes/dead-ends.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_PERCENT ("braid", N_ ("Loops"), N_ ("Corridors"), 0,
              N_ ("Share of the dead ends that are opened into loops")),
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

/* How many tiles to dig from @end toward @way to meet a path; 0 if that cannot be done. */
static int
measure_tunnel (const MwMap *map, MwPos end, MwDirection way)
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

/* Straight on comes first among equals: a turn tends to close a loop round a single post. */
static int
choose_tunnel (const MwMap *map, MwPos end, bool left_first, MwDirection *chosen)
{
  MwDirection back = mw_dead_end_exit (map, end);
  const int turns[] = { 2, left_first ? 1 : 3, left_first ? 3 : 1 };
  int shortest = 0;
  for (int i = 0; i < 3; i++) {
    MwDirection way = (back + turns[i]) % 4;
    int length = measure_tunnel (map, end, way);
    if (length && (!shortest || length < shortest)) {
      shortest = length;
      *chosen = way;
    }
  }
  return shortest;
}

/* Returns how many dead ends that settles: this one, and any that the tunnel runs into. */
static int
open_dead_end (MwBuild *build, MwPos end, bool left_first)
{
  MwMap *map = build->map;
  MwDirection way = MW_NORTH;
  int length = choose_tunnel (map, end, left_first, &way), settled = 1;
  if (length == 0)
    return settled;
  MwPos tip = end + length * map->step[way];
  for (int turn = 3; turn <= 5; turn++)
    settled += mw_is_dead_end (map, tip + map->step[(way + turn) % 4]);
  for (int i = 1; i <= length; i++)
    mw_build_set (build, end + i * map->step[way], MW_TILE_PATH);
  return settled;
}

bool
mw_braid (MwBuild *build)
{
  int share = mw_build_param (build, "braid"), count = 0;
  if (share == 0)
    return true;
  MwRandom random = mw_build_random (build, "braid");
  g_autofree MwPos *ends = mw_list_dead_ends (build, &random, &count);
  if (!ends)
    return false;
  /* A dead end that could not be opened, and that a later tunnel runs into, is counted twice. At
   * 100% the count is therefore ignored, so that every dead end is tried. */
  gint64 wanted = share == 100 ? G_MAXINT64 : ((gint64) count * share + 50) / 100, settled = 0;
  if (build->map->cells)
    return mw_cells_braid (build, &random, ends, count, wanted);
  for (int i = 0; i < count && settled < wanted; i++) {
    if (mw_is_dead_end (build->map, ends[i]))
      settled +=
        open_dead_end (build, ends[i], mw_random_at (&random, mw_frozen_place (ends[i])) & 1);
    if (i % MW_BUILD_STRIDE == 0 && !mw_build_progress (build, i, count))
      return false;
  }
  return true;
}

static bool
braid_unless_later (MwBuild *build)
{
  return mw_recipe_get_or (build->recipe, "detour", 0) > 0 || mw_braid (build);
}

const MwPass mw_braid_pass = { params, braid_unless_later, braid_unless_later };
