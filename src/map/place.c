#include "map/place.h"

#include <math.h>

MwMapPoint
mw_place_centre (const MwMap *map, MwPos pos)
{
  if (map->cells)
    return mw_mesh_centre (map->cells->mesh, pos);
  return (MwMapPoint){ mw_map_x (map, pos) + 0.5, mw_map_y (map, pos) + 0.5 };
}

void
mw_place_locate (const MwMap *map, MwPos pos, int *x, int *y)
{
  MwMapPoint centre = mw_place_centre (map, pos);
  *x = (int) floor (centre.x);
  *y = (int) floor (centre.y);
}

MwPos
mw_place_at (const MwMap *map, double x, double y)
{
  if (!(x >= 0 && y >= 0 && x < map->width && y < map->height))
    return MW_NOWHERE;
  if (!map->cells)
    return mw_map_pos (map, (int) x, (int) y);
  MwPos cell = mw_mesh_cell_at (map->cells->mesh, x, y);
  return map->cells->ground[cell] == MW_GROUND_NONE ? MW_NOWHERE : cell;
}

int
mw_place_exits (const MwMap *map, MwPos pos, MwPos exits[MW_MOST_SIDES])
{
  int count = 0;
  if (map->cells) {
    MW_EACH_SIDE (side, map->cells->open[pos])
      exits[count++] = mw_mesh_next (map->cells->mesh, pos, (int) side);
    return count;
  }
  for (int way = 0; way < 4; way++)
    if (mw_map_is_open (map, pos + map->step[way]))
      exits[count++] = pos + map->step[way];
  return count;
}
