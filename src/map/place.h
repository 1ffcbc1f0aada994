/* What maps of tiles and maps of cells have in common: places, each with sides that lead to others.
 * Sides are numbered clockwise. A tile's sides are the MwDirections. */
#pragma once

#include "map/cells/maze.h"

/* The layer of MwTile that says what each place is. */
static inline guint8 *
mw_map_ground (const MwMap *map)
{
  return map->cells ? map->cells->ground : map->tiles;
}

/* The layer that carving changes: the tiles, or the open sides of each cell. */
static inline guint8 *
mw_map_carving (const MwMap *map)
{
  return map->cells ? map->cells->open : map->tiles;
}

/* A map on the grid of @map in which that layer is empty. */
MwMap *mw_map_new_uncarved (const MwMap *map, GError **error);

/* From one corridor to the next, in tiles. */
static inline double
mw_map_pitch (const MwMap *map)
{
  return map->cells ? map->cells->mesh->pitch : 2;
}

/* Whether its passages may go over and under one another. */
static inline bool
mw_map_is_woven (const MwMap *map)
{
  return map->cells && map->cells->mesh->flat;
}

/* A crossing counts once. A map of tiles has none. */
static inline int
mw_map_count_cells (const MwMap *map)
{
  return map->cells ? map->cells->mesh->row_starts[map->cells->mesh->rows] - 1 : 0;
}

/* The middle of a place. That of the tile (x, y) is (x + 0.5, y + 0.5). */
MwMapPoint mw_place_centre (const MwMap *map, MwPos pos);

/* The same in integers, for whatever must be equal on every machine. */
static inline MwMeshSpot
mw_place_spot (const MwMap *map, MwPos pos)
{
  return map->cells ? mw_mesh_spot (map->cells->mesh, pos)
                    : mw_spot_of_tile (mw_map_x (map, pos), mw_map_y (map, pos));
}

/* The column and row of the tile in which that middle lies: how a user names the place. */
void mw_place_locate (const MwMap *map, MwPos pos, int *x, int *y);

/* The tile or the cell at a point, open or not; MW_NOWHERE off the map. */
MwPos mw_place_at (const MwMap *map, double x, double y);

/* Whether it can be walked on. */
static inline bool
mw_place_is_open (const MwMap *map, MwPos pos)
{
  return mw_map_ground (map)[pos] & 1;
}

static inline int
mw_place_count_sides (const MwMap *map, MwPos pos)
{
  return map->cells ? mw_mesh_form (map->cells->mesh, pos)->sides : 4;
}

/* The sides by which the open place @pos can be left, as a mask. */
static inline unsigned
mw_place_open_sides (const MwMap *map, MwPos pos)
{
  if (map->cells)
    return map->cells->open[pos];
  unsigned sides = 0;
  for (int way = 0; way < 4; way++)
    sides |= mw_map_is_open (map, pos + map->step[way]) << way;
  return sides;
}

/* Where a step through @side ends. A wall in the way gives a place that is not open: the tile of
 * that wall, or among cells MW_NOWHERE. */
static inline MwPos
mw_place_beyond (const MwMap *map, MwPos pos, int side)
{
  if (!map->cells)
    return pos + map->step[side];
  return map->cells->open[pos] >> side & 1 ? mw_mesh_next (map->cells->mesh, pos, side)
                                           : MW_NOWHERE;
}

/* The direction of @side from the middle, in radians clockwise from north. */
static inline double
mw_place_bearing (const MwMap *map, MwPos pos, int side)
{
  return map->cells ? mw_mesh_bearing (map->cells->mesh, pos, side) : side * G_PI_2;
}

/* Lists the places one move from the open place @pos, clockwise, and returns how many there are. */
int mw_place_exits (const MwMap *map, MwPos pos, MwPos exits[MW_MOST_SIDES]);

/* The same for a search that tests each place itself: a tile's four are listed, open or not. */
static inline int
mw_place_neighbours (const MwMap *map, MwPos pos, MwPos next[MW_MOST_SIDES])
{
  if (map->cells)
    return mw_place_exits (map, pos, next);
  for (int way = 0; way < 4; way++)
    next[way] = pos + map->step[way];
  return 4;
}

/* The side of @from that leads to its neighbour @to. */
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
