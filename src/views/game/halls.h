/* A cell maze as tiles, for the first-person picture. The tile version that files get has corridors
 * one tile wide, and in a slanting one the eye would see nothing but the next corner. Here only the
 * walls are solid, so the player can look, and walk, straight from one cell's centre to the next.
 */
#pragma once

#include "map/place.h"

/* Sets the tiles of @halls, a tile map of the size of @maze, that lie within @reach of @cell. */
void mw_halls_lay (MwMap *halls, const MwMap *maze, MwPos cell, int reach);
