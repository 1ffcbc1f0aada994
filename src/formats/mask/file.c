/* A mask from a file, by its content: a picture, an SVG, or a mask typed as text. */
#include "core/encoding.h"
#include "formats/io/load.h"
#include "formats/mask/read.h"
#include "formats/picture/pixels.h"
#include "formats/text/lines.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static void
fit_svg (GdkPixbufLoader *loader, int width, int height)
{
  double scale = (double) MW_MOST_MASK_SIDE / MAX (MAX (width, height), 1);
  gdk_pixbuf_loader_set_size (loader, MAX ((int) (width * scale), 1),
                              MAX ((int) (height * scale), 1));
}

/* The loader is given only the bytes, so it follows no link to another file. */
static MwMask *
read_svg (GBytes *bytes, MwMaskReading *reading, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type ("svg", NULL);
  if (!loader) {
    mw_fail (error, MW_ERROR_INPUT,
             _ ("This computer has no reader for %s pictures. Save the picture as PNG."), "SVG");
    return NULL;
  }
  g_signal_connect (loader, "size-prepared", G_CALLBACK (fit_svg), NULL);
  bool written = gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  char *data;
  gsize size;
  if (!gdk_pixbuf_loader_close (loader, NULL) || !written || !gdk_pixbuf_loader_get_pixbuf (loader)
      || !gdk_pixbuf_save_to_buffer (gdk_pixbuf_loader_get_pixbuf (loader), &data, &size, "png",
                                     NULL, "compression", "0", NULL)) {
    mw_fail (error, MW_ERROR_INPUT, _ ("The %s picture is damaged or cut short."), "SVG");
    return NULL;
  }
  g_autoptr (GBytes) png = g_bytes_new_take (data, size);
  return mw_mask_from_picture (png, reading, error);
}

/* Besides X, a typed mask has one symbol, which is the first that is met. Only where that is a
 * space may a line be short, since editors trim those. */
static bool
fill_typed (const MwLines *lines, MwMask *mask, bool invert, GError **error)
{
  int inside = -1;
  for (int y = 0; y < mask->height; y++)
    for (int x = 0; x < mask->width; x++) {
      const MwLine *line = &lines->line[y];
      guint8 code = mw_line_at (line, x);
      bool out = mw_is_one_of (code, "Xx");
      inside = inside < 0 && !out ? code : inside;
      if (!out && code != inside && x >= line->length)
        return mw_line_fail_length (line, mask->width, error);
      if (!out && (code != inside || mw_is_one_of (code, "\t,;")))
        return mw_lines_fail_character (
          lines, line, x, _ ("A typed mask has X for what is left out, and a dot for the rest."),
          error);
      mask->pixels[y * mask->width + x] = out == invert;
    }
  return true;
}

static MwMask *
read_typed (GBytes *text, bool invert, GError **error)
{
  g_auto (MwLines) lines = { 0 };
  if (text && !mw_lines_init (&lines, text, error))
    return NULL;
  if (!text || (!mw_lines_have (&lines, 'X') && !mw_lines_have (&lines, 'x'))) {
    mw_fail (
      error, MW_ERROR_INPUT,
      text && lines.count == 0
        ? _ ("The file is empty.")
        : _ (
          "This is not a PNG, JPEG, GIF, BMP, TIFF or SVG picture, nor UTF-8 text in which X marks "
          "what is left out."));
    return NULL;
  }
  if (mw_lines_have (&lines, '.')) { /* then spaces are only margins */
    mw_lines_trim (&lines);
    mw_lines_unindent (&lines);
  }
  while (lines.line[0].length == 0)
    mw_lines_drop_first (&lines, 1);
  while (lines.line[lines.count - 1].length == 0)
    lines.count--;
  if (MAX (mw_lines_longest (&lines), lines.count) > MW_MOST_MASK_SIDE) {
    mw_fail (error, MW_ERROR_INPUT, _ ("A typed mask may have at most %d rows and columns."),
             MW_MOST_MASK_SIDE);
    return NULL;
  }
  g_autoptr (MwMask) typed = mw_mask_new (mw_lines_longest (&lines), lines.count);
  if (!fill_typed (&lines, typed, invert, error))
    return NULL;
  MwMask *mask = mw_mask_crop (typed);
  if (!mask)
    mw_fail (error, MW_ERROR_INPUT, _ ("The mask is all X, so all of it is left out."));
  return mask;
}

static MwMask *
read_bytes (GBytes *bytes, MwMaskReading *reading, GError **error)
{
  if (mw_is_png (bytes) || mw_pixbuf_type (bytes))
    return mw_mask_from_picture (bytes, reading, error);
  g_autoptr (GBytes) text = mw_encoding_decode (bytes, NULL);
  size_t size = 0;
  const char *data = text ? g_bytes_get_data (text, &size) : NULL;
  return size > 0 && g_strstr_len (data, (gssize) size, "<svg")
           ? read_svg (bytes, reading, error)
           : read_typed (text, reading->part == MW_PART_LIGHT, error);
}

MwMask *
mw_mask_from_file (const char *path, MwMaskReading *reading, GError **error)
{
  g_autoptr (GBytes) bytes = mw_load_file_bytes (path, reading->cancellable, error);
  reading->graded = false;
  MwMask *mask = bytes ? read_bytes (bytes, reading, error) : NULL;
  if (!mask)
    mw_load_name_error (path, error);
  return mask;
}
