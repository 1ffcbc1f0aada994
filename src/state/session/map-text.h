/* An imported map kept whole in the [Map] group of a key file, and the name by which any map is
 * known. docs/game.md has the format. */
#pragma once

#include "map/map.h"

#define MW_MAP_GROUP "Map"

/* The text of its design; or for an imported map, "sha256:" and a hash of all that a game depends
 * on. */
char *mw_map_identity (const MwMap *map);

void mw_map_text_write (const MwMap *map, GKeyFile *file);
MwMap *mw_map_text_read (GKeyFile *file, GError **error);
