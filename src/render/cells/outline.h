/* What one cell looks like, as segments and arcs: its floor, its walls, and a way through it. The
 * screen, the files and the page all draw from here, and so look alike. Lengths are in tiles.
 *
 * A cell is usually its outline in the mesh. In a weave it is a piece of pipe, narrower than its
 * square, so that a passage can be seen to go on beneath another.
 */
#pragma once

#include "map/cells/maze.h"

enum { MW_MOST_OUTLINE_LINES = 8, MW_MOST_WAY_LINES = 2 };

typedef struct {
  MwMeshSide lines[MW_MOST_OUTLINE_LINES]; /* clockwise, in one closed loop or two */
  int count;
  unsigned walls; /* a mask of the lines that are wall */
  /* Those that are also a line of a cell with a lower number, which draws them. */
  unsigned shared;
} MwCellOutline;

static inline bool
mw_cells_are_piped (const MwMap *map)
{
  return map->cells->mesh->flat != NULL;
}

/* The cell's whole place in the mesh. Its lines are its sides. */
void mw_cell_plot (const MwMap *map, MwPos cell, MwCellOutline *outline);

/* The part of it that is walked on. */
void mw_cell_outline (const MwMap *map, MwPos cell, MwCellOutline *outline);

/* The direction in which a passage leaves @cell by @side, as a vector of length 1. */
MwMapPoint mw_cell_heading (const MwMesh *mesh, MwPos cell, int side);

/* A smooth way through @cell, from the middle of the side @in to that of @out. Either may be -1 for
 * the centre. Returns how many lines it has: none under a crossing, where it cannot be seen. */
int mw_cell_way (const MwMesh *mesh, MwPos cell, int in, int out, MwMeshSide lines[2]);

/* The same for a way that is given by @sides, a layer of the one or two that it crosses. */
int mw_cell_way_along (const MwMesh *mesh, MwPos cell, const guint8 *sides, MwMeshSide lines[2]);

/* For a look's @thickness. At 100 it is the widest that stays within the map. */
double mw_cells_wall_width (const MwMap *map, int thickness);

/* Of the solution's line. */
double mw_cells_way_width (const MwMap *map);

/* Of a marker that leaves the walls of its cell clear. */
double mw_cells_marker_size (const MwMap *map);

static inline MwMeshSide
mw_side_reversed (MwMeshSide line)
{
  return (
    MwMeshSide){ line.to, line.from, line.radius, line.centre, line.to_angle, line.from_angle };
}

static inline bool
mw_side_continues (const MwMeshSide *line, const MwMeshSide *before)
{
  return ABS (line->from.x - before->to.x) + ABS (line->from.y - before->to.y) < 1e-4;
}
