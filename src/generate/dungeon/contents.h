/* What stands on a dungeon's floor: stairs, the player, traps, treasure and monsters. */
#pragma once

#include "generate/dungeon/level.h"

/* Whether @pos is floor on which nothing stands. */
bool mw_level_is_empty (const MwLevel *level, MwPos pos);
void mw_level_put (MwLevel *level, MwPos pos, MwThingKind kind, char letter);

/* A random empty tile of room floor, outside vaults and not kept for a room's own contents. */
MwPos mw_level_find_spot (MwLevel *level);

/* A staircase at @pos, up or down alike, if it is empty floor. */
void mw_level_place_random_stairs (MwLevel *level, MwPos pos);
void mw_level_place_stairs (MwLevel *level);
void mw_level_place_start (MwLevel *level);

/* Once start and goal are final: clears the start, and makes the goal a down staircase. */
bool mw_level_settle_stairs (MwLevel *level);

/* Each places up to @count things on empty floor round @pos, and none where it finds no space. */
void mw_level_place_objects (MwLevel *level, MwPos pos, int count);
void mw_level_place_trap (MwLevel *level, MwPos pos, int columns, int rows);
void mw_level_place_traps (MwLevel *level, MwPos pos, int columns, int rows, int count);
void mw_level_place_monsters (MwLevel *level, MwPos pos, int count, int menace);

/* Grants the wishes and stocks every room, in the amounts that the parameters ask for. */
bool mw_level_place_contents (MwLevel *level);
