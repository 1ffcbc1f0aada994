#include "play/fov.h"

/* Columns for each row of depth, as a fraction whose `rows` is positive. */
typedef struct {
  int columns, rows;
} Slope;

/* A quarter of the view is scanned row by row, outward. */
typedef struct {
  int depth;
  Slope from, to;
} Row;

static int
divide_down (int number, int by)
{
  return number / by - (number % by < 0);
}

/* MW_NOWHERE off the map. */
static MwPos
locate (const MwFov *fov, MwDirection way, int depth, int column)
{
  int outward = way == MW_NORTH || way == MW_WEST ? -depth : depth;
  int x = mw_map_x (fov->map, fov->origin) + (way % 2 ? outward : column);
  int y = mw_map_y (fov->map, fov->origin) + (way % 2 ? column : outward);
  return mw_map_contains (fov->map, x, y) ? mw_map_pos (fov->map, x, y) : MW_NOWHERE;
}

static bool
holds_centre (Row row, int column)
{
  return column * row.from.rows >= row.depth * row.from.columns
         && column * row.to.rows <= row.depth * row.to.columns;
}

/* A wall is seen if any of it is, but a clear tile only if its centre is: hence the symmetry. */
static void
scan (const MwFov *fov, MwDirection way, Row row) /* NOLINT(misc-no-recursion): radius deep */
{
  if (row.depth > fov->radius)
    return;
  int first = divide_down (2 * row.depth * row.from.columns + row.from.rows, 2 * row.from.rows);
  int last = -divide_down (row.to.rows - 2 * row.depth * row.to.columns, 2 * row.to.rows);
  bool was_clear = false;
  for (int column = first; column <= last; column++) {
    MwPos pos = locate (fov, way, row.depth, column);
    bool clear = pos != MW_NOWHERE && fov->is_clear (fov->data, pos);
    if (pos != MW_NOWHERE && (!clear || holds_centre (row, column))
        && mw_within_radius (column, row.depth, fov->radius))
      fov->see (fov->data, pos);
    Slope edge = { 2 * column - 1, 2 * row.depth };
    if (clear && !was_clear && column > first)
      row.from = edge;
    if (was_clear && !clear)
      scan (fov, way, (Row){ row.depth + 1, row.from, edge });
    was_clear = clear;
  }
  if (was_clear)
    scan (fov, way, (Row){ row.depth + 1, row.from, row.to });
}

void
mw_fov_cast (const MwFov *fov)
{
  fov->see (fov->data, fov->origin);
  for (MwDirection way = MW_NORTH; way <= MW_WEST; way++)
    scan (fov, way, (Row){ 1, { -1, 1 }, { 1, 1 } });
}
