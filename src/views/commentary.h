/* What is said beside a playback. The caller frees each text. */
#pragma once

#include "views/playback.h"

/* The name of MW_CARVING or an MwSolver, and one line on how it works. Translated, and not freed.
 */
const char *mw_subject_name (int subject);
const char *mw_subject_caption (int subject);

/* A solver's count, and what it is looking for or has found. */
char *mw_comment_count (const MwMoment *frame);
char *mw_comment_state (const MwMoment *frame, MwSolver solver);

/* The key to the colours that @subjects use, as Pango markup. The second may repeat the first. */
char *mw_comment_legend (const MwScene *scene, const int subjects[2]);

/* Why a race of A* against breadth-first search ended as it did, or NULL for any other race or one
 * that goes on. @close says whether A* gained little. */
char *mw_comment_race (const MwMoment frames[2], const int subjects[2], bool *close);
