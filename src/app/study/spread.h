/* The histogram and the density plot: side by side, or one above the other where that is too tight.
 */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_SPREAD (mw_spread_get_type ())
G_DECLARE_FINAL_TYPE (MwSpread, mw_spread, MW, SPREAD, AdwBin)

void mw_spread_set_study (MwSpread *self, MwStudy *study);

/* Puts @metric along both charts, and gives the histogram the keys. */
void mw_spread_show (MwSpread *self, MwMetric metric);
