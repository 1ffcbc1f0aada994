/* The working grid of the perfect mazes: one byte a cell, a quarter of the tiles, so it stays in
 * the cache. Cell (column, row) is tile (2 column + 1, 2 row + 1). A ring of visited cells round
 * the grid saves all bounds checks.
 */
#pragma once

#include "generate/build.h"

enum {
  MW_CELL_VISITED = 1, /* bit 0, so that four of them make a mask with shifts alone */
  MW_CELL_EAST = 2,    /* a passage to that side; north and west are the neighbours' */
  MW_CELL_SOUTH = 4,
  /* The bits from 8 up are the generator's own. */
};

typedef struct {
  MwBuild *build;
  int columns, rows, stride;
  int size;    /* of `cells`, ring included */
  int step[4]; /* what a move in each MwDirection adds to a cell's index */
  guint8 *cells;
} MwLattice;

bool mw_lattice_init (MwLattice *lattice, MwBuild *build);
void mw_lattice_clear (MwLattice *lattice);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwLattice, mw_lattice_clear)

static inline int
mw_lattice_cell (const MwLattice *lattice, int column, int row)
{
  return (row + 1) * lattice->stride + column + 1;
}

int mw_lattice_random_cell (const MwLattice *lattice, MwRandom *random);

/* The cell's tile on the map. */
MwPos mw_lattice_pos (const MwLattice *lattice, int cell);

/* A mask, by MwDirection, of the neighbours not yet visited. */
static inline unsigned
mw_lattice_unvisited (const guint8 *cell, int stride)
{
  return 15
         ^ ((cell[-stride] & 1) | (cell[1] & 1) << 1 | (cell[stride] & 1) << 2
            | (cell[-1] & 1) << 3);
}

/* One of the directions in a non-empty @mask, each as likely, by @twelfth (0 to 11): a table
 * look-up, since 12 divides by every count from 1 to 4. */
extern const guint8 mw_lattice_picks[16][12];

/* Tells a watcher of the passage from @cell toward @way, and of the cells at its ends. */
void mw_lattice_show (const MwLattice *lattice, int cell, MwDirection way);

/* Opens the passage from @cell toward @way. It marks neither cell as visited. */
static inline void
mw_lattice_link (const MwLattice *lattice, int cell, MwDirection way)
{
  static const guint8 bit[4] = { MW_CELL_SOUTH, MW_CELL_EAST, MW_CELL_SOUTH, MW_CELL_EAST };
  lattice->cells[cell + MIN (lattice->step[way], 0)] |= bit[way];
  if (G_UNLIKELY (lattice->build->observer.step))
    mw_lattice_show (lattice, cell, way);
}

/* Writes every cell and passage to the map, and puts the start on @start_cell. */
bool mw_lattice_finish (const MwLattice *lattice, int start_cell);
