/* What the generators of cell mazes share. Each is one file in this folder: an MwTiling that
 * describes its cells, its measures as parameters, and an MwGenerator made by MW_CELL_GENERATOR.
 */
#pragma once

#include "generate/build.h"
#include "map/cells/tiling.h"

/* A generator's first two parameters are its mesh's `measures`. */
#define MW_COLUMNS_AND_ROWS(most_columns, most_rows, columns, rows)                                \
  MW_INT ("columns", N_ ("Columns"), N_ ("Size"), 2, most_columns, columns,                        \
          N_ ("Cells in each row"), .slider_max = 150),                                            \
    MW_INT ("rows", N_ ("Rows"), N_ ("Size"), 2, most_rows, rows, N_ ("Rows of cells"),            \
            .slider_max = 150)

#define MW_CELL_GENERATOR(name_, label_, blurb_, params_, tiling_, passes_)                        \
  {                                                                                                \
    .name = (name_), .label = (label_), .blurb = (blurb_), .family = N_ ("Other grids"),           \
    .revision = 1, .tiling = (tiling_), .params = (params_), .check = mw_cells_check,              \
    .carve = mw_cells_lay_ground, .passes = (passes_),                                             \
  }

/* Refuses more than MW_MOST_CELLS. */
bool mw_cells_check (const MwRecipe *recipe, GError **error);

/* Leaves out the cells beyond the shape, and lays the crossings of a weave. */
bool mw_cells_lay_ground (MwBuild *build);

/* The second list is for a mesh with a hub, whose entrances are on by default. */
extern const MwPass *const mw_cell_passes[], *const mw_hub_passes[];
