/* Opens dead ends of a cell maze into loops, in the order that passes/braid.c takes them in. */
#include "generate/cells/stages.h"
#include "generate/graph/cells.h"
#include "generate/passes/dead-ends.h"

/* Straight on comes first, and then the least bend: a sharp turn tends to close a loop round a
 * single corner. Returns how many dead ends that settles. */
static int
open_dead_end (const MwGraph *graph, const MwRandom *random, int cell)
{
  int back = __builtin_ctz (graph->open[cell]);
  unsigned sides = graph->walls[cell] & ~graph->open[cell];
  unsigned ahead = sides & mw_graph_ahead (graph, cell, back);
  unsigned bends = sides & mw_graph_bends (graph, cell, back);
  sides = ahead ? ahead : bends ? bends : sides;
  if (!sides)
    return 1;
  int side =
    mw_graph_hash (graph, random, cell) & 1 ? 31 - __builtin_clz (sides) : __builtin_ctz (sides);
  int settled = 1 + mw_is_dead_cell (graph->build->map, mw_graph_next (graph, cell, side));
  mw_graph_toggle (graph, cell, side);
  return settled;
}

bool
mw_cells_braid (MwBuild *build, const MwRandom *random, const MwPos *ends, int count, gint64 wanted)
{
  g_auto (MwGraph) graph = { 0 };
  if (!mw_graph_init_from_cells (&graph, build))
    return false;
  mw_graph_shut_hub (&graph);
  for (int i = 0; i < count && wanted > 0; i++) {
    if (mw_is_dead_cell (build->map, ends[i]))
      wanted -= open_dead_end (&graph, random, ends[i]);
    if (i % MW_BUILD_STRIDE == 0 && !mw_build_progress (build, i, count))
      return false;
  }
  return true;
}
