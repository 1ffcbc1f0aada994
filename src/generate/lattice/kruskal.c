/* Kruskal's algorithm: go through the walls in random order, and open each one that parts two cells
 * not yet connected. A union-find forest says which are: every cell has a parent, and two cells are
 * connected if their parents lead to the same root.
 *
 * A wall is numbered 2 * cell for the one east of that cell, and 2 * cell + 1 for the one south of
 * it.
 */
#include "core/union-find.h"
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  { 0 },
};

enum { LOOK_AHEAD = 32 };

/* list_walls() shuffles as it lists (the inside-out Fisher-Yates shuffle): wall number @count takes
 * this random place, and the wall that was there moves to the end. The place is a hash of @count,
 * so its memory can be prefetched before its turn. */
static inline int
place_for (const MwRandom *random, int count)
{
  return mw_scale_bits (mw_random_at (random, count), count + 1);
}

static inline bool
list_walls (const MwLattice *lattice, const MwRandom *random, int *walls)
{
  int count = 0;
  for (int row = 0; row < lattice->rows; row++) {
    for (int column = 0; column < lattice->columns; column++)
      for (int south = column == lattice->columns - 1; south <= (row < lattice->rows - 1);
           south++) {
        __builtin_prefetch (walls + place_for (random, count + LOOK_AHEAD));
        int place = place_for (random, count);
        walls[count++] = walls[place];
        walls[place] = 2 * mw_lattice_cell (lattice, column, row) + south;
      }
    if (!mw_build_progress (lattice->build, row, 4 * (gint64) lattice->rows))
      return false;
  }
  return true;
}

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  GError **error = lattice.build->error;
  int count = 2 * lattice.columns * lattice.rows - lattice.columns - lattice.rows;
  g_autofree int *walls = mw_alloc (count + LOOK_AHEAD, sizeof *walls, error);
  g_auto (MwSets) owned = { 0 };
  if (!walls || !mw_sets_init (&owned, lattice.size, error)
      || !list_walls (&lattice, &random, walls))
    return false;
  const MwSets sets = owned;

  for (int i = 0; i < count; i++) {
    /* In a large maze each wall's cells are a cache miss. The order is known, so this prefetches
     * the cells of a wall far ahead, and the parents of the cells of one half as far ahead. */
    int coming = walls[i + LOOK_AHEAD] >> 1;
    __builtin_prefetch (sets.parents + coming);
    __builtin_prefetch (sets.parents + coming + lattice.stride);
    __builtin_prefetch (lattice.cells + coming);
    int nearer = walls[i + LOOK_AHEAD / 2] >> 1;
    for (int j = 0; j < 2; j++) {
      int parent =
        sets.parents[nearer + j * lattice.step[MW_EAST + (walls[i + LOOK_AHEAD / 2] & 1)]];
      __builtin_prefetch (sets.parents + parent);
      __builtin_prefetch (sets.ranks + parent);
    }

    int cell = walls[i] >> 1;
    MwDirection way = MW_EAST + (walls[i] & 1);
    mw_lattice_link_if (&lattice, cell, way, mw_sets_join (sets, cell, cell + lattice.step[way]));
    if (i % MW_BUILD_STRIDE == 0
        && !mw_build_progress (lattice.build, count + 3 * (gint64) i, 4 * (gint64) count))
      return false;
  }
  return true;
}

static bool
carve (MwBuild *build)
{
  return mw_lattice_carve (build, link_cells);
}

const MwGenerator mw_kruskal_generator = {
  .name = "kruskal",
  .label = N_ ("Kruskal"),
  .blurb = N_ ("An even tangle with many short dead ends"),
  .family = N_ ("Branching mazes"),
  .revision = 1,
  .lattice = true,
  .params = params,
  .carve = carve,
  .passes = mw_maze_passes,
};
