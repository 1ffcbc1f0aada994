/* A tile is wall if its middle lies within half a tile of a wall of its cell. Such a band has no
 * gap that a ray could pass. The end of a wall is cut back where the player would brush it. */
#include "views/game/halls.h"

#include <math.h>

static bool
is_near (const MwMeshSide *line, double x, double y)
{
  const double half = 0.501;
  if (line->radius > 0) {
    double across = x - line->centre.x, down = y - line->centre.y;
    double off = atan2 (down, across) - (line->from_angle + line->to_angle) / 2;
    return fabs (hypot (across, down) - line->radius) < half
           && fabs (remainder (off, 2 * G_PI))
                <= fabs (line->to_angle - line->from_angle) / 2 + 1e-6;
  }
  double across = line->to.x - line->from.x, down = line->to.y - line->from.y;
  double along =
    ((x - line->from.x) * across + (y - line->from.y) * down) / (across * across + down * down);
  along = CLAMP (along, 0, 1);
  return hypot (x - line->from.x - along * across, y - line->from.y - along * down) < half;
}

/* Whether the player, on the way from one centre to the other, passes through the tile there. */
static bool
is_walked (MwMapPoint from, MwMapPoint to, double x, double y)
{
  double across = to.x - from.x, down = to.y - from.y;
  return fabs (2 * x - from.x - to.x) <= fabs (across) + 1
         && fabs (2 * y - from.y - to.y) <= fabs (down) + 1
         && 2 * fabs ((x - from.x) * down - (y - from.y) * across) <= fabs (across) + fabs (down);
}

/* A wall may also end at a corner of the cell, and belong to two of its neighbours. */
static bool
is_solid (const MwMap *maze, double x, double y)
{
  const MwMesh *mesh = mw_cell_maze_plan (maze);
  MwPos cells[MW_MOST_SIDES + 1] = { mw_place_at (maze, x, y) };
  if (!mw_place_is_open (maze, cells[0]))
    return true;
  int count = 1 + mw_place_exits (maze, cells[0], cells + 1);
  for (int i = 1; i < count; i++)
    if (is_walked (mw_mesh_centre (mesh, cells[0]), mw_mesh_centre (mesh, cells[i]), x, y))
      return false;
  for (int i = 0; i < count; i++)
    for (int side = 0; side < mw_mesh_form (mesh, cells[i])->sides; side++) {
      if (mw_place_open_sides (maze, cells[i]) >> side & 1)
        continue;
      MwMeshSide line = mw_mesh_side (mesh, cells[i], side);
      if (is_near (&line, x, y))
        return true;
    }
  return false;
}

/* Plain rock is what has not been worked out yet. */
void
mw_halls_lay (MwMap *halls, const MwMap *maze, MwPos cell, int reach)
{
  int column, row;
  mw_place_locate (maze, cell, &column, &row);
  for (int y = MAX (row - reach, 0); y <= MIN (row + reach, halls->height - 1); y++)
    for (int x = MAX (column - reach, 0); x <= MIN (column + reach, halls->width - 1); x++) {
      guint8 *tile = &mw_map_row (halls, y)[x];
      if (*tile == MW_TILE_WALL)
        *tile = is_solid (maze, x + 0.5, y + 0.5) ? MW_TILE_WALL_OUTER : MW_TILE_PATH;
    }
}
