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

/* Each step waits for the one before, so the loop is built to keep that wait short: every cell's
 * choices are kept ready in a mask, and a mask leads to its move in one look-up. */
typedef struct {
  guint8 *masks;           /* by cell: its unvisited neighbours */
  ptrdiff_t moves[12][16]; /* the steps for mw_lattice_picks */
} Choices;

static inline void
prepare (Choices *choices, const MwLattice *lattice)
{
  guint8 *restrict masks = choices->masks;
  for (ptrdiff_t cell = lattice->stride; cell < lattice->size - lattice->stride; cell++)
    masks[cell] = mw_lattice_unvisited (lattice, cell);
  for (int twelfth = 0; twelfth < 12; twelfth++)
    for (int mask = 0; mask < 16; mask++)
      choices->moves[twelfth][mask] = lattice->step[mw_lattice_picks[mask][twelfth]];
}

/* Takes @cell out of its neighbours' choices, and returns its own. */
static inline unsigned
visit (const Choices *choices, const MwLattice *lattice, ptrdiff_t cell)
{
  unsigned mask = choices->masks[cell];
  for (MwDirection way = MW_NORTH; way <= MW_WEST; way++)
    choices->masks[cell - lattice->step[way]] &= ~(1 << way);
  return mask;
}

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  int total = lattice.columns * lattice.rows;
  g_autofree int *stack = mw_alloc_raw (total + 1, sizeof *stack, lattice.build->error);
  g_autofree guint8 *masks = stack ? mw_alloc (lattice.size, 1, lattice.build->error) : NULL;
  if (!masks)
    return false;
  unsigned straight = mw_lattice_chance (&lattice, "straightness");
  ptrdiff_t cell = mw_lattice_start_anywhere (&lattice, &random), depth = 0;
  MwDirection way = mw_random_below (&random, 4);
  Choices choices = { .masks = masks };
  prepare (&choices, &lattice);

  for (int done = 1; done < total; done++) {
    unsigned mask = visit (&choices, &lattice, cell);
    for (; !mask; mask = masks[cell])
      cell = stack[--depth];
    /* Only a cell with a choice left is kept, which spares most of the way back. */
    stack[depth] = (int) cell;
    depth += (mask & (mask - 1)) != 0;

    guint64 bits = mw_random_next (&random);
    if (G_UNLIKELY ((bits & 0xffff) < straight) && mask >> way & 1)
      mask = 1 << way;
    way = mw_lattice_pick (mask, bits);
    cell += choices.moves[mw_scale_bits (bits, 12)][mask];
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
