/* Paints the visible part of a scene straight into an image's pixels, so the cost follows the size
 * of the view and not of the map.
 *
 * From one pixel a tile up, each tile is read as a stamp (stamp.h), which says what it looks like.
 * Most are one flat colour. A shaped one, such as a door or a piece of thin wall, is drawn with
 * cairo once, kept until the scale or the look changes, and copied wherever it occurs. Below one
 * pixel a tile, the pixels come from the scene's reductions (reduce.c).
 *
 * A cell maze, or any with curved walls, is drawn by cells/paint.h. That is slower, so the last
 * picture is kept, and a pan or a step of the player paints only what has come into view.
 */
#include "render/painter.h"

#include "render/cells/paint.h"
#include "render/markers.h"

#include <math.h>

#define OPAQUE 0xff000000u

struct MwPainter {
  GHashTable *images; /* a stamp's key to its cairo_surface_t, all for the three below */
  MwLook look;
  MwStyle style;
  int scale;

  cairo_surface_t *kept; /* the last picture of a cell maze, or NULL */
  int kept_serial;
  MwView kept_view;
};

/* The pixels of an image that the map covers. */
typedef struct {
  guint32 *pixels;
  int stride;
  int left, top, right, bottom;
} Target;

MwPainter *
mw_painter_new (void)
{
  MwPainter *painter = g_new0 (MwPainter, 1);
  painter->images = g_hash_table_new_full (mw_stamp_hash, g_int64_equal, g_free,
                                           (GDestroyNotify) cairo_surface_destroy);
  return painter;
}

void
mw_painter_free (MwPainter *painter)
{
  g_hash_table_unref (painter->images);
  cairo_surface_destroy (painter->kept);
  g_free (painter);
}

static void
forget_stale_stamps (MwPainter *painter, const MwScene *scene, int scale)
{
  /* An inked map has so many stamps that a long pan at a large scale would fill the memory. */
  enum { MOST_PIXELS = 1 << 24 };
  if (g_hash_table_size (painter->images) < (guint) (MOST_PIXELS / (scale * scale))
      && painter->scale == scale && painter->style == scene->map->style
      && memcmp (&painter->look, &scene->look, sizeof scene->look) == 0)
    return;
  g_hash_table_remove_all (painter->images);
  painter->look = scene->look;
  painter->style = scene->map->style;
  painter->scale = scale;
}

static const guint32 *
stamp_pixels (MwPainter *painter, const MwScene *scene, MwStamp stamp)
{
  cairo_surface_t *image = g_hash_table_lookup (painter->images, &stamp.key);
  if (!image) {
    image = mw_stamp_render (scene, stamp, painter->scale, CAIRO_ANTIALIAS_GOOD);
    g_hash_table_insert (painter->images, g_memdup2 (&stamp.key, sizeof stamp.key), image);
  }
  return (const guint32 *) cairo_image_surface_get_data (image);
}

static guint32 *
target_row (const Target *target, int y)
{
  return target->pixels + (size_t) y * target->stride;
}

/* Copies as much of a stamp of @size pixels a side as lies within @tile and the target. */
static void
copy_stamp (const Target *target, const guint32 *pixels, int size, cairo_rectangle_int_t tile)
{
  int first = MAX (tile.x, target->left), end = MIN (tile.x + tile.width, target->right);
  for (int y = MAX (tile.y, target->top); y < MIN (tile.y + tile.height, target->bottom); y++) {
    guint32 *row = target_row (target, y);
    for (int x = first; x < end; x++)
      row[x] = pixels[(y - tile.y) * size + x - tile.x] | OPAQUE;
  }
}

/* How many pixels from the map's edge the tile number @index begins. */
static int
tile_edge (const MwView *view, int index)
{
  return (int) ceil (index * view->scale);
}

static void
repeat_row (const Target *target, int from, int to)
{
  memcpy (target_row (target, to) + target->left, target_row (target, from) + target->left,
          (target->right - target->left) * sizeof (guint32));
}

/* For each row of tiles, builds one row of pixels in their flat colours and copies it to every
 * pixel row that they cover. The few shaped tiles are then copied on top. */
static void
paint_tiles (MwPainter *painter, const MwScene *scene, const MwView *view, const Target *target,
             MwStampReader read, const void *data)
{
  int size = (int) ceil (view->scale);
  int first = (int) ((target->left - view->x) / view->scale),
      count = (int) ((target->right - 1 - view->x) / view->scale) - first + 1;
  g_autofree MwStamp *stamps = g_new (MwStamp, count);
  g_autofree guint32 *colours = g_new (guint32, (size_t) (count + 1) * size);
  g_autofree int *edges = g_new (int, count + 1);
  int left = view->x + tile_edge (view, first);
  for (int i = 0; i <= count; i++)
    edges[i] = view->x + tile_edge (view, first + i) - left;
  forget_stale_stamps (painter, scene, size);

  for (int y = (int) ((target->top - view->y) / view->scale);
       view->y + tile_edge (view, y) < target->bottom; y++) {
    int top = view->y + tile_edge (view, y), bottom = view->y + tile_edge (view, y + 1);
    read (data, mw_map_pos (scene->map, first, y), count, stamps);
    for (int i = 0; i < count; i++) {
      guint32 colour = OPAQUE
                       | (mw_stamp_is_shaped (stamps[i]) ? mw_stamp_colour (scene, stamps[i])
                                                         : scene->palette[stamps[i].shade]);
      colour = stamps[i].shade == MW_TILE_OUTSIDE ? 0 : colour;
      guint32 *pixels = colours + edges[i];
      for (int k = 0; k < size; k++)
        pixels[k] = colour;
    }
    for (int row = MAX (top, target->top); row < MIN (bottom, target->bottom); row++)
      memcpy (target_row (target, row) + target->left, colours + target->left - left,
              (target->right - target->left) * sizeof *colours);
    for (int i = 0; size >= MW_LEAST_SHAPED_SCALE && i < count; i++)
      if (mw_stamp_is_shaped (stamps[i]))
        copy_stamp (target, stamp_pixels (painter, scene, stamps[i]), size,
                    (cairo_rectangle_int_t){ left + edges[i], top,
                                             MIN (edges[i + 1] - edges[i], size),
                                             MIN (bottom - top, size) });
  }
}

/* A pixel of reduction `level` stands for a square of 2 << level tiles a side. This takes the
 * finest reduction whose squares cover at least one pixel of the view, so that none is skipped, and
 * gives each pixel the colour of the square that it falls in. */
static void
paint_reduced (const MwScene *scene, const MwView *view, const Target *target)
{
  int level = 0;
  while (level + 1 < scene->reduction_count && view->scale * (2 << level) < 1)
    level++;
  const MwReduction *from = &scene->reductions[level];
  double per_pixel = 1 / (view->scale * (2 << level));
  guint32 solution = scene->look.theme.inks[MW_INK_SOLUTION];

  g_autofree int *columns = g_new (int, target->right);
  for (int x = target->left; x < target->right; x++)
    columns[x] = MIN ((int) ((x - view->x) * per_pixel), from->width - 1);
  for (int y = target->top, previous = -1; y < target->bottom; y++) {
    int row = MIN ((int) ((y - view->y) * per_pixel), from->height - 1);
    if (row == previous) {
      repeat_row (target, y - 1, y);
      continue;
    }
    const guint32 *restrict source = from->pixels + (size_t) row * from->width;
    guint32 *restrict pixels = target_row (target, y);
    for (int x = target->left, right = target->right; x < right; x++)
      pixels[x] = OPAQUE | (source[columns[x]] >> 24 ? solution : source[columns[x]]);
    const guint8 *shades = scene->shades + mw_map_pos (scene->map, 0, row << (level + 1));
    for (int x = target->left; scene->map->shaped && x < target->right; x++)
      pixels[x] = shades[columns[x] << (level + 1)] == MW_TILE_OUTSIDE ? 0 : pixels[x];
    previous = row;
  }
}

static void
clear_surroundings (const Target *target, const MwView *view, bool covered)
{
  for (int y = 0; y < view->height; y++) {
    guint32 *row = target_row (target, y);
    if (covered && y >= target->top && y < target->bottom) {
      memset (row, 0, target->left * sizeof *row);
      memset (row + target->right, 0, (view->width - target->right) * sizeof *row);
    } else {
      memset (row, 0, view->width * sizeof *row);
    }
  }
}

void
mw_painter_paint_stamps (MwPainter *painter, const MwScene *scene, const MwView *view,
                         MwStampReader read, const void *data, cairo_surface_t *image)
{
  cairo_surface_flush (image);
  Target target = {
    .pixels = (guint32 *) cairo_image_surface_get_data (image),
    .stride = cairo_image_surface_get_stride (image) / 4,
    .left = MAX (view->x, 0),
    .top = MAX (view->y, 0),
    .right = MIN (view->x + (int) ceil (scene->map->width * view->scale), view->width),
    .bottom = MIN (view->y + (int) ceil (scene->map->height * view->scale), view->height),
  };
  bool covered = target.left < target.right && target.top < target.bottom;
  clear_surroundings (&target, view, covered);
  if (covered && view->scale < 1)
    paint_reduced (scene, view, &target);
  else if (covered)
    paint_tiles (painter, scene, view, &target, read, data);
  cairo_surface_mark_dirty (image);
}

static void
read_scene (const void *scene, MwPos first, int count, MwStamp *stamps)
{
  mw_stamps_read (scene, first, count, stamps);
}

static void
copy_image (cairo_surface_t *from, int x, int y, cairo_surface_t *to)
{
  cairo_t *cr = cairo_create (to);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, from, x, y);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static void
paint_cells (MwPainter *painter, const MwScene *scene, const MwView *view, cairo_surface_t *image)
{
  const MwView *old = &painter->kept_view;
  bool same_size = painter->kept && old->width == view->width && old->height == view->height;
  cairo_region_t *missing =
    cairo_region_create_rectangle (&(cairo_rectangle_int_t){ 0, 0, view->width, view->height });
  if (same_size && painter->kept_serial == scene->serial && old->scale == view->scale) {
    cairo_rectangle_int_t there = { view->x - old->x, view->y - old->y, view->width, view->height };
    copy_image (painter->kept, there.x, there.y, image);
    cairo_region_subtract_rectangle (missing, &there);
  }
  int parts = cairo_region_num_rectangles (missing);
  for (int i = 0; i < parts; i++) {
    MwCellPicture picture = { .scene = scene, .view = view, .image = image };
    cairo_region_get_rectangle (missing, i, &picture.clip);
    mw_cells_paint (&picture);
  }
  cairo_region_destroy (missing);
  if (!same_size) {
    cairo_surface_destroy (painter->kept);
    painter->kept = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view->width, view->height);
  }
  if (parts > 0)
    copy_image (image, 0, 0, painter->kept);
  painter->kept_serial = scene->serial;
  painter->kept_view = *view;
}

void
mw_painter_paint (MwPainter *painter, const MwScene *scene, const MwView *view,
                  cairo_surface_t *image)
{
  if (!scene->drawing.tiled)
    paint_cells (painter, scene, view, image);
  else
    mw_painter_paint_stamps (painter, scene, view, read_scene, scene, image);
}

cairo_surface_t *
mw_paint_thumbnail (const MwScene *scene, int width, int height)
{
  g_autoptr (MwPainter) painter = mw_painter_new ();
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  MwView view = { .width = width, .height = height, .drawing = &scene->drawing };
  mw_view_fit (&view, scene->map);
  mw_painter_paint (painter, scene, &view, image);
  cairo_t *cr = cairo_create (image);
  mw_markers_draw (cr, scene, &view, width / 24.0);
  cairo_destroy (cr);
  return image;
}
