/* The curve above a slider, on the slider's own scale, with the least and greatest of its means. */
#pragma once

#include "state/study/curves.h"

#include <gtk/gtk.h>

#define MW_TYPE_CURVE_STRIP (mw_curve_strip_get_type ())
G_DECLARE_FINAL_TYPE (MwCurveStrip, mw_curve_strip, MW, CURVE_STRIP, GtkWidget)

/* It belongs right above @slider, and reaches down to its track. */
MwCurveStrip *mw_curve_strip_new (GtkRange *slider);

/* With NULL it is blank, but keeps its room. */
void mw_curve_strip_show (MwCurveStrip *self, const MwScaledCurve *scaled);
