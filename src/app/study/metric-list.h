/* Every metric of the current map, with its help, among those of the other seeds.
 *
 * Signals:
 *   chosen (int)   the user asks for the spread of this MwMetric
 */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_METRIC_LIST (mw_metric_list_get_type ())
G_DECLARE_FINAL_TYPE (MwMetricList, mw_metric_list, MW, METRIC_LIST, AdwBin)

void mw_metric_list_set_study (MwMetricList *self, MwStudy *study);
