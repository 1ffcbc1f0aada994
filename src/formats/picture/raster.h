/* A picture reduced to what matters for a map: each pixel is a coloured mark, or a shade. */
#pragma once

#include "formats/picture/pixels.h"

enum { MW_ACROSS, MW_DOWN, MW_AXES };

/* A pixel's byte. The shades run from the lightest up, so ink is whatever reaches a threshold. */
enum { MW_PIXEL_GREEN, MW_PIXEL_RED, MW_PIXEL_COLOURED, MW_PIXEL_LIGHTEST };

typedef struct {
  int width, height;
  guint8 **rows; /* a row that repeats the one above is the same pointer */
  guint8 paper;  /* the usual light shade */
  guint8 ink;    /* the lightest shade that is wall */
  guint8 faint;  /* the lightest that is clearly not paper; `ink` if no pixel lies between them */
  bool crisp;    /* it has only a few flat shades, or no middling ones */
} MwRaster;

typedef struct {
  int from[MW_AXES], to[MW_AXES]; /* `to` is the first pixel beyond */
} MwPixelBox;

/* Decodes a picture into a zeroed @raster. */
bool mw_raster_read (MwRaster *raster, GBytes *bytes, bool invert, GCancellable *cancellable,
                     GError **error);
void mw_raster_clear (MwRaster *raster);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwRaster, mw_raster_clear)

static inline int
mw_raster_length (const MwRaster *raster, int axis)
{
  return axis == MW_ACROSS ? raster->width : raster->height;
}

/* Whether there is ink @at a place on @axis and @along the other axis. Outside there is none. */
static inline bool
mw_raster_is_ink (const MwRaster *raster, int axis, int at, int along)
{
  int x = axis == MW_ACROSS ? at : along, y = axis == MW_ACROSS ? along : at;
  return x >= 0 && y >= 0 && x < raster->width && y < raster->height
         && raster->rows[y][x] >= raster->ink;
}

/* How many rows from @y, and before @end, are the same. A pass reads them once. */
static inline int
mw_raster_repeats (const MwRaster *raster, int y, int end)
{
  int count = 1;
  while (y + count < end && raster->rows[y + count] == raster->rows[y])
    count++;
  return count;
}
