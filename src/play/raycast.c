/* The grid is walked as by Amanatides and Woo. */
#include "play/raycast.h"

#include <math.h>

/* A wall counts for more than another leaf, which is all that the middle of a wide door has. */
static int
support (MwTile beside)
{
  return mw_tile_looks_solid (beside) ? 3 : mw_tile_is_door (beside);
}

bool
mw_door_is_along_x (const MwMap *map, const guint8 *tiles, MwPos pos)
{
  const guint8 *tile = tiles + pos;
  return support (tile[-1]) + support (tile[1])
         >= support (tile[-map->stride]) + support (tile[map->stride]);
}

/* Moves @hit on to the door of its tile, if the ray meets that before @leaves. */
static bool
meet_door (const MwRay *ray, bool along_x, double leaves, MwRayHit *hit)
{
  double gap = along_x ? hit->y + 0.5 - ray->y : hit->x + 0.5 - ray->x;
  double speed = along_x ? ray->dy : ray->dx;
  if (speed == 0 || gap / speed < hit->distance || gap / speed > leaves)
    return false;
  hit->distance = gap / speed;
  hit->along_x = along_x;
  return true;
}

MwRayHit
mw_ray_cast (const MwMap *map, const guint8 *tiles, const MwRay *ray, double reach)
{
  MwRayHit hit = { .x = (int) floor (ray->x), .y = (int) floor (ray->y) };
  double each_x = 1 / MAX (fabs (ray->dx), 1e-30), each_y = 1 / MAX (fabs (ray->dy), 1e-30);
  double next_x = each_x * (ray->dx < 0 ? ray->x - hit.x : hit.x + 1 - ray->x);
  double next_y = each_y * (ray->dy < 0 ? ray->y - hit.y : hit.y + 1 - ray->y);

  while (hit.end == MW_RAY_SPENT && hit.distance <= reach) {
    hit.along_x = next_y < next_x;
    hit.distance = MIN (next_x, next_y);
    if (hit.along_x) {
      hit.y += ray->dy < 0 ? -1 : 1;
      next_y += each_y;
    } else {
      hit.x += ray->dx < 0 ? -1 : 1;
      next_x += each_x;
    }
    if (!mw_map_contains (map, hit.x, hit.y)) {
      hit.end = MW_RAY_EDGE;
      break;
    }
    MwPos pos = mw_map_pos (map, hit.x, hit.y);
    if (mw_tile_looks_solid (tiles[pos]))
      hit.end = MW_RAY_WALL;
    else if (mw_tiles[tiles[pos]].shut
             && meet_door (ray, mw_door_is_along_x (map, tiles, pos), MIN (next_x, next_y), &hit))
      hit.end = MW_RAY_DOOR;
  }
  return hit.distance > reach ? (MwRayHit){ .end = MW_RAY_SPENT, .distance = reach } : hit;
}
