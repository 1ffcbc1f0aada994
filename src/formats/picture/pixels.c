#include "formats/picture/pixels.h"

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

typedef struct {
  int top, bottom;
} DecodedRows;

static void
note_rows (G_GNUC_UNUSED GdkPixbufLoader *loader, G_GNUC_UNUSED int x, int y,
           G_GNUC_UNUSED int width, int height, DecodedRows *rows)
{
  rows->top = MIN (rows->top, y);
  rows->bottom = MAX (rows->bottom, y + height);
}

static bool
fail_damaged (const char *type, GError **error)
{
  return mw_fail (error, MW_ERROR_INPUT, _ ("The %s picture is damaged or cut short."), type);
}

/* Refuses, before a loader sees it, a picture that is too large or that its file cannot hold. */
static bool
check_claim (GBytes *bytes, const char *type, const MwPngHeader *png, GError **error)
{
  MwPictureSize size;
  if (png)
    size = (MwPictureSize){ png->width, png->height };
  else if (!mw_pixbuf_claimed_size (bytes, &size))
    return fail_damaged (type, error);
  /* JPEG needs a bit for each 8 by 8 block. Deflate, the best of the rest, gains 1,032 to one. */
  gint64 pixels_a_byte = g_str_equal (type, "jpeg") ? 8 * 64 : 8 * 1032;
  return mw_picture_check_size ((int) size.width, (int) size.height, MW_PIXBUF_MAX_PIXELS, error)
         && (size.width * size.height <= (gint64) g_bytes_get_size (bytes) * pixels_a_byte
             || mw_picture_fail_short ((int) size.width, (int) size.height, error));
}

static GdkPixbuf *
load_pixbuf (GBytes *bytes, const MwPngHeader *png, GError **error)
{
  const char *type = png ? "png" : mw_pixbuf_type (bytes);
  if (!check_claim (bytes, type, png, error))
    return NULL;
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, NULL);
  if (!loader) {
    mw_fail (error, MW_ERROR_INPUT,
             _ ("This computer has no reader for %s pictures. Save the picture as PNG."), type);
    return NULL;
  }
  DecodedRows rows = { .top = G_MAXINT };
  g_signal_connect (loader, "area-updated", G_CALLBACK (note_rows), &rows);
  size_t size, spare = mw_pixbuf_spare_byte (bytes), rest = spare + (spare > 0);
  const guint8 *data = g_bytes_get_data (bytes, &size);
  bool written = (!spare || gdk_pixbuf_loader_write (loader, data, spare, NULL))
                 && gdk_pixbuf_loader_write (loader, data + rest, size - rest, NULL);
  bool loaded = gdk_pixbuf_loader_close (loader, NULL) && written;
  GdkPixbuf *pixbuf = loaded ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  /* Several loaders take a file that is cut short for a whole one. That for GIF does not, and
   * there a frame need not fill the picture. */
  if (!pixbuf
      || (!g_str_equal (type, "gif") && rows.bottom - rows.top < gdk_pixbuf_get_height (pixbuf))) {
    fail_damaged (type, error);
    return NULL;
  }
  if (png && png->orientation > 1) /* not every version of the loader reads it */
    gdk_pixbuf_set_option (pixbuf, "orientation", (char[]){ '0' + png->orientation, 0 });
  return gdk_pixbuf_apply_embedded_orientation (pixbuf);
}

bool
mw_pixbuf_decode (GBytes *bytes, const MwPngHeader *png, const MwPixelSink *sink, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = load_pixbuf (bytes, png, error);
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

bool
mw_picture_decode (GBytes *bytes, const MwPixelSink *sink, GError **error)
{
  if (mw_is_png (bytes))
    return mw_png_decode (bytes, sink, error);
  return mw_pixbuf_type (bytes)
           ? mw_pixbuf_decode (bytes, NULL, sink, error)
           : mw_fail (error, MW_ERROR_INPUT,
                      _ ("This is not a PNG, JPEG, GIF, BMP or TIFF picture."));
}
