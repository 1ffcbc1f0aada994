/* Predicts good settings from the scans, without making a map. A level is a mean metric on the log
 * scale, and a move's effect is what it adds to each level. The effect is known at the scanned
 * values of a parameter, and is interpolated along straight lines between them. The effects of two
 * parameters are assumed to add, which on that scale means that they multiply the metric. For each
 * pair of parameters all pairs of moves are scored, and the best few become trials. The
 * fullness of the map is predicted in the same way, to pass over what the guard would refuse. */
#include "tune/search/parts.h"

#include <math.h>

enum { MOST_MOVES = 100, PROPOSALS = 8, STRETCHED = 3 };

/* One parameter at one value. */
typedef struct {
  int index, value;
  double change;                  /* what it adds to the price */
  double filling;                 /* what it adds to mw_guard_filling() */
  double effect[MW_METRIC_COUNT]; /* what it adds to the level of each aim */
} Move;

typedef struct {
  const Move *moves[2];
  double score;
} Plan;

/* Sets @effect to what @trial adds to each level of @base. The two are compared seed by seed, which
 * cancels the variation that they share. A difference within one standard error counts as 0.
 * Returns whether any difference is too large to be chance. */
static bool
find_effect (const MwSearch *search, const MwTrial *base, const MwTrial *trial, double *effect)
{
  const double clear = 2.2; /* standard errors */
  bool any_clear = false;
  for (int aim = 0; aim < search->aim_count; aim++) {
    MwMetric metric = search->aims[aim].metric;
    double before = 0, step = 0, squares = 0;
    for (int i = 0; i < MW_FIRST_SEEDS; i++) {
      double difference = trial->first[i].values[metric] - base->first[i].values[metric];
      before += base->first[i].values[metric] / MW_FIRST_SEEDS;
      step += difference / MW_FIRST_SEEDS;
      squares += difference * difference / MW_FIRST_SEEDS;
    }
    double doubt = sqrt (MAX (squares - step * step, 0) / (MW_FIRST_SEEDS - 1));
    any_clear |= fabs (step) > clear * doubt;
    effect[aim] = fabs (step) > doubt ? mw_log_scale (before + step) - mw_log_scale (before) : 0;
  }
  return any_clear;
}

static int
compare_values (const void *a, const void *b)
{
  return ((const Move *) a)->value - ((const Move *) b)->value;
}

/* The moves to interpolate between, by value: the base's own value, the scanned values with a clear
 * effect, and the start's value, so that a change can be taken back. */
static GArray *
find_knots (const MwSearch *search, const MwTrial *base, int index, const GPtrArray *scan)
{
  GArray *knots = g_array_new (FALSE, FALSE, sizeof (Move));
  Move knot = { .index = index, .value = base->recipe.values[index] };
  g_array_append_val (knots, knot);
  for (guint i = 0; i < scan->len; i++) {
    const MwTrial *trial = scan->pdata[i];
    if (mw_guard_refuses (search, trial))
      continue;
    knot.value = trial->recipe.values[index];
    knot.filling = mw_guard_filling (search, trial) - mw_guard_filling (search, base);
    if (find_effect (search, base, trial, knot.effect)
        || knot.value == search->task->start->recipe.values[index])
      g_array_append_val (knots, knot);
  }
  g_array_sort (knots, compare_values);
  return knots;
}

static void
add_move (const MwSearch *search, const MwTrial *base, Move move, GArray *moves)
{
  MwRecipe recipe = base->recipe;
  mw_space_move (search, &recipe, move.index, move.value);
  move.change = mw_space_change (search, &recipe) - base->change;
  g_array_append_val (moves, move);
}

/* The moves of one parameter: its knots and, for a number, about MOST_MOVES values at most between
 * them, with interpolated effects. */
static GArray *
list_moves (const MwSearch *search, const MwTrial *base, int index, const GPtrArray *scan)
{
  g_autoptr (GArray) found = find_knots (search, base, index, scan);
  const Move *knots = &g_array_index (found, Move, 0), *last = knots + found->len - 1;
  bool between = mw_generator_param (base->recipe.generator, index)->kind == MW_PARAM_INT;
  int stride = 1 + (last->value - knots->value) / (MOST_MOVES + 1);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));
  for (const Move *from = knots; from < last; from++)
    for (Move move = *from; move.value < (between ? from[1].value : from->value + 1);
         move.value += stride) {
      double share = (double) (move.value - from->value) / MAX (from[1].value - from->value, 1);
      move.filling = from->filling + share * (from[1].filling - from->filling);
      for (int aim = 0; aim < search->aim_count; aim++)
        move.effect[aim] = from->effect[aim] + share * (from[1].effect[aim] - from->effect[aim]);
      add_move (search, base, move, moves);
    }
  add_move (search, base, *last, moves);
  return moves;
}

/* The pair of moves, one from each list, with the best predicted score. A large effect is predicted
 * less reliably, so it pays a small penalty. */
static Plan
best_pair (const MwSearch *search, const double *levels, double filling, const GArray *ones,
           const GArray *others)
{
  const double distrust = 0.02;
  Plan best = { .score = INFINITY };
  for (guint i = 0; i < ones->len; i++)
    for (guint j = 0; j < others->len; j++) {
      const Move *one = &g_array_index (ones, Move, i), *other = &g_array_index (others, Move, j);
      if (!mw_guard_allows (filling + one->filling + other->filling))
        continue;
      double moved[MW_METRIC_COUNT], length = 0;
      for (int aim = 0; aim < search->aim_count; aim++) {
        moved[aim] = levels[aim] + one->effect[aim] + other->effect[aim];
        length += fabs (one->effect[aim]) + fabs (other->effect[aim]);
      }
      double score =
        mw_score (mw_miss (search, moved), one->change + other->change) + distrust * length;
      if (score < best.score)
        best = (Plan){ { one, other }, score };
    }
  return best;
}

static int
compare_plans (const void *a, const void *b)
{
  double first = ((const Plan *) a)->score, second = ((const Plan *) b)->score;
  return (first > second) - (first < second);
}

/* Adds the trial for @plan, with each move multiplied by @stretch. A move back to the start's
 * value, or of a switch or a choice, is made exactly. */
static void
follow (MwSearch *search, const MwTrial *base, const Plan *plan, double stretch, GPtrArray *trials)
{
  MwRecipe recipe = base->recipe;
  for (int i = 0; i < 2; i++) {
    const Move *move = plan->moves[i];
    int from = base->recipe.values[move->index];
    bool exact = move->value == search->task->start->recipe.values[move->index]
                 || mw_generator_param (recipe.generator, move->index)->kind != MW_PARAM_INT;
    if (move->value != from)
      mw_space_move (search, &recipe, move->index,
                     exact ? move->value : from + (int) lround (stretch * (move->value - from)));
  }
  if (!mw_recipe_equal (&recipe, &base->recipe))
    mw_trials_add (search, recipe, trials);
}

void
mw_model_propose (MwSearch *search, const MwTrial *base, GPtrArray *const *scans, GPtrArray *trials)
{
  double levels[MW_METRIC_COUNT];
  for (int aim = 0; aim < search->aim_count; aim++)
    levels[aim] = mw_log_scale (mw_trial_means (base).values[search->aims[aim].metric]);

  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) plans = g_array_new (FALSE, FALSE, sizeof (Plan));
  for (int i = 0; i < search->param_count; i++) {
    g_ptr_array_add (moves, list_moves (search, base, i, scans[i]));
    for (int j = 0; j < i; j++) {
      Plan plan = best_pair (search, levels, mw_guard_filling (search, base), moves->pdata[i],
                             moves->pdata[j]);
      if (plan.moves[0])
        g_array_append_val (plans, plan);
    }
  }
  g_array_sort (plans, compare_plans);

  /* The lines are only roughly true, so the best plans are also tried shorter and longer. */
  for (guint i = 0, made = 0; i < plans->len && made < PROPOSALS; i++) {
    const Plan *plan = &g_array_index (plans, Plan, i);
    guint before = trials->len;
    follow (search, base, plan, 1, trials);
    if (trials->len > before && made++ < STRETCHED) {
      follow (search, base, plan, 0.6, trials);
      follow (search, base, plan, 1.5, trials);
    }
  }
}
