#include "app/design/edit/overlay.h"

#include "app/design/regions.h"
#include "generate/edit/cells.h"
#include "map/place.h"
#include "render/pen.h"
#include "render/symbol.h"

#include <math.h>

/* Strong enough to show on the walls and the paths of every theme. */
enum { EDIT_COLOUR = 0x1c8cf0, KEPT_COLOUR = 0x26b56e, ROUTE_COLOUR = 0xc03fd6 };
enum { MOVED_COLOUR = 0xff9500, FAULT_COLOUR = 0xe01b24, HALO_COLOUR = 0xffffff };

typedef struct {
  cairo_t *cr;
  const MwView *view;
  double unit;
  const MwMap *map;
} Overlay;

static MwColour
colour_of (MwEditKind kind)
{
  return kind == MW_EDIT_KEEP ? KEPT_COLOUR : kind == MW_EDIT_VIA ? ROUTE_COLOUR : EDIT_COLOUR;
}

/* Begins a path. Cut to a little more than the view, which keeps the numbers within what cairo can
 * hold. */
static void
add_area (const Overlay *overlay, const MwEdit *area, double grow)
{
  const MwView *view = overlay->view;
  double spare = 20 * overlay->unit;
  double left = MAX (view->x + area->x * view->scale - grow, -spare),
         top = MAX (view->y + area->y * view->scale - grow, -spare),
         right = MIN (view->x + (area->x + area->width) * view->scale + grow, view->width + spare),
         low = MIN (view->y + (area->y + area->height) * view->scale + grow, view->height + spare);
  if (left < right && top < low)
    cairo_rectangle (overlay->cr, left, top, right - left, low - top);
  mw_view_bend_path (view, overlay->cr);
}

static void
add_disc (const Overlay *overlay, double x, double y, double radius)
{
  cairo_new_sub_path (overlay->cr);
  MwMapPoint at = mw_view_point (overlay->view, x, y);
  cairo_arc (overlay->cr, at.x, at.y, radius, 0, 2 * G_PI);
}

/* Fills the path and outlines it, each at its own opacity. */
static void
paint (const Overlay *overlay, MwColour colour, double fill, double outline, double width)
{
  mw_colour_set_source (overlay->cr, colour, fill);
  if (fill > 0)
    cairo_fill_preserve (overlay->cr);
  mw_colour_set_source (overlay->cr, colour, outline);
  cairo_set_line_width (overlay->cr, width * overlay->unit);
  cairo_stroke (overlay->cr);
}

static void
paint_with_halo (const Overlay *overlay, MwColour colour, double fill)
{
  mw_colour_set_source (overlay->cr, HALO_COLOUR, 0.9);
  cairo_set_line_width (overlay->cr, 4 * overlay->unit);
  cairo_stroke_preserve (overlay->cr);
  paint (overlay, colour, fill, 1, 2);
}

static void
add_side (void *data, MwPos cell, int side)
{
  const Overlay *overlay = data;
  if (side == MW_WHOLE_CELL)
    return;
  MwMeshSide line = mw_mesh_side (mw_cell_maze_plan (overlay->map), cell, side);
  mw_pen_add_run (overlay->cr, &line, 1);
}

static void
add_passage (void *data, MwPos cell, int side)
{
  const Overlay *overlay = data;
  const MwMesh *mesh = mw_cell_maze_plan (overlay->map);
  if (side == MW_WHOLE_CELL)
    return;
  MwMapPoint from = mw_mesh_centre (mesh, cell),
             to = mw_mesh_centre (mesh, mw_mesh_next (mesh, cell, side));
  cairo_move_to (overlay->cr, from.x, from.y);
  cairo_line_to (overlay->cr, to.x, to.y);
}

/* In a cell maze an edit of one tile, or a row of such, stands for walls. False for any other. */
static bool
draw_sides (const Overlay *overlay, const MwEdit *edit, MwCellEditVisit add, double opacity)
{
  const MwView *view = overlay->view;
  if (!overlay->map->cells || edit->kind > MW_EDIT_BLOCK || MIN (edit->width, edit->height) > 1)
    return false;
  cairo_save (overlay->cr);
  cairo_translate (overlay->cr, view->x, view->y);
  cairo_scale (overlay->cr, view->scale, view->scale);
  mw_cell_edit_visit (overlay->map, edit, add, (void *) overlay);
  cairo_restore (overlay->cr);
  mw_view_bend_path (view, overlay->cr);
  paint (overlay, EDIT_COLOUR, 0, opacity,
         MAX (view->scale * mw_map_pitch (overlay->map) / 4 / overlay->unit, 3));
  return true;
}

static void
draw_route (const Overlay *overlay, const GArray *edits, double opacity)
{
  const MwView *view = overlay->view;
  for (guint i = 0; i < edits->len; i++) {
    const MwEdit *edit = &g_array_index (edits, MwEdit, i);
    MwMapPoint at = mw_view_point (view, edit->x, edit->y);
    if (edit->kind == MW_EDIT_VIA)
      cairo_line_to (overlay->cr, at.x, at.y);
  }
  paint (overlay, ROUTE_COLOUR, 0, opacity * opacity, 2.5);
  for (guint i = 0; i < edits->len; i++) {
    const MwEdit *edit = &g_array_index (edits, MwEdit, i);
    if (edit->kind == MW_EDIT_VIA)
      add_disc (overlay, edit->x, edit->y, MAX (view->scale * 0.25, 3 * overlay->unit));
  }
  paint (overlay, ROUTE_COLOUR, opacity, opacity, 1);
}

/* A kept region has a dashed outline, a room a whole one, and the rest only a tint. */
static void
draw_edits (const Overlay *overlay, const GArray *edits)
{
  for (guint i = 0; i < edits->len; i++) {
    const MwEdit *edit = &g_array_index (edits, MwEdit, i);
    if (edit->kind == MW_EDIT_VIA || edit->kind == MW_EDIT_KEPT_ROOM
        || draw_sides (overlay, edit, edit->kind == MW_EDIT_DIG ? add_passage : add_side, 0.4))
      continue;
    bool kept = edit->kind == MW_EDIT_KEEP, region = kept || edit->kind == MW_EDIT_ROOM;
    add_area (overlay, edit, 0);
    cairo_set_dash (overlay->cr, (double[]){ 6 * overlay->unit }, kept, 0);
    paint (overlay, colour_of (edit->kind), region ? 0.14 : 0.25, region ? 0.9 : 0, 2);
  }
  cairo_set_dash (overlay->cr, NULL, 0, 0);
  draw_route (overlay, edits, 0.65);
}

static void
draw_flashes (const Overlay *overlay, const GArray *flashes, bool still)
{
  gint64 now = g_get_monotonic_time ();
  for (guint i = 0; i < flashes->len; i++) {
    const MwFlash *flash = &g_array_index (flashes, MwFlash, i);
    double age = still ? 0.5 : MIN ((double) (now - flash->since) / MW_FLASH_US, 1);
    double strength = 1 - age * age;
    MwEdit tile = { .x = flash->x, .y = flash->y, .width = 1, .height = 1 };
    add_area (overlay, &tile, (1 + 9 * pow (1 - age, 4)) * overlay->unit);
    paint (overlay, MOVED_COLOUR, 0.55 * strength, strength, 2);
  }
}

static void
draw_placing (const Overlay *overlay, int index, const MwEdit *tile, const MwTheme *theme)
{
  MwPlacing placing;
  double size = MAX (overlay->view->scale, 16 * overlay->unit);
  mw_placing_get (index, &placing);
  cairo_save (overlay->cr);
  MwMapPoint at = mw_view_point (overlay->view, tile->x, tile->y);
  cairo_translate (overlay->cr, at.x - size / 2, at.y - size / 2);
  cairo_scale (overlay->cr, size, size);
  mw_symbol_draw (overlay->cr, placing.symbol, theme);
  cairo_restore (overlay->cr);
  cairo_new_path (overlay->cr);
}

/* The brush, or a rectangle's corner, in the colour of the region that it would paint. */
static void
draw_region_brush (const Overlay *overlay, const MwStroke *stroke)
{
  MwSpot at = g_array_index (stroke->line, MwSpot, stroke->line->len - 1);
  int region = mw_stroke_region (stroke);
  add_disc (overlay, at.x, at.y,
            stroke->grip.rectangle ? 4 * overlay->unit
                                   : stroke->grip.size * overlay->view->scale / 2);
  paint_with_halo (overlay, region < 0 ? FAULT_COLOUR : mw_region_colour (region), 0.1);
}

/* A live stroke is on the map already, so only a brush goes on showing while it is drawn. */
static void
draw_preview (const Overlay *overlay, const MwStroke *stroke, bool drawing, const MwTheme *theme)
{
  MwTool tool = stroke->grip.tool;
  bool brush = tool == MW_TOOL_ERASE || tool == MW_TOOL_SHAPE;
  if (drawing && !brush && mw_stroke_is_live (stroke))
    return;
  g_autoptr (GArray) areas = mw_stroke_areas (stroke);
  if (tool == MW_TOOL_ROUTE) {
    draw_route (overlay, areas, 1);
    return;
  }
  for (guint i = 0; i < areas->len; i++) {
    const MwEdit *area = &g_array_index (areas, MwEdit, i);
    if (!brush && draw_sides (overlay, area, add_side, 0.85))
      continue;
    if (tool == MW_TOOL_SHAPE)
      add_disc (overlay, area->x + (area->width - 1) / 2.0, area->y + (area->height - 1) / 2.0,
                area->width * overlay->view->scale / 2);
    else
      add_area (overlay, area, 0);
    if (!brush && tool != MW_TOOL_KEEP) {
      mw_colour_set_source (overlay->cr,
                            theme->inks[tool == MW_TOOL_BLOCK ? MW_INK_WALL : MW_INK_PATH], 0.7);
      cairo_fill_preserve (overlay->cr);
    }
    bool allowed =
      (tool != MW_TOOL_ROOM && tool != MW_TOOL_PLACE)
      || mw_edit_fits (&(MwEdit){ MW_EDIT_DIG, area->x, area->y, area->width, area->height, NULL },
                       stroke->map, NULL);
    if (areas->len == 1)
      paint_with_halo (overlay, allowed ? colour_of (area->kind) : FAULT_COLOUR, 0.15);
    else
      paint (overlay, colour_of (area->kind), 0.3, 0, 0);
    if (tool == MW_TOOL_PLACE && allowed)
      draw_placing (overlay, stroke->grip.placing, area, theme);
  }
}

/* Four ticks that point at the tile, and are large enough to be found on any map. */
static void
draw_cursor (const Overlay *overlay, MwSpot at)
{
  MwMapPoint pixel = mw_view_point (overlay->view, at.x, at.y);
  double x = pixel.x, y = pixel.y;
  double gap = overlay->view->scale / 2 + 2 * overlay->unit, length = 8 * overlay->unit;
  for (MwDirection way = MW_NORTH; way <= MW_WEST; way++) {
    int across = (way == MW_EAST) - (way == MW_WEST), down = (way == MW_SOUTH) - (way == MW_NORTH);
    cairo_move_to (overlay->cr, x + across * gap, y + down * gap);
    cairo_rel_line_to (overlay->cr, across * length, down * length);
  }
  paint_with_halo (overlay, EDIT_COLOUR, 0);
}

void
mw_edit_overlay_draw (cairo_t *cr, MwEditor *editor, const MwScene *scene, const MwView *view,
                      double unit, bool still)
{
  Overlay overlay = { cr, view, unit, scene->map };
  const MwDesign *design = scene->map->design;
  const MwStroke *stroke = mw_editor_stroke (editor);
  MwSpot cursor;
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (design && design->edits)
    draw_edits (&overlay, design->edits);
  draw_flashes (&overlay, mw_editor_flashes (editor), still);
  if (stroke && stroke->grip.tool == MW_TOOL_REGION)
    draw_region_brush (&overlay, stroke);
  else if (stroke)
    draw_preview (&overlay, stroke, mw_editor_is_drawing (editor), &scene->look.theme);
  if (mw_editor_cursor (editor, &cursor))
    draw_cursor (&overlay, cursor);
  cairo_restore (cr);
}
