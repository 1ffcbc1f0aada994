/* The shape of a cell maze: what shape.c does for a map of tiles. */
#pragma once

#include "generate/build.h"
#include "map/cells/mesh.h"

/* Leaves out the cells beyond @mask, before any passage is carved. */
bool mw_cells_cut (MwBuild *build, const MwMask *mask);

/* Raises the size in @recipe until @mask is not too fine, or the size can grow no more. */
bool mw_cells_enlarge (MwRecipe *recipe, const MwMask *mask, GError **error);

bool mw_cells_are_round (const MwRecipe *recipe);

/* The rectangle that a fitted @mask covers on the grid of @recipe. */
MwMeshArea mw_cells_place_mask (const MwRecipe *recipe, const MwMask *mask);

/* Fills in the pixels of @brushed with the shape that @fitted has on the grid of @recipe. */
void mw_cells_trace_mask (const MwRecipe *recipe, const MwMask *fitted, MwMask *brushed);
