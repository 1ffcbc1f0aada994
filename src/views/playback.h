/* A map's making, recorded so that it can be shown at any step: first its carving, then the flood
 * that finds the farthest tile. Recording makes the map again with an observer, so ordinary
 * generation pays nothing for it. One thread uses a playback at a time.
 */
#pragma once

#include "render/scene.h"

typedef enum { MW_PHASE_CARVING, MW_PHASE_FLOOD } MwPhase;

/* Every frame costs time in proportion to the map, so larger ones are refused. */
enum { MW_MOST_WATCHED_TILES = 2001 * 2001, MW_MOST_WATCHED_CELLS = 1000000 };

typedef struct MwPlayback MwPlayback;

/* A map without a recipe has no carving. */
MwPlayback *mw_playback_new (MwMap *map, const MwLook *look, GCancellable *cancellable,
                             GError **error);
void mw_playback_free (MwPlayback *playback);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPlayback, mw_playback_free)

/* In steps: tiles changed, or distance from the start. */
int mw_playback_length (const MwPlayback *playback, MwPhase phase);

/* The picture after @step steps, with the newest ones lit. The playback owns it, and changes it
 * at the next call. */
MwScene *mw_playback_seek (MwPlayback *playback, MwPhase phase, int step);
