/* One pass over the visible cells fills their floors and strokes their walls. A floor has hard
 * edges, which its walls hide. Where two colours meet without a wall, a fine line smooths the edge.
 */
#include "render/cells/paint.h"

#include "render/cells/easel.h"
#include "render/vector.h"

enum {
  LEAST_SMOOTHED = 12, /* in pixels between cells: below this, nobody sees a hard edge */
  LEAST_FINE = 5,      /* below this a screen holds too many cells to draw in a frame, */
  FEW_CELLS = 25000,   /* unless the whole maze has no more than these */
};

typedef struct {
  MwMeshSide line;
  MwColour colour;
} Seam;

typedef struct {
  const MwScene *scene;
  const MwCellPicture *picture;
  MwEasel *easel;
  double wall, outline, way; /* widths in pixels */
  GArray *seams;             /* Seam; NULL if cells are too small for them */
  GArray *solved;            /* MwPos: the places on the solution */
  MwColour colour;           /* of the place being painted */
} Painting;

/* False if @cell is not drawn. */
static bool
find_colour (const MwCellPicture *picture, MwPos cell, MwColour *colour)
{
  *colour = mw_scene_floor_colour (picture->scene, cell);
  return cell != MW_NOWHERE
         && (!picture->colourer || picture->colourer (picture->data, cell, colour));
}

/* A place that is drawn among hidden ones has to draw all its walls itself. */
static void
paint_edge (void *data, const MwEdge *edge)
{
  const Painting *painting = data;
  MwColour beyond;
  mw_easel_bound (painting->easel, &edge->line);
  bool drawn = edge->wall && (!edge->twin || painting->picture->partial);
  double scale = painting->picture->view->scale;
  if (drawn && edge->widths[1] > 0)
    mw_easel_taper (painting->easel, &edge->line, edge->widths[0] * scale, edge->widths[1] * scale);
  else if (drawn)
    mw_easel_stroke (painting->easel, &edge->line,
                     edge->beyond ? painting->wall : painting->outline);
  if (!edge->wall && painting->seams
      && (!find_colour (painting->picture, edge->beyond, &beyond)
          || (beyond != painting->colour && !edge->twin)))
    g_array_append_val (painting->seams, ((Seam){ edge->line, painting->colour }));
}

static void
paint_place (void *data, MwPos place)
{
  Painting *painting = data;
  const MwScene *scene = painting->scene;
  if (!find_colour (painting->picture, place, &painting->colour))
    return;
  mw_drawing_trace_floor (&scene->drawing, place, paint_edge, painting);
  mw_easel_fill (painting->easel, painting->colour);
  if (scene->solution && scene->solution[place])
    g_array_append_val (painting->solved, place);
}

static void
paint_plot_edge (void *data, const MwEdge *edge)
{
  const Painting *painting = data;
  mw_easel_bound (painting->easel, &edge->line);
  if (mw_edge_is_outline (&painting->scene->drawing, edge))
    mw_easel_stroke (painting->easel, &edge->line, painting->outline);
}

/* What lies between a weave's pipes. */
static void
paint_plot (void *data, MwPos place)
{
  const Painting *painting = data;
  mw_drawing_trace_plot (&painting->scene->drawing, place, paint_plot_edge, data);
  mw_easel_fill (painting->easel, painting->colour);
}

static void
paint_way (void *data, const MwEdge *edge)
{
  const Painting *painting = data;
  mw_easel_stroke (painting->easel, &edge->line, painting->way);
}

static void
paint_symbols (const MwCellPicture *picture, MwMeshArea area)
{
  cairo_t *cr = cairo_create (picture->image);
  cairo_rectangle (cr, picture->clip.x, picture->clip.y, picture->clip.width, picture->clip.height);
  cairo_clip (cr);
  cairo_translate (cr, picture->view->x, picture->view->y);
  cairo_scale (cr, picture->view->scale, picture->view->scale);
  mw_vector_draw_layers (cr, picture->scene, area, MW_LAYER_SYMBOLS);
  cairo_destroy (cr);
}

/* On an easel of their own, since the walls are waiting on the other, to go on top. */
static void
paint_seams (const MwCellPicture *picture, const GArray *seams)
{
  g_autoptr (MwEasel) easel = mw_easel_new (picture->image, picture->view, picture->clip);
  for (guint i = 0; i < seams->len; i++) {
    const Seam *seam = &g_array_index (seams, Seam, i);
    mw_easel_stroke (easel, &seam->line, 2);
    mw_easel_ink (easel, seam->colour);
  }
}

void
mw_cells_paint_finely (const MwCellPicture *picture)
{
  const MwScene *scene = picture->scene;
  const MwDrawing *drawing = &scene->drawing;
  cairo_rectangle_int_t clip = picture->clip;
  bool piped = mw_map_is_woven (scene->map);
  double scale = picture->view->scale, pitch = mw_map_pitch (scene->map) * scale;
  cairo_surface_flush (picture->image);
  for (int y = clip.y; y < clip.y + clip.height; y++)
    memset (mw_cell_picture_row (picture, y), 0, 4 * (size_t) clip.width);

  g_autoptr (MwEasel) easel = mw_easel_new (picture->image, picture->view, clip);
  g_autoptr (GArray) solved = g_array_new (FALSE, FALSE, sizeof (MwPos));
  g_autoptr (GArray) seams =
    !piped && pitch >= LEAST_SMOOTHED ? g_array_new (FALSE, FALSE, sizeof (Seam)) : NULL;
  /* Small cells get bolder lines than is their due. */
  double wall = MAX (drawing->wall * scale, MIN (drawing->wall * scale * 1.6, 1.1));
  double outline = drawing->outline > 0 ? MAX (drawing->outline * scale, 1.1) : wall,
         way = MAX (drawing->way * scale, 2);
  Painting painting = { scene, picture, easel,
                        wall,  outline, way,
                        seams, solved,  mw_scene_ground_colour (scene) };
  MwMeshArea area = mw_view_area (picture->view, clip, MAX (MAX (outline, wall), way) / 2 + 2);
  if (piped && !picture->partial)
    mw_drawing_visit (drawing, area, paint_plot, &painting);
  painting.outline = piped ? wall : outline;
  mw_drawing_visit (drawing, area, paint_place, &painting);
  if (seams)
    paint_seams (picture, seams);
  mw_easel_ink (easel, scene->look.theme.inks[MW_INK_WALL]);
  for (guint i = 0; i < solved->len; i++)
    mw_drawing_trace_way (drawing, g_array_index (solved, MwPos, i), scene->solution, paint_way,
                          &painting);
  mw_easel_ink (easel, scene->look.theme.inks[MW_INK_SOLUTION]);
  cairo_surface_mark_dirty (picture->image);
  if (!picture->bare)
    paint_symbols (picture, area);
}

static void *
paint_part (void *data)
{
  const MwCellPicture *picture = data;
  const MwScene *scene = picture->scene;
  bool fine = mw_map_pitch (scene->map) * picture->view->scale >= LEAST_FINE
              || mw_map_count_cells (scene->map) <= FEW_CELLS || scene->drawing.net;
  (fine ? mw_cells_paint_finely : mw_cells_sketch) (picture);
  return NULL;
}

/* A second thread takes the lower half of a large picture, by a surface of its own on the same
 * pixels. */
void
mw_cells_paint (const MwCellPicture *picture)
{
  enum { LEAST_SHARED = 500 * 400 };
  MwCellPicture upper = *picture, lower = *picture;
  cairo_surface_t *image = picture->image;
  upper.clip.height /= 2;
  lower.clip.y += upper.clip.height;
  lower.clip.height -= upper.clip.height;
  cairo_surface_flush (image);
  lower.image = cairo_image_surface_create_for_data (
    cairo_image_surface_get_data (image), CAIRO_FORMAT_ARGB32,
    cairo_image_surface_get_width (image), cairo_image_surface_get_height (image),
    cairo_image_surface_get_stride (image));
  GThread *second = picture->clip.width * picture->clip.height < LEAST_SHARED
                      ? NULL
                      : g_thread_try_new ("paint", paint_part, &lower, NULL);
  paint_part (second ? &upper : (void *) picture);
  if (second)
    g_thread_join (second);
  cairo_surface_destroy (lower.image);
  cairo_surface_mark_dirty (image);
}
