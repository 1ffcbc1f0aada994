/* In layers: the ground as one shape, the cells of another colour, the walls and the solution. */
#include "render/cells/drawing.h"

/* XML readers limit an attribute's length, and cairo is slow to stroke one huge path. */
enum { MOST_LINES_A_PATH = 4096 };

/* Two fills that only share an edge would show a hairline, so each is outlined this wide. */
static const double overlap = 0.06;

typedef struct {
  const MwScene *scene;
  const MwPen *pen;
  void *data;
  MwColour colour;
  bool filled;
  double width;
  int lines; /* in the path so far */
} Drawing;

MwColour
mw_weave_ground (const MwTheme *theme)
{
  return mw_colour_mix (theme->inks[MW_INK_PATH], theme->inks[MW_INK_WALL], 30);
}

MwColour
mw_weave_shadow (const MwTheme *theme, MwColour colour)
{
  return mw_colour_mix (colour, theme->inks[MW_INK_WALL], 13);
}

static void
end_path (Drawing *drawing)
{
  if (drawing->lines)
    drawing->pen->end (drawing->data);
  drawing->lines = 0;
}

static void
take_ink (Drawing *drawing, MwColour colour, bool filled, double width)
{
  end_path (drawing);
  drawing->colour = colour;
  drawing->filled = filled;
  drawing->width = width;
}

/* A shape without an outline may have holes, and so stays one path. */
static void
add_run (void *data, const MwMeshSide *lines, int count)
{
  Drawing *drawing = data;
  if (drawing->lines > MOST_LINES_A_PATH && drawing->width > 0)
    end_path (drawing);
  if (!drawing->lines)
    drawing->pen->begin (drawing->data, drawing->colour, drawing->filled, drawing->width);
  drawing->pen->run (drawing->data, lines, count);
  drawing->lines += count;
}

static void
add_floor (Drawing *drawing, MwPos cell)
{
  MwCellOutline outline;
  mw_cell_outline (drawing->scene->map, cell, &outline);
  for (int first = 0, end = 1; first < outline.count; end++)
    if (end == outline.count || !mw_side_continues (outline.lines + end, outline.lines + end - 1)) {
      add_run (drawing, outline.lines + first, end - first);
      first = end;
    }
}

/* The cells from @first up to @end whose colour is not @ground, a shade at a time. */
static void
draw_floors (Drawing *drawing, MwPos first, MwPos end, MwColour ground)
{
  const MwScene *scene = drawing->scene;
  const guint8 *shades = scene->shades;
  bool used[MW_SHADE_COUNT] = { 0 };
  for (MwPos cell = first; cell < end; cell++)
    used[shades[cell]] = true;
  for (int shade = MW_GROUND_FLOOR; shade < MW_SHADE_COUNT; shade++) {
    MwColour colour = scene->palette[shade];
    if (mw_mesh_is_under (scene->map->cells->mesh, first))
      colour = mw_weave_shadow (&scene->look.theme, colour);
    if (!used[shade] || colour == ground)
      continue;
    take_ink (drawing, colour, true, overlap);
    for (const guint8 *at = shades + first; (at = memchr (at, shade, shades + end - at)); at++)
      add_floor (drawing, (MwPos) (at - shades));
  }
}

bool
mw_cells_draw_with (const MwScene *scene, const MwPen *pen, void *data, GCancellable *cancellable)
{
  const MwMap *map = scene->map;
  const MwMesh *mesh = map->cells->mesh;
  const MwColour *inks = scene->look.theme.inks;
  Drawing drawing = { .scene = scene, .pen = pen, .data = data };
  MwColour ground =
    mw_cells_are_piped (map) ? mw_weave_ground (&scene->look.theme) : inks[MW_INK_PATH];
  take_ink (&drawing, ground, true, 0);
  mw_cells_trace_border (map, add_run, &drawing);
  draw_floors (&drawing, 1, mesh->row_starts[mesh->rows], ground);
  draw_floors (&drawing, mesh->row_starts[mesh->rows], mesh->size, ground);
  take_ink (&drawing, inks[MW_INK_WALL], false, mw_cells_wall_width (map, scene->look.thickness));
  bool whole = mw_cells_trace_walls (map, add_run, &drawing, cancellable);
  take_ink (&drawing, inks[MW_INK_SOLUTION], false, mw_cells_way_width (map));
  if (whole && scene->solution)
    mw_cells_trace_way (map, scene->solution, add_run, &drawing);
  end_path (&drawing);
  return whole;
}

void
mw_cells_add_lines (cairo_t *cr, const MwMeshSide *lines, int count)
{
  if (count > 0 && !cairo_has_current_point (cr))
    cairo_move_to (cr, lines->from.x, lines->from.y);
  for (const MwMeshSide *line = lines; line < lines + count; line++)
    if (line->radius == 0)
      cairo_line_to (cr, line->to.x, line->to.y);
    else
      (line->to_angle > line->from_angle ? cairo_arc : cairo_arc_negative) (
        cr, line->centre.x, line->centre.y, line->radius, line->from_angle, line->to_angle);
}

typedef struct {
  cairo_t *cr;
  bool filled;
} CairoPen;

static void
begin_with_cairo (void *data, MwColour colour, bool filled, double width)
{
  CairoPen *pen = data;
  pen->filled = filled;
  cairo_save (pen->cr);
  cairo_new_path (pen->cr);
  mw_colour_set_source (pen->cr, colour, 1);
  cairo_set_fill_rule (pen->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_width (pen->cr, width);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (pen->cr, CAIRO_LINE_JOIN_ROUND);
}

static void
run_with_cairo (void *data, const MwMeshSide *lines, int count)
{
  CairoPen *pen = data;
  cairo_new_sub_path (pen->cr);
  mw_cells_add_lines (pen->cr, lines, count);
}

static void
end_with_cairo (void *data)
{
  CairoPen *pen = data;
  if (pen->filled)
    cairo_fill_preserve (pen->cr);
  if (cairo_get_line_width (pen->cr) > 0)
    cairo_stroke (pen->cr);
  cairo_new_path (pen->cr);
  cairo_restore (pen->cr);
}

static const MwPen cairo_pen = { begin_with_cairo, run_with_cairo, end_with_cairo };

void
mw_cells_draw (cairo_t *cr, const MwScene *scene)
{
  mw_cells_draw_with (scene, &cairo_pen, &(CairoPen){ .cr = cr }, NULL);
}
