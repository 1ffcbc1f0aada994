/* A map's carving, or a solver's work on it, recorded so that it can be shown at any step. The
 * carving is recorded by making the map again with an observer, so ordinary generation pays nothing
 * for it. One thread uses a playback at a time.
 */
#pragma once

#include "measure/solver.h"
#include "render/scene.h"

/* What is played back is this or an MwSolver. */
enum { MW_CARVING = -1 };

/* A playback shows no distances, so it takes their shades. */
enum {
  MW_SHADE_VISITED = MW_SHADE_HEAT,
  MW_SHADE_FRONTIER,
  MW_SHADE_FILLED /* or not yet carved */
};

/* Every frame costs time in proportion to the map, so larger ones are refused. */
enum { MW_MOST_WATCHED_TILES = 2001 * 2001, MW_MOST_WATCHED_CELLS = 1000000 };

typedef struct MwPlayback MwPlayback;

/* A map without a recipe has no carving. */
MwPlayback *mw_playback_new (MwMap *map, const MwLook *look, int subject, GCancellable *cancellable,
                             GError **error);
void mw_playback_free (MwPlayback *playback);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPlayback, mw_playback_free)

/* In steps: places carved, or visited or filled. */
int mw_playback_length (const MwPlayback *playback);

typedef struct {
  MwScene *scene;    /* with the newest steps lit. The playback changes it at the next seek */
  int visited;       /* so far, counted as MwSolving does */
  MwPos target;      /* what the solver is looking for: the goal or a key */
  const MwPath *way; /* NULL until the solver has ended */
} MwMoment;

/* How things stand after @step steps, or after all if there are fewer. */
MwMoment mw_playback_seek (MwPlayback *playback, int step);
