/* Every cell opens either west or north, so the top row and the left column are corridors and
 * every way leads to the corner between them.
 */
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("bias", N_ ("Bias"), N_ ("Corridors"), 50,
              N_ ("Low for corridors that run up and down, high for ones that run across")),
  { 0 },
};

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  unsigned bias = mw_lattice_chance (&lattice, "bias");
  for (int row = 0; row < lattice.rows; row++) {
    int first = mw_lattice_cell (&lattice, 0, row);
    mw_lattice_link_if (&lattice, first, MW_NORTH, row > 0);
    for (int cell = first + 1; cell < first + lattice.columns; cell++) {
      bool west = ((mw_random_next (&random) & 0xffff) < bias) | (row == 0);
      mw_lattice_link_if (&lattice, cell, MW_WEST, west);
      mw_lattice_link_if (&lattice, cell, MW_NORTH, !west);
    }
    if (!mw_build_progress (lattice.build, row, lattice.rows))
      return false;
  }
  return true;
}

static bool
carve (MwBuild *build)
{
  return mw_lattice_carve (build, link_cells);
}

const MwGenerator mw_binary_tree_generator = {
  .name = "binary-tree",
  .label = N_ ("Binary tree"),
  .blurb = N_ ("A strong diagonal drift toward one corner"),
  .family = N_ ("Patterned mazes"),
  .revision = 1,
  .lattice = true,
  .params = params,
  .carve = carve,
  .passes = mw_maze_passes,
};
