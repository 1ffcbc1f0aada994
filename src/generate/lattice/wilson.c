/* Wilson's algorithm: from each cell outside the maze, walk at random until the maze is met, and
 * add that walk without its loops. Every spanning tree is then equally likely, wherever the maze
 * begins; the centre is the place that walks find soonest.
 *
 * A walk ends with certainty but has no fixed bound, since cutting one short would bias the maze.
 */
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  { 0 },
};

/* A supply of random directions. `ways` holds up to 31 of them, two bits each, under one set bit;
 * so it is empty when it equals 1. */
typedef struct {
  MwRandom random;
  guint64 ways;
  unsigned draws;
} Dice;

/* Walks at random from @cell until it meets the maze; a step into the ring is taken back. Each cell
 * records the direction in which it was last left. A walk that comes back to a cell overwrites
 * that, so following the records from @cell gives the walk without its loops.
 *
 * It is fast because the next cell depends only on the dice. The cell's contents feed just a branch
 * that is seldom taken, so the processor can run ahead of its loads.
 */
static inline bool
walk_to_maze (const MwLattice *lattice, ptrdiff_t cell, Dice *dice, int done)
{
  for (;;) {
    if (G_UNLIKELY (dice->ways == 1)) {
      dice->ways = mw_random_next (&dice->random) >> 2 | G_GUINT64_CONSTANT (1) << 62;
      if (++dice->draws % (MW_BUILD_STRIDE / 32) == 0
          && !mw_build_progress (lattice->build, done, lattice->size))
        return false;
    }
    MwDirection way = dice->ways & 3;
    dice->ways >>= 2;
    lattice->cells[cell] = way * MW_CELL_OWN;
    cell += lattice->step[way];
    if (G_UNLIKELY (lattice->cells[cell] & MW_CELL_VISITED)) {
      if (!(lattice->cells[cell] & MW_CELL_RING))
        return true;
      cell -= lattice->step[way];
    }
  }
}

/* Follows the directions that walk_to_maze() left, from @cell to the maze, and links the cells on
 * the way. Returns how many it added. */
static inline int
add_walk (const MwLattice *lattice, int cell)
{
  int length = 0;
  unsigned flags = lattice->cells[cell];
  do {
    MwDirection way = flags / MW_CELL_OWN;
    int next = cell + lattice->step[way];
    flags = lattice->cells[next];
    lattice->cells[cell] |= MW_CELL_VISITED;
    mw_lattice_link (lattice, cell, way);
    cell = next;
    length++;
  } while (!(flags & MW_CELL_VISITED));
  return length;
}

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  Dice dice = { .random = random, .ways = 1 };
  lattice.cells[mw_lattice_cell (&lattice, lattice.columns / 2, lattice.rows / 2)] =
    MW_CELL_VISITED;
  for (int cell = 0, done = 1; cell < lattice.size; cell++) {
    if (lattice.cells[cell] & MW_CELL_VISITED)
      continue;
    if (!walk_to_maze (&lattice, cell, &dice, done))
      return false;
    done += add_walk (&lattice, cell);
  }
  return true;
}

static bool
carve (MwBuild *build)
{
  return mw_lattice_carve (build, link_cells);
}

const MwGenerator mw_wilson_generator = {
  .name = "wilson",
  .label = N_ ("Wilson"),
  .blurb = N_ ("No grain at all: every maze is equally likely"),
  .family = N_ ("Branching mazes"),
  .revision = 1,
  .lattice = true,
  .params = params,
  .carve = carve,
  .passes = mw_maze_passes,
};
