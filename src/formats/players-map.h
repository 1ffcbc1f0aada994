/* What the players of a dungeon may be shown. */
#pragma once

#include "formats/format.h"

/* A copy of @map with secret doors walled up, other shut doors all alike, nothing on the floor but
 * stairs, no treasure in the veins, and no recipe from which to learn the rest. */
MwMap *mw_players_map (const MwMap *map, GError **error);

/* Warns if, on the players' copy @shown of @map, secret doors shut off the goal or the start's
 * room. A solution that was asked for and has no other way gets the secret doors on it back. */
bool mw_players_map_check_way (MwMap *shown, const MwMap *map, const MwExport *export,
                               GError **error);
