#include "render/linework.h"

#include "render/pen.h"

#include <math.h>

/* XML readers limit an attribute's length, and cairo is slow to paint one huge path. */
enum { MOST_LINES_A_PATH = 4096, MOST_PLACES_A_PATH = 2048 };

typedef struct {
  cairo_t *cr;
  const MwScene *scene;
  int wanted;      /* 1 for the open places, 0 for the solid, or -1 for all in their own colours */
  MwColour ground; /* in that case those of this colour are left out */
  MwPos places[MOST_PLACES_A_PATH], place;
  int count;
  GArray *lines;
} Filling;

static MwColour
colour_of (const Filling *filling, MwPos place)
{
  return filling->wanted < 0 ? mw_scene_floor_colour (filling->scene, place) : 0;
}

static int
compare_places (const void *a, const void *b)
{
  return *(const MwPos *) a - *(const MwPos *) b;
}

/* An edge between two places of the same path is left out. */
static void
add_border (void *data, const MwEdge *edge)
{
  const Filling *filling = data;
  if (edge->beyond == MW_NOWHERE || edge->beyond == filling->place
      || colour_of (filling, edge->beyond) != colour_of (filling, filling->place)
      || !bsearch (&edge->beyond, filling->places, filling->count, sizeof (MwPos), compare_places))
    g_array_append_val (filling->lines, edge->line);
}

/* A path for each colour. Two fills that only share an edge would show a hairline, so each is
 * outlined too. */
static void
fill_gathered (Filling *filling)
{
  bool done[MOST_PLACES_A_PATH] = { 0 };
  for (int first = 0; first < filling->count; first++) {
    MwColour colour = colour_of (filling, filling->places[first]);
    if (done[first])
      continue;
    for (int i = first; i < filling->count; i++)
      if (colour_of (filling, filling->place = filling->places[i]) == colour) {
        mw_drawing_trace_floor (&filling->scene->drawing, filling->place, add_border, filling);
        done[i] = true;
      }
    mw_runs_join (filling->lines, mw_pen_add_run, filling->cr);
    if (filling->wanted < 0)
      mw_colour_set_source (filling->cr, colour, 1);
    mw_pen_paint (filling->cr, true, true);
    cairo_new_path (filling->cr);
  }
  filling->count = 0;
}

static void
gather_place (void *data, MwPos place)
{
  Filling *filling = data;
  if (filling->wanted < 0 ? colour_of (filling, place) != filling->ground
                          : mw_place_is_open (filling->scene->map, place) == filling->wanted)
    filling->places[filling->count++] = place;
  if (filling->count == MOST_PLACES_A_PATH)
    fill_gathered (filling);
}

static void
fill_places (Filling *filling, MwMeshArea area)
{
  filling->lines = mw_sides_new ();
  cairo_save (filling->cr);
  cairo_set_fill_rule (filling->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_width (filling->cr, 0.05);
  cairo_set_line_join (filling->cr, CAIRO_LINE_JOIN_ROUND);
  mw_drawing_visit (&filling->scene->drawing, area, gather_place, filling);
  fill_gathered (filling);
  cairo_restore (filling->cr);
  g_array_unref (filling->lines);
}

void
mw_linework_fill_places (cairo_t *cr, const MwScene *scene, MwMeshArea area, bool open)
{
  fill_places (&(Filling){ cr, scene, .wanted = open }, area);
}

void
mw_linework_draw_floor (cairo_t *cr, const MwScene *scene)
{
  MwMeshArea whole = mw_drawing_whole (&scene->drawing);
  cairo_save (cr);
  mw_drawing_trace (&scene->drawing, MW_STROKES_RIM, whole, NULL, mw_pen_add_run, cr);
  mw_colour_set_source (cr, mw_scene_ground_colour (scene), 1);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  mw_pen_fill (cr);
  cairo_restore (cr);
  fill_places (&(Filling){ cr, scene, -1, .ground = mw_scene_ground_colour (scene) }, whole);
}

typedef struct {
  cairo_t *cr;
  int lines; /* in its path */
} Stroking;

static void
add_run (void *data, const MwMeshSide *lines, int count)
{
  Stroking *stroking = data;
  mw_pen_add_run (stroking->cr, lines, count);
  if ((stroking->lines += count) > MOST_LINES_A_PATH) {
    mw_pen_stroke (stroking->cr);
    stroking->lines = 0;
  }
}

static void
stroke (cairo_t *cr, const MwScene *scene, MwStrokes which, MwMeshArea area, double width)
{
  bool square = scene->drawing.tiled;
  cairo_save (cr);
  mw_colour_set_source (
    cr, scene->look.theme.inks[which == MW_STROKES_WAY ? MW_INK_SOLUTION : MW_INK_WALL], 1);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, square ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, square ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
  cairo_set_miter_limit (cr, 1.5);
  mw_drawing_trace (&scene->drawing, which, area, scene->solution, add_run, &(Stroking){ cr, 0 });
  mw_pen_stroke (cr);
  cairo_restore (cr);
}

typedef struct {
  Stroking stroking;
  const MwDrawing *drawing;
} Tapering;

/* A wall between two widths is a closed shape: a half circle at each end, and the lines between. */
static void
add_taper (void *data, const MwEdge *edge)
{
  Tapering *tapering = data;
  if (!edge->wall || edge->twin || mw_edge_is_outline (tapering->drawing, edge))
    return;
  const MwMapPoint ends[2] = { edge->line.from, edge->line.to };
  double angle = atan2 (ends[1].y - ends[0].y, ends[1].x - ends[0].x) + G_PI_2;
  MwMeshSide lines[3];
  for (int end = 0; end < 2; end++, angle += G_PI) {
    double radius = edge->widths[end] / 2.0, dx = radius * cos (angle), dy = radius * sin (angle);
    lines[end ? 2 : 0] = (MwMeshSide){ { ends[end].x + dx, ends[end].y + dy },
                                       { ends[end].x - dx, ends[end].y - dy },
                                       radius,
                                       ends[end],
                                       angle,
                                       angle + G_PI };
  }
  lines[1] = (MwMeshSide){ .from = lines[0].to, .to = lines[2].from };
  mw_pen_add_run (tapering->stroking.cr, lines, 3);
  if ((tapering->stroking.lines += 3) > MOST_LINES_A_PATH) {
    mw_pen_fill (tapering->stroking.cr);
    tapering->stroking.lines = 0;
  }
}

static void
add_tapers (void *data, MwPos place)
{
  mw_drawing_trace_floor (((Tapering *) data)->drawing, place, add_taper, data);
}

void
mw_linework_draw_walls (cairo_t *cr, const MwScene *scene, MwMeshArea area)
{
  if (scene->drawing.toned) {
    mw_colour_set_source (cr, scene->look.theme.inks[MW_INK_WALL], 1);
    mw_drawing_visit (&scene->drawing, area, add_tapers, &(Tapering){ { cr, 0 }, &scene->drawing });
    mw_pen_fill (cr);
  } else {
    stroke (cr, scene, MW_STROKES_WALLS, area, scene->drawing.wall);
  }
  stroke (cr, scene, MW_STROKES_OUTLINE, area, scene->drawing.outline);
}

void
mw_linework_draw_way (cairo_t *cr, const MwScene *scene, MwMeshArea area)
{
  stroke (cr, scene, MW_STROKES_WAY, area, scene->drawing.way);
}
