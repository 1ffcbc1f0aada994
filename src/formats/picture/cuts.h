/* A grid laid over the pixels: where each column and row of tiles begins. */
#pragma once

#include "formats/picture/grid.h"

/* The tiles along one axis. */
typedef struct {
  GArray *at;     /* ints: tile i reaches from cut i to just before cut i + 1 */
  int first_line; /* 0 if the even tiles are the lines, and 1 if the odd ones are */
  double second;  /* where the ruling begins tile 1 */
} MwCuts;

/* Lays @grid over the ink. The caller frees `at`, which is NULL if there is no room for it. */
MwCuts mw_ink_grid_cut (const MwInkGrid *grid, const MwInkEdges *edges, int axis, bool crisp);

/* The same for a grid from mw_ink_grid_divide(), with exactly as many @cells. */
MwCuts mw_ink_grid_cut_evenly (const MwInkGrid *grid, const MwInkEdges *edges, int axis, int cells);
