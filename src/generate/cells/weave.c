/* Squares, whose sides are numbered as MwDirection is. The parameter `crossings` has crossings.c
 * lay some of them over and under. */
#include "generate/cells/family.h"

#include <math.h>

static void
lay_out (MwMesh *mesh)
{
  mesh->rows = mesh->measures[1];
  mesh->width = 2 * mesh->measures[0] + 1;
  mesh->height = 2 * mesh->rows + 1;
  mesh->pitch = 2;
}

static void
link_cell (const MwMesh *mesh, int row, int column, MwCellForm *form)
{
  static const int down[4] = { -1, 0, 1, 0 }, across[4] = { 0, 1, 0, -1 };
  for (int side = 0; side < 4; side++)
    mw_form_add_side (form, mesh->row_starts[row] + column,
                      mw_mesh_cell (mesh, row + down[side], column + across[side]), side ^ 2,
                      1U << (side ^ 2));
}

static MwMeshSpot
centre (G_GNUC_UNUSED const MwMesh *mesh, int row, int column)
{
  return mw_spot_of_tile (2 * column + 1, 2 * row + 1);
}

static MwTilingSide
outline (G_GNUC_UNUSED const MwMesh *mesh, int row, int column, int side)
{
  static const int xs[5] = { 0, 2, 2, 0, 0 }, ys[5] = { 0, 0, 2, 2, 0 };
  return (MwTilingSide){ .from = mw_spot_of_tile (2 * column + xs[side], 2 * row + ys[side]),
                         .to =
                           mw_spot_of_tile (2 * column + xs[side + 1], 2 * row + ys[side + 1]) };
}

static MwPos
cell_at (const MwMesh *mesh, double x, double y)
{
  return mw_mesh_cell (mesh, (int) floor ((y - 0.5) / 2), (int) floor ((x - 0.5) / 2));
}

static const MwTiling tiling = { lay_out, mw_tiling_columns, link_cell, centre,
                                 outline, cell_at,           NULL };

static const MwParam params[] = {
  MW_COLUMNS_AND_ROWS (4000, 4000, 28, 18),
  MW_PERCENT ("crossings", N_ ("Crossings"), N_ ("Corridors"), 50,
              N_ ("How many of the places where passages could cross have a crossing")),
  { 0 },
};

const MwGenerator mw_weave_generator =
  MW_CELL_GENERATOR ("weave", N_ ("Weave"), N_ ("Passages that go over and under one another"),
                     params, &tiling, mw_cell_passes);
