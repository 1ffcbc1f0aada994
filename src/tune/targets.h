/* What the user asks of some metrics: a value or a range for each. A plain value; zeroed, it
 * asks nothing. */
#pragma once

#include "measure/metrics.h"

#define MW_TOLERANCE 0.05

typedef struct {
  guint metrics; /* the MW_METRIC_BITs that have a target */
  /* Equal for a value. An end that is left open is -INFINITY or INFINITY. */
  double low[MW_METRIC_COUNT], high[MW_METRIC_COUNT];
} MwTargets;

static inline bool
mw_targets_has (const MwTargets *targets, MwMetric metric)
{
  return targets->metrics & MW_METRIC_BIT (metric);
}

void mw_targets_set (MwTargets *targets, MwMetric metric, double low, double high);

/* Sets the target of @metric from "400", "380:420", ":100" or "5:". */
bool mw_targets_set_text (MwTargets *targets, MwMetric metric, const char *text, GError **error);

/* The metric that is called @name. */
bool mw_metric_parse (const char *name, MwMetric *metric, GError **error);

/* Adds "dead_ends=:100". A second target for one metric is refused. */
bool mw_targets_parse (MwTargets *targets, const char *text, GError **error);

/* "400", "380 to 420", "at most 100", translated. The caller frees it. */
char *mw_targets_describe (const MwTargets *targets, MwMetric metric);

/* What counts as meeting @targets. A value becomes the range within MW_TOLERANCE of it (of 1, for
 * a value below 1), and so does a range narrower than that. Any other range stays as it is. */
MwTargets mw_targets_widen (const MwTargets *targets);

/* The MW_METRIC_BITs whose value in @metrics is out of range. No tolerance is added. */
guint mw_targets_missed (const MwTargets *targets, const MwMetrics *metrics);

/* How far @metrics lie from the targets, each as a share of its target. 0 is a perfect fit. */
double mw_targets_distance (const MwTargets *targets, const MwMetrics *metrics);

/* A value as the tool prints it, whatever the locale: whole, or with three decimals. */
void mw_metric_append (GString *text, MwMetric metric, double value);
