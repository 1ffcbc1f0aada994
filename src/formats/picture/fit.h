/* Choosing the grid for the ink within one outline. */
#pragma once

#include "formats/io/load.h"
#include "formats/picture/tiles.h"

/* Fills a zeroed @tracing, or leaves it without a map if no grid fits. With @insist, the user's
 * grid is then imposed, or else a pixel is taken for a tile if that is at all likely. */
bool mw_tracing_fit (MwTracing *tracing, const MwRaster *raster, const MwInkEdges *edges,
                     bool insist, const MwImport *import, GError **error);
