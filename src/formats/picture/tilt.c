/* A few dozen probes cross the picture each way and note where they run into ink. Seen along the
 * walls' true direction, those points fall on a few lines; seen along any other, they are spread
 * out. So each slope is tried, and the one that heaps the points most is the tilt. */
#include "formats/picture/tilt.h"

#include <math.h>

enum { PROBES = 64, MOST_HITS = 128 /* for each probe */, MOST_SPAN = 4096 };

typedef struct {
  float at, along; /* from the corner of the part that is probed */
} Hit;

typedef struct {
  GArray *hits[MW_AXES];
  int span; /* the longer side of the part that is probed */
  int *heaps;
} Survey;

static GArray *
probe (const MwRaster *raster, int axis)
{
  GArray *hits = g_array_new (FALSE, FALSE, sizeof (Hit));
  int length = MIN (mw_raster_length (raster, axis), MOST_SPAN);
  int breadth = MIN (mw_raster_length (raster, !axis), MOST_SPAN);
  int first = (mw_raster_length (raster, axis) - length) / 2;
  int side = (mw_raster_length (raster, !axis) - breadth) / 2;
  for (int i = 0; i < PROBES; i++) {
    /* Uneven steps, since even ones could keep time with the grid. */
    int along = (int) ((i + fmod (i * i * G_SQRT2, 1)) * breadth / PROBES);
    bool before = true;
    for (int at = 0, count = 0; at < length && count < MOST_HITS; at++) {
      bool ink = mw_raster_is_ink (raster, axis, first + at, side + along);
      if (ink && !before) {
        g_array_append_vals (hits, &(Hit){ (float) at, (float) along }, 1);
        count++;
      }
      before = ink;
    }
  }
  return hits;
}

/* The number of pairs of hits that lie on one line of this slope, to within about a pixel. */
static double
heaping (const Survey *survey, double slope)
{
  enum { PARTS = 2 }; /* of a pixel */
  int room = survey->span / 8 + 2, count = PARTS * (survey->span + 2 * room);
  double pairs = 0;
  for (int axis = 0; axis < MW_AXES; axis++) {
    memset (survey->heaps, 0, count * sizeof (int));
    const Hit *hits = (Hit *) survey->hits[axis]->data;
    float shear = (float) (axis == MW_ACROSS ? slope : -slope), offset = (float) room + 0.25F;
    for (guint i = 0; i < survey->hits[axis]->len; i++)
      survey->heaps[(int) (PARTS * (hits[i].at + shear * hits[i].along + offset))]++;
    gint64 sum = 0;
    for (int i = 2; i < count; i++) {
      int heap = survey->heaps[i - 2] + 2 * survey->heaps[i - 1] + survey->heaps[i];
      sum += (gint64) heap * heap;
    }
    pairs += (double) sum;
  }
  return pairs;
}

/* The best of @around and of @steps steps to either side of it. */
static double
best_slope (const Survey *survey, double around, double step, int steps)
{
  double best = around, most = heaping (survey, around);
  for (int i = -steps; i <= steps; i++) {
    double pairs = heaping (survey, around + i * step);
    if (pairs > most) {
      most = pairs;
      best = around + i * step;
    }
  }
  return best;
}

double
mw_raster_find_tilt (const MwRaster *raster)
{
  enum { LEAST_SIDE = 48 };
  if (MIN (raster->width, raster->height) < LEAST_SIDE)
    return 0;
  int span = MIN (MAX (raster->width, raster->height), MOST_SPAN);
  g_autoptr (GArray) across = probe (raster, MW_ACROSS);
  g_autoptr (GArray) down = probe (raster, MW_DOWN);
  g_autofree int *heaps = g_new (int, 4 * span);
  Survey survey = { { across, down }, span, heaps };
  double step = 2.0 / span, most = tan (MW_MOST_TILT_DEGREES * G_PI / 180);
  double slope = best_slope (&survey, 0, step, (int) ceil (most / step));
  slope = best_slope (&survey, slope, step / 8, 8);
  return heaping (&survey, slope) > 1.1 * heaping (&survey, 0) ? atan (slope) : 0;
}

void
mw_raster_unstraighten (const MwRaster *upright, const MwRaster *raster, double tilt,
                        double point[MW_AXES])
{
  double x = point[MW_ACROSS] - upright->width / 2.0, y = point[MW_DOWN] - upright->height / 2.0;
  point[MW_ACROSS] = raster->width / 2.0 + x * cos (tilt) - y * sin (tilt);
  point[MW_DOWN] = raster->height / 2.0 + x * sin (tilt) + y * cos (tilt);
}

/* A blend of the four pixels round a point. A mark is not blended: the nearest pixel decides. */
static guint8
pixel_at (const MwRaster *raster, double x, double y)
{
  if (x < -1 || y < -1 || x >= raster->width || y >= raster->height)
    return raster->paper;
  int left = (int) (x + 1) - 1, top = (int) (y + 1) - 1;
  double sum = 0, right = x - left, low = y - top;
  for (int j = 0; j < 2; j++)
    for (int i = 0; i < 2; i++) {
      bool inside =
        left + i >= 0 && top + j >= 0 && left + i < raster->width && top + j < raster->height;
      guint8 pixel = inside ? raster->rows[top + j][left + i] : raster->paper;
      if (pixel < MW_PIXEL_LIGHTEST && i == (right > 0.5) && j == (low > 0.5))
        return pixel;
      sum += MAX (pixel, MW_PIXEL_LIGHTEST) * (i ? right : 1 - right) * (j ? low : 1 - low);
    }
  return (guint8) (sum + 0.5);
}

bool
mw_raster_straighten (MwRaster *upright, const MwRaster *raster, double tilt,
                      GCancellable *cancellable, GError **error)
{
  double sine = sin (tilt), cosine = cos (tilt);
  /* A long strip would grow many times over, and cannot hold a maze that is tilted so far. */
  int most = MIN (raster->width, raster->height);
  *upright = (MwRaster){
    .width = MIN (raster->width + MIN ((int) (raster->height * fabs (sine)), most) + 2,
                  MW_PICTURE_MAX_SIDE),
    .height = MIN (raster->height + MIN ((int) (raster->width * fabs (sine)), most) + 2,
                   MW_PICTURE_MAX_SIDE),
    .paper = raster->paper,
    .ink = raster->ink,
    .faint = (raster->paper + raster->ink + 1) / 2,
  };
  upright->rows = mw_alloc (upright->height, sizeof (guint8 *), error);
  for (int y = 0; upright->rows && y < upright->height; y++) {
    guint8 *row = upright->rows[y] = mw_alloc_raw (upright->width, 1, error);
    if (!row || g_cancellable_set_error_if_cancelled (cancellable, error))
      return false;
    double from[MW_AXES] = { 0.5, y + 0.5 };
    mw_raster_unstraighten (upright, raster, tilt, from);
    for (int x = 0; x < upright->width; x++)
      row[x] =
        pixel_at (raster, from[MW_ACROSS] - 0.5 + x * cosine, from[MW_DOWN] - 0.5 + x * sine);
  }
  return upright->rows != NULL;
}
