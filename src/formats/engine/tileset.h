/* The tileset of a Tiled map. A tile has the same number in every map, so a game can replace the
 * picture with art of its own. First come the kinds of ground, in the order of MwTile; then the
 * symbols on clear ground, in the order of MwSymbol; then the doors again, turned. */
#pragma once

#include "formats/format.h"
#include "render/stamp.h"

enum {
  MW_TILESET_COLUMNS = 8,
  MW_TILESET_ROWS = 6,
  MW_TILESET_SYMBOLS = 24, /* plus an MwSymbol */
  MW_TILESET_TURNED =
    MW_TILESET_SYMBOLS + MW_RELEASE_1_SYMBOLS - MW_SYMBOL_DOOR_OPEN, /* likewise */
  MW_TILESET_KINDS = MW_RELEASE_1_TILES,
};

/* The scene whose tiles and symbols the tileset can show. */
MwScene *mw_tileset_scene (MwMap *map, const MwExport *export, GError **error);

/* Which tile shows the symbol of @stamp, counted from 1 as in a layer; 0 if it has none. */
static inline int
mw_tileset_symbol_gid (MwStamp stamp)
{
  if (stamp.symbol >= MW_SYMBOL_GATE)
    stamp.symbol = stamp.symbol < MW_SYMBOL_KEY ? MW_SYMBOL_DOOR_LOCKED : MW_SYMBOL_ITEM;
  return stamp.symbol ? 1 + stamp.symbol + (stamp.turned ? MW_TILESET_TURNED : MW_TILESET_SYMBOLS)
                      : 0;
}

/* Writes the picture as a PNG. */
bool mw_tileset_write (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error);

/* Decides about the file at the companion's path: one that is as it was written may be replaced, a
 * painted one is kept, and one that the map could not use is an error. */
bool mw_tileset_check (MwMap *map, const MwExport *export, bool *keep, GError **error);
