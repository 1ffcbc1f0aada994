/* Opens dead ends of a cell maze into loops, for passes/braid.c. */
#include "generate/cells/stages.h"
#include "generate/passes/dead-ends.h"

/* Straight on comes first, and then the least bend: a sharp turn tends to close a loop round a
 * single corner. */
int
mw_cells_open_dead_end (const MwGraph *graph, const MwRandom *random, int cell)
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
