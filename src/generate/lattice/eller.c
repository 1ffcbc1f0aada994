/* Eller's algorithm: a row at a time, link some neighbours that are not yet connected, and let at
 * least one cell of each connected set go on south. The last row links all that is still apart.
 *
 * Each set is a circular list of its columns, in order. Passages cannot cross, so two neighbours
 * are in one set exactly when one follows the other in a list, and no set is ever relabelled.
 */
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("runs", N_ ("Runs"), N_ ("Corridors"), 50,
              N_ ("Chance that a corridor runs on to the east when it can")),
  { 0 },
};

typedef struct {
  guint16 before, after;
} Column;

/* The random choices below are masks and selections, as a branch on one is wrong half the time. */
static inline int
choose (bool first, int a, int b)
{
  return b ^ ((a ^ b) & -(int) first);
}

/* Swapping what follows two columns merges their lists, and does nothing if they are the same. */
static inline void
link_east (const MwLattice *lattice, Column *columns, int row, MwRandom *random, unsigned chance)
{
  int first = mw_lattice_cell (lattice, 0, row);
  int after = columns[0].after;
  guint64 lots = 0;
  for (int x = 0; x < lattice->columns - 1; x++, lots >>= 8) {
    if (x % 8 == 0)
      lots = mw_random_next (random);
    int before = columns[x + 1].before, beyond = columns[x + 1].after;
    bool east = ((lots & 0xff) < chance) & (after != x + 1);
    int other = choose (east, before, x), next = choose (east, x + 1, after);
    columns[other].after = after;
    columns[after].before = other;
    columns[x].after = next;
    columns[next].before = x;
    mw_lattice_link_if (lattice, first + x, MW_EAST, east);
    /* The next turn's link, without waiting for the stores above. */
    after = choose (east & (beyond == x + 1), after, beyond);
  }
}

/* A column that does not go on south leaves its list, and is a set of its own in the next row. */
static inline void
link_south (const MwLattice *lattice, Column *columns, int row, MwRandom *random, unsigned chance)
{
  int first = mw_lattice_cell (lattice, 0, row);
  guint64 lots = 0;
  for (int x = 0; x < lattice->columns; x++, lots >>= 8) {
    if (x % 8 == 0)
      lots = mw_random_next (random);
    int after = columns[x].after, before = columns[x].before;
    bool stays = (lots & 0xff) < chance;
    columns[before].after = choose (stays, x, after);
    columns[after].before = choose (stays, x, before);
    columns[x].after = choose (stays, after, x);
    columns[x].before = choose (stays, before, x);
    mw_lattice_link_if (lattice, first + x, MW_SOUTH, stays | (after == x));
  }
}

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  g_autofree Column *columns =
    mw_alloc_raw (lattice.columns, sizeof *columns, lattice.build->error);
  if (!columns)
    return false;
  for (int x = 0; x < lattice.columns; x++)
    columns[x] = (Column){ x, x };
  /* Chances are out of 256, so a draw serves eight cells. Cells that are connected already cannot
   * be linked east, so long runs also need fewer ways south. */
  unsigned runs = mw_lattice_chance (&lattice, "runs") / 256, south = 224 - 3 * runs / 4;

  for (int row = 0; row < lattice.rows; row++) {
    bool last = row == lattice.rows - 1;
    link_east (&lattice, columns, row, &random, last ? 256 : runs);
    if (!last)
      link_south (&lattice, columns, row, &random, south);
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
