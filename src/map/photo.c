#include "map/photo.h"

#include "core/words.h"

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

const MwParam mw_photo_params[] = {
  MW_INT ("photo-zoom", N_ ("Zoom"), NULL, 100, 400, 100,
          N_ ("How large the photo is; at 100 it just covers the map"), .percent = true),
  MW_PERCENT ("photo-x", N_ ("Across"), NULL, 50,
              N_ ("Which part of the photo shows, from its left to its right")),
  MW_PERCENT ("photo-y", N_ ("Down"), NULL, 50,
              N_ ("Which part of the photo shows, from its top to its bottom")),
};

MwPhoto *
mw_photo_new (int width, int height)
{
  g_assert (MIN (width, height) >= 1 && MAX (width, height) <= MW_MOST_PHOTO_SIDE);
  MwPhoto *photo = g_atomic_rc_box_new (MwPhoto);
  *photo = (MwPhoto){ width, height, .pixels = g_atomic_rc_box_alloc0 ((size_t) width * height) };
  for (int i = 0; i < MW_PHOTO_VIEWS; i++)
    photo->view[i] = mw_photo_params[i].initial;
  return photo;
}

MwPhoto *
mw_photo_copy (const MwPhoto *photo)
{
  MwPhoto *copy = g_atomic_rc_box_new (MwPhoto);
  *copy = *photo;
  g_atomic_rc_box_acquire (copy->pixels);
  return copy;
}

MwPhoto *
mw_photo_ref (MwPhoto *photo)
{
  return g_atomic_rc_box_acquire (photo);
}

static void
clear (void *photo)
{
  g_atomic_rc_box_release (((MwPhoto *) photo)->pixels);
}

void
mw_photo_unref (MwPhoto *photo)
{
  g_atomic_rc_box_release_full (photo, clear);
}

bool
mw_photo_equal (const MwPhoto *a, const MwPhoto *b)
{
  return a == b
         || (a && b && a->width == b->width && a->height == b->height
             && memcmp (a->view, b->view, sizeof a->view) == 0
             && memcmp (a->pixels, b->pixels, (size_t) a->width * a->height) == 0);
}

MwPhoto *
mw_photo_parse (const char *text, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (text, ",", 6);
  int width = 0, height = 0;
  if (g_strv_length (fields) == 6
      && !(
        mw_parse_int (_ ("A photo’s width"), fields[3], 1, MW_MOST_PHOTO_SIDE, &width, error)
        && mw_parse_int (_ ("A photo’s height"), fields[4], 1, MW_MOST_PHOTO_SIDE, &height, error)))
    return NULL;
  size_t count = (size_t) width * height;
  if (!count || strspn (fields[5], digits) != count || fields[5][count]) {
    mw_fail (error, MW_ERROR_USAGE, _ ("The design’s photo is damaged."));
    return NULL;
  }
  g_autoptr (MwPhoto) photo = mw_photo_new (width, height);
  for (int i = 0; i < MW_PHOTO_VIEWS; i++)
    if (!mw_param_parse (&mw_photo_params[i], fields[i], &photo->view[i], error))
      return NULL;
  for (size_t i = 0; i < count; i++)
    photo->pixels[i] = strchr (digits, fields[5][i]) - digits;
  return g_steal_pointer (&photo);
}

void
mw_photo_append (GString *text, const MwPhoto *photo)
{
  g_string_append_printf (text, "%d,%d,%d,%d,%d,", photo->view[MW_PHOTO_ZOOM],
                          photo->view[MW_PHOTO_X], photo->view[MW_PHOTO_Y], photo->width,
                          photo->height);
  for (int i = 0; i < photo->width * photo->height; i++)
    g_string_append_c (text, digits[photo->pixels[i]]);
}

/* A sample is the mean of a box, taken first down and then across. Along each axis it is the
 * difference of two running sums, so a large box costs no more than a small one. Places in the
 * picture are counted in PARTS of a pixel. */
enum { PARTS = 64, MOST_SAMPLES = 400, FINE = 1 << 16 };

typedef struct {
  int from, to;
  gint64 share; /* FINE times PARTS over its length */
} Box;

/* Along one axis, on which the map has @tiles and the picture @pixels. A tile is @scale over FINE
 * pixels long. A box is at least a pixel long, which blends the pixels of a small picture. */
static void
lay_boxes (Box *boxes, int count, int step, int span, int tiles, int pixels, int percent,
           gint64 scale)
{
  gint64 all = (gint64) pixels * FINE, start = (all - tiles * scale) * percent / 100;
  gint64 reach = MAX (span * scale, FINE) / 2;
  for (int i = 0; i < count; i++) {
    gint64 at = MIN (start + (2 * i + 1) * scale * step / 2, all);
    int from = (int) (MAX (at - reach, 0) / (FINE / PARTS));
    int to = (int) (MIN (at + reach, all) / (FINE / PARTS));
    boxes[i] = (Box){ from, to, FINE * PARTS / (to - from) };
  }
}

/* The running sum at a place, times PARTS. Those of whole pixels lie @stride apart. */
static inline int
sum_at (const int *sums, int stride, int place)
{
  const int *before = sums + place / PARTS * stride;
  return before[0] * (PARTS - place % PARTS) + before[stride] * (place % PARTS);
}

MwPhotoSamples *
mw_photo_sample (const MwPhoto *photo, int width, int height, int span)
{
  int step = (MAX (width, height) + MOST_SAMPLES - 1) / MOST_SAMPLES, wide = photo->width;
  int columns = (width + step - 1) / step, rows = (height + step - 1) / step;
  gint64 scale = (gint64) MIN (wide * FINE / width, photo->height * FINE / height) * 100
                 / photo->view[MW_PHOTO_ZOOM];
  Box across[MOST_SAMPLES], down[MOST_SAMPLES];
  lay_boxes (across, columns, step, MAX (span, step), width, wide, photo->view[MW_PHOTO_X], scale);
  lay_boxes (down, rows, step, MAX (span, step), height, photo->height, photo->view[MW_PHOTO_Y],
             scale);

  g_autofree int *above = g_new0 (int, (size_t) wide *(photo->height + 2));
  for (int i = 0, count = wide * photo->height; i < count; i++)
    above[i + wide] = above[i] + photo->pixels[i];
  MwPhotoSamples *samples = g_malloc (sizeof *samples + sizeof (int) * columns * rows);
  *samples = (MwPhotoSamples){ columns, rows, step };
  int before[MW_MOST_PHOTO_SIDE + 2] = { 0 }, *value = samples->values;
  for (const Box *row = down; row < down + rows; row++) {
    for (int x = 0; x < wide; x++) {
      int sum = sum_at (above + x, wide, row->to) - sum_at (above + x, wide, row->from);
      before[x + 1] = before[x] + (int) (sum * row->share / FINE);
    }
    for (const Box *box = across; box < across + columns; box++)
      *value++ = (int) ((sum_at (before, 1, box->to) - sum_at (before, 1, box->from)) * box->share
                        / FINE / PARTS);
  }
  return samples;
}
