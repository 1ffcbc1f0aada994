/* A glimpse of what a format would write. */
#pragma once

#include "formats/format.h"

/* One of the two is set. */
typedef struct {
  cairo_surface_t *image; /* ARGB32 */
  char *text;             /* the first lines, cut short; binary data in hexadecimal */
} MwPreview;

/* Fails as writing would, if the format cannot hold the map. */
bool mw_preview_make (MwPreview *preview, const MwFormat *format, MwMap *map,
                      const MwExport *export, int width, int height, GError **error);
void mw_preview_clear (MwPreview *preview);
