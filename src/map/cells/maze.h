/* A cell maze: a mesh, and a bit for each passage. It is the `cells` of an MwMap that has no tiles.
 *
 * Such a map's places are the numbers of cells, its `size` is the mesh's, and so are its `width`
 * and `height`. It has a start, a goal and a farthest cell, and no rooms, things or locks. The
 * floods of map/flood.h and the functions of map/place.h take either kind of map. Whatever reads
 * `tiles`, `stride` or `step` does not, and that includes mw_map_pos(), mw_map_x() and
 * mw_map_is_open().
 */
#pragma once

#include "map/cells/mesh.h"

/* Each is the kind of tile that it is most like. */
typedef enum {
  MW_GROUND_NONE =
    MW_TILE_WALL, /* the shape leaves it out, or it is the unused number under a cell */
  MW_GROUND_FLOOR = MW_TILE_PATH,
  MW_GROUND_SOLID = MW_TILE_WALL_OUTER, /* blocked by hand */
} MwGround;

/* A gap in the outer wall. Its side leads to no cell of the maze, and is not among the open ones.
 */
typedef struct {
  MwPos cell; /* MW_NOWHERE if there is no gap */
  int side;
  MwDirection way; /* roughly outward */
} MwOpening;

struct MwCellMaze {
  MwMesh *mesh;
  guint8 *ground;        /* a layer of MwGround */
  guint8 *open;          /* a layer: the sides with a passage. Both cells of a passage note it */
  MwOpening openings[2]; /* at the start, and at the goal */
};

/* A map of all the cells of @mesh, with no passage. */
MwMap *mw_map_new_cells (MwMesh *mesh, GError **error);

/* For map.c. */
MwCellMaze *mw_cell_maze_new (MwMesh *mesh, GError **error);
void mw_cell_maze_free (MwCellMaze *maze);
bool mw_cell_maze_equal (const MwCellMaze *a, const MwCellMaze *b);

/* The sides of @cell that have no wall: its passages, and any gap in the outer wall. */
static inline unsigned
mw_cell_maze_gaps (const MwCellMaze *maze, MwPos cell)
{
  const MwOpening *ends = maze->openings;
  return maze->open[cell] | (cell == ends[0].cell) << ends[0].side
         | (cell == ends[1].cell) << ends[1].side;
}

/* A maze as seen from above, where a crossing is one cell: its mesh, and the open sides of @cell.
 */
static inline const MwMesh *
mw_cell_maze_plan (const MwMap *map)
{
  return map->cells->mesh->flat ? map->cells->mesh->flat : map->cells->mesh;
}

static inline unsigned
mw_cell_maze_passages (const MwMap *map, MwPos cell)
{
  return map->cells->open[cell] | map->cells->open[mw_mesh_under (map->cells->mesh, cell)];
}

/* The cell whose centre is nearest to @spot among those that @accepts, the lowest on a tie; or
 * MW_NOWHERE. It is never offered a cell that is left out, or one under a crossing. */
MwPos mw_cell_maze_nearest (const MwMap *map, MwMeshSpot spot, MwPosTest accepts, const void *data);
