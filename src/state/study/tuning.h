/* Auto-tune for a document: it searches in the background, and then moves the sliders as one step
 * of undo. If the user changes a setting meanwhile, the search ends and the change stands.
 */
#pragma once

#include "state/document/document.h"
#include "tune/search/search.h"

typedef struct MwTuning MwTuning;

typedef struct {
  MwSearchTask task;
  MwTuned tuned;
} MwTuningResult;

/* Keeps a reference to @document. @ended hears of every end; @why is NULL after a full search. */
MwTuning *mw_tuning_new (MwDocument *document, void (*ended) (void *owner, const char *why),
                         void *owner);
void mw_tuning_free (MwTuning *tuning);

/* @locked and @freed are as in MwSearchTask. While the document shows the nearest setting of a
 * search that missed, the next one begins where that began, so that its remedies hold. */
void mw_tuning_start (MwTuning *tuning, const MwTargets *targets, guint64 locked, guint64 freed);
void mw_tuning_cancel (MwTuning *tuning);

bool mw_tuning_busy (const MwTuning *tuning);
double mw_tuning_progress (const MwTuning *tuning);

/* The last result, while the document has the setting that it found; otherwise NULL. */
const MwTuningResult *mw_tuning_result (const MwTuning *tuning);
