/* What the files of the search share. search.c tells how they work together. */
#pragma once

#include "core/random.h"
#include "tune/search/search.h"

enum { MW_FIRST_SEEDS = 12 }; /* every trial gets at least these */

/* Far from the seeds that people type, and from those that judge the result. */
#define MW_FIRST_SEED G_GUINT64_CONSTANT (1000000000000)

#define MW_MET 0.022 /* a miss that leaves room for chance within the tolerance */

/* A setting, and what is known of it. All trials run through the same seeds. */
typedef struct MwTrial MwTrial;
struct MwTrial {
  MwRecipe recipe;
  double change; /* its price: see mw_space_change() */
  int count;     /* seeds so far */
  double sums[MW_METRIC_COUNT], squares[MW_METRIC_COUNT];
  MwMetrics first[MW_FIRST_SEEDS];
  MwTrial *yardstick; /* what the guard holds it against; may be itself */
  double variety;     /* how much its maps differ; -1 until the guard needs to know */
  double spread;      /* how far their open tiles are spread; known with the variety */
};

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
/* The trial of @recipe, which is made if it is new. */
MwTrial *mw_trials_get (MwSearch *search, const MwRecipe *recipe);
/* Adds the trial of @recipe to @trials, unless it is there already or is not admitted. */
void mw_trials_add (MwSearch *search, MwRecipe recipe, GPtrArray *trials);
/* Brings each trial and its yardstick up to @seeds, unless its means are sure enough already. */
bool mw_trials_measure (MwSearch *search, GPtrArray *trials, int seeds, GError **error);
/* Sorts them, the most promising first, and keeps at most @count, all of which pass the guard. */
bool mw_trials_keep_best (const MwSearch *search, GPtrArray *trials, guint count, GError **error);

void mw_trial_count_in (MwTrial *trial, const MwMetrics *metrics);
MwMetrics mw_trial_means (const MwTrial *trial);
/* The greatest standard error among the means that have targets, as a share. */
double mw_trial_doubt (const MwSearch *search, const MwTrial *trial);
/* With each mean moved @hope standard errors towards its aim. */
double mw_trial_miss (const MwSearch *search, const MwTrial *trial, double hope);

/* guard.c: whether a measured trial spoils the maze. */

MwRecipe mw_guard_yardstick (const MwSearch *search, const MwRecipe *recipe, guint64 freed);
/* How much fuller than its yardstick it is, on the log scale, and whether so much is allowed. */
double mw_guard_filling (const MwSearch *search, const MwTrial *trial);
bool mw_guard_allows (double filling);
/* Whether an earlier check of its maps found them too much alike, or too much rock. */
bool mw_guard_refuses (const MwSearch *search, const MwTrial *trial);
bool mw_guard_check (const MwSearch *search, MwTrial *trial, bool *sound, GError **error);

/* model.c: adds to @trials the settings that should meet the aims, going by @scans, which
 * holds a measured mw_space_scan() from @base for each parameter. */
void mw_model_propose (MwSearch *search, const MwTrial *base, GPtrArray *const *scans,
                       GPtrArray *trials);
