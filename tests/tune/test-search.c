/* Auto-tune, judged by plain means over seeds of the test's own. */
#include "map/place.h"
#include "support/recipes.h"
#include "tune/search/search.h"

static double
plain_mean (MwRecipe recipe, MwMetric metric)
{
  enum { SEEDS = 400 };
  double sum = 0;
  for (recipe.seed = 0; recipe.seed < SEEDS; recipe.seed++) {
    g_autoptr (MwMap) map = map_from (&recipe);
    MwMetrics metrics;
    g_assert_true (mw_metrics_measure (map, MW_METRIC_BIT (metric), &metrics, NULL, NULL));
    sum += metrics.values[metric];
  }
  return sum / SEEDS;
}

static MwSearchTask
task_for (const char *recipe, const char *target)
{
  MwSearchTask task = {
    .start = design_from (recipe_from ("%s", recipe)),
  };
  task.locked = mw_search_held (task.start->recipe.generator);
  g_assert_true (mw_targets_parse (&task.targets, target, NULL));
  return task;
}

static MwTuned
tune (const MwSearchTask *task, int threads)
{
  MwTuned tuned;
  g_assert_true (mw_search (task, &(MwWorkOptions){ .threads = threads }, &tuned, NULL));
  return tuned;
}

static int
count_changes (const MwSearchTask *task, const MwTuned *tuned)
{
  int changes = 0;
  for (int i = 0; i < MW_MAX_PARAMS; i++)
    changes += task->start->recipe.values[i] != tuned->recipe.values[i];
  return changes;
}

/* The target is what another setting gives, so it can be reached. */
static void
test_reachable (const void *data)
{
  const MwGenerator *generator = data;
  if (generator->hides_picture) {
    g_test_skip ("None of its sliders changes the number of open tiles");
    return;
  }
  MwSearchTask task = { .start = design_from (
                          recipe_from ("%s,seed=9,width=45,height=23", generator->name)),
                        .locked = MW_SIZE_BITS };
  MwRecipe other = task.start->recipe;
  if (generator->style != MW_STYLE_MAZE)
    recipe_set (&other, "rooms", 3);
  else if (recipe_value_or (&other, "fill", 0))
    recipe_set (&other, "fill", 38);
  else
    recipe_set (&other, "sparse", 40);
  double wanted = plain_mean (other, MW_METRIC_OPEN_TILES);
  mw_targets_set (&task.targets, MW_METRIC_OPEN_TILES, wanted, wanted);

  MwTuned tuned = tune (&task, 0);
  g_assert_cmpuint (tuned.missed, ==, 0);
  g_assert_cmpfloat_with_epsilon (plain_mean (tuned.recipe, MW_METRIC_OPEN_TILES), wanted,
                                  0.05 * wanted);
  g_assert_cmpuint (tuned.recipe.seed, ==, 9);
  g_assert_cmpint (count_changes (&task, &tuned), <=, 3);
  g_assert_cmpint (mw_recipe_tiles (&tuned.recipe), ==, 45 * 23);
}

static void
test_same_for_any_threads (void)
{
  MwSearchTask task = task_for ("backtracker,width=31,height=21", "solution_length=120");
  g_assert_true (mw_targets_parse (&task.targets, "dead_ends=:12", NULL));
  MwTuned one = tune (&task, 1), many = tune (&task, 7);
  g_assert_cmpuint (one.missed, ==, 0);
  g_assert_true (mw_recipe_equal (&one.recipe, &many.recipe));
  g_assert_cmpmem (&one.means, sizeof one.means, &many.means, sizeof many.means);
}

static void
test_met_already (void)
{
  MwSearchTask task = task_for ("backtracker,width=31,height=21", "open_tiles=:299");
  MwTuned tuned = tune (&task, 0);
  g_assert_cmpuint (tuned.missed, ==, 0);
  g_assert_cmpint (count_changes (&task, &tuned), ==, 0);
  g_assert_cmpint (tuned.fitting, ==, tuned.seeds);
}

static void
test_locks (void)
{
  /* With everything else locked, only the size can give so many tiles. */
  MwSearchTask task = task_for ("prim,width=21,height=11", "open_tiles=300");
  task.locked = ~MW_SIZE_BITS;
  MwTuned tuned = tune (&task, 0);
  g_assert_cmpuint (tuned.missed, ==, 0);
  g_assert_cmpint (tuned.recipe.values[0] & tuned.recipe.values[1] & 1, ==, 1);

  task.locked = G_MAXUINT64;
  tuned = tune (&task, 0);
  g_assert_cmpuint (tuned.missed, ==, MW_METRIC_BIT (MW_METRIC_OPEN_TILES));
  g_assert_cmpfloat (tuned.means.values[MW_METRIC_OPEN_TILES], ==, 99);

  /* Moving the goal would meet this, and entrances would come nearer by ignoring the start. */
  task = task_for ("prim,width=21,height=11,start-x=1,start-y=1", "solution_length=2");
  tuned = tune (&task, 0);
  g_assert_cmpuint (tuned.missed, !=, 0);
  g_assert_cmpint (mw_recipe_get (&tuned.recipe, "goal-x"), ==, -1);
  g_assert_cmpint (mw_recipe_get (&tuned.recipe, "start-x"), ==, 1);
  g_assert_cmpint (mw_recipe_get (&tuned.recipe, "entrances"), ==, 0);
}

static void
test_keeps_the_look (void)
{
  MwSearchTask task = task_for ("morph,width=41,height=31,forward=47", "solution_length=300");
  MwTuned tuned = tune (&task, 0);
  g_assert_cmpuint (tuned.missed, ==, 0);
  g_assert_cmpint (mw_recipe_get (&tuned.recipe, "detour"), >, 0);
  g_assert_cmpint (count_changes (&task, &tuned), ==, 1);

  /* Entrances would add the two tiles that are wanted. */
  task = task_for ("prim,width=5,height=5", "open_tiles=9");
  task.locked = ~MW_PARAM_BIT (mw_generator_find_param (task.start->recipe.generator, "entrances"));
  tuned = tune (&task, 0);
  g_assert_cmpint (count_changes (&task, &tuned), ==, 0);
}

static void
test_fixed_metric_is_given_up (void)
{
  MwSearchTask task = task_for ("prim,width=31,height=21", "components=2");
  MwTuned tuned = tune (&task, 0);
  g_assert_cmpuint (tuned.missed, ==, MW_METRIC_BIT (MW_METRIC_COMPONENTS));
  g_assert_cmpint (count_changes (&task, &tuned), ==, 0);

  /* A perfect maze has no loop with any seed either, but a slider makes some. */
  g_assert_true (mw_targets_parse (&task.targets, "loops=10:", NULL));
  tuned = tune (&task, 0);
  g_assert_cmpuint (tuned.missed, ==, MW_METRIC_BIT (MW_METRIC_COMPONENTS));
}

static guint64
bit_of (const MwSearchTask *task, const char *name)
{
  int index = mw_generator_find_param (task->start->recipe.generator, name);
  return index < 0 ? 0 : MW_PARAM_BIT (index);
}

/* The places whose ways out differ between one seed and the next, as a share of those open. */
static double
plain_variety (MwRecipe recipe)
{
  double differing = 0, open = 0;
  for (int pair = 0; pair < 40; pair++) {
    g_autoptr (MwMap) a = (recipe.seed = 2 * pair, map_from (&recipe));
    g_autoptr (MwMap) b = (recipe.seed++, map_from (&recipe));
    for (MwPos pos = 0; pos < MIN (a->size, b->size); pos++) {
      open += mw_place_is_open (a, pos);
      differing += a->cells ? a->cells->open[pos] != b->cells->open[pos]
                            : mw_map_is_open (a, pos) != mw_map_is_open (b, pos);
    }
  }
  return differing / open;
}

/* A little wider than the guard's limits, for these are other seeds. */
static void
assert_unspoiled (const MwSearchTask *task, const MwTuned *tuned)
{
  const MwRecipe *start = &task->start->recipe;
  double fullness =
    plain_mean (tuned->recipe, MW_METRIC_OPEN_TILES) / plain_mean (*start, MW_METRIC_OPEN_TILES);
  g_assert_cmpfloat (fullness, >, 0.85);
  g_assert_cmpfloat (fullness, <, 1.27);
  g_assert_cmpfloat (plain_variety (tuned->recipe), >, 0.4 * plain_variety (*start));
  for (int i = 0; i < MW_MAX_PARAMS; i++)
    if (task->locked & MW_PARAM_BIT (i))
      g_assert_cmpint (tuned->recipe.values[i], ==, start->values[i]);
}

static void
assert_remedies_help (const MwSearchTask *task, const MwTuned *tuned)
{
  for (int i = 0; i < tuned->remedy_count; i++) {
    MwSearchTask helped = *task;
    helped.freed |= tuned->remedies[i].freed;
    helped.locked &= ~helped.freed;
    g_assert_cmpuint (tune (&helped, 0).missed, ==, 0);
  }
}

/* Each wish is most easily met by emptying or flooding the map, or by taking chance out of it. */
static void
test_never_spoils (void)
{
  static const char *const wishes[][2] = {
    { "walker,width=25,height=17", "junctions=:1" },
    { "binary-tree,width=21,height=15", "turns=:1.5" },
    { "cave,width=31,height=21", "dead_ends=:0.1" },
    { "rogue,width=50,height=20", "doors=:4" },
    { "hex,columns=7,rows=6", "turns=:2" },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (wishes); i++) {
    g_test_message ("%s", wishes[i][0]);
    MwSearchTask task = task_for (wishes[i][0], wishes[i][1]);
    MwTuned tuned = tune (&task, 0);
    assert_unspoiled (&task, &tuned);
    assert_remedies_help (&task, &tuned);
  }
}

static void
test_freeing (void)
{
  /* Only rock takes dead ends away here, and rooms must not make up for the open tiles. */
  MwSearchTask task = task_for ("prim,width=31,height=21", "dead_ends=:12");
  task.locked = ~(bit_of (&task, "sparse") | bit_of (&task, "rooms") | bit_of (&task, "room-min"));
  MwTuned tuned = tune (&task, 0);
  g_assert_cmpuint (tuned.missed, !=, 0);
  g_assert_cmpint (mw_recipe_get (&tuned.recipe, "sparse"), <, 30);
  g_assert_cmpint (tuned.remedy_count, ==, 2);
  g_assert_cmpuint (tuned.remedies[0].freed, ==, MW_SIZE_BITS);
  g_assert_cmpint (tuned.remedies[0].recipe.values[0], <, 31);
  assert_remedies_help (&task, &tuned);

  /* The guard yields for what is freed, and for nothing else. */
  task.freed = bit_of (&task, "room-min");
  g_assert_cmpuint (tune (&task, 0).missed, !=, 0);
  task.freed = bit_of (&task, "sparse");
  tuned = tune (&task, 0);
  g_assert_cmpuint (tuned.missed, ==, 0);
  g_assert_cmpint (mw_recipe_get (&tuned.recipe, "sparse"), >, 30);
}

static void
test_trails_and_tastes (void)
{
  MwSearchTask task = task_for ("morph,width=31,height=21", "dead_ends=:22");
  g_assert_true (mw_targets_parse (&task.targets, "loops=0", NULL));
  guint64 tastes =
    bit_of (&task, "grain") | bit_of (&task, "symmetry") | bit_of (&task, "visit-rooms");
  g_assert_cmpuint (task.locked, ==, MW_SIZE_BITS | tastes);
  MwTuned tuned = tune (&task, 0);
  g_assert_cmpuint (tuned.missed, ==, 0);
  g_assert_cmpint (mw_recipe_get (&tuned.recipe, "trails"), >, 0);
  assert_unspoiled (&task, &tuned);
}

static void
cancel (void *cancellable, G_GNUC_UNUSED const MwRecipe *recipe,
        G_GNUC_UNUSED const MwMetrics *means)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  MwSearchTask task = task_for ("prim,width=21,height=11", "loops=5");
  task.improved = cancel;
  task.data = cancellable;
  MwTuned tuned;
  g_assert_false (
    mw_search (&task, &(MwWorkOptions){ .cancellable = cancellable }, &tuned, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_each_generator ("reachable", test_reachable);
  g_test_add_func ("/search/same-for-any-threads", test_same_for_any_threads);
  g_test_add_func ("/search/met-already", test_met_already);
  g_test_add_func ("/search/locks", test_locks);
  g_test_add_func ("/search/keeps-the-look", test_keeps_the_look);
  g_test_add_func ("/search/fixed-metric-is-given-up", test_fixed_metric_is_given_up);
  g_test_add_func ("/search/never-spoils", test_never_spoils);
  g_test_add_func ("/search/freeing", test_freeing);
  g_test_add_func ("/search/trails-and-tastes", test_trails_and_tastes);
  g_test_add_func ("/search/cancel", test_cancel);
  return g_test_run ();
}
