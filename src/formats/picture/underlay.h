/* A picture's ink, to be shown with the map that was read from it. */
#pragma once

#include "formats/io/load.h"
#include "formats/picture/raster.h"

enum { MW_MOST_UNDERLAY_SIDE = 2048 }; /* pixels, of a byte each */

/* A mask for cairo in which a unit is a tile of the map, and 0,0 the map's top left corner. */
cairo_pattern_t *mw_underlay_new (const MwRaster *raster, const MwGridPlacement *placement);
