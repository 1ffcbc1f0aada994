/* The depth-first perfect maze, after Werner Gunther's Amiga routine: carve toward a random
 * unvisited cell, and at a dead end go back to the last cell that had a choice.
 */
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("straightness", N_ ("Straightness"), N_ ("Corridors"), 0,
              N_ ("Chance that a corridor keeps its heading when it can")),
  { 0 },
};

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  int total = lattice.columns * lattice.rows;
  g_autofree int *stack = mw_alloc_raw (total + 1, sizeof *stack, lattice.build->error);
  if (!stack)
    return false;
  unsigned straight = mw_lattice_chance (&lattice, "straightness");
  ptrdiff_t cell = mw_lattice_start_anywhere (&lattice, &random), depth = 0;
  MwDirection way = mw_random_below (&random, 4);
  /* moves[twelfth][mask] is the change of cell for the direction that mw_lattice_pick() gives. A
   * step cannot begin until the last one's cell is known, so one look-up in place of two speeds up
   * the whole loop. */
  ptrdiff_t moves[12][16];
  for (int twelfth = 0; twelfth < 12; twelfth++)
    for (int mask = 0; mask < 16; mask++)
      moves[twelfth][mask] = lattice.step[mw_lattice_picks[mask][twelfth]];

  for (int done = 1; done < total; done++) {
    unsigned choices;
    while (!(choices = mw_lattice_unvisited (&lattice, cell)))
      cell = stack[--depth];
    /* The cell stays on the stack only if it has a second unvisited neighbour to come back for. */
    stack[depth] = (int) cell;
    depth += (choices & (choices - 1)) != 0;

    guint64 bits = mw_random_next (&random);
    if (G_UNLIKELY ((bits & 0xffff) < straight) && choices >> way & 1)
      choices = 1 << way;
    way = mw_lattice_pick (choices, bits);
    cell += moves[mw_scale_bits (bits, 12)][choices];
    mw_lattice_enter (&lattice, cell, way);
    if (!mw_lattice_progress (&lattice, done))
      return false;
  }
  return true;
}

static bool
carve (MwBuild *build)
{
  return mw_lattice_carve (build, link_cells);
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
