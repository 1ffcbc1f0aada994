/* What is true of every cell maze, checked with no code of the generators, floods or metrics. */
#pragma once

#include "map/place.h"
#include "support/map-checks.h"

enum { METHODS = 5 };

int count_exits (const MwMap *map, MwPos cell);
int count_cells (const MwMap *map);

/* Of a maze that is in one piece. */
int count_cell_loops (const MwMap *map);

/* A layer, for g_free(), of the moves from @from; -1 where there is no way. */
int *cell_distances (const MwMap *map, MwPos from);

/* Passages that both their cells know of, whole crossings, and ends and gaps that make sense. */
void check_cells_sound (const MwMap *map);

/* That, and every cell within reach, the farthest one, and a tree unless it is braided. */
void check_cells (const MwMap *map);

/* The grid at about @cells cells, with whatever follows in a recipe's text after a comma. */
MwRecipe grid_recipe (const MwGenerator *grid, int cells, guint64 seed, const char *more);
