/* What the passes and the edits need to know of `visit-rooms`. */
#pragma once

#include "generate/recipe.h"

enum { MW_MOST_VISITED_ROOMS = 200 };

bool mw_recipe_visits_rooms (const MwRecipe *recipe);

/* Fills the empty list @stops with a point (an MwEdit) in each room, in the order of a short tour.
 */
void mw_plan_room_tour (const MwMap *map, GArray *stops);
