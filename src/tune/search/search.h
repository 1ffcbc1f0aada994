/* Auto-tune: from targets to a setting that meets them on average, with few and small changes.
 * The maps stay about as full as they were, and seeds still differ. It knows a generator by its
 * table of parameters alone. The same task gives the same answer.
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
  guint64 locked; /* the MW_PARAM_BITs that must not change; at first mw_search_held() */
  guint64 freed;  /* those that may change the fullness of the maps, or make seeds alike */
  /* Optional: told of each better setting and its means in the search, in the caller's thread. */
  void (*improved) (void *data, const MwRecipe *recipe, const MwMetrics *means);
  void *data;
} MwSearchTask;

/* What would help: with these settings freed, the same task was run and met its targets. */
typedef struct {
  guint64 freed;   /* MW_PARAM_BITs */
  MwRecipe recipe; /* one that meets them */
} MwRemedy;

/* Its figures come from seeds that the search did not use. */
typedef struct {
  MwRecipe recipe; /* the nearest that was reached, with the seed of the start */
  MwMetrics means; /* of every metric */
  guint missed;    /* the MW_METRIC_BITs whose mean is outside mw_targets_widen(); 0 is success */
  guint64 first_seed;
  int seeds;   /* how many were judged */
  int fitting; /* how many of those maps meet every target by themselves */
  int remedy_count;
  MwRemedy remedies[2]; /* after a miss: another size, and other settings, where they help */
} MwTuned;

/* Whether the search would ever move @param. It leaves alone the shape, the entrances and the
 * places of the start and goal. */
bool mw_search_moves (const MwParam *param);

/* The MW_PARAM_BITs that are locked until the user frees them: the size, and matters of taste. */
guint64 mw_search_held (const MwGenerator *generator);

/* A missed target is no failure: see `missed`. It fails when the start cannot be made, when there
 * is no target, when it is cancelled, and when memory runs out. */
bool mw_search (const MwSearchTask *task, const MwWorkOptions *options, MwTuned *tuned,
                GError **error);
