#include "generate/lattice.h"

const guint8 mw_lattice_picks[16][12] = {
  { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }, { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 },
  { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 }, { 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1 },
  { 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2 }, { 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2 },
  { 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2 }, { 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2 },
  { 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3 }, { 0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3 },
  { 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3 }, { 0, 1, 3, 0, 1, 3, 0, 1, 3, 0, 1, 3 },
  { 2, 3, 2, 3, 2, 3, 2, 3, 2, 3, 2, 3 }, { 0, 2, 3, 0, 2, 3, 0, 2, 3, 0, 2, 3 },
  { 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3 }, { 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3 },
};

bool
mw_lattice_init (MwLattice *lattice, MwBuild *build)
{
  int columns = (build->map->width - 1) / 2, rows = (build->map->height - 1) / 2;
  int stride = columns + 2, size = stride * (rows + 2);
  guint8 *cells = mw_alloc_raw (size, 1, build->error);
  *lattice = (MwLattice){ build, columns, rows, stride, size, { -stride, 1, stride, -1 }, cells };
  if (!cells)
    return false;
  memset (cells, MW_CELL_VISITED, size);
  for (int row = 0; row < rows; row++)
    memset (cells + mw_lattice_cell (lattice, 0, row), 0, columns);
  return true;
}

void
mw_lattice_clear (MwLattice *lattice)
{
  g_clear_pointer (&lattice->cells, g_free);
}

int
mw_lattice_random_cell (const MwLattice *lattice, MwRandom *random)
{
  int column = mw_random_below (random, lattice->columns);
  int row = mw_random_below (random, lattice->rows);
  return mw_lattice_cell (lattice, column, row);
}

MwPos
mw_lattice_pos (const MwLattice *lattice, int cell)
{
  return mw_map_pos (lattice->build->map, 2 * (cell % lattice->stride) - 1,
                     2 * (cell / lattice->stride) - 1);
}

void
mw_lattice_show (const MwLattice *lattice, int cell, MwDirection way)
{
  MwPos pos = mw_lattice_pos (lattice, cell);
  for (int i = 0; i < 3; i++)
    mw_build_show (lattice->build, pos + i * lattice->build->map->step[way], MW_TILE_PATH);
}

static void
expand_row (const guint8 *restrict cells, int columns, guint8 *restrict tiles,
            guint8 *restrict below)
{
  for (int column = 0; column < columns; column++) {
    tiles[2 * column] = MW_TILE_PATH;
    tiles[2 * column + 1] = (cells[column] / MW_CELL_EAST) & 1;
    below[2 * column] = (cells[column] / MW_CELL_SOUTH) & 1;
    below[2 * column + 1] = MW_TILE_WALL;
  }
}

bool
mw_lattice_finish (const MwLattice *lattice, int start_cell)
{
  MwMap *map = lattice->build->map;
  for (int row = 0; row < lattice->rows; row++)
    expand_row (lattice->cells + mw_lattice_cell (lattice, 0, row), lattice->columns,
                mw_map_row (map, 2 * row + 1) + 1, mw_map_row (map, 2 * row + 2) + 1);
  map->start = mw_lattice_pos (lattice, start_cell);
  return true;
}
