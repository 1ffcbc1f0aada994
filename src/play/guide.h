/* Guides: sources of commands for whatever takes more than one. The caller sets the pace:
 *
 *   while (mw_guide_next (guide, &command))
 *     mw_game_do (game, command, &error);      (see mw_game_is_slow())
 *
 * Do each command before asking for the next, and drop the guide when the player does anything
 * else. A guide keeps a reference to its game and never changes it. In a delve, guides stop while
 * a monster that is awake is near and in view, and when something new deserves a look.
 */
#pragma once

#include "play/game.h"

typedef struct MwGuide MwGuide;

/* Steps toward @way, and goes on round the bends of a corridor and straight across open floor. It
 * stops at a junction, a door, a dead end, a wall, the start and the goal. In a cell maze @way is
 * a side. */
MwGuide *mw_guide_run (MwGame *game, MwDirection way);

/* The shortest way to @target, a tile of the map: over known tiles, or with @whole_map over all.
 * In a maze, travel to a tile not yet walked is help, and begins with MW_DO_GIVE_UP; travel to any
 * other keeps to the tiles that were walked, unless the player has given up already. */
MwGuide *mw_guide_travel (MwGame *game, MwPos target, bool whole_map);

/* Auto-explore: to the nearest key, loot or unseen tile, then to secret doors, which it searches
 * for, and at last to the stairs down. It makes for the amulet, or a maze's goal, once that is
 * known. */
MwGuide *mw_guide_explore (MwGame *game);

/* To the nearest known stairs down, or the amulet. */
MwGuide *mw_guide_descend (MwGame *game);

/* Two ways to watch a maze being solved from where the player stands. Both begin with
 * MW_DO_GIVE_UP, and follow a solver of measure/solver.h. */
MwGuide *mw_guide_follow_wall (MwGame *game);
MwGuide *mw_guide_solve (MwGame *game);

/* The commands of @played, for @fresh: a new game of the same map and peaceful switch. */
MwGuide *mw_guide_replay (MwGame *fresh, const MwGame *played);

void mw_guide_free (MwGuide *guide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGuide, mw_guide_free)

/* Whether the next command would take a search in proportion to the map. */
bool mw_guide_is_slow (const MwGuide *guide);

/* Does that search, for a guide that is slow. It may run on a worker, as mw_game_prepare() does.
 * After a failure the guide can only be freed. */
bool mw_guide_prepare (MwGuide *guide, GCancellable *cancellable, GError **error);

/* False when the guide has stopped. */
bool mw_guide_next (MwGuide *guide, MwCommand *command);

/* Why it stopped, as a translated sentence that the guide owns; NULL if it arrived, or the game's
 * log says why. */
const char *mw_guide_reason (const MwGuide *guide);
