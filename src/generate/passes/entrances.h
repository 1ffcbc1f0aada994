/* Moving an entrance by hand. */
#pragma once

#include "generate/recipe.h"

/* Puts the opening of @which, "start" or "goal", on the outline of @map as near to a tile as it
 * can, or in the centre. @map is that of @recipe, which has its entrances on. */
void mw_recipe_move_opening (MwRecipe *recipe, const MwMap *map, const char *which, int x, int y);
