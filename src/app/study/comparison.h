/* The current map beside the pinned one, and how their settings differ. */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_COMPARISON (mw_comparison_get_type ())
G_DECLARE_FINAL_TYPE (MwComparison, mw_comparison, MW, COMPARISON, GtkBox)

void mw_comparison_set_study (MwComparison *self, MwStudy *study);
