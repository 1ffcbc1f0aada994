/* The points of a route, on any grid. One that the route cannot pass is left out and marked, and
 * the route is tried again without it. */
#include "generate/edit/editing.h"
#include "generate/passes/visit.h"
#include "map/place.h"

enum { TRIES_BEFORE_DOUBLING = 12 }; /* so that a hopeless line of many points ends soon */

bool
mw_route_gather (MwEditing *editing)
{
  const GArray *edits = editing->build->design->edits;
  for (guint i = 0; edits && i < edits->len; i++) {
    const MwEdit *edit = &g_array_index (edits, MwEdit, i);
    if (edit->kind == MW_EDIT_VIA && mw_edit_may_change (editing->unedited, edit->x, edit->y))
      g_array_append_vals (editing->route, edit, 1);
  }
  editing->tours &= !editing->route->len;
  if (editing->tours)
    mw_plan_room_tour (editing->map, editing->route);
  return editing->route->len > 0;
}

/* The first drawn leg is laid before the one that leads to it, so it may be its beginning that
 * cannot be reached. */
MwRouteFault
mw_route_fault (guint crossing, guint failed, guint last, bool shut_in)
{
  if (crossing)
    return (MwRouteFault){ MW_ROUTE_CROSSES, crossing };
  return (MwRouteFault){ failed == last ? MW_ROUTE_NO_EXIT : MW_ROUTE_BARRED,
                         failed == 2 && shut_in ? 1 : failed };
}

/* Whether a kept region lies between the point at @index and those beside it. */
static bool
is_by_kept_region (const MwEditing *editing, guint index)
{
  const GArray *edits = editing->build->design->edits, *route = editing->route;
  int low[2] = { G_MAXINT, G_MAXINT }, high[2] = { 0, 0 };
  for (guint i = MAX (index, 1) - 1; i < MIN (index + 2, route->len); i++)
    for (int axis = 0; axis < 2; axis++) {
      const MwEdit *point = &g_array_index (route, MwEdit, i);
      low[axis] = MIN (low[axis], axis ? point->y : point->x);
      high[axis] = MAX (high[axis], axis ? point->y : point->x);
    }
  for (guint i = 0; i < edits->len; i++) {
    const MwEdit *kept = &g_array_index (edits, MwEdit, i);
    if (kept->kind == MW_EDIT_KEEP && kept->x <= high[0] && kept->x + kept->width > low[0]
        && kept->y <= high[1] && kept->y + kept->height > low[1])
      return true;
  }
  return false;
}

static const char *
explain (const MwEditing *editing, MwRouteFault fault)
{
  if (fault.why == MW_ROUTE_CROSSES)
    return _ ("The route crosses itself near %d,%d. Draw it again without the crossing.");
  if (is_by_kept_region (editing, fault.point))
    return _ ("The route cannot be laid near %d,%d, since Keep holds the walls there. Erase the "
              "kept area, or draw the route round it.");
  if (fault.why == MW_ROUTE_NO_EXIT
      && mw_recipe_get_or (editing->build->recipe, "entrances", false))
    return _ (
      "The route cannot be laid near %d,%d, since it leaves no way on to the exit. Drag the "
      "goal to the route’s end, or turn Entrances off.");
  return _ ("The route cannot be laid near %d,%d, since it or a wall is in its way. Draw it with "
            "more room there.");
}

/* Only the first @sentence is said. It has two numbers for the place. */
static bool
leave_out (MwEditing *editing, guint index, guint count, const char *sentence)
{
  MwBuild *build = editing->build;
  editing->route_cut |= editing->tours; /* the audit tells which rooms a tour has missed */
  for (guint i = index; i < index + count && !editing->tours; i++) {
    const MwEdit *point = &g_array_index (editing->route, MwEdit, i);
    MwPos pos = mw_place_at (editing->map, point->x + 0.5, point->y + 0.5);
    if (build->observer.strict)
      return mw_fail (build->error, MW_ERROR_USAGE, sentence, point->x, point->y);
    if (editing->route_cut)
      mw_map_add_finding_place (editing->map, pos);
    else
      mw_map_add_finding (editing->map, MW_FINDING_NOTICE, pos, sentence, point->x, point->y);
    editing->route_cut = true;
  }
  g_array_remove_range (editing->route, index, count);
  return true;
}

bool
mw_route_lay (MwEditing *editing, MwRouter router, void *data)
{
  GArray *route = editing->route;
  if (editing->build->symmetry)
    return leave_out (editing, 0, route->len,
                      _ ("The route from %d,%d makes a lopsided solution, which a symmetric maze "
                         "cannot have. Erase the route, or turn off Symmetry."));
  if (!editing->perfect || editing->build->design->unmended)
    return leave_out (editing, 0, route->len,
                      _ ("The route from %d,%d needs a perfect maze, one without loops, and Mend "
                         "on."));
  for (int tries = 0; route->len; tries++) {
    MwRouteFault fault = { MW_ROUTE_LAID, 0 };
    if (!router (data, route, &fault) || !mw_build_progress (editing->build, 0, 1))
      return false;
    if (fault.why == MW_ROUTE_LAID) {
      editing->map->corrected |= editing->route_cut;
      break;
    }
    guint count = MIN (1u << tries / TRIES_BEFORE_DOUBLING, route->len);
    if (!leave_out (editing, MIN (fault.point, route->len - count), count,
                    editing->tours ? NULL : explain (editing, fault)))
      return false;
  }
  return true;
}
