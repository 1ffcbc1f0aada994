/* The mazes that are the same for everyone: the Journey's levels and Today's Maze, from
 * data/journey.ini. Nothing is stored about them but games and best results, like any map's. A map
 * is one of them if it has that design, however it was come by.
 */
#pragma once

#include "generate/design.h"
#include "render/scene.h"
#include "state/session/saved-games.h"

enum { MW_JOURNEY_LEVELS = 36, MW_MOST_STARS = 3 };

/* One of those mazes. */
typedef struct {
  int number;           /* of a level, from 1; 0 for a day's maze */
  char *name, *caption; /* translated, as is the greeting */
  char *greeting;
  MwDesign *design;
  MwViewKind view; /* unless it is the whole map, that is kept from the player until the end */
  MwLook look;     /* only its kept part counts */
} MwChallenge;

MwChallenge *mw_challenge_of_level (int number);
/* Today's, by the local date, for NULL. */
MwChallenge *mw_challenge_of_day (const GDate *day);

/* The one that has @design, or NULL. */
MwChallenge *mw_challenge_find (const MwDesign *design);

void mw_challenge_free (MwChallenge *challenge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwChallenge, mw_challenge_free)

/* For a maze that was solved unassisted with @score: 1 to MW_MOST_STARS. */
int mw_stars (int score);

/* Fills @stars, by level, from the best results: 0 if it is unsolved. Index 0 is for Today's
 * Maze. Returns the first level that is unsolved, or 0. */
int mw_journey_progress (int stars[MW_JOURNEY_LEVELS + 1], GString *problems);
