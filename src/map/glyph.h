/* The ASCII character of each tile: what the text format writes and the text view shows. */
#pragma once

#include "map/map.h"

/* In text, the goal of a quest's last floor: the amulet. */
enum { MW_LAST_GOAL_GLYPH = '"' };

/* Fills @text with the `width` characters of row @y: tiles, things, start and goal. No NUL. */
void mw_glyph_row (const MwMap *map, int y, char *text);

/* The same for one tile. */
char mw_glyph_at (const MwMap *map, MwPos pos);

/* The character of a bare tile. */
static inline char
mw_glyph_of_tile (MwStyle style, MwTile tile)
{
  return mw_tiles[tile].glyphs[style];
}
