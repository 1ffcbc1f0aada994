/* A map's tiles in words, for tooltips and screen readers. Translated; the caller frees the text.
 */
#pragma once

#include "map/map.h"

/* "Gold · Lit room 3 · column 12, row 7" */
char *mw_describe_tile (const MwMap *map, MwPos pos);

/* "Column 12, row 7. Open: north, east." */
char *mw_describe_ways (const MwMap *map, MwPos pos);

/* "north". Borrowed. */
const char *mw_direction_label (MwDirection way);

/* The same for a side of a tile or a cell, which may be "north-east". */
const char *mw_side_label (const MwMap *map, MwPos pos, int side);

/* The tile alone. Borrowed. */
const char *mw_tile_label (MwStyle style, MwTile tile);
