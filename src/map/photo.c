#include "map/photo.h"

#include "core/words.h"

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

MwPhoto *
mw_photo_new (int width, int height)
{
  g_assert (MIN (width, height) >= 1 && MAX (width, height) <= MW_MOST_PHOTO_SIDE);
  MwPhoto *photo = g_atomic_rc_box_new (MwPhoto);
  *photo =
    (MwPhoto){ width, height, MW_WHOLE_PHOTO, g_atomic_rc_box_alloc0 ((size_t) width * height) };
  return photo;
}

MwPhoto *
mw_photo_with_view (const MwPhoto *photo, MwPhotoView view)
{
  MwPhoto *moved = g_atomic_rc_box_new (MwPhoto);
  *moved = (MwPhoto){ photo->width, photo->height, view, g_atomic_rc_box_acquire (photo->pixels) };
  return moved;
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
             && memcmp (&a->view, &b->view, sizeof a->view) == 0
             && memcmp (a->pixels, b->pixels, (size_t) a->width * a->height) == 0);
}

static bool
parse_view (char **fields, MwPhotoView *view, GError **error)
{
  return mw_parse_int (_ ("A photo’s zoom"), fields[0], 100, MW_MOST_PHOTO_ZOOM, &view->zoom, error)
         && mw_parse_int (_ ("A photo’s X"), fields[1], 0, 1000, &view->x, error)
         && mw_parse_int (_ ("A photo’s Y"), fields[2], 0, 1000, &view->y, error);
}

bool
mw_photo_view_parse (const char *text, MwPhotoView *view, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (text, ",", 3);
  return g_strv_length (fields) == 3
           ? parse_view (fields, view, error)
           : mw_fail (error, MW_ERROR_USAGE, _ ("A photo’s view is ZOOM,X,Y, as in 150,500,400."));
}

MwPhoto *
mw_photo_parse (const char *text, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (text, ",", 6);
  MwPhotoView view;
  int width = 0, height = 0;
  if (g_strv_length (fields) == 6
      && !(
        parse_view (fields, &view, error)
        && mw_parse_int (_ ("A photo’s width"), fields[3], 1, MW_MOST_PHOTO_SIDE, &width, error)
        && mw_parse_int (_ ("A photo’s height"), fields[4], 1, MW_MOST_PHOTO_SIDE, &height, error)))
    return NULL;
  size_t count = (size_t) width * height;
  if (!count || strspn (fields[5], digits) != count || fields[5][count]) {
    mw_fail (error, MW_ERROR_USAGE, _ ("The design’s photo is damaged."));
    return NULL;
  }
  MwPhoto *photo = mw_photo_new (width, height);
  photo->view = view;
  for (size_t i = 0; i < count; i++)
    photo->pixels[i] = strchr (digits, fields[5][i]) - digits;
  return photo;
}

void
mw_photo_append (GString *text, const MwPhoto *photo)
{
  g_string_append_printf (text, "%d,%d,%d,%d,%d,", photo->view.zoom, photo->view.x, photo->view.y,
                          photo->width, photo->height);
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
lay_boxes (Box *boxes, int count, int step, int span, int tiles, int pixels, int middle,
           gint64 scale)
{
  gint64 seen = tiles * scale, all = (gint64) pixels * FINE;
  gint64 start = CLAMP (all * middle / 1000 - seen / 2, 0, all - seen);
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
  gint64 scale =
    (gint64) MIN (wide * FINE / width, photo->height * FINE / height) * 100 / photo->view.zoom;
  Box across[MOST_SAMPLES], down[MOST_SAMPLES];
  lay_boxes (across, columns, step, MAX (span, step), width, wide, photo->view.x, scale);
  lay_boxes (down, rows, step, MAX (span, step), height, photo->height, photo->view.y, scale);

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
