#include "generate/lattice/lattice.h"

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

void
mw_lattice_show (const MwBuild *build, MwPos pos, MwDirection way, bool opened)
{
  for (int i = 0; opened && i < 3; i++)
    mw_build_show (build, pos + i * build->map->step[way], MW_TILE_PATH);
}

static void
expand_row (const guint8 *restrict cells, int columns, guint8 *restrict tiles,
            guint8 *restrict below)
{
  const guint8 *next_row = cells + columns + 2; /* past the ring */
  for (int column = 0; column < columns; column++) {
    tiles[2 * column] = MW_TILE_PATH;
    tiles[2 * column + 1] =
      ((cells[column] & MW_CELL_EAST) | (cells[column + 1] & MW_CELL_WEST)) != 0;
    below[2 * column] = ((cells[column] & MW_CELL_SOUTH) | (next_row[column] & MW_CELL_NORTH)) != 0;
    below[2 * column + 1] = MW_TILE_WALL;
  }
}

bool
mw_lattice_carve (MwBuild *build, MwLatticeCarver carver)
{
  MwMap *map = build->map;
  int columns = (map->width - 1) / 2, rows = (map->height - 1) / 2;
  int stride = columns + 2, size = stride * (rows + 2);
  g_autofree guint8 *cells = mw_alloc_raw (size, 1, build->error);
  if (!cells)
    return false;
  const MwLattice lattice = {
    .build = build,
    .columns = columns,
    .rows = rows,
    .stride = stride,
    .size = size,
    .step = { -stride, 1, stride, -1 },
    .watched = build->observer.step != NULL,
    .cells = cells,
  };
  memset (cells, MW_CELL_VISITED | MW_CELL_RING, size);
  for (int row = 0; row < rows; row++)
    memset (cells + mw_lattice_cell (&lattice, 0, row), 0, columns);

  map->start = mw_map_pos (map, 1, 1);
  if (!carver (lattice, mw_build_random (build, build->recipe->generator->name)))
    return false;
  for (int row = 0; row < rows; row++)
    expand_row (cells + mw_lattice_cell (&lattice, 0, row), columns,
                mw_map_row (map, 2 * row + 1) + 1, mw_map_row (map, 2 * row + 2) + 1);
  return true;
}
