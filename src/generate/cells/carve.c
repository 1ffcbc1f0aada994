/* Carves a cell maze by one of the methods of generate/graph/. */
#include "generate/cells/stages.h"
#include "generate/graph/cells.h"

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
  { 0 },
};

/* A hub with a second door would hide part of the maze behind the goal. So it keeps one, by lot. */
static void
shut_hub (const MwGraph *graph, const MwRandom *random)
{
  int hub = graph->mesh->hub, doors = __builtin_popcount (graph->walls[hub]);
  int kept = mw_scale_bits (mw_random_at (random, G_MAXUINT64), doors);
  MW_EACH_SIDE (side, graph->walls[hub])
    if (kept-- != 0)
      mw_graph_set_wall (graph, hub, (int) side, false);
}

static bool
run_method (const MwGraph *graph, const MwRandom *random)
{
  MwBuild *build = graph->build;
  return mw_graph_morph (graph, random, mw_build_param (build, "forward"),
                         mw_build_param (build, "turn"));
}

static bool
carve (MwBuild *build)
{
  MwRandom random = mw_build_random (build, methods[mw_build_param (build, "method")]);
  g_auto (MwGraph) graph = { 0 };
  if (!mw_graph_init_from_cells (&graph, build))
    return false;
  shut_hub (&graph, &random);
  if (!run_method (&graph, &random))
    return false;
  if (graph.mesh->flat) {
    for (int cell = 0; cell < graph.size; cell++)
      MW_EACH_SIDE (side, graph.fixed[cell] & ~graph.open[cell])
        mw_graph_toggle (&graph, cell, (int) side);
    if (!mw_graph_span (&graph, &random))
      return false;
  }
  mw_cells_place_ends (build);
  return true;
}

const MwPass mw_method_pass = { params, NULL, carve };
