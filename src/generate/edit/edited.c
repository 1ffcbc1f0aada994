/* From the map without edits to the map with them. It is first mended plainly, which is quick and
 * is what every release has done. Only if the audit then finds that its locks have suffered, or
 * that the solution misses a room that it should visit, is it made again another way, and the
 * better of the two is kept. So a right map never changes. */
#include "generate/audit.h"
#include "generate/edit/cells.h"
#include "generate/passes/visit.h"

/* What a fault weighs when two maps are compared. Each outweighs any number of the one before. */
enum { LOST_LOCK = 1, NEEDLESS_LOCK = 8, BROKEN_LOCK = 64, CUT_ROUTE = 512, MISSED_ROOM = 1024 };

/* The generator's findings about the whole map still hold, but for the last if the keys pass made
 * it and has run again. */
static void
repeat_findings (const MwEditing *editing)
{
  const MwMap *unedited = editing->unedited;
  if (!mw_map_recipe (unedited) || !unedited->findings)
    return;
  bool stale =
    mw_editing_lays_locks (editing)
    && __builtin_popcount (unedited->locks) < mw_recipe_get_or (editing->build->recipe, "keys", 0);
  for (guint i = 0; i + stale < unedited->findings->len; i++)
    if (mw_map_finding (unedited, i)->pos == MW_NOWHERE)
      mw_map_add_notice (editing->map, "%s", mw_map_finding (unedited, i)->sentence);
}

/* Sets @harm to the weight of the faults that another way might avoid. */
static MwMap *
try_way (MwBuild build, MwMap *unedited, MwMendingWay way, int *harm)
{
  g_autoptr (MwMap) map = build.map = mw_map_copy (unedited, build.error);
  g_autofree guint8 *marks = map ? mw_alloc (map->size, 1, build.error) : NULL;
  if (!marks)
    return NULL;
  map->unedited = mw_map_ref (unedited);
  map->recipe = g_strdup (unedited->recipe);
  map->farthest = MW_NOWHERE;
  map->corrected |= way != MW_MEND_PLAINLY;
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (MwEdit));
  MwEditing editing = { &build, map, unedited, way, .marks = marks, .route = route };
  editing.doorways_yield = mw_recipe_visits_rooms (build.recipe) || build.symmetry;
  editing.tours = way == MW_MEND_THROUGH_LOCKS && mw_recipe_visits_rooms (build.recipe);
  if (!(map->cells ? mw_cell_edits_apply : mw_edits_apply) (&editing) || !mw_audit_edits (&editing))
    return NULL;
  repeat_findings (&editing);
  guint underfoot = /* a door that the start or the goal stands in is as good as none */
    map->locks ? mw_tiles[map->tiles[map->start]].needs | mw_tiles[map->tiles[map->goal]].needs : 0;
  *harm = LOST_LOCK * __builtin_popcount (unedited->locks & ~map->locks)
          + NEEDLESS_LOCK * __builtin_popcount (editing.locks.needless | underfoot)
          + CUT_ROUTE * (editing.route_cut && unedited->locks && !editing.tours)
          + MISSED_ROOM * editing.missed_rooms
          + BROKEN_LOCK * __builtin_popcount (editing.locks.keyless | editing.locks.out_of_reach);
  return g_steal_pointer (&map);
}

static MwBuild
new_build (const MwDesign *design, const MwMap *unedited, const MwObserver *observer,
           GError **error)
{
  return (MwBuild){ .design = design,
                    .recipe = &design->recipe,
                    .lattice = mw_map_is_lattice (unedited),
                    .symmetry = mw_recipe_symmetry (mw_map_recipe (unedited)),
                    .observer = *observer,
                    .error = error };
}

MwMap *
mw_edited_map (const MwDesign *design, MwMap *unedited, const MwObserver *observer, GError **error)
{
  const MwBuild watched = new_build (design, unedited, observer, error);
  MwBuild build = watched, first = watched;
  build.observer.step = first.observer.step = NULL;
  /* A route that only a gate stops is no reason to refuse the design. */
  first.observer.strict &= !unedited->locks || design->unmended;
  int harm, other_harm;
  g_autoptr (MwMap) map = try_way (first, unedited, MW_MEND_PLAINLY, &harm);
  if (map && harm && !design->unmended) {
    bool maze = !design->imported && !mw_map_is_level (unedited);
    MwMendingWay way = !maze               ? MW_MEND_BY_ZONES
                       : harm >= CUT_ROUTE ? MW_MEND_THROUGH_LOCKS
                                           : MW_MEND_AND_LAY_LOCKS;
    g_autoptr (MwMap) other = try_way (build, unedited, way, &other_harm);
    if (!other)
      return NULL;
    /* With the goal walled in, no locks can be laid; those that were there are better than none. */
    if (other_harm < harm && !(maze && mw_map_broken (other) && !other->locks)) {
      mw_map_unref (map);
      map = g_steal_pointer (&other);
    }
  }
  if (map)
    mw_build_show_changes (&watched, unedited, map);
  return g_steal_pointer (&map);
}

MwMap *
mw_edited_map_uncorrected (const MwMap *corrected, GCancellable *cancellable, GError **error)
{
  MwBuild build = new_build (corrected->design, corrected->unedited,
                             &(MwObserver){ .cancellable = cancellable }, error);
  MwMap *map = try_way (build, corrected->unedited, MW_MEND_PLAINLY, &(int){ 0 });
  if (map) {
    map->design = mw_design_ref (corrected->design);
    map->release_design = mw_design_unref;
  }
  return map;
}
