/* From a map to numbers. A metric is declared once, in the table of metrics.c. */
#pragma once

#include "map/map.h"

typedef enum {
  MW_METRIC_OPEN_TILES,
  MW_METRIC_COMPONENTS,
  MW_METRIC_SOLUTION_LENGTH, /* -1 when there is no way */
  MW_METRIC_FARTHEST_DISTANCE,
  MW_METRIC_DEAD_ENDS,
  MW_METRIC_JUNCTIONS,
  MW_METRIC_STUBS,
  MW_METRIC_LOOPS,
  MW_METRIC_MEAN_RUN,
  MW_METRIC_DECISIONS,
  MW_METRIC_ROOMS_PLACED,
  MW_METRIC_DOORS,
  MW_METRIC_DIFFICULTY,
  MW_METRIC_TURNS,
  MW_METRIC_EFFORT,
  MW_METRIC_COUNT,
} MwMetric;

/* A set of metrics, so that nobody pays for those they do not need. */
#define MW_METRIC_BIT(metric) (1u << (metric))
#define MW_ALL_METRICS (MW_METRIC_BIT (MW_METRIC_COUNT) - 1)

typedef struct {
  const char *name;
  const char *label; /* label and help are marked with N_() */
  const char *help;
  bool whole;      /* always a whole number */
  bool tiles_only; /* it has no meaning in a cell maze, where it is 0 and the window hides it */
} MwMetricInfo;

const MwMetricInfo *mw_metric_info (MwMetric metric);

typedef struct {
  double values[MW_METRIC_COUNT];
} MwMetrics;

/* Fills at least the values in @wanted. Fails only when cancelled or out of memory. */
bool mw_metrics_measure (const MwMap *map, guint wanted, MwMetrics *metrics,
                         GCancellable *cancellable, GError **error);
