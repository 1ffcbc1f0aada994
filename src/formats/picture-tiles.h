/* The map that a picture's pixels show. */
#pragma once

#include "formats/picture-raster.h"

/* Only tiles, and the start and goal where they are marked; otherwise those are MW_NOWHERE. */
MwMap *mw_raster_to_map (const MwRaster *raster, GCancellable *cancellable, GError **error);
