/* Auto-tune: the targets, the locks, the report, and the seeds that fit best. */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_TUNE_VIEW (mw_tune_view_get_type ())
G_DECLARE_FINAL_TYPE (MwTuneView, mw_tune_view, MW, TUNE_VIEW, GtkBox)

void mw_tune_view_set_study (MwTuneView *self, MwStudy *study);

/* Gives the keys to the first target's value. */
void mw_tune_view_focus (MwTuneView *self);

/* Ends a search that is under way. */
void mw_tune_view_stop (MwTuneView *self);
