/* A chart with its choice of metric, its caption and its export. */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_CHART_PANEL (mw_chart_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwChartPanel, mw_chart_panel, MW, CHART_PANEL, GtkBox)

/* A histogram; or with @histogram, a density plot that shares its first metric. */
MwChartPanel *mw_chart_panel_new (MwStudy *study, MwChartPanel *histogram);

/* Chooses @metric, and takes the keys. */
void mw_chart_panel_choose (MwChartPanel *self, MwMetric metric);
