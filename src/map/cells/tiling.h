/* What a kind of grid says about its cells, from which mesh.c makes a mesh. All that decides a maze
 * is in integers, so that it is the same on every machine. */
#pragma once

#include "map/cells/mesh.h"

/* Angles are clockwise from the top, in these parts of a whole turn. */
#define MW_WHOLE_TURN (G_GINT64_CONSTANT (1) << 32)

/* An MwMeshSide in spots. An arc goes round the middle of the mesh. */
typedef struct {
  MwMeshSpot from, to;
  gint32 radius;
  gint64 from_angle, to_angle;
} MwTilingSide;

struct MwTiling {
  /* Given `measures`, sets `width`, `height`, `pitch` and `rows`, and `hub` and `zigzag` if need
   * be.
   */
  void (*lay_out) (MwMesh *mesh);
  /* How many cells @row has, given how many the one @before has. At most 65535. */
  int (*row_length) (const MwMesh *mesh, int row, int before);
  /* Adds the cell's sides with mw_form_add_side(), clockwise. */
  void (*link) (const MwMesh *mesh, int row, int column, MwCellForm *form);
  MwMeshSpot (*centre) (const MwMesh *mesh, int row, int column);
  MwTilingSide (*side) (const MwMesh *mesh, int row, int column, int side);
  /* For a point within the width and height. */
  MwPos (*cell_at) (const MwMesh *mesh, double x, double y);
  /* Optional, for a tiling whose rows are not level and alike: the columns of @row that may touch
   * @area. They may begin below 0 or end beyond the row, and then wrap round. */
  void (*span) (const MwMesh *mesh, int row, const MwMeshArea *area, int *first, int *end);
};

static inline int
mw_mesh_row_length (const MwMesh *mesh, int row)
{
  return mesh->row_starts[row + 1] - mesh->row_starts[row];
}

/* MW_NOWHERE if the mesh has none there. */
static inline MwPos
mw_mesh_cell (const MwMesh *mesh, int row, int column)
{
  return row < 0 || row >= mesh->rows || column < 0 || column >= mw_mesh_row_length (mesh, row)
           ? MW_NOWHERE
           : mesh->row_starts[row] + column;
}

/* The next side of @cell: it leads to @next, which leads back by its side @back. */
static inline void
mw_form_add_side (MwCellForm *form, MwPos cell, MwPos next, int back, unsigned ahead)
{
  int side = form->sides++;
  form->step[side] = next ? next - cell : 0;
  form->back[side] = next ? back : 0;
  form->ahead[side] = ahead;
}

/* A `row_length` for a tiling whose first measure is its columns. */
int mw_tiling_columns (const MwMesh *mesh, int row, int before);

/* Sets @outline's size and rows, for `measures`, without making the cells. Returns their number. */
gint64 mw_tiling_survey (const MwTiling *tiling, const int measures[2], MwMesh *outline);
