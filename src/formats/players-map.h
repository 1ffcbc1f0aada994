/* What the players of a dungeon may be shown. */
#pragma once

#include "core/map.h"

/* A copy of @map with secret doors walled up, other shut doors all alike, nothing on the floor but
 * stairs, no treasure in the veins, and no recipe from which to learn the rest. */
MwMap *mw_players_map (const MwMap *map, GError **error);
