/* Eller's algorithm makes the maze a row at a time, and remembers only which cells of the current
 * row are connected through the rows so far. Such cells form a set. In each row it links some
 * neighbours of different sets, which merges the sets. It then lets at least one cell of every set
 * go on south, so that none is cut off. The last row links all the sets that are still apart.
 *
 * Each set is a circular, doubly linked list of its columns, from left to right. Passages cannot
 * cross, so columns x and x + 1 are in one set exactly when x + 1 follows x in its list. Testing,
 * merging and leaving a set thus take a few stores each, and no set is ever relabelled.
 */
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("runs", N_ ("Runs"), N_ ("Corridors"), 50,
              N_ ("Chance that a corridor runs on to the east when it can")),
  { 0 },
};

/* The previous and the next column of the same set. A column that is alone has itself for both. */
typedef struct {
  guint16 before, after;
} Column;

/* `first ? a : b` without a branch. The choices here are random, so the processor would mispredict
 * a branch on them up to half the time. */
static inline int
choose (bool first, int a, int b)
{
  return b ^ ((a ^ b) & -(int) first);
}

/* Links each cell of @row to its east neighbour with a @chance out of 256, unless they are in one
 * set already. A link splices the two lists: x + 1 comes to follow x, and the column that followed
 * x comes to follow the one that preceded x + 1.
 *
 * The same four stores run whether or not the cells are linked. Without a link, `other` is x and
 * `next` is `after`, so the stores write back what was there.
 */
static inline void
link_east (const MwLattice *lattice, Column *columns, int row, MwRandom *random, unsigned chance)
{
  int first = mw_lattice_cell (lattice, 0, row);
  int after = columns[0].after;
  guint64 draws = 0;
  for (int x = 0; x < lattice->columns - 1; x++, draws >>= 8) {
    if (x % 8 == 0)
      draws = mw_random_next (random);
    int before = columns[x + 1].before, beyond = columns[x + 1].after;
    bool east = ((draws & 0xff) < chance) & (after != x + 1);
    int other = choose (east, before, x), next = choose (east, x + 1, after);
    columns[other].after = after;
    columns[after].before = other;
    columns[x].after = next;
    columns[next].before = x;
    mw_lattice_link_if (lattice, first + x, MW_EAST, east);
    /* This is columns[x + 1].after, which the next round needs. Working it out is faster than
     * loading it back after the stores above. The splice changed it only if x + 1 was alone. */
    after = choose (east & (beyond == x + 1), after, beyond);
  }
}

/* Links each cell of @row to the south with a @chance out of 256. A column that loses the draw is
 * taken out of its list, and is a set of its own in the next row. If it is the only one left in its
 * list, it goes south whatever the draw, so every set keeps a way down. For a column that wins the
 * draw, the four stores write back what was there. */
static inline void
link_south (const MwLattice *lattice, Column *columns, int row, MwRandom *random, unsigned chance)
{
  int first = mw_lattice_cell (lattice, 0, row);
  guint64 draws = 0;
  for (int x = 0; x < lattice->columns; x++, draws >>= 8) {
    if (x % 8 == 0)
      draws = mw_random_next (random);
    int after = columns[x].after, before = columns[x].before;
    bool south = (draws & 0xff) < chance;
    columns[before].after = choose (south, x, after);
    columns[after].before = choose (south, x, before);
    columns[x].after = choose (south, after, x);
    columns[x].before = choose (south, before, x);
    mw_lattice_link_if (lattice, first + x, MW_SOUTH, south | (after == x));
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
