/* A tileset in Tiled's XML: within a TMX map, or as a file of its own that many maps share. */
#pragma once

#include "formats/format.h"

/* Appends the attributes of a `tileset` element, its contents and its end tag. */
void mw_tsx_append (GString *text, const char *picture, int scale, bool shared);

/* Writes the tileset that @export names, with its picture, unless it is there. Sets @scale to the
 * size of its tiles. */
bool mw_tsx_provide (MwMap *map, const MwExport *export, int *scale, GError **error);
