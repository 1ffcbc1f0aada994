/* The tile version of a cell maze, for whatever needs square tiles. It has the maze's width, height
 * and coordinates, corridors one tile wide, and the same dead ends and loops. It keeps the text of
 * the recipe, but has no design. */
#pragma once

#include "map/map.h"

/* Whether @map is of tiles or can be turned into them. A weave cannot, and the error says why. */
bool mw_map_fits_tiles (const MwMap *map, GError **error);

/* A new reference to @map if it is of tiles; else its tile version. */
MwMap *mw_map_as_tiles (MwMap *map, GCancellable *cancellable, GError **error);

/* The same even of a weave. A crossing becomes a junction, for the caller to mark. */
MwMap *mw_map_flatten (const MwMap *map, GCancellable *cancellable, GError **error);

/* Between the places of @map and its tile version @tiles, which is @map itself unless it has cells.
 * The first gives an open tile. The second gives MW_NOWHERE for a wall, unless a cell has its
 * centre there: that is how a document names a cell. */
MwPos mw_tile_of_place (const MwMap *map, const MwMap *tiles, MwPos place);
MwPos mw_place_of_tile (const MwMap *map, const MwMap *tiles, int x, int y);
