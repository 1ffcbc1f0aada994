/* The choice of a metric for the curves on the sliders. All the buttons of a document agree.
 *
 * Signals:
 *   changed   another metric was chosen, or none
 */
#pragma once

#include "state/document/document.h"

#include <adwaita.h>

#define MW_TYPE_CURVE_BUTTON (mw_curve_button_get_type ())
G_DECLARE_FINAL_TYPE (MwCurveButton, mw_curve_button, MW, CURVE_BUTTON, AdwBin)

enum { MW_NO_CURVES = -1 };

void mw_curve_button_set_document (MwCurveButton *self, MwDocument *document);

/* An MwMetric, or MW_NO_CURVES. The action "curves.metric" sets it. */
int mw_curve_button_metric (MwCurveButton *self);
