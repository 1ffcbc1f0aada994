/* The map that a picture's pixels show. */
#pragma once

#include "formats/io/load.h"
#include "formats/picture/raster.h"

/* Only tiles, and the start and goal where they are marked; otherwise those are MW_NOWHERE. Every
 * doubt about the reading is in the map's notice. */
MwMap *mw_raster_to_map (const MwRaster *raster, const MwImport *import, GError **error);
