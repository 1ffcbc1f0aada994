#include "formats/picture-pixels.h"

#include "formats/picture-damage.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

bool
mw_picture_check_size (int width, int height, int most, GError **error)
{
  return (MAX (width, height) <= MW_PICTURE_MAX_SIDE && (gint64) width * height <= most)
         || mw_fail (error, MW_ERROR_INPUT,
                     _ ("The picture is too large: %d by %d pixels. The limit is %d a side and %d "
                        "million in all."),
                     width, height, MW_PICTURE_MAX_SIDE, most / 1000000);
}

bool
mw_picture_fail_short (int width, int height, GError **error)
{
  return mw_fail (error, MW_ERROR_INPUT,
                  _ ("The picture is damaged: the file is too short to hold %d by %d pixels."),
                  width, height);
}

const char *
mw_pixbuf_type (GBytes *bytes)
{
  /* A question mark stands for any byte. */
  static const struct {
    const char *type, *signature;
    size_t length;
  } kinds[] = {
    { "jpeg", "\xff\xd8\xff", 3 }, { "gif", "GIF8?a", 6 }, { "bmp", "BM?????????????\0\0\0", 18 },
    { "tiff", "II*\0", 4 },        { "tiff", "MM\0*", 4 }, { "webp", "RIFF????WEBP", 12 },
    { "pnm", "P1\n", 3 },          { "pnm", "P2\n", 3 },   { "pnm", "P3\n", 3 },
    { "pnm", "P4\n", 3 },          { "pnm", "P5\n", 3 },   { "pnm", "P6\n", 3 },
  };
  size_t size;
  const char *data = g_bytes_get_data (bytes, &size);
  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++) {
    const char *signature = kinds[i].signature;
    size_t same = 0;
    while (same < MIN (size, kinds[i].length)
           && (signature[same] == '?' || signature[same] == data[same]))
      same++;
    if (same == kinds[i].length)
      return kinds[i].type;
  }
  return NULL;
}

typedef struct {
  size_t most_pixels; /* that a file of this length can hold */
  int top, bottom;    /* of the rows that have been decoded */
  GError *refusal;
} Gate;

/* Called before the loader allocates. A size of zero makes it give up. */
static void
check_claim (GdkPixbufLoader *loader, int width, int height, Gate *gate)
{
  if (gate->refusal)
    return;
  if (mw_picture_check_size (width, height, MW_PIXBUF_MAX_PIXELS, &gate->refusal)
      && (size_t) width * height > gate->most_pixels)
    mw_picture_fail_short (width, height, &gate->refusal);
  if (gate->refusal)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
note_rows (G_GNUC_UNUSED GdkPixbufLoader *loader, G_GNUC_UNUSED int x, int y,
           G_GNUC_UNUSED int width, int height, Gate *gate)
{
  gate->top = MIN (gate->top, y);
  gate->bottom = MAX (gate->bottom, y + height);
}

/* Several loaders take a file that is cut short for a whole one. That for GIF does not, and there
 * a frame need not fill the picture. */
static bool
is_whole (const char *type, const Gate *gate, const GdkPixbuf *pixbuf)
{
  return g_str_equal (type, "gif") || gate->bottom - gate->top >= gdk_pixbuf_get_height (pixbuf);
}

static GdkPixbuf *
load_pixbuf (GBytes *bytes, const char *type, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, NULL);
  if (!loader) {
    mw_fail (error, MW_ERROR_INPUT,
             _ ("This computer has no reader for %s pictures. Save the picture as PNG."), type);
    return NULL;
  }
  /* JPEG needs a bit for each 8 by 8 block. Deflate, the best of the rest, gains 1,032 to one. */
  size_t pixels_a_byte = g_str_equal (type, "jpeg") ? 8 * 64 : 8 * 1032;
  Gate gate = { .most_pixels = g_bytes_get_size (bytes) * pixels_a_byte, .top = G_MAXINT };
  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_claim), &gate);
  g_signal_connect (loader, "area-updated", G_CALLBACK (note_rows), &gate);
  bool written =
    !mw_picture_is_damaged (bytes, type) && gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  bool loaded = gdk_pixbuf_loader_close (loader, NULL) && written && !gate.refusal;
  GdkPixbuf *pixbuf = loaded ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  if (pixbuf && !is_whole (type, &gate, pixbuf))
    pixbuf = NULL;
  if (gate.refusal)
    g_propagate_error (error, gate.refusal);
  else if (!pixbuf)
    mw_fail (error, MW_ERROR_INPUT, _ ("The %s picture is damaged or cut short."), type);
  return pixbuf ? gdk_pixbuf_apply_embedded_orientation (pixbuf) : NULL;
}

bool
mw_pixbuf_decode (GBytes *bytes, const char *type, const MwPixelSink *sink, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = load_pixbuf (bytes, type, error);
  if (!pixbuf)
    return error && *error
             ? false
             : mw_fail (error, MW_ERROR_MEMORY, _ ("There is not enough memory for the picture."));
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  size_t channels = gdk_pixbuf_get_n_channels (pixbuf), stride = gdk_pixbuf_get_rowstride (pixbuf);
  if (sink->begin && !sink->begin (sink->data, width, height, error))
    return false;
  g_autofree guint8 *row = g_malloc_n (width, 4);
  memset (row, 0xff, (size_t) width * 4);
  for (int y = 0; y < height; y++) {
    const guint8 *pixels = gdk_pixbuf_read_pixels (pixbuf) + y * stride;
    for (size_t x = 0; x < (size_t) width; x++)
      memcpy (row + 4 * x, pixels + channels * x, channels);
    if (g_cancellable_set_error_if_cancelled (sink->cancellable, error)
        || (sink->row && !sink->row (sink->data, y, row, error)))
      return false;
  }
  return true;
}
