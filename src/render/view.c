#include "render/view.h"

#include <math.h>

double
mw_view_largest_scale (const MwMap *map)
{
  enum { LARGEST_TILE = 160 };
  return 2 * LARGEST_TILE / mw_map_pitch (map);
}

bool
mw_view_is_smooth (const MwView *view, const MwMap *map)
{
  return map->cells || (view->drawing && view->drawing->net);
}

double
mw_view_fitting_scale (const MwView *view, const MwMap *map)
{
  MwMeshArea sheet = mw_drawing_sheet (view->drawing, map);
  double scale = MIN (MAX (view->width - 2 * view->margin, 1) / (sheet.right - sheet.left),
                      MAX (view->height - 2 * view->margin, 1) / (sheet.bottom - sheet.top));
  /* Uneven tiles would show in a maze's regular walls, and where a tile is a single pixel. */
  bool exact = scale < 1 || mw_view_is_smooth (view, map)
               || (view->fills && mw_map_is_level (map) && scale > 2);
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
  scale = CLAMP (scale < 1 || mw_view_is_smooth (view, map) ? scale : round (scale),
                 mw_view_fitting_scale (view, map), mw_view_largest_scale (map));
  view->x = (int) lround (x - (x - view->x) * scale / view->scale);
  view->y = (int) lround (y - (y - view->y) * scale / view->scale);
  view->scale = scale;
}

static int
constrain (int origin, double from, double to, int room, int margin)
{
  int spare = room - (int) lround (to - from), before = (int) lround (-from);
  if (spare >= 2 * margin)
    return before + spare / 2;
  return before + CLAMP (origin - before, spare - room / 2, room / 2);
}

void
mw_view_constrain (MwView *view, const MwMap *map)
{
  MwMeshArea sheet = mw_drawing_sheet (view->drawing, map);
  view->x = constrain (view->x, sheet.left * view->scale, sheet.right * view->scale, view->width,
                       view->margin);
  view->y = constrain (view->y, sheet.top * view->scale, sheet.bottom * view->scale, view->height,
                       view->margin);
}

/* Never pans so far as to show more than the margin beyond the map's edge. */
static int
follow (int origin, double at, double from, double to, int room, int margin)
{
  if (at < 0.3 * room)
    return MAX (origin, MIN (origin + (int) lround (0.3 * room - at), margin - (int) from));
  if (at > 0.7 * room)
    return MIN (origin, MAX (origin - (int) lround (at - 0.7 * room), room - margin - (int) to));
  return origin;
}

void
mw_view_follow (MwView *view, const MwMap *map, double x, double y)
{
  MwMapPoint at = mw_view_point (view, x, y);
  MwMeshArea sheet = mw_drawing_sheet (view->drawing, map);
  view->x = follow (view->x, at.x, sheet.left * view->scale, sheet.right * view->scale, view->width,
                    view->margin);
  view->y = follow (view->y, at.y, sheet.top * view->scale, sheet.bottom * view->scale,
                    view->height, view->margin);
}

MwMapPoint
mw_view_point (const MwView *view, double x, double y)
{
  MwMapPoint at = mw_drawing_move (view->drawing, (MwMapPoint){ x + 0.5, y + 0.5 });
  return (MwMapPoint){ view->x + at.x * view->scale, view->y + at.y * view->scale };
}

MwMapPoint
mw_view_locate (const MwView *view, double x, double y)
{
  return mw_drawing_move_back (
    view->drawing, (MwMapPoint){ (x - view->x) / view->scale, (y - view->y) / view->scale });
}

void
mw_view_bend_path (const MwView *view, cairo_t *cr)
{
  if (!view->drawing || !view->drawing->net)
    return;
  cairo_path_t *path = cairo_copy_path_flat (cr);
  MwMeshSide line = { 0 };
  MwMapPoint first = { 0 };
  cairo_new_path (cr);
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    cairo_path_data_type_t type = path->data[i].header.type;
    line.from = line.to;
    line.to = type == CAIRO_PATH_CLOSE_PATH
                ? first
                : (MwMapPoint){ (path->data[i + 1].point.x - view->x) / view->scale - 0.5,
                                (path->data[i + 1].point.y - view->y) / view->scale - 0.5 };
    if (type == CAIRO_PATH_MOVE_TO) {
      first = line.from = line.to;
      cairo_new_sub_path (cr);
    }
    int pieces = 1 + (int) (2 * hypot (line.to.x - line.from.x, line.to.y - line.from.y));
    for (int piece = 1; piece <= pieces; piece++) {
      MwMapPoint at = mw_side_point (&line, (double) piece / pieces);
      at = mw_view_point (view, at.x, at.y);
      cairo_line_to (cr, at.x, at.y);
    }
    if (type == CAIRO_PATH_CLOSE_PATH)
      cairo_close_path (cr);
  }
  cairo_path_destroy (path);
}

void
mw_view_tile_at (const MwView *view, double x, double y, int *column, int *row)
{
  MwMapPoint at = mw_view_locate (view, x, y);
  *column = (int) floor (at.x);
  *row = (int) floor (at.y);
}

MwMapPoint
mw_view_place (const MwView *view, const MwMap *map, MwPos pos)
{
  MwMapPoint centre = mw_place_centre (map, pos);
  return mw_view_point (view, centre.x - 0.5, centre.y - 0.5);
}

double
mw_view_place_size (const MwView *view, const MwMap *map)
{
  return view->scale * mw_drawing_of (map, 0).marker;
}

MwPos
mw_view_place_at (const MwView *view, const MwMap *map, double x, double y)
{
  MwMapPoint at = mw_view_locate (view, x, y);
  return mw_place_at (map, at.x, at.y);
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
  MwMapPoint at = mw_view_point (view, x, y);
  return (int) lround (atan2 (pixel_x - at.x, at.y - pixel_y) * 180 / G_PI);
}
