/* What the files of the search share. search.c tells how they work together. */
#pragma once

#include "core/random.h"
#include "tune/search/search.h"

enum { MW_FIRST_SEEDS = 12 }; /* every trial gets at least these */

#define MW_MET 0.022 /* a miss that leaves room for chance within the tolerance */

/* A setting, and what is known of it. All trials run through the same seeds. */
typedef struct {
  MwRecipe recipe;
  double change; /* its price: see mw_space_change() */
  int count;     /* seeds so far */
  double sums[MW_METRIC_COUNT], squares[MW_METRIC_COUNT];
  MwMetrics first[MW_FIRST_SEEDS];
} MwTrial;

typedef struct {
  const MwSearchTask *task;
  MwWorkOptions options;
  MwRandom random;
  bool linked; /* twins move together */
  int param_count;

  /* The targets in a row, with the ends to aim between as mw_log_scale()s. */
  int aim_count;
  struct {
    MwMetric metric;
    double low, high;
  } aims[MW_METRIC_COUNT];

  gint64 tiles_made;  /* in all maps so far */
  GHashTable *trials; /* owns every MwTrial, by its recipe */
} MwSearch;

/* space.c: which settings may be tried. */

bool mw_space_is_free (const MwSearch *search, const MwRecipe *recipe, int index);
int mw_space_end (const MwSearch *search, const MwRecipe *recipe, int index);
/* Sets a value as a slider would, within its range. */
void mw_space_move (const MwSearch *search, MwRecipe *recipe, int index, int value);
/* Takes back changes that have no effect. False if the setting is refused or breaks a lock. */
bool mw_space_admit (const MwSearch *search, MwRecipe *recipe);
/* The price of departing from the start, in the units of a miss. */
double mw_space_change (const MwSearch *search, const MwRecipe *recipe);
/* These add trials to a list: along one parameter from @base, and anywhere. With a NULL
 * @base, the second draws every setting afresh. */
void mw_space_scan (MwSearch *search, const MwTrial *base, int index, GPtrArray *trials);
void mw_space_scatter (MwSearch *search, const MwTrial *base, int count, GPtrArray *trials);

/* trials.c: measuring and comparing them. */

/* A scale on which equal steps are equal shares of a target: logarithmic from 1 up. */
double mw_log_scale (double value);
/* How far the mw_log_scale()s, one for each aim, are from the aims. 0.01 is about 1%. */
double mw_miss (const MwSearch *search, const double *levels);
/* A miss and the price of a change as one figure; the less the better. */
double mw_score (double miss, double change);

GHashTable *mw_trials_new (void);
/* Adds the trial of @recipe to @trials, unless it is there already or is not admitted. */
void mw_trials_add (MwSearch *search, MwRecipe recipe, GPtrArray *trials);
/* Brings each trial up to @seeds, unless its means are sure enough already. */
bool mw_trials_measure (MwSearch *search, GPtrArray *trials, int seeds, GError **error);
/* Sorts them, the most promising first, and drops all but @count. */
void mw_trials_keep_best (const MwSearch *search, GPtrArray *trials, guint count);

void mw_trial_count_in (MwTrial *trial, const MwMetrics *metrics);
MwMetrics mw_trial_means (const MwTrial *trial);
/* The greatest standard error among the means that have targets, as a share. */
double mw_trial_doubt (const MwSearch *search, const MwTrial *trial);
/* With each mean moved @hope standard errors towards its aim. */
double mw_trial_miss (const MwSearch *search, const MwTrial *trial, double hope);

/* model.c: adds to @trials the settings that should meet the aims, going by @scans, which
 * holds a measured mw_space_scan() from @base for each parameter. */
void mw_model_propose (MwSearch *search, const MwTrial *base, GPtrArray *const *scans,
                       GPtrArray *trials);
