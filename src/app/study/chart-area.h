/* A chart of a study. A click opens a map from that spot; so do the arrows and Enter.
 *
 * Signals:
 *   pointed   the pointer or the keyboard's cursor has moved
 */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_CHART_AREA (mw_chart_area_get_type ())
G_DECLARE_FINAL_TYPE (MwChartArea, mw_chart_area, MW, CHART_AREA, GtkDrawingArea)

void mw_chart_area_show (MwChartArea *self, MwStudy *study, MwChartKind kind, MwMetric x,
                         MwMetric y);

/* As it is drawn now. It borrows from the study, so use it at once. */
MwChart mw_chart_area_chart (MwChartArea *self);

/* The map that is pointed at, if any. */
bool mw_chart_area_pointed (MwChartArea *self, MwChartHit *hit);
