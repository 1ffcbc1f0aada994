/* The search for a setting whose mean metrics meet the targets. A setting under test is a trial.
 * Its miss is how far its means are from the targets, and its score adds a price for every
 * parameter that differs from the start. The lowest score wins. A mean is only an estimate, and
 * every seed costs a map, so the search spends few seeds on most trials and many on the best.
 *
 * It goes in rounds, each from a base setting. A round tries several values of every free
 * parameter, one parameter at a time, on a few seeds (space.c). From those scans it predicts which
 * moves of one or two parameters would meet the targets (model.c). It then races the predictions
 * and the best scanned settings: at each stage the better ones get more seeds and the rest are
 * dropped (successive halving; Karnin, Koren and Somekh). The winner is the next base, if it beats
 * this one. When rounds stop helping, the search starts again from the best of many random
 * settings, unless it has made many tiles already. A target that nothing moves is given up first.
 *
 * A trial that spoils the maze is dropped from the race, however near it comes (guard.c). After a
 * miss, short searches with more settings freed find out what would help.
 *
 * The best trial was partly chosen for its luck, so judge() measures it again on unused seeds, and
 * only those figures are reported.
 */
#include "tune/search/parts.h"

#include <math.h>

#define FIRST_JUDGED_SEED G_GUINT64_CONSTANT (2000000000000)

#define NEARLY 0.15   /* a miss small enough that the means must be known well */
#define PROGRESS 0.03 /* the share by which a round must lower the score to count */

enum { MOST_ROUNDS = 30, HELD_BACK_ROUNDS = 7, SHORT_ROUNDS = 5 };
enum { MOST_RESTARTS = 4, SCATTERED = 24, SCATTERED_AT_RESTART = 150 };
enum { TILES_BEFORE_GIVING_UP = 300 * 1000 * 1000, TILES_FOR_A_REMEDY = 15 * 1000 * 1000 };
enum { LEAST_JUDGED = 100, JUDGED = 1000, MOST_JUDGED = 8000, TILES_JUDGED = 20 * 1000 * 1000 };

/* A stage of the race: each trial is brought up to so many seeds, and so many trials go on. */
typedef struct {
  int seeds;
  guint survivors;
} Stage;

static const Stage stages[] = { { 36, 6 }, { 108, 3 }, { 324, 1 } };

/* Turns the targets into aims on the log scale. A range is narrowed at each end by the tolerance,
 * or to its middle if it is too small for that, so that a mean found near an end does not fall
 * outside on other seeds. A lower end of 0 stays, since no mean can fall below it. */
static void
take_aim (MwSearch *search)
{
  const MwTargets *targets = &search->task->targets;
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++) {
    if (!mw_targets_has (targets, metric))
      continue;
    double low = mw_log_scale (MAX (targets->low[metric], 0)),
           high = mw_log_scale (targets->high[metric]);
    double margin = MIN (MW_TOLERANCE, (high - low) / 2);
    int aim = search->aim_count++;
    search->aims[aim].metric = metric;
    search->aims[aim].low = targets->low[metric] > 0 ? low + margin : low;
    search->aims[aim].high = high - margin;
  }
}

static double
score (const MwSearch *search, const MwTrial *trial)
{
  return mw_score (mw_trial_miss (search, trial, 0), trial->change);
}

static bool
is_met (const MwSearch *search, const MwTrial *trial)
{
  return mw_trial_miss (search, trial, 0) <= MW_MET;
}

/* Whether the means are surely within the targets as given, however near to an edge. */
static bool
is_inside (const MwSearch *search, const MwTrial *trial)
{
  MwMetrics low = mw_trial_means (trial), high = low;
  double doubt = 4 * mw_trial_doubt (search, trial);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++) {
    low.values[metric] *= 1 - doubt;
    high.values[metric] *= 1 + doubt;
  }
  const MwTargets *targets = &search->task->targets;
  return !mw_targets_missed (targets, &low) && !mw_targets_missed (targets, &high);
}

/* Doubles the seeds of @trial up to 2,560. It stops early if the trial misses even with its means
 * moved two standard errors toward the aims. */
static bool
confirm (MwSearch *search, MwTrial *trial, GError **error)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();
  g_ptr_array_add (alone, trial);
  for (int seeds = 40; seeds <= 2560; seeds *= 2) {
    if (!mw_trials_measure (search, alone, seeds, error))
      return false;
    if (seeds >= 160 && mw_trial_miss (search, trial, 2) > (seeds < 640 ? NEARLY : MW_MET))
      break;
  }
  return true;
}

/* Leaves the winner alone in @trials. */
static bool
race (MwSearch *search, GPtrArray *trials, GError **error)
{
  for (size_t i = 0; i < G_N_ELEMENTS (stages) && trials->len > 1; i++) {
    if (!mw_trials_measure (search, trials, stages[i].seeds, error)
        || !mw_trials_keep_best (search, trials, stages[i].survivors, error))
      return false;
    if (i > 0 && trials->len && mw_trial_miss (search, trials->pdata[0], 2) > NEARLY)
      g_ptr_array_set_size (trials, 1);
  }
  return !trials->len
         || (confirm (search, trials->pdata[0], error)
             && mw_trials_keep_best (search, trials, 1, error));
}

/* Sets @winner to the best setting found from @base, which may be @base itself. */
static bool
run_round (MwSearch *search, MwTrial *base, int scattered, MwTrial **winner, GError **error)
{
  enum { SURVIVORS = 8 };
  g_autoptr (GPtrArray) scans = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) trials = g_ptr_array_new ();
  for (int i = 0; i < search->param_count; i++) {
    GPtrArray *scan = g_ptr_array_new ();
    g_ptr_array_add (scans, scan);
    if (mw_space_is_free (search, &base->recipe, i))
      mw_space_scan (search, base, i, scan);
    for (guint j = 0; j < scan->len; j++)
      mw_trials_add (search, ((MwTrial *) scan->pdata[j])->recipe, trials);
  }
  mw_space_scatter (search, base, scattered, trials);
  g_ptr_array_remove (trials, base);
  if (!mw_trials_measure (search, trials, MW_FIRST_SEEDS, error)
      || !mw_trials_keep_best (search, trials, SURVIVORS, error))
    return false;
  mw_model_propose (search, base, (GPtrArray *const *) scans->pdata, trials);
  if (!race (search, trials, error))
    return false;
  bool better = trials->len && score (search, trials->pdata[0]) < score (search, base);
  *winner = better ? trials->pdata[0] : base;
  return true;
}

/* Sets @base to the most promising of many settings that owe nothing to the search so far. */
static bool
restart (MwSearch *search, MwTrial **base, GError **error)
{
  enum { SURVIVORS = 6 };
  g_autoptr (GPtrArray) trials = g_ptr_array_new ();
  search->linked = false;
  mw_space_scatter (search, NULL, SCATTERED_AT_RESTART, trials);
  if (!mw_trials_measure (search, trials, MW_FIRST_SEEDS, error)
      || !mw_trials_keep_best (search, trials, SURVIVORS, error) || !race (search, trials, error))
    return false;
  if (trials->len)
    *base = trials->pdata[0];
  return true;
}

/* Whether every map of @trial had the same @metric as the first of @start. */
static bool
is_constant (const MwTrial *trial, const MwTrial *start, MwMetric metric)
{
  double value = start->first[0].values[metric];
  return trial->sums[metric] == trial->count * value
         && trial->squares[metric] == trial->count * value * value;
}

/* Drops the aims that are missed and that nothing moves, such as a second component in a maze that
 * is always connected. It takes one map of each scanned setting and of some random ones to tell,
 * and only an aim that is the same for all seeds of @start is suspected. */
static bool
drop_fixed_aims (MwSearch *search, const MwTrial *start, GError **error)
{
  MwMetrics means = mw_trial_means (start);
  MwTargets wide = mw_targets_widen (&search->task->targets);
  guint missed = mw_targets_missed (&wide, &means);
  g_autoptr (GPtrArray) probes = g_ptr_array_new ();
  for (int aim = search->aim_count - 1; aim >= 0; aim--) {
    MwMetric metric = search->aims[aim].metric;
    bool fixed = missed & MW_METRIC_BIT (metric) && is_constant (start, start, metric);
    if (fixed && !probes->len) {
      for (int i = 0; i < search->param_count; i++)
        if (mw_space_is_free (search, &start->recipe, i))
          mw_space_scan (search, start, i, probes);
      mw_space_scatter (search, NULL, SCATTERED, probes);
      if (!mw_trials_measure (search, probes, 1, error))
        return false;
    }
    for (guint i = 0; fixed && i < probes->len; i++)
      fixed = is_constant (probes->pdata[i], start, metric);
    if (fixed)
      search->aims[aim] = search->aims[--search->aim_count];
  }
  return true;
}

/* Makes @trial the best if it is better. Meeting the targets counts first, and then the score. */
static void
consider (const MwSearch *search, MwTrial *trial, MwTrial **best)
{
  bool met = is_met (search, trial);
  if (met == is_met (search, *best) ? score (search, trial) >= score (search, *best) : !met)
    return;
  *best = trial;
  MwMetrics means = mw_trial_means (trial);
  if (search->task->improved)
    search->task->improved (search->task->data, &trial->recipe, &means);
}

static int
count_changes (const MwSearch *search, const MwTrial *trial)
{
  int changes = 0;
  for (int i = 0; i < search->param_count; i++)
    changes += trial->recipe.values[i] != search->task->start->recipe.values[i];
  return changes;
}

/* Whether the guard has refused a trial that came nearer than @best. More rounds would then take
 * long to find at most a contorted setting, and the user is better served by advice. */
static bool
is_held_back (const MwSearch *search, const MwTrial *best)
{
  g_autoptr (GList) trials = g_hash_table_get_values (search->trials);
  for (const GList *link = trials; link; link = link->next) {
    const MwTrial *trial = link->data;
    if (trial->yardstick && trial->count >= MW_FIRST_SEEDS
        && mw_trial_miss (search, trial, 0) < mw_trial_miss (search, best, 0)
        && (!mw_guard_allows (mw_guard_filling (search, trial))
            || mw_guard_refuses (search, trial)))
      return true;
  }
  return false;
}

/* Runs the rounds; @best comes in as the start. A round that lowers the score by less than PROGRESS
 * is a stall. One stall causes a restart, or two in a row when the targets are near. Once they are
 * met, rounds go on only while they help and more parameters are changed than there are targets, in
 * the hope of taking changes back. A search with @most_tiles is short: it ends as soon as they are
 * met, and never restarts. Up to there it is the same as a full one, which will therefore meet them
 * too. */
static bool
find_best (MwSearch *search, MwTrial **best, gint64 most_tiles, int *progress, GError **error)
{
  MwTrial *base = *best, *winner;
  bool short_search = most_tiles > 0;
  for (int round = 0, stalls = 0, restarts = 0; round < (short_search ? SHORT_ROUNDS : MOST_ROUNDS);
       round++) {
    bool met = is_met (search, *best);
    if (met && (short_search || stalls || count_changes (search, *best) <= search->aim_count))
      break;
    if (short_search ? search->tiles_made > most_tiles
                     : !met && round >= HELD_BACK_ROUNDS && is_held_back (search, *best))
      break;
    if (stalls >= (mw_trial_miss (search, base, 0) < NEARLY ? 2 : 1)) {
      if (short_search || restarts++ == MOST_RESTARTS
          || search->tiles_made > TILES_BEFORE_GIVING_UP)
        break;
      if (!restart (search, &base, error))
        return false;
      consider (search, base, best);
      stalls = 0;
    }
    if (!run_round (search, base, round && !met ? SCATTERED : 0, &winner, error))
      return false;
    bool onward = score (search, winner) < score (search, base) * (1 - PROGRESS);
    stalls = onward ? 0 : stalls + 1;
    consider (search, base = winner, best);
    /* Most searches end early, so the first rounds count for most. */
    if (progress)
      g_atomic_int_set (progress, 950 * (round + 1) / (round + 4));
  }
  return true;
}

typedef struct {
  const MwSearch *search;
  MwTargets wide;
  MwTrial trial;
  int least, fitting;
} Judging;

static MwRecipe
judged_recipe (const void *data, guint64 index)
{
  MwRecipe recipe = ((const Judging *) data)->trial.recipe;
  recipe.seed = FIRST_JUDGED_SEED + index;
  return recipe;
}

static bool
count_judged (void *data, G_GNUC_UNUSED guint64 index, const MwMetrics *metrics,
              G_GNUC_UNUSED GError **error)
{
  const double sure = 0.007;
  Judging *judging = data;
  mw_trial_count_in (&judging->trial, metrics);
  judging->fitting += !mw_targets_missed (&judging->wide, metrics);
  return judging->trial.count % judging->least
         || mw_trial_doubt (judging->search, &judging->trial) > sure;
}

/* Measures @recipe on fresh seeds and fills in @tuned. It goes on in steps of `least` seeds until
 * the standard error of every targeted mean is small, or MOST_JUDGED is reached. */
static bool
judge (const MwSearch *search, const MwRecipe *recipe, MwTuned *tuned, GError **error)
{
  gint64 tiles = mw_recipe_tiles (recipe);
  Judging judging = { .search = search,
                      .wide = mw_targets_widen (&search->task->targets),
                      .trial.recipe = *recipe,
                      .least = tiles * JUDGED > TILES_JUDGED ? LEAST_JUDGED : JUDGED };
  MwBatch batch = { search->task->start, MOST_JUDGED,  MW_ALL_METRICS, tiles,
                    judged_recipe,       count_judged, &judging,       NULL };
  if (!mw_batch_run (&batch, &search->options, error))
    return false;
  MwMetrics means = mw_trial_means (&judging.trial);
  *tuned = (MwTuned){ .recipe = *recipe,
                      .means = means,
                      .missed = mw_targets_missed (&judging.wide, &means),
                      .first_seed = FIRST_JUDGED_SEED,
                      .seeds = judging.trial.count,
                      .fitting = judging.fitting };
  return true;
}

static void
clear_search (MwSearch *search)
{
  g_clear_pointer (&search->trials, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSearch, clear_search)

/* Sets up @search, and returns the measured trial of the start. */
static MwTrial *
begin (MwSearch *search, const MwSearchTask *task, const MwWorkOptions *options, GError **error)
{
  *search = (MwSearch){ .task = task,
                        .options = *options,
                        .random = mw_random_stream (0, "search"),
                        .linked = true,
                        .trials = mw_trials_new () };
  search->options.progress = NULL;
  while (mw_generator_param (task->start->recipe.generator, search->param_count))
    search->param_count++;
  take_aim (search);
  MwTrial *start = mw_trials_get (search, &task->start->recipe);
  start->yardstick = start;
  return confirm (search, start, error) && drop_fixed_aims (search, start, error) ? start : NULL;
}

/* Runs a short search with the settings of @remedy freed, and sets its recipe. If that does not
 * meet the targets, it empties `freed`. */
static bool
try_remedy (const MwSearch *failed, MwRemedy *remedy, GError **error)
{
  if (!remedy->freed)
    return true;
  MwSearchTask task = *failed->task;
  task.locked &= ~remedy->freed;
  task.freed |= remedy->freed;
  task.improved = NULL;
  g_auto (MwSearch) search = { 0 };
  MwTrial *best = begin (&search, &task, &failed->options, error);
  bool all_move = search.aim_count == __builtin_popcount (task.targets.metrics);
  if (!best
      || (all_move
          && !find_best (&search, &best, MAX (failed->tiles_made / 2, TILES_FOR_A_REMEDY), NULL,
                         error)))
    return false;
  remedy->recipe = best->recipe;
  remedy->freed = all_move && is_met (&search, best) ? remedy->freed : 0;
  return true;
}

/* Takes from @remedy each setting that its recipe does not need freed: one that has not moved, and
 * one that is not locked and whose move the guard allows. */
static bool
narrow_remedy (MwSearch *failed, MwRemedy *remedy, GError **error)
{
  const MwSearchTask *task = failed->task;
  for (int i = 0; i < failed->param_count; i++) {
    guint64 rest = remedy->freed & ~MW_PARAM_BIT (i);
    bool needless = remedy->recipe.values[i] == task->start->recipe.values[i];
    if (!needless && rest != remedy->freed && !(task->locked & MW_PARAM_BIT (i))) {
      MwRecipe yardstick = mw_guard_yardstick (failed, &remedy->recipe, task->freed | rest);
      MwTrial trial = { .recipe = remedy->recipe,
                        .yardstick = mw_trials_get (failed, &yardstick),
                        .variety = -1 };
      g_autoptr (GPtrArray) alone = g_ptr_array_new ();
      g_ptr_array_add (alone, &trial);
      if (!mw_trials_measure (failed, alone, stages[0].seeds, error)
          || !mw_guard_check (failed, &trial, &needless, error))
        return false;
    }
    remedy->freed = needless ? rest : remedy->freed;
  }
  return true;
}

/* Tries another size, and then every other setting freed. Of those it names only the few that
 * matter, and tries again with just them, so that all advice has been seen to work. */
static bool
advise (MwSearch *failed, MwTuned *tuned, GError **error)
{
  const MwSearchTask *task = failed->task;
  MwRemedy size = { .freed = task->locked & MW_SIZE_BITS };
  MwRemedy others = { .freed =
                        (MW_PARAM_BIT (failed->param_count) - 1) & ~(MW_SIZE_BITS | task->freed) };
  if (!try_remedy (failed, &size, error) || !try_remedy (failed, &others, error)
      || (others.freed && !narrow_remedy (failed, &others, error))
      || !try_remedy (failed, &others, error))
    return false;
  if (size.freed)
    tuned->remedies[tuned->remedy_count++] = size;
  if (others.freed)
    tuned->remedies[tuned->remedy_count++] = others;
  return true;
}

bool
mw_search (const MwSearchTask *task, const MwWorkOptions *options, MwTuned *tuned, GError **error)
{
  if (!task->targets.metrics)
    return mw_fail (error, MW_ERROR_USAGE, _ ("There is no target to tune for."));
  if (!mw_recipe_check (&task->start->recipe, error))
    return false;
  g_auto (MwSearch) search = { 0 };
  MwTrial *best = begin (&search, task, options, error);
  if (!best
      || !(is_inside (&search, best) || find_best (&search, &best, 0, options->progress, error))
      || !judge (&search, &best->recipe, tuned, error)
      || (tuned->missed && !advise (&search, tuned, error)))
    return false;
  if (options->progress)
    g_atomic_int_set (options->progress, 1000);
  return true;
}
