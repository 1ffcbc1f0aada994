#include "render/view.h"

#include "render/cells/outline.h"

#include <math.h>

double
mw_view_largest_scale (const MwMap *map)
{
  enum { LARGEST_TILE = 160 };
  return map->cells ? 2 * LARGEST_TILE / map->cells->mesh->pitch : LARGEST_TILE;
}

double
mw_view_fitting_scale (const MwView *view, const MwMap *map)
{
  double scale = MIN ((double) MAX (view->width - 2 * view->margin, 1) / map->width,
                      (double) MAX (view->height - 2 * view->margin, 1) / map->height);
  /* Uneven tiles would show in a maze's regular walls, and where a tile is a single pixel. */
  bool exact = scale < 1 || map->cells || (view->fills && mw_map_is_level (map) && scale > 2);
  return MIN (exact ? scale : floor (scale), mw_view_largest_scale (map));
}

void
mw_view_fit (MwView *view, const MwMap *map)
{
  view->scale = mw_view_fitting_scale (view, map);
  mw_view_constrain (view, map);
}

void
mw_view_zoom (MwView *view, const MwMap *map, double scale, double x, double y)
{
  scale = CLAMP (scale < 1 || map->cells ? scale : round (scale), mw_view_fitting_scale (view, map),
                 mw_view_largest_scale (map));
  view->x = (int) lround (x - (x - view->x) * scale / view->scale);
  view->y = (int) lround (y - (y - view->y) * scale / view->scale);
  view->scale = scale;
}

static int
constrain (int origin, double extent, int room, int margin)
{
  int spare = room - (int) lround (extent);
  if (spare >= 2 * margin)
    return spare / 2;
  return CLAMP (origin, spare - room / 2, room / 2);
}

void
mw_view_constrain (MwView *view, const MwMap *map)
{
  view->x = constrain (view->x, map->width * view->scale, view->width, view->margin);
  view->y = constrain (view->y, map->height * view->scale, view->height, view->margin);
}

/* Never pans so far as to show more than the margin beyond the map's edge. */
static int
follow (int origin, double at, double extent, int room, int margin)
{
  if (at < 0.3 * room)
    return MAX (origin, MIN (origin + (int) lround (0.3 * room - at), margin));
  if (at > 0.7 * room)
    return MIN (origin,
                MAX (origin - (int) lround (at - 0.7 * room), room - margin - (int) extent));
  return origin;
}

void
mw_view_follow (MwView *view, const MwMap *map, double x, double y)
{
  view->x =
    follow (view->x, mw_view_x (view, x), map->width * view->scale, view->width, view->margin);
  view->y =
    follow (view->y, mw_view_y (view, y), map->height * view->scale, view->height, view->margin);
}

void
mw_view_tile_at (const MwView *view, double x, double y, int *column, int *row)
{
  *column = (int) floor ((x - view->x) / view->scale);
  *row = (int) floor ((y - view->y) / view->scale);
}

MwMapPoint
mw_view_place (const MwView *view, const MwMap *map, MwPos pos)
{
  MwMapPoint centre = mw_place_centre (map, pos);
  return (MwMapPoint){ view->x + centre.x * view->scale, view->y + centre.y * view->scale };
}

double
mw_view_place_size (const MwView *view, const MwMap *map)
{
  return view->scale * (map->cells ? mw_cells_marker_size (map) : 1);
}

MwPos
mw_view_place_at (const MwView *view, const MwMap *map, double x, double y)
{
  return mw_place_at (map, (x - view->x) / view->scale, (y - view->y) / view->scale);
}

MwMeshArea
mw_view_area (const MwView *view, cairo_rectangle_int_t pixels, double spare)
{
  double left = pixels.x - view->x, top = pixels.y - view->y;
  return (MwMeshArea){ (left - spare) / view->scale, (top - spare) / view->scale,
                       (left + pixels.width + spare) / view->scale,
                       (top + pixels.height + spare) / view->scale };
}

int
mw_view_degrees (const MwView *view, double x, double y, double pixel_x, double pixel_y)
{
  return (int) lround (atan2 (pixel_x - mw_view_x (view, x), mw_view_y (view, y) - pixel_y) * 180
                       / G_PI);
}
