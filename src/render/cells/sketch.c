/* A view of very many small cells. Each pixel looks up the cell that it lies in. It is wall where
 * the pixel to its right or below lies in another cell, and no passage joins the two. Where cells
 * are smaller than a few pixels nearly all pixels are such, so the wall's ink is thinned to keep
 * the maze's tone. The solution is added from its cells, since sampling would drop parts of it.
 */
#include "render/cells/paint.h"

#include <math.h>

#define OPAQUE 0xff000000u

static void
look_up_row (const MwCellPicture *picture, int y, MwPos *cells)
{
  const MwCellMaze *maze = picture->scene->map->cells;
  const MwView *view = picture->view;
  double step = 1 / view->scale, down = (y - view->y) * step;
  for (int i = 0; i <= picture->clip.width; i++) {
    MwPos cell = mw_mesh_cell_at (maze->mesh, (picture->clip.x + i - view->x) * step, down);
    cells[i] = maze->ground[cell] == MW_GROUND_NONE ? MW_NOWHERE : cell;
  }
}

typedef gint32 FourSides __attribute__ ((vector_size (16)));

/* How many of the two others lie beyond a wall. All the cell's steps are compared with both at
 * once, because a branch for each could not be foreseen. */
static inline int
count_walls (const MwCellMaze *maze, MwPos cell, MwPos right, MwPos below)
{
  const FourSides bits = { 1, 2, 4, 8 };
  FourSides low, high;
  memcpy (&low, mw_mesh_form (maze->mesh, cell)->step, sizeof low);
  memcpy (&high, mw_mesh_form (maze->mesh, cell)->step + 4, sizeof high);
  FourSides found = ((low == right - cell) & bits) | ((high == right - cell) & bits << 4)
                    | ((low == below - cell) & bits << 8) | ((high == below - cell) & bits << 12);
  int sides = found[0] | found[1] | found[2] | found[3], open = maze->open[cell];
  return (!(sides & open) & (cell != right)) + (!(sides >> 8 & open) & (cell != below));
}

static inline guint32
mix (guint32 from, guint32 to, guint32 part)
{
  guint32 rest = 256 - part;
  return (((from & 0xff00ff) * rest + (to & 0xff00ff) * part) >> 8 & 0xff00ff)
         | (((from & 0xff00) * rest + (to & 0xff00) * part) >> 8 & 0xff00);
}

static void
sketch_row (const MwCellPicture *picture, const MwPos *cells, const MwPos *below,
            guint32 *restrict pixels)
{
  const MwCellMaze *maze = picture->scene->map->cells;
  MwColour wall = picture->scene->look.theme.inks[MW_INK_WALL];
  double pitch = maze->mesh->pitch * picture->view->scale;
  guint32 one = (guint32) CLAMP (38 * pitch, 36, 190), both = MIN (2 * one, one + 60);
  const guint32 inks[3] = { 0, one, both };
  for (int x = 0; x < picture->clip.width; x++) {
    int walls = count_walls (maze, cells[x], cells[x + 1], below[x]);
    MwColour colour = picture->scene->palette[picture->scene->shades[cells[x]]];
    if (cells[x] && (!picture->colourer || picture->colourer (picture->data, cells[x], &colour)))
      pixels[x] = OPAQUE | (cells[x + 1] && below[x] ? mix (colour, wall, inks[walls]) : wall);
    else
      pixels[x] = !cells[x] && walls && !picture->partial ? OPAQUE | wall : 0;
  }
}

static void
put_dot (const MwCellPicture *picture, MwMapPoint at)
{
  cairo_rectangle_int_t clip = picture->clip;
  int left = (int) floor (at.x * picture->view->scale - 0.5) + picture->view->x - clip.x;
  int top = (int) floor (at.y * picture->view->scale - 0.5) + picture->view->y;
  for (int y = MAX (top, clip.y); y < MIN (top + 2, clip.y + clip.height); y++)
    for (int x = MAX (left, 0); x < MIN (left + 2, clip.width); x++)
      mw_cell_picture_row (picture, y)[x] =
        OPAQUE | picture->scene->look.theme.inks[MW_INK_SOLUTION];
}

static void
sketch_solution (void *data, MwPos first, MwPos end)
{
  const MwCellPicture *picture = data;
  const MwMesh *mesh = picture->scene->map->cells->mesh;
  const guint8 *sides = picture->scene->solution;
  for (MwPos cell = first; cell < end; cell++) {
    if (!sides[cell])
      continue;
    put_dot (picture, mw_mesh_centre (mesh, cell));
    MW_EACH_SIDE (side, mesh->pitch * picture->view->scale > 2 ? sides[cell] : 0)
      put_dot (picture, mw_mesh_side_middle (mesh, cell, (int) side));
  }
}

void
mw_cells_sketch (const MwCellPicture *picture)
{
  cairo_rectangle_int_t clip = picture->clip;
  g_autofree MwPos *rows = g_new (MwPos, 2 * ((size_t) clip.width + 1));
  MwPos *both[2] = { rows, rows + clip.width + 1 };
  cairo_surface_flush (picture->image);
  look_up_row (picture, clip.y, both[0]);
  for (int i = 0; i < clip.height; i++) {
    look_up_row (picture, clip.y + i + 1, both[~i & 1]);
    sketch_row (picture, both[i & 1], both[~i & 1], mw_cell_picture_row (picture, clip.y + i));
  }
  const MwMesh *mesh = picture->scene->map->cells->mesh;
  if (picture->scene->solution)
    mw_mesh_visit (mesh, mw_view_area (picture->view, clip, 3), sketch_solution, (void *) picture);
  cairo_surface_mark_dirty (picture->image);
}
