/* Makes one region of all the open tiles, digging as little as it can. */
#pragma once

#include "generate/build.h"

/* It digs only MW_TILE_WALL, never the outer wall, and on a lattice never a post (a tile on an even
 * row and an even column); the caller leaves a way under those rules. Short straight cuts come
 * first: round the map's rooms if it has any, else anywhere. They make no 2x2 square and no paths
 * that touch at a corner. The time is close to linear, whatever the number of regions. */
bool mw_join_regions (MwBuild *build);
