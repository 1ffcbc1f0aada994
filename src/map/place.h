/* The places of a map of either kind, tiles or cells, for code that works on a few of them. */
#pragma once

#include "map/cells/maze.h"

/* The middle of a place. That of the tile (x, y) is (x + 0.5, y + 0.5). */
MwMapPoint mw_place_centre (const MwMap *map, MwPos pos);

/* The column and row of the tile in which that middle lies: how a user names the place. */
void mw_place_locate (const MwMap *map, MwPos pos, int *x, int *y);

/* The tile or the cell at a point, open or not; MW_NOWHERE off the map. */
MwPos mw_place_at (const MwMap *map, double x, double y);

/* Whether it can be walked on. */
static inline bool
mw_place_is_open (const MwMap *map, MwPos pos)
{
  return (map->cells ? map->cells->ground : map->tiles)[pos] & 1;
}

/* Lists the places one move from the open place @pos, clockwise, and returns how many there are. */
int mw_place_exits (const MwMap *map, MwPos pos, MwPos exits[MW_MOST_SIDES]);

/* The side of @from that leads to its neighbour @to. A tile's sides are the MwDirections. */
static inline int
mw_place_side_to (const MwMap *map, MwPos from, MwPos to)
{
  if (map->cells)
    return mw_mesh_side_to (map->cells->mesh, from, to);
  int way = MW_NORTH;
  while (way < MW_WEST && from + map->step[way] != to)
    way++;
  return way;
}
