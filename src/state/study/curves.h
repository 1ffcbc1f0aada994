/* The curves of one metric along a document's sliders. They are measured one after another at the
 * lowest priority, and only while the recipe rests. An outdated curve is kept until its successor
 * is in.
 */
#pragma once

#include "state/document/document.h"
#include "tune/curve.h"

typedef struct MwCurves MwCurves;

enum { MW_MOST_CURVE_TILES = 1001 * 1001 };

typedef struct {
  MwCurve curve;
  double low, high; /* the scale to draw it on */
  bool stale;
} MwScaledCurve;

/* Borrows @document. @changed is called whenever a curve comes in, or fails to. */
MwCurves *mw_curves_new (MwDocument *document, void (*changed) (void *owner), void *owner);
void mw_curves_free (MwCurves *curves);

/* Says what is wanted: @sliders has a bit for each parameter's index, and with none all work ends.
 * With @linked, twins move together. Call it again whenever the recipe has changed. */
void mw_curves_want (MwCurves *curves, MwMetric metric, guint64 sliders, bool linked);

/* False if there is none yet. The size has a scale of its own, as it would flatten the rest. */
bool mw_curves_get (const MwCurves *curves, int index, MwScaledCurve *scaled);

bool mw_curves_busy (const MwCurves *curves);

/* Why no curves come, or NULL. */
const char *mw_curves_problem (const MwCurves *curves);
