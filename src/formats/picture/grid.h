/* The regular grids that could have made a picture's edges. */
#pragma once

#include "formats/picture/outline.h"

/* Along one axis: ink begins at `start` plus any multiple of `pitch`, and ends `line` later. */
typedef struct {
  double start, pitch, line;
} MwRuling;

typedef struct {
  MwRuling rulings[MW_AXES];
  /* A pitch is one tile, and `line` is only the gap or the spread of ink between two of them.
   * Otherwise a pitch is two tiles: a line, and a cell. */
  bool blocks;
  double strays; /* the share of the edges that lie off it, on the worse axis */
} MwGrid;

/* Whether a finer grid explains so many more edges that the coarser one must be an accident. */
static inline bool
mw_strays_far_less (double finer, double coarser)
{
  return coarser > 0.06 && finer < coarser / (coarser > 0.25 ? 2 : 3);
}

/* MwGrids, the coarsest first. */
GArray *mw_grids_find (const MwEdges *edges);

/* The largest square blocks that have every edge on their grid, which may be single pixels. */
MwGrid mw_grid_exact (const MwEdges *edges);

/* The grid that divides the ink evenly into so many @cells, or blocks. */
MwGrid mw_grid_divide (const MwEdges *edges, const int cells[MW_AXES], bool blocks);

/* Whether its lines are as wide as its cells, so that all its tiles are alike. */
bool mw_grid_is_even (const MwGrid *grid);

/* Whether it keeps to whole pixels. */
bool mw_grid_is_whole (const MwGrid *grid);

/* Whether its lines are narrower than its cells. */
bool mw_grid_is_thin (const MwGrid *grid);

/* The tiles along one axis. */
typedef struct {
  GArray *at;     /* ints: tile i reaches from cut i to just before cut i + 1 */
  int first_line; /* 0 if the even tiles are the lines, and 1 if the odd ones are */
  double second;  /* where the ruling begins tile 1 */
} MwCuts;

/* Lays @grid over the ink. The caller frees `at`, which is NULL if there is no room for it. */
MwCuts mw_grid_cut (const MwGrid *grid, const MwEdges *edges, int axis, bool crisp);

/* The same for a grid from mw_grid_divide(), with exactly as many @cells. */
MwCuts mw_grid_cut_evenly (const MwGrid *grid, const MwEdges *edges, int axis, int cells);
