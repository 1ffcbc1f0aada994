/* Draws the built-in shapes, in integers, so that they are the same on every machine. */
#include "generate/shape/figures.h"
#include "core/data.h"

const char *const mw_shape_names[MW_SHAPE_COUNT + 1] = {
  N_ ("rectangle"), N_ ("circle"),  N_ ("heart"),     N_ ("star"), N_ ("diamond"),
  N_ ("triangle"),  N_ ("hexagon"), N_ ("ring"),      N_ ("cat"),  N_ ("fish"),
  N_ ("house"),     N_ ("rocket"),  N_ ("butterfly"), N_ ("tree"), NULL,
};

enum {
  SIDE = 1000, /* of the sheet, in pixels */
  FINE = 256,  /* coordinates are in these parts of a pixel */
  UNIT = 10 * FINE,
  SMOOTHINGS = 4,
};

typedef struct {
  gint64 x, y;
} Point;

static bool
in_ellipse (const Point *points, Point at)
{
  gint64 across = (at.x - points[0].x) * SIDE / points[1].x;
  gint64 down = (at.y - points[0].y) * SIDE / points[1].y;
  return across * across + down * down <= (gint64) SIDE * SIDE;
}

/* George Chaikin's method: cutting off every corner again and again leaves a smooth curve. */
static void
smooth (GArray *points)
{
  for (int round = 0; round < SMOOTHINGS; round++) {
    guint count = points->len;
    for (guint i = 0; i < count; i++) {
      Point a = g_array_index (points, Point, i),
            b = g_array_index (points, Point, (i + 1) % count);
      Point cut[] = { { (3 * a.x + b.x) / 4, (3 * a.y + b.y) / 4 },
                      { (a.x + 3 * b.x) / 4, (a.y + 3 * b.y) / 4 } };
      g_array_append_vals (points, cut, 2);
    }
    g_array_remove_range (points, 0, count);
  }
}

/* A pixel is inside if an odd number of edges cross its row to the left of it. */
static void
fill_polygon_row (const GArray *points, int y, guint8 *inside)
{
  gint64 level = y * FINE + FINE / 2;
  for (guint i = 0; i < points->len; i++) {
    Point a = g_array_index (points, Point, i),
          b = g_array_index (points, Point, (i + 1) % points->len);
    if ((a.y < level) != (b.y < level)) {
      gint64 x = (a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y) + FINE / 2) / FINE;
      inside[CLAMP (x, 0, SIDE)] ^= 1;
    }
  }
  for (int x = 1; x < SIDE; x++)
    inside[x] ^= inside[x - 1];
}

static void
draw_part (MwMask *mask, const char *part)
{
  g_auto (GStrv) words = g_strsplit_set (part + 1, " ,", -1);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (Point));
  for (char **word = words + 1; word[0] && word[1]; word += 2) {
    Point point = { g_ascii_strtoll (word[0], NULL, 10) * UNIT,
                    g_ascii_strtoll (word[1], NULL, 10) * UNIT };
    g_array_append_val (points, point);
  }
  bool ellipse = g_str_equal (words[0], "ellipse");
  if (g_str_equal (words[0], "curve"))
    smooth (points);
  for (int y = 0; y < SIDE; y++) {
    guint8 inside[SIDE + 1] = { 0 };
    for (int x = 0; ellipse && x < SIDE; x++)
      inside[x] = in_ellipse (&g_array_index (points, Point, 0),
                              (Point){ x * FINE + FINE / 2, y * FINE + FINE / 2 });
    if (!ellipse)
      fill_polygon_row (points, y, inside);
    for (int x = 0; x < SIDE; x++)
      if (inside[x])
        mask->pixels[y * SIDE + x] = *part == '+';
  }
}

static MwMask *
draw_shape (const char *name)
{
  g_autoptr (GKeyFile) file = mw_data_key_file ("shapes.ini");
  g_auto (GStrv) parts = g_key_file_get_keys (file, name, NULL, NULL);
  g_autoptr (MwMask) sheet = mw_mask_new (SIDE, SIDE);
  for (char **key = parts; *key; key++) {
    g_autofree char *part = g_key_file_get_value (file, name, *key, NULL);
    draw_part (sheet, part);
  }
  return mw_mask_crop (sheet);
}

const MwMask *
mw_shape_mask (int shape)
{
  static GMutex lock;
  static MwMask *drawn[MW_SHAPE_COUNT];
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  if (shape > 0 && !drawn[shape])
    drawn[shape] = draw_shape (mw_shape_names[shape]);
  return drawn[shape];
}
