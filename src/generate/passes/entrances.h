/* Where the entrances are, and moving one by hand. */
#pragma once

#include "generate/recipe.h"

/* The values of `entrance` and `exit`. The four sides are in the order of MwDirection. */
typedef enum {
  MW_END_AUTO,
  MW_END_TOP,
  MW_END_RIGHT,
  MW_END_BOTTOM,
  MW_END_LEFT,
  MW_END_CENTRE
} MwEndPlace;

/* Puts the opening of @which, "start" or "goal", on the outline of @map as near to a tile as it
 * can, or in the centre. @map is that of @recipe, which has its entrances on. */
void mw_recipe_move_opening (MwRecipe *recipe, const MwMap *map, const char *which, int x, int y);
