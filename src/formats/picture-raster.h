/* A picture reduced to what matters for a map: each pixel is wall, path or a coloured mark. */
#pragma once

#include "formats/picture-pixels.h"

typedef enum {
  MW_PIXEL_PATH,
  MW_PIXEL_GREEN,
  MW_PIXEL_RED,
  MW_PIXEL_COLOURED,
  MW_PIXEL_WALL,
  MW_PIXEL_KINDS,
} MwPixelKind;

typedef struct {
  int width, height;
  guint8 **rows; /* a row that repeats the one above is the same pointer */
  bool crisp;    /* it has only a few flat shades, or no middling ones */
} MwRaster;

/* Decodes a picture into a zeroed @raster, whose bytes are then MwPixelKinds. */
bool mw_raster_read (MwRaster *raster, GBytes *bytes, bool invert, GCancellable *cancellable,
                     GError **error);
void mw_raster_clear (MwRaster *raster);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwRaster, mw_raster_clear)
