/* Tiles become a net of lines between the middles of neighbouring walls, and are from there on
 * treated as the walls of a cell maze are. */
#include "render/cutter/cutting.h"

#include "map/place.h"
#include "render/cells/drawing.h"
#include "render/cutter/offset.h"

#include <math.h>

/* All lines are held in memory at once. */
enum { LARGEST_SQUARE = 701, MOST_CELLS = 100000 };

/* A post that stands alone has no centre line, and gets a dash of this length. */
static const double dash = 0.2;

typedef struct {
  const MwMap *map;
  double reach;  /* half the width of an outline; 0 for centre lines */
  GArray *lines; /* MwMeshSide: what is to be drawn, in any order */
  GArray *banks; /* see offset.h */
} Walls;

static GArray *
new_lines (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MwMeshSide));
}

static void
add_segment (GArray *lines, MwMapPoint from, MwMapPoint to)
{
  g_array_append_vals (lines, &(MwMeshSide){ .from = from, .to = to }, 1);
}

/* A square whose first corner lies @across and @down from its @centre. */
static void
add_square (GArray *lines, MwMapPoint centre, double across, double down)
{
  for (int i = 0; i < 4; i++) {
    MwMapPoint from = { centre.x + across, centre.y + down };
    double before = across;
    across = -down;
    down = before;
    add_segment (lines, from, (MwMapPoint){ centre.x + across, centre.y + down });
  }
}

static void
keep_run (void *lines, const MwMeshSide *run, int count)
{
  g_array_append_vals (lines, run, count);
}

static bool
is_wall (const MwMap *map, int x, int y)
{
  return mw_map_contains (map, x, y) && !mw_tile_is_open (mw_map_row (map, y)[x])
         && mw_map_row (map, y)[x] != MW_TILE_OUTSIDE;
}

/* Whether a line from the wall (@x, @y) to its neighbour has open ground on its right. Walls that
 * touch only at a corner are joined, or the piece would fall apart there. */
static bool
is_bank (const MwMap *map, int x, int y, int across, int down)
{
  if (across && down)
    return !is_wall (map, x + across, y) && !is_wall (map, x, y + down);
  return !is_wall (map, x - down, y + across)
         || !is_wall (map, x + across - down, y + down + across);
}

/* For a wall with open ground on its @right, its @left, both or neither. */
static void
add_wall (Walls *walls, MwMeshSide line, bool right, bool left)
{
  MwMeshSide back = mw_side_reversed (line);
  if (walls->reach == 0 && (right || left))
    g_array_append_val (walls->lines, line);
  if (walls->reach > 0 && right)
    g_array_append_val (walls->banks, line);
  if (walls->reach > 0 && left)
    g_array_append_val (walls->banks, back);
}

/* The lines to the neighbours that come later in reading order; or a post, if it has none at all.
 */
static void
add_tile (Walls *walls, int x, int y)
{
  const MwMap *map = walls->map;
  MwMapPoint centre = { x + 0.5, y + 0.5 };
  bool alone = true;
  for (int i = 0; i < 9; i++) {
    int across = i % 3 - 1, down = i / 3 - 1;
    if (i == 4 || !is_wall (map, x + across, y + down))
      continue;
    alone = false;
    if (i > 4)
      add_wall (walls, (MwMeshSide){ .from = centre, .to = { centre.x + across, centre.y + down } },
                is_bank (map, x, y, across, down),
                is_bank (map, x + across, y + down, -across, -down));
  }
  if (alone && walls->reach > 0)
    add_square (walls->lines, centre, walls->reach, walls->reach);
  else if (alone)
    add_segment (walls->lines, (MwMapPoint){ centre.x - dash / 2, centre.y },
                 (MwMapPoint){ centre.x + dash / 2, centre.y });
}

static double
distance (MwMapPoint a, MwMapPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

/* The pipe that passes under a crossing ends against the middle of the top one's lines, which must
 * therefore be split there. */
static void
add_pipe (Walls *walls, MwPos cell)
{
  const MwMap *map = walls->map;
  MwCellOutline top, under = { 0 };
  mw_cell_outline (map, cell, &top);
  if (mw_mesh_under (map->cells->mesh, cell))
    mw_cell_outline (map, mw_mesh_under (map->cells->mesh, cell), &under);
  MW_EACH_SIDE (stub, under.walls)
    add_wall (walls, under.lines[stub], true, true);
  MW_EACH_SIDE (side, top.walls) {
    MwMeshSide line = top.lines[side];
    for (int i = 0; line.radius == 0 && i < under.count; i++) {
      MwMapPoint joint = under.lines[i].from;
      double before = distance (line.from, joint), after = distance (joint, line.to);
      if (MIN (before, after) > 1e-3 && before + after < distance (line.from, line.to) + 1e-6) {
        add_wall (walls, (MwMeshSide){ .from = line.from, .to = joint }, true, true);
        line.from = joint;
      }
    }
    add_wall (walls, line, true, true);
  }
}

/* The walls toward the cells of lower numbers, and toward none. The hub is linked to only a few of
 * the cells round it, but lies beyond every arc that faces inward and has no link. */
static void
add_plot (Walls *walls, MwPos cell)
{
  const MwCellMaze *maze = walls->map->cells;
  const MwCellForm *form = mw_mesh_form (maze->mesh, cell);
  unsigned sides = cell == maze->mesh->hub ? 0 : (1U << form->sides) - 1;
  MW_EACH_SIDE (side, sides & ~form->onward & ~mw_cell_maze_gaps (maze, cell)) {
    MwMeshSide line = mw_mesh_side (maze->mesh, cell, (int) side);
    MwPos other = mw_mesh_next (maze->mesh, cell, (int) side);
    if (other && mw_cell_maze_gaps (maze, other) >> form->back[side] & 1)
      continue;
    if (!other && line.radius > 0 && line.to_angle < line.from_angle)
      other = maze->mesh->hub;
    MwGround here = maze->ground[cell], there = maze->ground[other];
    if (here != MW_GROUND_NONE || there != MW_GROUND_NONE)
      add_wall (walls, line, here != MW_GROUND_SOLID, there != MW_GROUND_SOLID);
  }
}

static void
trace_walls (GArray *runs, const MwMap *map, double reach)
{
  g_autoptr (GArray) lines = new_lines (), banks = new_lines ();
  Walls walls = { map, reach, lines, banks };
  if (map->cells) {
    const MwMesh *mesh = map->cells->mesh;
    for (MwPos cell = 1; cell < mesh->row_starts[mesh->rows]; cell++)
      (mw_cells_are_piped (map) ? add_pipe : add_plot) (&walls, cell);
  } else {
    for (int y = 0; y < map->height; y++)
      for (int x = 0; x < map->width; x++)
        if (is_wall (map, x, y))
          add_tile (&walls, x, y);
  }
  mw_offset_banks (banks, reach, lines);
  mw_runs_join (lines, keep_run, runs);
}

/* A way that goes there and back for a key is drawn once. */
static void
trace_solution (GArray *runs, const MwScene *scene)
{
  const MwMap *map = scene->map;
  if (map->cells) {
    mw_cells_trace_way (map, scene->solution, keep_run, runs);
    return;
  }
  g_autoptr (GArray) loose = new_lines ();
  for (MwPos pos = 0; pos < map->size; pos++)
    MW_EACH_SIDE (way, scene->solution[pos] & (1 << MW_EAST | 1 << MW_SOUTH))
      add_segment (loose, mw_place_centre (map, pos), mw_place_centre (map, pos + map->step[way]));
  mw_runs_join (loose, keep_run, runs);
}

static void
take_in (MwMeshArea *area, double x, double y)
{
  *area = (MwMeshArea){ MIN (area->left, x), MIN (area->top, y), MAX (area->right, x),
                        MAX (area->bottom, y) };
}

/* An arc reaches farthest where it passes a quarter of the circle. */
static MwMeshArea
bounds_of (const GArray *loops)
{
  MwMeshArea area = { INFINITY, INFINITY, -INFINITY, -INFINITY };
  for (guint i = 0; i < loops->len; i++) {
    const MwMeshSide *line = &g_array_index (loops, MwMeshSide, i);
    take_in (&area, line->from.x, line->from.y);
    for (int quarter = (int) ceil (MIN (line->from_angle, line->to_angle) / G_PI_2);
         line->radius > 0 && quarter * G_PI_2 < MAX (line->from_angle, line->to_angle); quarter++)
      take_in (&area, line->centre.x + line->radius * cos (quarter * G_PI_2),
               line->centre.y + line->radius * sin (quarter * G_PI_2));
  }
  return area;
}

bool
mw_cutting_fits (int width, int height, gint64 cells, GError **error)
{
  return (cells ? cells <= MOST_CELLS : width * height <= LARGEST_SQUARE * LARGEST_SQUARE)
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("Outlines and lines are for at most as many tiles as %d × %d, or %'d "
                        "cells. Make the map smaller."),
                     LARGEST_SQUARE, LARGEST_SQUARE, MOST_CELLS);
}

/* GLib aborts when a list cannot grow, so this asks beforehand for as much memory as the lists of
 * lines can take together. */
static bool
check_memory (const MwMap *map, bool outlines, GError **error)
{
  enum { LINES_A_TILE = 4, LINES_A_CELL = 16 };
  size_t lines = (size_t) map->size * (map->cells ? LINES_A_CELL : LINES_A_TILE) * (1 + outlines);
  g_autofree void *room = mw_alloc_raw (lines, sizeof (MwMeshSide), error);
  return room != NULL;
}

MwCutting *
mw_cutting_new (const MwScene *scene, bool outlines, GError **error)
{
  const MwMap *map = scene->map;
  const MwColour *inks = scene->look.theme.inks;
  if (!check_memory (map, outlines, error))
    return NULL;
  int thickness = scene->look.thickness;
  double wall = map->cells ? mw_cells_wall_width (map, thickness) : thickness / 100.0,
         way = map->cells ? mw_cells_way_width (map) / 2 : 0.25,
         marker = map->cells ? mw_cells_marker_size (map) : 0.7;
  MwCutting *cutting = g_new (MwCutting, 1);
  *cutting = (MwCutting){ { { new_lines (), inks[MW_INK_WALL], outlines ? 0 : wall },
                            { new_lines (), inks[MW_INK_SOLUTION], way },
                            { new_lines (), inks[MW_INK_START], way / 2 } },
                          { 0, 0, map->width, map->height },
                          wall };
  GArray *walls = cutting->layers[MW_CUT_WALLS].lines,
         *markers = cutting->layers[MW_CUT_MARKERS].lines;
  trace_walls (walls, map, outlines ? wall / 2 : 0);
  if (outlines && walls->len)
    cutting->page = bounds_of (walls);
  if (scene->solution)
    trace_solution (cutting->layers[MW_CUT_SOLUTION].lines, scene);
  if (scene->look.show & MW_SHOW_MARKERS) {
    add_square (markers, mw_place_centre (map, map->start), 0.38 * marker, 0.38 * marker);
    if (map->goal != MW_NOWHERE)
      add_square (markers, mw_place_centre (map, map->goal), 0.52 * marker, 0);
  }
  return cutting;
}

void
mw_cutting_free (MwCutting *cutting)
{
  for (int i = 0; i < MW_CUT_LAYERS; i++)
    g_array_unref (cutting->layers[i].lines);
  g_free (cutting);
}

int
mw_cut_layer_run (const MwCutLayer *layer, guint first)
{
  const MwMeshSide *lines = (const MwMeshSide *) layer->lines->data;
  guint end = first + 1;
  while (end < layer->lines->len && mw_side_continues (&lines[end], &lines[end - 1]))
    end++;
  return (int) (end - first);
}

cairo_surface_t *
mw_cutting_paint (const MwCutting *cutting, MwColour ground, int width, int height)
{
  enum { MARGIN = 6 };
  MwMeshArea page = cutting->page;
  double across = page.right - page.left, down = page.bottom - page.top;
  double scale = MIN ((width - 2 * MARGIN) / across, (height - 2 * MARGIN) / down);
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, (int) (across * scale) + 2 * MARGIN, (int) (down * scale) + 2 * MARGIN);
  cairo_t *cr = cairo_create (image);
  mw_colour_set_source (cr, ground, 1);
  cairo_paint (cr);
  cairo_translate (cr, MARGIN - page.left * scale, MARGIN - page.top * scale);
  cairo_scale (cr, scale, scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (const MwCutLayer *layer = cutting->layers; layer < cutting->layers + MW_CUT_LAYERS;
       layer++) {
    mw_colour_set_source (cr, layer->colour, 1);
    cairo_set_line_width (cr, layer->width > 0 ? layer->width : MIN (1 / scale, 0.2));
    for (guint i = 0, count; i < layer->lines->len; i += count) {
      count = mw_cut_layer_run (layer, i);
      mw_cells_add_lines (cr, &g_array_index (layer->lines, MwMeshSide, i), (int) count);
      cairo_stroke (cr);
    }
  }
  cairo_destroy (cr);
  return image;
}
