/* Looking through seeds for maps whose metrics are in range. */
#pragma once

#include "tune/batch.h"
#include "tune/targets.h"

typedef struct {
  const MwDesign *design; /* its seed is the first to try */
  MwTargets ranges;       /* taken exactly; see mw_targets_widen() */
  guint64 seeds;          /* how many to try at most */
  guint64 wanted;         /* it stops when it has found so many; 0 for all */
  guint64 patience;       /* it stops after so many misses in a row; 0 for never */
  /* Gets each seed that fits, in order, in the caller's thread. False, with @error set, fails. */
  bool (*keep) (void *data, MwDesign *design, GError **error);
  void *data;

  guint64 found, tried; /* the result, which holds after a failure too */
} MwFilter;

/* Finding too few is no failure: compare `found` with `wanted`. */
bool mw_filter_run (MwFilter *filter, const MwWorkOptions *options, GError **error);

/* A patience that runs out within seconds, for maps of this size. */
guint64 mw_filter_patience (const MwRecipe *recipe);
