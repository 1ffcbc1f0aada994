/* Walks along the cracks between the mask's pixels and the rest, with the shape at the right hand.
 * That gives a fine staircase. Averaging each point with those near it, three times over, makes a
 * curve of it, which is then cut into equal steps.
 */
#include "render/drawing/contour.h"

#include "map/around.h"

typedef struct {
  const MwMask *mask;
  int columns, rows; /* a brushed mask is as large as the map, whatever its own size */
  MwVec origin;
  double wide, high; /* of a pixel */
  guint8 *walked;    /* by pixel: whether its top side has been */
} Sheet;

static inline bool
covers (const Sheet *sheet, int x, int y)
{
  const MwMask *mask = sheet->mask;
  if (x < 0 || y < 0 || x >= sheet->columns || y >= sheet->rows)
    return false;
  return x < mask->width && y < mask->height ? mask->pixels[y * mask->width + x] : mask->beyond;
}

/* From the top side of the pixel (@x, @y) all the way round, with @parts points to a side. */
static void
walk (const Sheet *sheet, int x, int y, int parts, GArray *points)
{
  int first_x = x, first_y = y, way = MW_EAST;
  do {
    int dx = mw_around_x[way], dy = mw_around_y[way];
    sheet->walked[y * sheet->columns + x] |= way == MW_EAST;
    for (int part = 0; part < parts; part++) {
      double ahead = (part + 0.5) / parts - 0.5;
      MwVec point = sheet->origin
                    + mw_vec ((x + 0.5 + ahead * dx + 0.5 * dy) * sheet->wide,
                              (y + 0.5 + ahead * dy - 0.5 * dx) * sheet->high);
      g_array_append_val (points, point);
    }
    if (!covers (sheet, x + dx, y + dy)) {
      way = (way + 1) % 4;
    } else if (covers (sheet, x + dx + dy, y + dy - dx)) {
      x += dx + dy;
      y += dy - dx;
      way = (way + 3) % 4;
    } else {
      x += dx;
      y += dy;
    }
  } while (x != first_x || y != first_y || way != MW_EAST);
}

static void
average (MwVec *points, int count, int reach)
{
  g_autofree MwVec *before = g_memdup2 (points, count * sizeof *points);
  MwVec sum = 0;
  for (int i = -reach; i < reach; i++)
    sum += before[(i + count) % count];
  for (int i = 0; i < count; i++) {
    sum += before[(i + reach) % count];
    points[i] = sum / (2 * reach + 1);
    sum -= before[(i - reach + count) % count];
  }
}

static void
add_loop (MwContour *contour, const MwVec *points, int count)
{
  MwLoop loop = { (int) contour->points->len, 0 };
  double due = 0; /* the way to the next point that is kept */
  for (int i = 0; i < count; i++) {
    MwVec next = points[(i + 1) % count];
    double length = mw_vec_length (next - points[i]);
    while (due < length) {
      g_array_append_vals (contour->points,
                           &(MwVec){ mw_vec_between (points[i], next, due / length) }, 1);
      due += contour->step;
      loop.count++;
    }
    due -= length;
  }
  if (loop.count > 0)
    g_array_append_val (contour->loops, loop);
}

MwContour
mw_contour_trace (const MwMap *map, double pitch)
{
  enum { STEPS_A_CELL = 12, BLURRED_PIXELS = 4 };
  const MwMask *mask = map->mask;
  MwMeshArea area = map->mask_area;
  MwContour contour = { pitch / STEPS_A_CELL, g_array_new (FALSE, FALSE, sizeof (MwVec)),
                        g_array_new (FALSE, FALSE, sizeof (MwLoop)) };
  int columns = mask->unit ? (map->width - 1) / mask->unit : mask->width;
  int rows = mask->unit ? (map->height - 1) / mask->unit : mask->height;
  g_autofree guint8 *walked = g_malloc0_n (columns, rows);
  Sheet sheet = { mask,
                  columns,
                  rows,
                  mw_vec (area.left, area.top),
                  (area.right - area.left) / mask->width,
                  (area.bottom - area.top) / mask->height,
                  walked };
  int parts = (int) ceil (sheet.wide / contour.step);
  int reach = (int) ceil (MIN (BLURRED_PIXELS, 0.4 * pitch / sheet.wide) * parts);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (MwVec));
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++) {
      /* Most of a row is like the one above it. */
      const guint8 *at = mask->pixels + MIN (y, mask->height) * mask->width;
      while (y > 0 && y < mask->height && x + 16 < MIN (columns, mask->width)
             && memcmp (at + x, at + x - mask->width, 16) == 0)
        x += 16;
      if (!covers (&sheet, x, y) || covers (&sheet, x, y - 1) || walked[y * columns + x])
        continue;
      walk (&sheet, x, y, parts, g_array_set_size (points, 0));
      for (int pass = 0; pass < 3; pass++)
        average ((MwVec *) points->data, (int) points->len, MIN (reach, (int) points->len / 16));
      add_loop (&contour, (MwVec *) points->data, (int) points->len);
    }
  return contour;
}

void
mw_contour_clear (MwContour *contour)
{
  g_clear_pointer (&contour->points, g_array_unref);
  g_clear_pointer (&contour->loops, g_array_unref);
}

MwVec
mw_contour_point (const MwContour *contour, MwLoop loop, double along)
{
  const MwVec *points = &g_array_index (contour->points, MwVec, loop.first);
  if (along < 0 || along >= loop.count)
    along -= floor (along / loop.count) * loop.count;
  int index = MIN ((int) along, loop.count - 1);
  return mw_vec_between (points[index], points[index + 1 < loop.count ? index + 1 : 0],
                         along - index);
}

MwVec
mw_contour_heading (const MwContour *contour, MwLoop loop, double along)
{
  return mw_vec_unit (mw_contour_point (contour, loop, along + 2)
                      - mw_contour_point (contour, loop, along - 2));
}
