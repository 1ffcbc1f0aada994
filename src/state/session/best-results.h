/* The best result for each recipe and each imported map, in one file in the user's data folder.
 * Peaceful delves have their own. Several copies of the app may use it at once. If it is damaged
 * or from a newer version, it is renamed and a line about that is added to @problems.
 */
#pragma once

#include "play/game.h"

/* The better of two has the higher score, then the fewer moves, then the shorter time. */
typedef struct {
  int score, moves;
  gint64 elapsed; /* milliseconds */
} MwResult;

/* The best so far on the map of @game; false if there is none. An imported map is hashed, which
 * takes time in proportion to it. */
bool mw_best_result_find (const MwGame *game, MwResult *best, GString *problems);

/* The same for many mazes at one reading, which gives NULL if there are no results. Each @design is
 * plain, and has a recipe. */
GKeyFile *mw_best_results_read (GString *problems);
bool mw_best_result_of (GKeyFile *results, const MwDesign *design, MwResult *best);

/* Keeps the result of @game if it was won unassisted and is the best so far, and says whether it
 * did. A failure to write is added to @problems. */
bool mw_best_result_offer (const MwGame *game, gint64 elapsed, GString *problems);
