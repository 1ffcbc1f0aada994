/* Measuring and ranking trials. Every trial is kept by its recipe, with running sums of its
 * metrics, so one that comes up again keeps the seeds that it has had. "Doubt" is the standard
 * error of a mean, as a share of that mean. */
#include "tune/search/parts.h"

#include <math.h>

#define SURE 0.006  /* a standard error that more seeds need not better */
#define CLOSE 0.012 /* a miss that is as good as none */

enum { YARDSTICK_SEEDS = 160 }; /* enough to know its fullness */

double
mw_log_scale (double value)
{
  return value < 1 ? value - 1 : log (value);
}

static double
miss_of_aim (const MwSearch *search, int aim, double level)
{
  double outside = MAX (search->aims[aim].low - level, level - search->aims[aim].high);
  return MAX (outside, 0);
}

double
mw_miss (const MwSearch *search, const double *levels)
{
  double squares = 0;
  for (int aim = 0; aim < search->aim_count; aim++) {
    double miss = miss_of_aim (search, aim, levels[aim]);
    squares += miss * miss;
  }
  return sqrt (squares);
}

/* Up to CLOSE a miss counts half, so that a simpler setting can beat a slightly nearer one. Beyond
 * that it rises three times as fast, and just past MW_MET it climbs a step, so that meeting the
 * targets outweighs the price of the dearest move. */
double
mw_score (double miss, double change)
{
  const double steep = 10, steep_for = 0.005;
  return miss / 2 + MAX (miss - CLOSE, 0) + steep * CLAMP (miss - MW_MET, 0, steep_for) + change;
}

void
mw_trial_count_in (MwTrial *trial, const MwMetrics *metrics)
{
  if (trial->count < MW_FIRST_SEEDS)
    trial->first[trial->count] = *metrics;
  trial->count++;
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++) {
    trial->sums[metric] += metrics->values[metric];
    trial->squares[metric] += metrics->values[metric] * metrics->values[metric];
  }
}

MwMetrics
mw_trial_means (const MwTrial *trial)
{
  MwMetrics means;
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    means.values[metric] = trial->sums[metric] / trial->count;
  return means;
}

static double
doubt_of (const MwTrial *trial, MwMetric metric)
{
  double mean = trial->sums[metric] / trial->count;
  double variance = MAX (trial->squares[metric] / trial->count - mean * mean, 0);
  return sqrt (variance / (trial->count - 1)) / MAX (mean, 1);
}

double
mw_trial_doubt (const MwSearch *search, const MwTrial *trial)
{
  double doubt = 0;
  for (int aim = 0; aim < search->aim_count; aim++)
    doubt = fmax (doubt, doubt_of (trial, search->aims[aim].metric));
  return doubt;
}

double
mw_trial_miss (const MwSearch *search, const MwTrial *trial, double hope)
{
  double total = 0;
  for (int aim = 0; aim < search->aim_count; aim++) {
    MwMetric metric = search->aims[aim].metric;
    double miss = miss_of_aim (search, aim, mw_log_scale (trial->sums[metric] / trial->count));
    total = hypot (total, fmax (miss - hope * doubt_of (trial, metric), 0));
  }
  return total;
}

static guint
hash_recipe (const void *recipe)
{
  guint hash = 0;
  for (int i = 0; i < MW_MAX_PARAMS; i++)
    hash = hash * 131 + ((const MwRecipe *) recipe)->values[i];
  return hash;
}

static gboolean
same_recipe (const void *a, const void *b)
{
  return mw_recipe_equal (a, b);
}

GHashTable *
mw_trials_new (void)
{
  return g_hash_table_new_full (hash_recipe, same_recipe, NULL, g_free);
}

MwTrial *
mw_trials_get (MwSearch *search, const MwRecipe *recipe)
{
  MwTrial *trial = g_hash_table_lookup (search->trials, recipe);
  if (trial)
    return trial;
  trial = g_new (MwTrial, 1);
  *trial =
    (MwTrial){ .recipe = *recipe, .change = mw_space_change (search, recipe), .variety = -1 };
  g_hash_table_insert (search->trials, &trial->recipe, trial);
  return trial;
}

void
mw_trials_add (MwSearch *search, MwRecipe recipe, GPtrArray *trials)
{
  if (!mw_space_admit (search, &recipe))
    return;
  MwTrial *trial = mw_trials_get (search, &recipe);
  MwRecipe yardstick = mw_guard_yardstick (search, &recipe, search->task->freed);
  trial->yardstick = mw_trials_get (search, &yardstick);
  if (!g_ptr_array_find (trials, trial, NULL))
    g_ptr_array_add (trials, trial);
}

typedef struct {
  MwTrial *trial;
  int seed;
} TrialSeed;

static MwRecipe
trial_seed_recipe (const void *data, guint64 index)
{
  const TrialSeed *next = (const TrialSeed *) data + index;
  MwRecipe recipe = next->trial->recipe;
  recipe.seed = MW_FIRST_SEED + next->seed;
  return recipe;
}

static bool
count_trial_seed (void *data, guint64 index, const MwMetrics *metrics, G_GNUC_UNUSED GError **error)
{
  mw_trial_count_in (((TrialSeed *) data)[index].trial, metrics);
  return true;
}

bool
mw_trials_measure (MwSearch *search, GPtrArray *trials, int seeds, GError **error)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (TrialSeed));
  g_autoptr (GHashTable) queued = g_hash_table_new (NULL, NULL);
  gint64 most_tiles = 1;
  for (guint i = 0; i < trials->len; i++) {
    MwTrial *trial = trials->pdata[i], *both[] = { trial, trial->yardstick };
    /* The first seeds alone may all be alike by chance. */
    if (trial->count > MW_FIRST_SEEDS && mw_trial_doubt (search, trial) < SURE)
      continue;
    gint64 tiles = mw_recipe_tiles (&trial->recipe);
    most_tiles = MAX (most_tiles, tiles);
    for (int j = 0; j < 2; j++) {
      int wanted = j ? MIN (seeds, YARDSTICK_SEEDS) : seeds;
      if (both[j]->count >= wanted || !g_hash_table_add (queued, both[j]))
        continue;
      search->tiles_made += (wanted - both[j]->count) * tiles;
      for (TrialSeed next = { both[j], both[j]->count }; next.seed < wanted; next.seed++)
        g_array_append_val (pending, next);
    }
  }
  MwBatch batch = { search->task->start,
                    pending->len,
                    search->task->targets.metrics | MW_METRIC_BIT (MW_METRIC_OPEN_TILES),
                    most_tiles,
                    trial_seed_recipe,
                    count_trial_seed,
                    pending->data,
                    NULL };
  return mw_batch_run (&batch, &search->options, error);
}

/* Ranks by score, with each mean moved half a standard error toward its aim, so that a trial with
 * few seeds is not dropped for bad luck. */
static int
compare_promise (const void *a, const void *b, void *search)
{
  const double hope = 0.5;
  const MwTrial *one = *(MwTrial *const *) a, *other = *(MwTrial *const *) b;
  double first = mw_score (mw_trial_miss (search, one, hope), one->change);
  double second = mw_score (mw_trial_miss (search, other, hope), other->change);
  return (first > second) - (first < second);
}

bool
mw_trials_keep_best (const MwSearch *search, GPtrArray *trials, guint count, GError **error)
{
  g_ptr_array_sort_with_data (trials, compare_promise, (void *) search);
  guint kept = 0;
  for (guint i = 0; i < trials->len && kept < count; i++) {
    bool sound;
    if (!mw_guard_check (search, trials->pdata[i], &sound, error))
      return false;
    if (sound)
      trials->pdata[kept++] = trials->pdata[i];
  }
  g_ptr_array_set_size (trials, (int) kept);
  return true;
}
