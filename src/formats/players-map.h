/* What the players of a dungeon may be shown. */
#pragma once

#include "formats/format.h"
#include "map/place.h"

/* A copy of @map with secret doors walled up, other shut doors all alike, nothing on the floor but
 * stairs, no treasure in the veins, and no recipe from which to learn the rest. What lies behind
 * the secret doors is still there, for a tabletop that hides it by line of sight. */
MwMap *mw_map_disguise (const MwMap *map, GError **error);

/* The same without all that only a secret door leads to, and without the corridors that lead only
 * to one. If that takes the goal, it is MW_NOWHERE, and there is a warning. A solution that was
 * asked for and has no other way gets the secret doors on it back. */
MwMap *mw_players_map (const MwMap *map, const MwExport *export, GError **error);

static inline bool
mw_map_has_secret_doors (const MwMap *map)
{
  return memchr (mw_map_ground (map), MW_TILE_DOOR_SECRET, map->size);
}
