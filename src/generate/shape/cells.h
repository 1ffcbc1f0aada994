/* The shape of a cell maze: what shape.c does for a map of tiles. */
#pragma once

#include "generate/build.h"

/* Leaves out the cells beyond @mask, before any passage is carved. */
bool mw_cells_cut (MwBuild *build, const MwMask *mask);

/* Raises the size in @recipe until @mask is not too fine, or the size can grow no more. */
bool mw_cells_enlarge (MwRecipe *recipe, const MwMask *mask, GError **error);

/* A mask of the whole map that gives the same shape as @mask, which may be NULL. @unit gets the
 * side of a pixel in tiles. */
MwMask *mw_cells_spread_mask (const MwRecipe *recipe, const MwMask *mask, int *unit);

/* Clears the corners of such a mask if the mesh is round, so that it is laid at the same scale. */
void mw_cells_trim_mask (const MwRecipe *recipe, MwMask *mask);
