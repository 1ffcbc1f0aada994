/* A mask from a picture. Dark means nearer to the picture's darkest shade than to its lightest, so
 * that a yellow star on white paper is a shape too.
 */
#include "formats/io/load.h"
#include "formats/mask/read.h"
#include "formats/picture/pixels.h"

enum {
  CLEAR = 255, /* the shade of a transparent pixel; the others go from 0 to WHITE */
  WHITE = 254,
  LEAST_CONTRAST = 24, /* a picture with less is all of one shade */
  CLEAR_SHARE = 100,   /* below this part, transparency is only a rounded corner or the like */
};

typedef struct {
  int width, height;
  guint8 *shades;
  gint64 counts[CLEAR + 1]; /* by shade */
  bool inside[CLEAR + 1];
} Picture;

static bool
begin (void *data, int width, int height, GError **error)
{
  Picture *picture = data;
  picture->width = width;
  picture->height = height;
  return mw_picture_check_size (width, height, MW_PNG_MAX_PIXELS, error)
         && (picture->shades = mw_alloc_raw (width, height, error));
}

static bool
add_row (void *data, int y, const guint8 *pixels, G_GNUC_UNUSED GError **error)
{
  Picture *picture = data;
  guint8 *shades = picture->shades + (size_t) y * picture->width;
  for (int x = 0; x < picture->width; x++, pixels += 4) {
    shades[x] = pixels[3] < 128 ? CLEAR : (76 * pixels[0] + 150 * pixels[1] + 29 * pixels[2]) >> 8;
    picture->counts[shades[x]]++;
  }
  return true;
}

static bool
choose_shades (Picture *picture, bool invert, GError **error)
{
  int darkest = 0, lightest = WHITE;
  gint64 total = (gint64) picture->width * picture->height;
  if (picture->counts[CLEAR] == total)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The picture is all transparent, so it has no shape."));
  while (!picture->counts[darkest])
    darkest++;
  while (!picture->counts[lightest])
    lightest--;
  bool flat = lightest - darkest < LEAST_CONTRAST;
  bool cut_out = flat ? picture->counts[CLEAR] > 0 : picture->counts[CLEAR] * CLEAR_SHARE >= total;
  if (flat && !cut_out)
    return mw_fail (error, MW_ERROR_INPUT,
                    darkest < WHITE / 2
                      ? _ ("The picture is dark all over. A shape needs a light background.")
                      : _ ("The picture is blank. A shape must be darker than its background."));
  for (int shade = 0; shade <= CLEAR; shade++)
    picture->inside[shade] = (cut_out ? shade != CLEAR : 2 * shade < darkest + lightest) != invert;
  return true;
}

static cairo_rectangle_int_t
find_bounds (const Picture *picture)
{
  int left = picture->width, right = 0, top = picture->height, bottom = 0;
  const guint8 *shade = picture->shades;
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      if (picture->inside[*shade++]) {
        left = MIN (left, x);
        right = MAX (right, x + 1);
        top = MIN (top, y);
        bottom = y + 1;
      }
  return (cairo_rectangle_int_t){ left, top, right - left, bottom - top };
}

/* Each pixel of the mask stands for a square of the picture, and goes with the most of it. */
static MwMask *
reduce (const Picture *picture, cairo_rectangle_int_t area)
{
  int side = (MAX (area.width, area.height) - 1) / MW_MOST_MASK_SIDE + 1;
  MwMask *mask = mw_mask_new ((area.width - 1) / side + 1, (area.height - 1) / side + 1);
  for (int row = 0; row < mask->height; row++) {
    int votes[MW_MOST_MASK_SIDE] = { 0 };
    for (int y = row * side; y < MIN ((row + 1) * side, area.height); y++) {
      const guint8 *shades = picture->shades + (size_t) (area.y + y) * picture->width + area.x;
      for (int x = 0; x < area.width; x++)
        votes[x / side] += picture->inside[shades[x]] ? 1 : -1;
    }
    for (int column = 0; column < mask->width; column++)
      mask->pixels[row * mask->width + column] = votes[column] >= 0;
  }
  return mask;
}

static MwMask *
read_mask (GBytes *bytes, bool invert, GCancellable *cancellable, GError **error)
{
  Picture picture = { 0 };
  MwPixelSink sink = { begin, add_row, &picture, cancellable };
  bool decoded = mw_picture_decode (bytes, &sink, error);
  G_GNUC_UNUSED g_autofree guint8 *shades = picture.shades;
  if (!decoded || !choose_shades (&picture, invert, error))
    return NULL;
  g_autoptr (MwMask) reduced = reduce (&picture, find_bounds (&picture));
  MwMask *mask = mw_mask_crop (reduced);
  if (!mask)
    mw_fail (error, MW_ERROR_INPUT, _ ("The picture has only thin lines. A shape must be filled."));
  return mask;
}

MwMask *
mw_mask_from_picture (const char *path, bool invert, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = mw_load_file_bytes (path, cancellable, error);
  MwMask *mask = bytes ? read_mask (bytes, invert, cancellable, error) : NULL;
  if (!mask)
    mw_load_name_error (path, error);
  return mask;
}
