/* Auto-tune: from targets to a setting that meets them on average, with few and small changes.
 * It knows a generator by its table of parameters alone. The same task gives the same answer.
 */
#pragma once

#include "tune/batch.h"
#include "tune/targets.h"

/* A set of parameters, by their indices. */
#define MW_PARAM_BIT(index) (G_GUINT64_CONSTANT (1) << (index))
#define MW_SIZE_BITS (MW_PARAM_BIT (0) | MW_PARAM_BIT (1))

typedef struct {
  MwDesign *start;
  MwTargets targets;
  guint64 locked; /* the MW_PARAM_BITs that must not change; usually MW_SIZE_BITS at least */
  /* Optional: told of each better setting and its means in the search, in the caller's thread. */
  void (*improved) (void *data, const MwRecipe *recipe, const MwMetrics *means);
  void *data;
} MwSearchTask;

/* Its figures come from seeds that the search did not use. */
typedef struct {
  MwRecipe recipe; /* the nearest that was reached, with the seed of the start */
  MwMetrics means; /* of every metric */
  guint missed;    /* the MW_METRIC_BITs whose mean is outside mw_targets_widen(); 0 is success */
  guint64 first_seed;
  int seeds;   /* how many were judged */
  int fitting; /* how many of those maps meet every target by themselves */
} MwTuned;

/* Whether the search would ever move @param. It leaves alone the shape, the entrances and the
 * places of the start and goal. */
bool mw_search_moves (const MwParam *param);

/* A missed target is no failure: see `missed`. It fails when the start cannot be made, when there
 * is no target, when it is cancelled, and when memory runs out. */
bool mw_search (const MwSearchTask *task, const MwWorkOptions *options, MwTuned *tuned,
                GError **error);
