/* The morph method of graph/morph.c, on the square lattice. */
#include "generate/graph/tiles.h"
#include "generate/passes/passes.h"
#include "generate/photo.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("forward", N_ ("Forward"), N_ ("Corridors"), 75,
              N_ ("How much of the maze runs straight on")),
  MW_PERCENT ("turn", N_ ("Turn"), N_ ("Corridors"), 50, N_ ("How much of the maze bends")),
  MW_GRAIN_PARAM (),
  MW_FOLLOW_PARAM (),
  { 0 },
};

static bool
carve (MwBuild *build)
{
  MwRandom random = mw_build_random (build, "morph");
  g_auto (MwGraph) graph = { 0 };
  if (!mw_graph_init_blank (&graph, build) || !mw_graph_morph (&graph, &random))
    return false;
  mw_graph_write_tiles (&graph);
  build->map->start = mw_map_pos (build->map, 1, 1);
  return true;
}

const MwGenerator mw_morph_generator = {
  .name = "morph",
  .label = N_ ("Morph"),
  .blurb = N_ ("One maze that changes a few walls at a time as you tune it"),
  .family = N_ ("Winding mazes"),
  .revision = 1,
  .lattice = true,
  .params = params,
  .carve = carve,
  .passes = mw_maze_passes,
};
