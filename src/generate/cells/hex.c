/* Hexagons that stand on a corner. Odd rows lie half a cell to the right. */
#include "generate/cells/family.h"

#include <math.h>

/* In spots: half a cell's width, and half the length of a side, which is that over the root of 3.
 */
enum { HALF_WIDTH = 2 * MW_SPOTS_A_TILE, HALF_SIDE = 75674 };

static int
span_height (const MwMesh *mesh)
{
  return (3 * mesh->measures[1] + 1) * HALF_SIDE;
}

static void
lay_out (MwMesh *mesh)
{
  mesh->rows = mesh->measures[1];
  mesh->width = 4 * mesh->measures[0] + 3;
  mesh->height = span_height (mesh) / MW_SPOTS_A_TILE + 2;
  mesh->pitch = 4;
}

static void
link_cell (const MwMesh *mesh, int row, int column, MwCellForm *form)
{
  static const int down[6] = { -1, 0, 1, 1, 0, -1 }, across[6] = { 0, 1, 0, -1, -1, -1 };
  for (int side = 0; side < 6; side++)
    mw_form_add_side (
      form, mesh->row_starts[row] + column,
      mw_mesh_cell (mesh, row + down[side], column + across[side] + (row & down[side] & 1)),
      (side + 3) % 6, 1U << (side + 3) % 6);
}

static MwMeshSpot
centre (G_GNUC_UNUSED const MwMesh *mesh, int row, int column)
{
  return (MwMeshSpot){ MW_SPOTS_A_TILE / 2 + (2 * column + 1 + (row & 1)) * HALF_WIDTH,
                       MW_SPOTS_A_TILE / 2 + (3 * row + 2) * HALF_SIDE };
}

static MwTilingSide
outline (const MwMesh *mesh, int row, int column, int side)
{
  static const int xs[7] = { 0, 1, 1, 0, -1, -1, 0 }, ys[7] = { -2, -1, 1, 2, 1, -1, -2 };
  MwMeshSpot at = centre (mesh, row, column);
  return (MwTilingSide){
    .from = { at.x + xs[side] * HALF_WIDTH, at.y + ys[side] * HALF_SIDE },
    .to = { at.x + xs[side + 1] * HALF_WIDTH, at.y + ys[side + 1] * HALF_SIDE },
  };
}

/* A point above the slanting sides of its row belongs to the row before. */
static MwPos
cell_at (const MwMesh *mesh, double x, double y)
{
  double across = (x - 0.5) / 2, down = (y - 0.5) * MW_SPOTS_A_TILE / HALF_SIDE;
  int row = (int) floor (down / 3);
  double shifted = across - (row & 1);
  row -= down - 3 * row < fabs (shifted - 2 * floor (shifted / 2) - 1);
  return mw_mesh_cell (mesh, row, (int) floor ((across - (row & 1)) / 2));
}

static const MwTiling tiling = { lay_out, mw_tiling_columns, link_cell, centre,
                                 outline, cell_at,           NULL };

static const MwParam params[] = { MW_COLUMNS_AND_ROWS (4000, 4000, 28, 20), { 0 } };

const MwGenerator mw_hex_generator =
  MW_CELL_GENERATOR ("hex", N_ ("Hexagons"), N_ ("A honeycomb, with six ways out of each cell"),
                     params, &tiling, mw_cell_passes);
