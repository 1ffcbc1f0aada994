/* Whether one of our pictures still shows the map of its recipe. */
#pragma once

#include "map/map.h"

/* The picture must have exactly @scale pixels a tile. It may be in any theme. Only the middle of
 * each tile is looked at, so notes and a pencilled route leave @same true. */
bool mw_png_shows_map (GBytes *bytes, const MwMap *map, int scale, bool *same,
                       GCancellable *cancellable, GError **error);
