/* Fills dead-end corridors in again, all of them a step at a time from their tips. A rehearsal on a
 * copy fills everything that can go, which gives the order and the total; the share says how much
 * of that is done to the map. No distance between the remaining tiles changes.
 */
#include "generate/passes/dead-ends.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_PERCENT ("sparse", N_ ("Fill dead ends"), N_ ("Corridors"), 0,
              N_ ("Share of the dead-end corridor that is filled with rock. False Trails removes "
                  "short dead ends and leaves the maze full"),
              .folded = true),
  { 0 },
};

/* Whether @end is a dead end that may lose @bite tiles. A doorway keeps its doorstep. */
static bool
may_fill_alone (const MwMap *map, MwPos end, int bite)
{
  if (!mw_is_dead_end (map, end))
    return false;
  MwPos step = map->step[mw_dead_end_exit (map, end)];
  for (int i = 0; i < bite; i++, end += step)
    if (end == map->start || end == map->goal || map->tiles[end + step] != MW_TILE_PATH)
      return false;
  return true;
}

static bool
may_fill (const MwMap *map, MwSymmetry symmetry, MwPos end, int bite)
{
  for (int i = 0; i < mw_image_count (symmetry); i++)
    if (!may_fill_alone (map, mw_image (map, symmetry, i, end), bite))
      return false;
  return true;
}

/* Turns the list of @count dead ends into the list of all that can be filled, in order. */
static bool
rehearse (MwBuild *build, int bite, MwPos *ends, int *count)
{
  MwMap copy = *build->map;
  g_autofree guint8 *tiles = mw_alloc_raw (copy.size, 1, build->error);
  if (!tiles)
    return false;
  copy.tiles = memcpy (tiles, copy.tiles, copy.size);
  MwBuild rehearsal = { .map = &copy, .symmetry = build->symmetry };

  int queued = 0;
  for (int i = 0; i < *count; i++)
    if (may_fill (&copy, build->symmetry, ends[i], bite))
      ends[queued++] = ends[i];
  for (int next = 0; next < queued; next++) {
    MwPos pos = ends[next], step = copy.step[mw_dead_end_exit (&copy, pos)];
    for (int i = 0; i < bite; i++, pos += step)
      mw_build_set (&rehearsal, pos, MW_TILE_WALL);
    if (may_fill (&copy, build->symmetry, pos, bite))
      ends[queued++] = pos;
    if (next % MW_BUILD_STRIDE == 0 && !mw_build_progress (build, next, queued))
      return false;
  }
  *count = queued;
  return true;
}

static bool
thin_out (MwBuild *build)
{
  const MwMap *map = build->map;
  int share = mw_build_param (build, "sparse"), count = 0;
  if (share == 0)
    return true;
  /* A goal left to the program is the farthest tile. It is kept, so it is still the farthest. */
  if (map->goal == MW_NOWHERE && !mw_build_find_farthest (build))
    return false;

  int bite = build->recipe->generator->lattice ? 2 : 1; /* a cell goes with its passage */
  MwRandom random = mw_build_random (build, "sparse");
  g_autofree MwPos *ends = mw_list_dead_ends (build, &random, &count);
  if (!ends || !rehearse (build, bite, ends, &count))
    return false;
  int wanted = (int) ((gint64) count * share / 100);
  for (int next = 0; next < wanted; next++) {
    MwPos step = map->step[mw_dead_end_exit (map, ends[next])];
    for (int i = 0; i < bite; i++)
      mw_build_set (build, ends[next] + i * step, MW_TILE_WALL);
    if (next % MW_BUILD_STRIDE == 0 && !mw_build_progress (build, next, wanted))
      return false;
  }
  return true;
}

const MwPass mw_sparse_pass = { params, thin_out, NULL };
