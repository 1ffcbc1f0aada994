/* The regular grids that could have made a picture's edges. */
#pragma once

#include "formats/picture/outline.h"

#include <math.h>

/* Along one axis: ink begins at `start` plus any multiple of `pitch`, and ends `line` later. */
typedef struct {
  double start, pitch, line;
} MwRuling;

/* How many pixels an edge may lie from its grid line. */
static inline double
mw_pitch_slack (double pitch)
{
  return MIN (pitch / 4, 1.2 + pitch / 40);
}

/* @value less the nearest multiple of @pitch. */
static inline double
mw_pitch_wrap (double value, double pitch)
{
  return value - pitch * floor (value / pitch + 0.5);
}

/* The narrower of its line and its cell. */
static inline double
mw_ruling_narrow_part (const MwRuling *ruling)
{
  return fabs (mw_pitch_wrap (ruling->line, ruling->pitch));
}

typedef struct {
  MwRuling rulings[MW_AXES];
  /* A pitch is one tile, and `line` is only the gap or the spread of ink between two of them.
   * Otherwise a pitch is two tiles: a line, and a cell. */
  bool blocks;
  double strays; /* the share of the edges that lie off it, on the worse axis */
  bool sparse;   /* most of its lines have no edge */
} MwInkGrid;

/* Whether a finer grid explains so many more edges that the coarser one must be an accident. */
static inline bool
mw_strays_far_less (double finer, double coarser)
{
  return coarser > 0.06 && finer < coarser / (coarser > 0.25 ? 2 : 3);
}

/* MwInkGrids, the coarsest first. */
GArray *mw_ink_grids_find (const MwInkEdges *edges);

/* The largest square blocks that have every edge on their grid, which may be single pixels. */
MwInkGrid mw_ink_grid_exact (const MwInkEdges *edges);

/* The grid that divides the ink evenly into so many @cells, or blocks. */
MwInkGrid mw_ink_grid_divide (const MwInkEdges *edges, const int cells[MW_AXES], bool blocks);

/* Whether its lines are as wide as its cells, so that all its tiles are alike. */
bool mw_ink_grid_is_even (const MwInkGrid *grid);

/* Whether it keeps to whole pixels. */
bool mw_ink_grid_is_whole (const MwInkGrid *grid);

/* Whether it is so fine, and so little used, that it would fit nearly any picture. */
bool mw_ink_grid_is_vague (const MwInkGrid *grid);

/* Whether its lines are narrower than its cells. */
bool mw_ink_grid_is_thin (const MwInkGrid *grid);

/* The mean width of its tiles. */
static inline double
mw_ink_grid_tile_size (const MwInkGrid *grid)
{
  return grid->rulings[MW_ACROSS].pitch / (grid->blocks ? 1 : 2);
}
