/* Each pixel of the copy is the mean of those that fall in it, on white paper. The copy has few
 * greys, so they are spread from the picture's darkest to its lightest. */
#include "formats/picture/photo.h"

#include "formats/io/load.h"
#include "formats/picture/pixels.h"

enum { WHITE = 256 * 255, LEAST_RANGE = WHITE / 32 };

typedef struct {
  int width, height; /* of the picture */
  MwPhoto *photo;
  struct {
    gint64 light, count;
  } * sums;
} Shrinker;

static bool
begin (void *data, int width, int height, GError **error)
{
  Shrinker *self = data;
  int side = MAX (MAX (width, height), MW_MOST_PHOTO_SIDE);
  self->width = width;
  self->height = height;
  self->photo = mw_photo_new (MAX ((int) ((gint64) width * MW_MOST_PHOTO_SIDE / side), 1),
                              MAX ((int) ((gint64) height * MW_MOST_PHOTO_SIDE / side), 1));
  self->sums = g_malloc0_n ((size_t) self->photo->width * self->photo->height, sizeof *self->sums);
  return mw_picture_check_size (width, height, MW_PNG_MAX_PIXELS, error);
}

static bool
add_row (void *data, int y, const guint8 *pixels, G_GNUC_UNUSED GError **error)
{
  const Shrinker *self = data;
  int columns = self->photo->width, first = y * self->photo->height / self->height * columns;
  for (int column = 0, x = 0; column < columns; column++)
    for (int end = (column + 1) * self->width / columns; x < end; x++, pixels += 4) {
      int light = 77 * pixels[0] + 150 * pixels[1] + 29 * pixels[2];
      self->sums[first + column].light += WHITE - (WHITE - light) * pixels[3] / 255;
      self->sums[first + column].count++;
    }
  return true;
}

static bool
spread_greys (const Shrinker *self, GError **error)
{
  int count = self->photo->width * self->photo->height;
  gint64 darkest = WHITE, lightest = 0;
  for (int i = 0; i < count; i++) {
    gint64 light = self->sums[i].light /= self->sums[i].count;
    darkest = MIN (darkest, light);
    lightest = MAX (lightest, light);
  }
  gint64 range = lightest - darkest;
  if (range < LEAST_RANGE)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The picture is all of one tone, so walls could show nothing of it."));
  for (int i = 0; i < count; i++)
    self->photo->pixels[i] = ((self->sums[i].light - darkest) * MW_PHOTO_WHITE + range / 2) / range;
  return true;
}

MwPhoto *
mw_photo_from_bytes (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  Shrinker self = { 0 };
  if (!mw_picture_decode (bytes, &(MwPixelSink){ begin, add_row, &self, cancellable }, error)
      || !spread_greys (&self, error))
    g_clear_pointer (&self.photo, mw_photo_unref);
  g_free (self.sums);
  return self.photo;
}

MwPhoto *
mw_photo_from_file (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = mw_load_file_bytes (path, cancellable, error);
  MwPhoto *photo = bytes ? mw_photo_from_bytes (bytes, cancellable, error) : NULL;
  if (!photo)
    mw_load_name_error (path, error);
  return photo;
}
