/* A longer solution in the same maze, by the swaps of graph/detour.c. It needs the start and the
 * goal settled, and a maze without loops. So a goal that was left to the program is fixed on the
 * tile that is farthest before the swaps, loops through rooms are cut, and braiding comes after. */
#include "generate/graph/cells.h"
#include "generate/graph/tiles.h"
#include "generate/passes/passes.h"
#include "generate/passes/visit.h"

static const MwParam params[] = {
  MW_PERCENT ("detour", N_ ("Detour"), N_ ("Corridors"), 0,
              N_ ("Makes the solution longer by moving a few walls. At 100 it covers 70% of the "
                  "maze"),
              .added = true, .unless = "symmetry"),
  { 0 },
};

enum { LONGEST_PERCENT = 70, UNREMARKABLE_SHORTFALL = 5 };

static bool
swap_in_tiles (MwBuild *build, int aim, int percent, int *reached)
{
  const MwMap *map = build->map;
  MwRandom random = mw_build_random (build, "detour");
  g_auto (MwGraph) graph = { 0 };
  return mw_graph_init_from_tiles (&graph, build)
         && (map->rooms->len == 0 || mw_graph_span (&graph, &random))
         && mw_graph_detour (&graph, mw_graph_cell_near (&graph, map->start),
                             mw_graph_cell_near (&graph, map->goal), aim / 2 /* two steps a move */,
                             percent, mw_recipe_visits_rooms (build->recipe), reached);
}

static bool
swap_in_cells (MwBuild *build, int aim, int percent, int *reached)
{
  g_auto (MwGraph) graph = { 0 };
  if (!mw_graph_init_from_cells (&graph, build))
    return false;
  mw_graph_shut_hub (&graph);
  return mw_graph_detour (&graph, build->map->start, build->map->goal, aim, percent, false,
                          reached);
}

static bool
lengthen (MwBuild *build)
{
  MwMap *map = build->map;
  int percent = mw_build_param (build, "detour"), reached = 0;
  if (percent == 0 || build->symmetry)
    return true;
  if (map->goal == MW_NOWHERE && !mw_build_find_farthest (build))
    return false;
  map->farthest = MW_NOWHERE;

  int aim = (int) ((gint64) mw_map_count_open (map) * LONGEST_PERCENT / 100);
  if (!(map->cells ? swap_in_cells : swap_in_tiles) (build, aim, percent, &reached))
    return false;
  if (reached < percent - UNREMARKABLE_SHORTFALL)
    mw_map_add_notice (map,
                       _ ("Detour stops at %d: no wall is left whose move would lengthen the "
                          "solution."),
                       reached);
  return mw_braid (build);
}

const MwPass mw_detour_pass = { params, lengthen, lengthen };
