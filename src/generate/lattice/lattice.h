/* The working grid of the perfect mazes: one byte a cell, a quarter of the tiles, so it stays in
 * the cache. Cell (column, row) is tile (2 column + 1, 2 row + 1). A ring of visited cells round
 * the grid saves all bounds checks.
 */
#pragma once

#include "generate/build.h"

enum {
  MW_CELL_VISITED = 1,
  /* A passage to that side, in the order of MwDirection. Either of its two cells may hold it. */
  MW_CELL_NORTH = 2,
  MW_CELL_EAST = 4,
  MW_CELL_SOUTH = 8,
  MW_CELL_WEST = 16,
  MW_CELL_RING = 32,
  MW_CELL_OWN = 64, /* the bits from here up are the generator's own */
};

typedef struct {
  MwBuild *build;
  int columns, rows, stride;
  int size;    /* of `cells`, ring included */
  int step[4]; /* what a move in each MwDirection adds to a cell's index */
  bool watched;
  guint8 *cells;
} MwLattice;

/* Links the cells into a tree; false as for an MwStage. The lattice comes by value, and only
 * inline functions take its address: a store to a cell then cannot alias its fields, and they stay
 * in registers. */
typedef bool (*MwLatticeCarver) (MwLattice lattice, MwRandom random);

/* Runs @carver on a fresh lattice, with a stream named after the generator, and writes the result
 * to the map. The start is the top left cell unless the carver moves it. */
bool mw_lattice_carve (MwBuild *build, MwLatticeCarver carver);

static inline int
mw_lattice_cell (const MwLattice *lattice, int column, int row)
{
  return (row + 1) * lattice->stride + column + 1;
}

/* The cell's tile on the map. */
static inline MwPos
mw_lattice_pos (const MwLattice *lattice, int cell)
{
  return mw_map_pos (lattice->build->map, 2 * (cell % lattice->stride) - 1,
                     2 * (cell / lattice->stride) - 1);
}

/* Puts the start on a random cell, marks it as visited and returns it. */
static inline int
mw_lattice_start_anywhere (const MwLattice *lattice, MwRandom *random)
{
  int column = mw_random_below (random, lattice->columns);
  int row = mw_random_below (random, lattice->rows);
  int cell = mw_lattice_cell (lattice, column, row);
  lattice->build->map->start = mw_lattice_pos (lattice, cell);
  lattice->cells[cell] |= MW_CELL_VISITED;
  return cell;
}

/* The percentage @name on a scale of 65,536, so that 16 bits of a draw decide it. */
static inline unsigned
mw_lattice_chance (const MwLattice *lattice, const char *name)
{
  return mw_build_param (lattice->build, name) * 65536 / 100;
}

/* A mask, by MwDirection, of the neighbours that have the one bit @flag. */
static inline unsigned
mw_lattice_neighbours (const MwLattice *lattice, ptrdiff_t cell, unsigned flag)
{
  const guint8 *at = lattice->cells + cell;
  ptrdiff_t stride = lattice->stride;
  return ((at[-stride] & flag) + 2 * (at[1] & flag) + 4 * (at[stride] & flag) + 8 * (at[-1] & flag))
         / flag;
}

static inline unsigned
mw_lattice_unvisited (const MwLattice *lattice, ptrdiff_t cell)
{
  return 15 ^ mw_lattice_neighbours (lattice, cell, MW_CELL_VISITED);
}

extern const guint8 mw_lattice_picks[16][12];

/* One of the directions in the non-empty @mask, each as likely, by the top 32 of @bits. It is a
 * table look-up, since 12 divides by every count from 1 to 4. */
static inline MwDirection
mw_lattice_pick (unsigned mask, guint64 bits)
{
  return mw_lattice_picks[mask][mw_scale_bits (bits, 12)];
}

/* Tells a watcher of the passage from the tile @pos toward @way, and of the cells at its ends, if
 * it was @opened. Were that tested inline, a compiler might branch on it even when nobody watches.
 */
void mw_lattice_show (const MwBuild *build, MwPos pos, MwDirection way, bool opened);

/* Opens the passage from @cell toward @way if @wanted, without a branch on it. It marks neither
 * cell as visited. */
static inline void
mw_lattice_link_if (const MwLattice *lattice, int cell, MwDirection way, bool wanted)
{
  lattice->cells[cell] |= (MW_CELL_NORTH << way) * wanted;
  if (G_UNLIKELY (lattice->watched))
    mw_lattice_show (lattice->build, mw_lattice_pos (lattice, cell), way, wanted);
}

static inline void
mw_lattice_link (const MwLattice *lattice, int cell, MwDirection way)
{
  mw_lattice_link_if (lattice, cell, way, true);
}

/* Marks the untouched @cell as visited, by a passage that was heading @way. The cell itself holds
 * that passage, so one plain store does both. */
static inline void
mw_lattice_enter (const MwLattice *lattice, ptrdiff_t cell, MwDirection way)
{
  lattice->cells[cell] = MW_CELL_VISITED | MW_CELL_NORTH << (way ^ 2);
  if (G_UNLIKELY (lattice->watched))
    mw_lattice_show (lattice->build, mw_lattice_pos (lattice, (int) cell - lattice->step[way]), way,
                     true);
}

/* Enters the neighbour of @cell toward @way, and returns it. */
static inline int
mw_lattice_advance (const MwLattice *lattice, int cell, MwDirection way)
{
  cell += lattice->step[way];
  mw_lattice_enter (lattice, cell, way);
  return cell;
}

/* For a loop that adds a cell a turn: reports progress now and then, and is false when cancelled.
 */
static inline bool
mw_lattice_progress (const MwLattice *lattice, int done)
{
  return G_LIKELY (done % MW_BUILD_STRIDE != 0)
         || mw_build_progress (lattice->build, done, (gint64) lattice->columns * lattice->rows);
}
