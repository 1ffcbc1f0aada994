/* Keeps one game on disk without making anyone wait: a worker writes its saves, records its result
 * and looks up the best so far. Saves are written in turn, and none that has begun is given up. */
#pragma once

#include "state/session/best-results.h"
#include "state/session/saved-games.h"

typedef struct MwSaver MwSaver;

/* Hears that the worker has finished, with sentences on what went wrong, or NULL. It may free the
 * saver. */
typedef void (*MwSaverDone) (void *owner, const char *problems);

/* Takes @game and @saved. @name is that of the file which @saved loaded it from, or NULL for a new
 * game. */
MwSaver *mw_saver_new (MwGame *game, MwSavedGames *saved, const char *name, MwGameExtras extras,
                       MwSaverDone done, void *owner);

/* Waits for a save that is being written, but begins no other. */
void mw_saver_free (MwSaver *saver);

/* Both are borrowed. */
MwGame *mw_saver_game (const MwSaver *saver);
MwSavedGames *mw_saver_files (const MwSaver *saver);

/* Begins a save, or has it follow the one that is being written. */
void mw_saver_save (MwSaver *saver, MwGameExtras extras);

/* Waits until all that was asked is written, trying a failed save once more, and says whether it
 * is. What went wrong is added to @problems, and nobody else hears of it. */
bool mw_saver_flush (MwSaver *saver, GString *problems);

/* Whether the worker is idle and the last save is on disk. */
bool mw_saver_is_settled (const MwSaver *saver);

/* The game's line in the list, as of the last save that was asked for. The caller frees its texts,
 * and its name is NULL for a new game that was never saved. */
MwSavedGame mw_saver_list_entry (const MwSaver *saver);

/* The best result on the game's map, or NULL; and whether this game has set it. */
const MwResult *mw_saver_best (const MwSaver *saver);
bool mw_saver_broke_record (const MwSaver *saver);
