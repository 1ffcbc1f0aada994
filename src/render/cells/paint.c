/* One pass over the visible cells fills their floors and strokes their walls. A floor has hard
 * edges, which its walls hide. Where two colours meet without a wall, a fine line smooths the edge.
 */
#include "render/cells/paint.h"

#include "render/cells/drawing.h"
#include "render/cells/easel.h"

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
  double wall, way; /* widths in pixels */
  GArray *seams;    /* Seam; NULL if cells are too small for them */
  GArray *solved;   /* MwPos: the cells on the solution */
} Painting;

static void
note_seams (const Painting *painting, MwPos cell, const MwCellOutline *outline, MwColour colour)
{
  const MwMesh *mesh = painting->scene->map->cells->mesh;
  MW_EACH_SIDE (side, ~outline->walls & ((1U << outline->count) - 1)) {
    MwPos next = mw_mesh_next (mesh, cell, (int) side);
    MwColour beyond;
    if (!mw_cell_picture_colour (painting->picture, next, &beyond)
        || (beyond != colour && next > cell))
      g_array_append_val (painting->seams, ((Seam){ outline->lines[side], colour }));
  }
}

/* A cell that is drawn among hidden ones has to draw all its walls itself. */
static void
paint_cell (const Painting *painting, MwPos cell, MwColour colour)
{
  const MwScene *scene = painting->scene;
  MwCellOutline outline;
  mw_cell_outline (scene->map, cell, &outline);
  mw_easel_fill (painting->easel, &outline, colour);
  MW_EACH_SIDE (line, outline.walls & ~(painting->picture->partial ? 0 : outline.shared))
    mw_easel_stroke (painting->easel, &outline.lines[line], painting->wall);
  if (painting->seams)
    note_seams (painting, cell, &outline, colour);
  if (scene->solution && scene->solution[cell])
    g_array_append_val (painting->solved, cell);
}

static void
paint_plain (void *data, MwPos first, MwPos end)
{
  const Painting *painting = data;
  MwColour colour;
  for (MwPos cell = first; cell < end; cell++)
    if (mw_cell_picture_colour (painting->picture, cell, &colour))
      paint_cell (painting, cell, colour);
}

static void
paint_pipes (void *data, MwPos first, MwPos end)
{
  const Painting *painting = data;
  const MwMap *map = painting->scene->map;
  const MwTheme *theme = &painting->scene->look.theme;
  MwColour ground = mw_weave_ground (theme), colour;
  for (MwPos cell = first; cell < end; cell++) {
    if (!painting->picture->partial && map->cells->ground[cell] != MW_GROUND_NONE) {
      MwCellOutline plot;
      mw_cell_plot (map, cell, &plot);
      mw_easel_fill (painting->easel, &plot, ground);
    }
    if (mw_cell_picture_colour (painting->picture, cell, &colour))
      paint_cell (painting, cell, colour);
    MwPos under = mw_mesh_under (map->cells->mesh, cell);
    if (mw_cell_picture_colour (painting->picture, under, &colour))
      paint_cell (painting, under, mw_weave_shadow (theme, colour));
  }
}

static void
paint_solution (const Painting *painting)
{
  const MwScene *scene = painting->scene;
  for (guint i = 0; i < painting->solved->len; i++) {
    MwPos cell = g_array_index (painting->solved, MwPos, i);
    MwMeshSide lines[2];
    int count = mw_cell_way_along (scene->map->cells->mesh, cell, scene->solution, lines);
    for (int line = 0; line < count; line++)
      mw_easel_stroke (painting->easel, &lines[line], painting->way);
  }
  mw_easel_ink (painting->easel, scene->look.theme.inks[MW_INK_SOLUTION]);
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
  const MwMap *map = scene->map;
  cairo_rectangle_int_t clip = picture->clip;
  bool piped = mw_cells_are_piped (map);
  double scale = picture->view->scale, pitch = map->cells->mesh->pitch * scale;
  cairo_surface_flush (picture->image);
  for (int y = clip.y; y < clip.y + clip.height; y++)
    memset (mw_cell_picture_row (picture, y), 0, 4 * (size_t) clip.width);

  g_autoptr (MwEasel) easel = mw_easel_new (picture->image, picture->view, clip);
  g_autoptr (GArray) solved = g_array_new (FALSE, FALSE, sizeof (MwPos));
  g_autoptr (GArray) seams =
    !piped && pitch >= LEAST_SMOOTHED ? g_array_new (FALSE, FALSE, sizeof (Seam)) : NULL;
  /* Small cells get bolder lines than is their due. */
  double wall = mw_cells_wall_width (map, scene->look.thickness) * scale;
  wall = MAX (wall, MIN (wall * 1.6, 1.1));
  double way = MAX (mw_cells_way_width (map) * scale, 2);
  Painting painting = { scene, picture, easel, wall, way, seams, solved };
  mw_mesh_visit (map->cells->mesh, mw_view_area (picture->view, clip, MAX (wall, way) / 2 + 2),
                 piped ? paint_pipes : paint_plain, &painting);
  if (seams)
    paint_seams (picture, seams);
  mw_easel_ink (easel, scene->look.theme.inks[MW_INK_WALL]);
  paint_solution (&painting);
  cairo_surface_mark_dirty (picture->image);
}

static void *
paint_part (void *data)
{
  const MwCellPicture *picture = data;
  const MwMesh *mesh = picture->scene->map->cells->mesh;
  bool fine =
    mesh->pitch * picture->view->scale >= LEAST_FINE || mesh->row_starts[mesh->rows] <= FEW_CELLS;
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
