/* The depth-first perfect maze, after Werner Gunther's Amiga routine: carve toward a random
 * unvisited cell, and at a dead end go back to the last cell that had a choice.
 */
#include "generate/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("straightness", N_ ("Straightness"), N_ ("Corridors"), 0,
              N_ ("Chance that a corridor keeps its heading when it can")),
  { 0 },
};

static bool
carve (MwBuild *build)
{
  g_auto (MwLattice) lattice = { 0 };
  if (!mw_lattice_init (&lattice, build))
    return false;
  int total = lattice.columns * lattice.rows;
  g_autofree int *stack = mw_alloc_raw (total + 1, sizeof *stack, build->error);
  if (!stack)
    return false;

  MwRandom random = mw_build_random (build, "backtracker");
  guint32 straight = mw_build_param (build, "straightness") * 65536 / 100;
  int first = mw_lattice_random_cell (&lattice, &random);
  int cell = first, depth = 0;
  MwDirection way = mw_random_below (&random, 4);
  lattice.cells[cell] |= MW_CELL_VISITED;

  for (int done = 1; done < total; done++) {
    unsigned choices;
    while (!(choices = mw_lattice_unvisited (lattice.cells + cell, lattice.stride)))
      cell = stack[--depth];
    /* Only a cell with a choice left is kept, which spares most of the way back. */
    stack[depth] = cell;
    depth += (choices & (choices - 1)) != 0;

    guint64 bits = mw_random_next (&random);
    if ((bits & 0xffff) >= straight || !(choices >> way & 1))
      way = mw_lattice_picks[choices][mw_scale_bits (bits, 12)];
    mw_lattice_link (&lattice, cell, way);
    cell += lattice.step[way];
    lattice.cells[cell] |= MW_CELL_VISITED;
    if (done % MW_BUILD_STRIDE == 0 && !mw_build_progress (build, done, total))
      return false;
  }
  return mw_lattice_finish (&lattice, first);
}

const MwGenerator mw_backtracker_generator = {
  .name = "backtracker",
  .label = N_ ("Backtracker"),
  .blurb = N_ ("Long, twisting corridors and few dead ends"),
  .family = N_ ("Winding mazes"),
  .revision = 1,
  .lattice = true,
  .params = params,
  .carve = carve,
  .passes = mw_maze_passes,
};
