/* Triangles that point up and down by turns, the first one up. Parallel sides have one number: 0
 * falls to the right, 1 is level, and 2 rises. */
#include "generate/cells/family.h"

#include <math.h>

/* In spots: half a side, and a third of the height, which is that over the root of 3. */
enum { HALF_SIDE = 3 * MW_SPOTS_A_TILE, THIRD = 113512 };

static void
lay_out (MwMesh *mesh)
{
  mesh->rows = mesh->measures[1];
  mesh->width = 3 * mesh->measures[0] + 4;
  mesh->height = 3 * mesh->rows * THIRD / MW_SPOTS_A_TILE + 2;
  mesh->pitch = 2.0 * THIRD / MW_SPOTS_A_TILE;
  mesh->zigzag = true;
}

/* 1 if it points up, and -1 if down. */
static int
sense (int row, int column)
{
  return (row + column) & 1 ? -1 : 1;
}

static void
link_cell (const MwMesh *mesh, int row, int column, MwCellForm *form)
{
  MwPos cell = mesh->row_starts[row] + column;
  int up = sense (row, column);
  mw_form_add_side (form, cell, mw_mesh_cell (mesh, row, column + up), 0, 0);
  mw_form_add_side (form, cell, mw_mesh_cell (mesh, row + up, column), 1, 0);
  mw_form_add_side (form, cell, mw_mesh_cell (mesh, row, column - up), 2, 0);
}

static MwMeshSpot
centre (G_GNUC_UNUSED const MwMesh *mesh, int row, int column)
{
  return (MwMeshSpot){ MW_SPOTS_A_TILE / 2 + (column + 1) * HALF_SIDE,
                       MW_SPOTS_A_TILE / 2 + (3 * row + 1 + (sense (row, column) > 0)) * THIRD };
}

static MwTilingSide
outline (const MwMesh *mesh, int row, int column, int side)
{
  static const int xs[4] = { 0, 1, -1, 0 }, ys[4] = { -2, 1, 1, -2 };
  MwMeshSpot at = centre (mesh, row, column);
  int wide = sense (row, column) * HALF_SIDE, high = sense (row, column) * THIRD;
  return (MwTilingSide){ .from = { at.x + xs[side] * wide, at.y + ys[side] * high },
                         .to = { at.x + xs[side + 1] * wide, at.y + ys[side + 1] * high } };
}

/* Between the middles of two neighbours runs one slanting side. */
static MwPos
cell_at (const MwMesh *mesh, double x, double y)
{
  double across = (x - 0.5) / 3, down = (y - 0.5) * MW_SPOTS_A_TILE / (3 * THIRD);
  int row = (int) floor (down), right = (int) floor (across);
  double border = sense (row, right) > 0 ? 1 - (down - row) : down - row;
  return mw_mesh_cell (mesh, row, right - (across - right < border));
}

static const MwTiling tiling = { lay_out, mw_tiling_columns, link_cell, centre,
                                 outline, cell_at,           NULL };

static const MwParam params[] = { MW_COLUMNS_AND_ROWS (4000, 3000, 49, 18), { 0 } };

const MwGenerator mw_triangle_generator =
  MW_CELL_GENERATOR ("triangle", N_ ("Triangles"), N_ ("Sharp corners and zigzag corridors"),
                     params, &tiling, mw_cell_passes);
