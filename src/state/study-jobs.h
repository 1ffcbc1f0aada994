/* The two kinds of background work of a study, for study.c alone. */
#pragma once

#include "state/jobs.h"
#include "tune/sample.h"

/* A job that is an MwSample with a reference of its own. */
bool mw_sampling_run (void *sample, GCancellable *cancellable, int *progress, GError **error);

/* A job that takes every metric of one map. */
typedef struct {
  MwMap *map;
  MwMetrics metrics;
} MwMeasuring;

MwMeasuring *mw_measuring_new (MwMap *map);
bool mw_measuring_run (void *measuring, GCancellable *cancellable, int *progress, GError **error);
void mw_measuring_free (void *measuring);
