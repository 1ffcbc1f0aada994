/* Eller's algorithm: a row at a time, link some neighbours that are not yet connected, and let at
 * least one cell of each connected set go on south. The last row links all that is still apart.
 *
 * Each set is a circular list of its columns, in order. Passages cannot cross, so two neighbours
 * are in one set exactly when one follows the other in a list, and no set is ever relabelled.
 */
#include "generate/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("runs", N_ ("Runs"), N_ ("Corridors"), 50,
              N_ ("Chance that a corridor runs on to the east when it can")),
  { 0 },
};

typedef struct {
  int before, after;
} Column;

/* Swaps what follows @a and @b. That merges two lists or splits one, and does nothing if @a is @b,
 * which lets a random choice be made without a branch. */
static inline void
splice (Column *columns, int a, int b)
{
  int after_a = columns[a].after, after_b = columns[b].after;
  columns[a].after = after_b;
  columns[b].after = after_a;
  columns[after_b].before = a;
  columns[after_a].before = b;
}

static inline int
choose (bool first, int a, int b)
{
  return b ^ ((a ^ b) & -(int) first);
}

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  g_autofree Column *columns =
    mw_alloc_raw (lattice.columns + 1, sizeof *columns, lattice.build->error);
  if (!columns)
    return false;
  for (int x = 0; x <= lattice.columns; x++)
    columns[x] = (Column){ x, x };
  unsigned runs = mw_lattice_chance (&lattice, "runs");

  for (int row = 0; row < lattice.rows; row++) {
    bool last = row == lattice.rows - 1;
    for (int x = 0, cell = mw_lattice_cell (&lattice, 0, row); x < lattice.columns; x++, cell++) {
      guint64 bits = mw_random_next (&random);
      bool east =
        (last | ((bits & 0xffff) < runs)) & (columns[x].after != x + 1) & (x + 1 < lattice.columns);
      splice (columns, x, choose (east, columns[x + 1].before, x));
      bool south = last | (bits >> 63) | (columns[x].after == x);
      splice (columns, x, choose (south, x, columns[x].before));
      mw_lattice_link_if (&lattice, cell, MW_EAST, east);
      mw_lattice_link_if (&lattice, cell, MW_SOUTH, south & !last);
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

const MwGenerator mw_eller_generator = {
  .name = "eller",
  .label = N_ ("Eller"),
  .blurb = N_ ("Woven row by row, with a slight grain"),
  .family = N_ ("Patterned mazes"),
  .revision = 1,
  .lattice = true,
  .params = params,
  .carve = carve,
  .passes = mw_maze_passes,
};
