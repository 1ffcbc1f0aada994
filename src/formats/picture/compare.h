/* Whether one of our pictures still shows the map of its recipe. */
#pragma once

#include "formats/picture/pixels.h"
#include "map/map.h"

/* The picture must have a whole number of pixels a tile. It may be in any theme. Only a point or
 * two of each tile are looked at, so notes and a pencilled route leave @same true. */
bool mw_png_shows_map (GBytes *bytes, const MwMap *map, const MwPngHeader *header, bool *same,
                       GCancellable *cancellable, GError **error);
