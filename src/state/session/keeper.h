/* Keeps one game on disk without making anyone wait: a worker writes its saves, records its result
 * and looks up the best so far. Saves are written in turn, and none that has begun is given up. */
#pragma once

#include "state/session/best-results.h"
#include "state/session/saved-games.h"

typedef struct MwKeeper MwKeeper;

/* Hears that the worker has finished, with sentences on what went wrong, or NULL. It may free the
 * keeper. */
typedef void (*MwKeeperDone) (void *owner, const char *problems);

/* Takes @game and @saved. @name is that of the file which @saved loaded it from, or NULL for a new
 * game. */
MwKeeper *mw_keeper_new (MwGame *game, MwSavedGames *saved, const char *name, MwSitting sitting,
                         MwKeeperDone done, void *owner);

/* Waits for a save that is being written, but begins no other. */
void mw_keeper_free (MwKeeper *keeper);

/* Both are borrowed. */
MwGame *mw_keeper_game (const MwKeeper *keeper);
MwSavedGames *mw_keeper_files (const MwKeeper *keeper);

/* Begins a save, or has it follow the one that is being written. */
void mw_keeper_save (MwKeeper *keeper, MwSitting sitting);

/* Waits until all that was asked is written, trying a failed save once more, and says whether it
 * is. What went wrong is added to @problems, and nobody else hears of it. */
bool mw_keeper_flush (MwKeeper *keeper, GString *problems);

/* Whether the worker is idle and the last save is on disk. */
bool mw_keeper_is_settled (const MwKeeper *keeper);

/* The game's line in the list, as of the last save that was asked for. Its texts are borrowed, and
 * its name is NULL for a new game that was never saved. */
MwSavedGame mw_keeper_line (const MwKeeper *keeper);

/* The best result on the game's map, or NULL; and whether this game has set it. */
const MwResult *mw_keeper_best (const MwKeeper *keeper);
bool mw_keeper_broke_record (const MwKeeper *keeper);
