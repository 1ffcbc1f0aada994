/* Grows the maze a cell at a time. Each step picks a cell of the maze that has an unvisited
 * neighbour, and links it to a random such neighbour. Picking the newest cell makes long corridors,
 * and picking a random one makes short twigs; `newest` is the chance of the former.
 *
 * Each cell goes both on a stack, which gives the newest, and in an unordered bag, which gives a
 * random one. Each drops a cell when it comes upon one with no unvisited neighbour. So nothing is
 * ever taken out of the middle of an ordered list, and the time is linear.
 */
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("newest", N_ ("Newest"), N_ ("Corridors"), 80,
              N_ ("Chance of growing from the newest cell instead of a random one")),
  { 0 },
};

typedef struct {
  int *cells;
  int count;
} Pile;

static inline int
newest_live_cell (const MwLattice *lattice, Pile *stack)
{
  while (!mw_lattice_unvisited (lattice, stack->cells[stack->count - 1]))
    stack->count--;
  return stack->cells[stack->count - 1];
}

static inline int
random_live_cell (const MwLattice *lattice, Pile *bag, MwRandom *random)
{
  for (;;) {
    int *cell = bag->cells + mw_random_below (random, bag->count);
    if (mw_lattice_unvisited (lattice, *cell))
      return *cell;
    *cell = bag->cells[--bag->count];
  }
}

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  int total = lattice.columns * lattice.rows;
  g_autofree int *piles = mw_alloc_raw (total, 2 * sizeof *piles, lattice.build->error);
  if (!piles)
    return false;
  Pile stack = { piles, 0 }, bag = { piles + total, 0 };
  unsigned newest = mw_lattice_chance (&lattice, "newest");
  int cell = mw_lattice_start_anywhere (&lattice, &random);

  for (int done = 1; done < total; done++) {
    stack.cells[stack.count++] = cell;
    bag.cells[bag.count++] = cell;
    guint64 bits = mw_random_next (&random);
    cell = (bits & 0xffff) < newest ? newest_live_cell (&lattice, &stack)
                                    : random_live_cell (&lattice, &bag, &random);
    MwDirection way = mw_lattice_pick (mw_lattice_unvisited (&lattice, cell), bits);
    cell = mw_lattice_advance (&lattice, cell, way);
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

const MwGenerator mw_growing_tree_generator = {
  .name = "growing-tree",
  .label = N_ ("Growing tree"),
  .blurb = N_ ("Anything from long corridors to bushy twigs"),
  .family = N_ ("Winding mazes"),
  .revision = 1,
  .lattice = true,
  .params = params,
  .carve = carve,
  .passes = mw_maze_passes,
};
