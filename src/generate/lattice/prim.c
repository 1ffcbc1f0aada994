/* Prim's algorithm as maze makers know it: take a random cell of the frontier, the cells that
 * touch the maze, and link it to a random neighbour in the maze. A cell counts as visited from the
 * time it enters the frontier.
 */
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  { 0 },
};

enum { IN_MAZE = MW_CELL_OWN };

/* It looks like tuning, but it decides which cell a draw picks: every released maze depends on it.
 */
enum { FROZEN_SLACK = 16 };

/* Puts the unvisited neighbours of @cell on the frontier, and returns a mask of those in the maze.
 * Every neighbour is written at the frontier's end, but the length grows only for an unvisited one.
 * That saves a branch which the processor cannot predict. */
static inline unsigned
admit (const MwLattice *lattice, ptrdiff_t cell, int *frontier, ptrdiff_t *length)
{
  unsigned in_maze = 0;
  for (MwDirection way = MW_NORTH; way <= MW_WEST; way++) {
    ptrdiff_t next = cell + lattice->step[way];
    unsigned flags = lattice->cells[next];
    frontier[*length] = (int) next;
    *length += ~flags & MW_CELL_VISITED;
    lattice->cells[next] = flags | MW_CELL_VISITED;
    in_maze += (flags & IN_MAZE) << way;
  }
  return in_maze / IN_MAZE;
}

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  g_autofree int *frontier = mw_alloc_raw (lattice.size, sizeof *frontier, lattice.build->error);
  if (!frontier)
    return false;
  ptrdiff_t length = 0, first = mw_lattice_start_anywhere (&lattice, &random);
  lattice.cells[first] |= IN_MAZE;
  admit (&lattice, first, frontier, &length);
  /* Each round takes a random cell off the frontier and links it to the maze. The index is drawn
   * below `bound` instead of `length`, so the processor can work it out before the previous round
   * has settled the length. The bound is renewed when the length has drifted by more than the
   * slack. An index past the end is drawn again, so every cell stays equally likely. */
  for (int done = 1; length > 0;)
    for (int bound = (int) length + FROZEN_SLACK, least = MAX ((int) length - FROZEN_SLACK, 1);
         length >= least && length <= bound; done++) {
      guint64 bits = mw_random_next (&random);
      int index = mw_scale_bits (bits, bound);
      if (G_UNLIKELY (index >= length))
        index = mw_random_below (&random, (int) length);
      int cell = frontier[index];
      frontier[index] = frontier[--length];
      MwDirection way = mw_lattice_pick (admit (&lattice, cell, frontier, &length), bits << 32);
      lattice.cells[cell] = MW_CELL_VISITED | IN_MAZE;
      mw_lattice_link (&lattice, cell, way);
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

const MwGenerator mw_prim_generator = {
  .name = "prim",
  .label = N_ ("Prim"),
  .blurb = N_ ("Short twigs that spread out from the start"),
  .family = N_ ("Branching mazes"),
  .revision = 1,
  .lattice = true,
  .params = params,
  .carve = carve,
  .passes = mw_maze_passes,
};
