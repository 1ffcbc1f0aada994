/* Which part of a map a surface shows. Everything here is in the surface's own pixels.
 * From one pixel a tile up the scale is whole (but see `fills`), and the map always begins on a
 * whole pixel, so tiles have crisp edges and panning never shimmers. A cell maze, or one with
 * curved walls, takes any scale.
 */
#pragma once

#include "render/drawing/drawing.h"

#include <cairo.h>

typedef struct {
  int width, height;        /* of the surface */
  double scale;             /* pixels a tile */
  int x, y;                 /* where the map's top left corner lies */
  int margin;               /* kept round a map that fits */
  bool fills;               /* a dungeon fits at any scale, with tiles that differ by a pixel */
  const MwDrawing *drawing; /* borrowed: places are where it has moved them. Or NULL */
} MwView;

/* The largest scale at which all of @map shows. */
double mw_view_fitting_scale (const MwView *view, const MwMap *map);

double mw_view_largest_scale (const MwMap *map);

void mw_view_fit (MwView *view, const MwMap *map);

/* Goes to the allowed scale nearest to @scale, keeping what is at (@x, @y) in place. */
void mw_view_zoom (MwView *view, const MwMap *map, double scale, double x, double y);

/* Centres the map on an axis where it fits, and otherwise keeps it from being panned away. */
void mw_view_constrain (MwView *view, const MwMap *map);

/* Pans as little as brings the tile (@x, @y) into the middle part of the surface. */
void mw_view_follow (MwView *view, const MwMap *map, double x, double y);

/* The pixel in the middle of a tile; fractions lie between tiles. */
MwMapPoint mw_view_point (const MwView *view, double x, double y);

/* The point of the map under a pixel. */
MwMapPoint mw_view_locate (const MwView *view, double x, double y);

/* Makes the path of @cr, which is in pixels and as a plain map has it, follow the moved places. */
void mw_view_bend_path (const MwView *view, cairo_t *cr);

/* Whether the scale may be any number. */
bool mw_view_is_smooth (const MwView *view, const MwMap *map);

/* The tile under a pixel, which may be off the map. */
void mw_view_tile_at (const MwView *view, double x, double y, int *column, int *row);

/* The middle of a tile or a cell. */
MwMapPoint mw_view_place (const MwView *view, const MwMap *map, MwPos pos);

/* The side of a tile, or of a square that fits well within a cell. */
double mw_view_place_size (const MwView *view, const MwMap *map);

/* The tile or cell under a pixel, or MW_NOWHERE. */
MwPos mw_view_place_at (const MwView *view, const MwMap *map, double x, double y);

/* The direction of a pixel from the tile (@x, @y), in degrees clockwise from north. */
int mw_view_degrees (const MwView *view, double x, double y, double pixel_x, double pixel_y);

/* What lies under @pixels and up to @spare pixels round them, in tiles. */
MwMeshArea mw_view_area (const MwView *view, cairo_rectangle_int_t pixels, double spare);
