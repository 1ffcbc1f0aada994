/* The textbook breadth-first search, on coordinates, against which the tuned floods are judged. */
#pragma once

#include "map/map.h"

/* A layer, for g_free(), of each tile's distance from @from; -1 where there is no way. */
int *plain_distances (const MwMap *map, MwPos from);

/* The tile of the greatest distance, the first in reading order on a tie. */
MwPos plain_farthest (const MwMap *map, const int *distances);
