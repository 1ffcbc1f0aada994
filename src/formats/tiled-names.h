/* What kinds of tile and thing are called in a Tiled map. Not translated. */
#pragma once

#include "core/map.h"

const char *mw_tiled_tile_name (MwTile tile);
const char *mw_tiled_thing_name (MwThingKind kind);
