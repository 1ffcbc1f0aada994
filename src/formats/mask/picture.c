/* A mask from a picture, which is decoded twice. The first time finds the colour of its border, and
 * whether it is cut out by transparency. The second gives each pixel a strength: how opaque it is,
 * how dark, or how far from that colour. The threshold lies between the least and the greatest
 * strength, so that a pale star on white paper is a shape too.
 */
#include "formats/mask/ink.h"
#include "formats/mask/read.h"
#include "formats/picture/pixels.h"

#include <cairo.h>

enum {
  LEAST_CONTRAST = 24, /* a picture with less is all of one shade */
  CLEAR_SHARE = 100,   /* below this part, transparency is only a rounded corner or the like */
  GRADED_SHARE = 50,   /* and below this, shades in between are only soft edges */
};

const MwParam mw_mask_threshold_param =
  MW_INT ("mask-threshold", N_ ("Threshold"), NULL, 1, 99, 50,
          N_ ("How strongly a pixel must stand out to be in the shape. Lower takes in more"),
          .percent = true);

typedef struct {
  int width, height;
  MwMaskPart part;
  gint64 clear, border[4][256]; /* the border's pixels, by channel and value */
  int darkest, lightest;        /* of the opaque pixels */
  guint8 paper[4], corner[3];   /* the second is the lightest of the four */
  bool cut_out;
  guint8 *strengths;
  gint64 counts[256]; /* by strength */
  bool inside[256];
} Picture;

static int
shade_of (const guint8 *pixel)
{
  return (76 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) >> 8;
}

static bool
begin (void *data, int width, int height, GError **error)
{
  Picture *picture = data;
  picture->width = width;
  picture->height = height;
  return mw_picture_check_size (width, height, MW_PNG_MAX_PIXELS, error);
}

static bool
survey_row (void *data, int y, const guint8 *pixel, G_GNUC_UNUSED GError **error)
{
  Picture *picture = data;
  for (int x = 0; x < picture->width; x++, pixel += 4) {
    bool clear = pixel[3] < 128;
    picture->clear += clear;
    picture->darkest = MIN (picture->darkest, clear ? 255 : shade_of (pixel));
    picture->lightest = MAX (picture->lightest, clear ? 0 : shade_of (pixel));
    int edges = (x == 0 || x == picture->width - 1) + (y == 0 || y == picture->height - 1);
    for (int i = 0; edges && i < 4; i++)
      picture->border[i][pixel[i]] += !clear || i == 3;
    if (edges == 2 && !clear && shade_of (pixel) > shade_of (picture->corner))
      memcpy (picture->corner, pixel, 3);
  }
  return true;
}

/* The paper is the border's median colour. But a figure that is cropped closely covers much of the
 * border, so a corner that is much lighter is paper instead, and so is any transparency there. */
static void
choose_paper (Picture *picture)
{
  gint64 opaque = 0, clear = 0, total = (gint64) picture->width * picture->height;
  for (int value = 0; value < 256; value++)
    *(value < 128 ? &clear : &opaque) += picture->border[3][value];
  for (int i = 0; i < 3; i++)
    for (gint64 seen = picture->border[i][0]; 2 * seen < opaque;)
      seen += picture->border[i][++picture->paper[i]];
  if (2 * (shade_of (picture->corner) - shade_of (picture->paper))
      > picture->lightest - picture->darkest)
    memcpy (picture->paper, picture->corner, 3);
  if (!opaque) /* a clear margin too slim to count */
    memset (picture->paper, 255, 3);
  picture->paper[3] = picture->part == MW_PART_FIGURE && !clear ? 255 : 0;
  picture->cut_out = picture->lightest - picture->darkest < LEAST_CONTRAST
                       ? picture->clear > 0
                       : picture->clear * CLEAR_SHARE >= total;
}

static int
strength_of (const Picture *picture, const guint8 *pixel)
{
  const guint8 *paper = picture->paper;
  if (picture->cut_out)
    return ABS (pixel[3] - paper[3]);
  if (picture->part != MW_PART_FIGURE)
    return 255 - (pixel[3] < 128 ? picture->lightest : shade_of (pixel));
  int most = 0;
  for (int i = 0; i < 3 && pixel[3] >= 128; i++)
    most = MAX (most, ABS (pixel[i] - paper[i]));
  return most;
}

static bool
weigh_row (void *data, int y, const guint8 *pixel, G_GNUC_UNUSED GError **error)
{
  Picture *picture = data;
  guint8 *strengths = picture->strengths + (size_t) y * picture->width;
  for (int x = 0; x < picture->width; x++, pixel += 4)
    picture->counts[strengths[x] = strength_of (picture, pixel)]++;
  return true;
}

static bool
choose_strengths (Picture *picture, MwMaskReading *reading, GError **error)
{
  int least = 0, most = 255;
  while (!picture->counts[least])
    least++;
  while (!picture->counts[most])
    most--;
  if (most - least < LEAST_CONTRAST)
    return mw_fail (error, MW_ERROR_INPUT,
                    picture->cut_out ? _ ("The picture is all transparent, so it has no shape.")
                                     : _ ("The picture is blank. A shape must differ from its "
                                          "background."));
  gint64 between = 0;
  for (int strength = least; strength <= most; strength++) {
    int over = 100 * (strength - least), span = most - least;
    picture->inside[strength] = picture->part == MW_PART_LIGHT
                                  ? over <= (100 - reading->threshold) * span
                                  : over > reading->threshold * span;
    between += over > 5 * span && over < 95 * span ? picture->counts[strength] : 0;
  }
  reading->graded =
    between * GRADED_SHARE > (gint64) picture->width * picture->height - picture->counts[least];
  return true;
}

static cairo_rectangle_int_t
find_bounds (const Picture *picture)
{
  int left = picture->width, right = 0, top = picture->height, bottom = 0;
  const guint8 *strength = picture->strengths;
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      if (picture->inside[*strength++]) {
        left = MIN (left, x);
        right = MAX (right, x + 1);
        top = MIN (top, y);
        bottom = y + 1;
      }
  return (cairo_rectangle_int_t){ left, top, right - left, bottom - top };
}

/* Each pixel of the mask stands for a square of the picture, and goes with the most of it; or,
 * to keep @lines of any thinness, is inside if any of it is. */
static MwMask *
reduce (const Picture *picture, cairo_rectangle_int_t area, bool lines)
{
  int side = (MAX (area.width, area.height) - 1) / MW_MOST_MASK_SIDE + 1;
  MwMask *mask = mw_mask_new ((area.width - 1) / side + 1, (area.height - 1) / side + 1);
  for (int row = 0; row < mask->height; row++) {
    int votes[MW_MOST_MASK_SIDE] = { 0 };
    for (int y = row * side; y < MIN ((row + 1) * side, area.height); y++) {
      const guint8 *strengths =
        picture->strengths + (size_t) (area.y + y) * picture->width + area.x;
      for (int x = 0; x < area.width; x++)
        votes[x / side] += picture->inside[strengths[x]] ? 1 : lines ? 0 : -1;
    }
    for (int column = 0; column < mask->width; column++)
      mask->pixels[row * mask->width + column] = votes[column] >= lines;
  }
  return mask;
}

MwMask *
mw_mask_from_picture (GBytes *bytes, MwMaskReading *reading, GError **error)
{
  Picture picture = { .part = reading->part, .darkest = 255 };
  if (!mw_picture_decode (
        bytes, &(MwPixelSink){ begin, survey_row, &picture, reading->cancellable }, error))
    return NULL;
  choose_paper (&picture);
  g_autofree guint8 *strengths = picture.strengths =
    mw_alloc_raw (picture.width, picture.height, error);
  if (!strengths
      || !mw_picture_decode (
        bytes, &(MwPixelSink){ NULL, weigh_row, &picture, reading->cancellable }, error)
      || !choose_strengths (&picture, reading, error))
    return NULL;
  cairo_rectangle_int_t bounds = find_bounds (&picture);
  g_autoptr (MwMask) lines = reduce (&picture, bounds, true),
                     areas = reduce (&picture, bounds, false);
  MwMask *mask = reading->part == MW_PART_FIGURE ? mw_ink_fill_drawing (lines) : NULL;
  if (!mask && !(mask = mw_mask_crop (areas)))
    mw_fail (error, MW_ERROR_INPUT, _ ("The picture has only thin lines, which enclose nothing."));
  return mask;
}
