/* Picture files as rows of pixels: PNG through libpng, and the rest through gdk-pixbuf. */
#pragma once

#include "formats/picture/header.h"
#include "map/map.h"

enum {
  MW_PICTURE_MAX_SIDE = 65535,
  MW_PNG_MAX_PIXELS = MW_MAX_SIDE * MW_MAX_SIDE,
  MW_PIXBUF_MAX_PIXELS = 40000000, /* fewer, because gdk-pixbuf holds the whole picture */
};

/* Takes a picture from the top down. A pixel is four bytes: red, green, blue and alpha. */
typedef struct {
  bool (*begin) (void *data, int width, int height, GError **error);     /* optional */
  bool (*row) (void *data, int y, const guint8 *pixels, GError **error); /* optional */
  void *data;
  GCancellable *cancellable; /* or NULL */
} MwPixelSink;

typedef struct {
  int width, height; /* as it is shown, after turning */
  int orientation;   /* Exif's: 2 to 8 mirror or turn the picture */
  bool interlaced;
  char *recipe;   /* a whole design or a document, or NULL; the caller frees it */
  char *look;     /* its text, or NULL; likewise */
  bool drawn;     /* its tiles were drawn as shapes, which need not lie on a grid of pixels */
  bool inked;     /* it was written in the ink style */
  bool corrected; /* it shows the corrected map of its design, and not an older one */
} MwPngHeader;

bool mw_is_png (GBytes *bytes);

/* Reads no pixels, but refuses a file that is too short for the size that it claims. */
bool mw_png_read_header (GBytes *bytes, MwPngHeader *header, GError **error);

/* Holds a row at a time, so any limit on the size is the sink's to set. */
bool mw_png_decode (GBytes *bytes, const MwPixelSink *sink, GError **error);

/* Holds the whole picture. @png is the header of a PNG, and NULL for the other kinds. */
bool mw_pixbuf_decode (GBytes *bytes, const MwPngHeader *png, const MwPixelSink *sink,
                       GError **error);

/* By whichever of those two suits @bytes; an error if they are no picture. */
bool mw_picture_decode (GBytes *bytes, const MwPixelSink *sink, GError **error);

/* Refuses a picture with too long a side or more than @most pixels. */
bool mw_picture_check_size (int width, int height, int most, GError **error);

/* Fails: the file has too few bytes for a picture of this size. */
bool mw_picture_fail_short (int width, int height, GError **error);
