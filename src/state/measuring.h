/* A job for a lane: some metrics of one map. Its owner supplies the class's `finish`. */
#pragma once

#include "generate/design.h"
#include "measure/metrics.h"
#include "state/jobs.h"

typedef struct {
  MwMap *map;
  guint wanted; /* see MW_METRIC_BIT() */
  MwMetrics metrics;
} MwMeasuring;

MwMeasuring *mw_measuring_new (MwMap *map, guint wanted);
bool mw_measuring_run (void *measuring, GCancellable *cancellable, int *progress, GError **error);
void mw_measuring_free (void *measuring);

/* The metrics that have a meaning for the maps of @design, as MW_METRIC_BITs. */
guint mw_design_metrics (const MwDesign *design);
