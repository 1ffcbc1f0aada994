/* Carves a cell maze by one of the methods of generate/graph/. The methods know nothing of
 * crossings: those are opened afterwards, and the repair closes the loops that this makes. */
#include "generate/cells/stages.h"
#include "generate/graph/cells.h"
#include "generate/photo.h"

enum { MORPH, BACKTRACKER, PRIM, KRUSKAL, WILSON };
static const char *const methods[] = { N_ ("morph"),   N_ ("backtracker"), N_ ("prim"),
                                       N_ ("kruskal"), N_ ("wilson"),      NULL };

static const MwParam params[] = {
  MW_CHOICE ("method", N_ ("Method"), N_ ("Corridors"), methods, MORPH,
             N_ ("How the maze is carved; morph changes only a little as you tune it")),
  MW_PERCENT ("forward", N_ ("Forward"), N_ ("Corridors"), 75,
              N_ ("How much of the maze runs straight on"), .needs = "method",
              .needs_one_of = 1 << MORPH),
  MW_PERCENT ("turn", N_ ("Turn"), N_ ("Corridors"), 50, N_ ("How much of the maze bends"),
              .needs = "method", .needs_one_of = 1 << MORPH),
  MW_GRAIN_PARAM (.needs = "method", .needs_one_of = 1 << MORPH),
  MW_FOLLOW_PARAM (.needs = "method", .needs_one_of = 1 << MORPH),
  { 0 },
};

/* A hub with a second door would hide part of the maze behind the goal. So it keeps one, by lot,
 * unless the shape has cut the ring round it, whose parts may then need it. */
static void
choose_hub_door (const MwGraph *graph, const MwRandom *random)
{
  const MwCellMaze *maze = graph->build->map->cells;
  const MwPos *ring = maze->mesh->row_starts + 1;
  int hub = maze->mesh->hub, doors = __builtin_popcount (graph->walls[hub]);
  int kept = mw_scale_bits (mw_random_at (random, G_MAXUINT64), doors);
  if (memchr (maze->ground + ring[0], MW_GROUND_NONE, ring[1] - ring[0]))
    return;
  MW_EACH_SIDE (side, graph->walls[hub])
    if (kept-- != 0)
      mw_graph_set_wall (graph, hub, (int) side, false);
}

static bool
run_method (const MwGraph *graph, int method, const MwRandom *random)
{
  switch (method) {
  case MORPH:
    return mw_graph_morph (graph, random);
  case BACKTRACKER:
    return mw_graph_backtrack (graph, *random);
  case PRIM:
    return mw_graph_prim (graph, *random);
  case WILSON:
    return mw_graph_wilson (graph, *random);
  default:
    return true; /* Kruskal's algorithm is the repair of a maze that has no passages */
  }
}

static bool
carve (MwBuild *build)
{
  int method = mw_build_param (build, "method");
  MwRandom random = mw_build_random (build, methods[method]);
  g_auto (MwGraph) graph = { 0 };
  if (!mw_graph_init_from_cells (&graph, build))
    return false;
  if (graph.mesh->hub)
    choose_hub_door (&graph, &random);
  if (!run_method (&graph, method, &random))
    return false;
  for (int cell = 0; graph.mesh->flat && cell < graph.size; cell++)
    MW_EACH_SIDE (side, graph.fixed[cell] & ~graph.open[cell])
      mw_graph_toggle (&graph, cell, (int) side);
  if ((graph.mesh->flat || method == KRUSKAL) && !mw_graph_span (&graph, &random))
    return false;
  mw_cells_place_ends (build);
  return true;
}

const MwPass mw_method_pass = { params, NULL, carve };
