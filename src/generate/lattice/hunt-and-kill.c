/* Walk at random through unvisited cells, and at a dead end hunt in reading order for a visited
 * cell from which a new walk can set out.
 *
 * The hunt goes on from the dead end, so the maze grows evenly instead of from the top down. It
 * gives up after a fixed number of cells and turns to the first gap in the maze, whose place only
 * ever moves forward. So the time is linear, where hunting through the whole grid is quadratic.
 */
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  { 0 },
};

enum { LONGEST_HUNT = 256 };

/* Returns a visited cell that has an unvisited neighbour: the first among the LONGEST_HUNT cells
 * from @dead_end on, or else the cell west of the first unvisited one (north of it, at the start of
 * a row). All cells before *@gap are visited, so the search for that one resumes there. */
static inline int
hunt (const MwLattice *lattice, int dead_end, int *gap)
{
  const guint8 *cells = lattice->cells;
  int end = MIN (dead_end + LONGEST_HUNT, lattice->size - lattice->stride);
  for (int cell = dead_end + 1; cell < end; cell++)
    if ((cells[cell] & (MW_CELL_VISITED | MW_CELL_RING)) == MW_CELL_VISITED
        && mw_lattice_unvisited (lattice, cell))
      return cell;
  while (cells[*gap] & MW_CELL_VISITED)
    ++*gap;
  return cells[*gap - 1] & MW_CELL_RING ? *gap - lattice->stride : *gap - 1;
}

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  int cell = mw_lattice_cell (&lattice, 0, 0), gap = cell;
  lattice.cells[cell] |= MW_CELL_VISITED;
  for (int done = 1; done < lattice.columns * lattice.rows; done++) {
    unsigned choices;
    while (!(choices = mw_lattice_unvisited (&lattice, cell)))
      cell = hunt (&lattice, cell, &gap);
    cell = mw_lattice_advance (&lattice, cell, mw_lattice_pick (choices, mw_random_next (&random)));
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

const MwGenerator mw_hunt_and_kill_generator = {
  .name = "hunt-and-kill",
  .label = N_ ("Hunt and kill"),
  .blurb = N_ ("Long, wandering passages that double back"),
  .family = N_ ("Winding mazes"),
  .revision = 1,
  .lattice = true,
  .params = params,
  .carve = carve,
  .passes = mw_maze_passes,
};
