/* The dead ends of a map, for the passes that take a share of them. */
#pragma once

#include "generate/build.h"
#include "map/cells/maze.h"

static inline bool
mw_is_dead_end (const MwMap *map, MwPos pos)
{
  return map->tiles[pos] == MW_TILE_PATH && mw_map_exits (map, pos) == 1;
}

/* The same in a cell maze, whose hub is meant to have one door. */
static inline bool
mw_is_dead_cell (const MwMap *map, MwPos cell)
{
  return __builtin_popcount (map->cells->open[cell]) == 1 && cell != map->cells->mesh->hub;
}

/* The way out of the dead end @pos. */
static inline MwDirection
mw_dead_end_exit (const MwMap *map, MwPos pos)
{
  MwDirection way = MW_NORTH;
  while (way < MW_WEST && !mw_map_is_open (map, pos + map->step[way]))
    way++;
  return way;
}

/* The @count dead ends, ordered by a hash of their place, so that any first part of the list is
 * spread over the whole map. It has room for every tile. For g_free(); NULL with the error set.
 * In a symmetric map each stands for its images too. */
MwPos *mw_list_dead_ends (MwBuild *build, const MwRandom *random, int *count);
