/* What stands on a dungeon's floor: stairs, the player, traps, treasure and monsters. */
#pragma once

#include "generate/dungeon/draft.h"

/* Whether @pos is floor on which nothing stands. */
bool mw_draft_is_empty (const MwDungeonDraft *draft, MwPos pos);
void mw_draft_put (MwDungeonDraft *draft, MwPos pos, MwThingKind kind, char letter);

/* A random empty tile of room floor, outside vaults and not kept for a room's own contents. */
MwPos mw_draft_find_spot (MwDungeonDraft *draft);

/* A staircase at @pos, up or down alike, if it is empty floor. */
void mw_draft_place_random_stairs (MwDungeonDraft *draft, MwPos pos);
void mw_draft_place_stairs (MwDungeonDraft *draft);
void mw_draft_place_start (MwDungeonDraft *draft);

/* Once start and goal are final: clears the start, and makes the goal a down staircase. */
bool mw_draft_settle_stairs (MwDungeonDraft *draft);

/* Each places up to @count things on empty floor round @pos, and none where it finds no space. */
void mw_draft_place_objects (MwDungeonDraft *draft, MwPos pos, int count);
void mw_draft_place_trap (MwDungeonDraft *draft, MwPos pos, int columns, int rows);
void mw_draft_place_traps (MwDungeonDraft *draft, MwPos pos, int columns, int rows, int count);
void mw_draft_place_monsters (MwDungeonDraft *draft, MwPos pos, int count, int menace);

/* Makes the placements and stocks every room, in the amounts that the parameters ask for. */
bool mw_draft_place_contents (MwDungeonDraft *draft);

/* fair: mends a finished dungeon so that it can be played as a level. */
extern const MwPass mw_fair_pass;
