/* A footprint: which cells of a grid of columns and rows a shape covers. */
#pragma once

#include "map/mask.h"

typedef struct {
  int columns, rows, stride, size;
  guint8 *cells; /* 1 for a cell of the shape. A ring of others lies round the grid */
  bool too_fine; /* much of the shape is thinner than two cells, or was lost */
} MwFootprint;

void mw_footprint_clear (MwFootprint *footprint);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwFootprint, mw_footprint_clear)

static inline guint8 *
mw_footprint_row (const MwFootprint *footprint, int row)
{
  return footprint->cells + (row + 1) * footprint->stride + 1;
}

typedef struct {
  int left, top, wide, high;
} MwFootprintBox;

/* The cells that a fitted @mask spans: in the middle of the grid, and as large as fits. */
MwFootprintBox mw_footprint_box (const MwMask *mask, int columns, int rows);

/* Lays @mask on the grid. Clear it even after a failure. */
bool mw_footprint_fit (MwFootprint *footprint, const MwMask *mask, int columns, int rows,
                       GError **error);

/* Raises @columns and @rows to a size at which @mask is not too fine. */
bool mw_footprint_enlarge (const MwMask *mask, int *columns, int *rows, GError **error);
