#include "documents.h"
#include "state/study/curves.h"
#include "state/study/words.h"

#define SMALL "walker,seed=5,width=31,height=21"

static void
await_state (MwStudy *study, MwStudyState state)
{
  while (mw_document_busy (mw_study_document (study)) || mw_study_state (study) != state
         || !mw_study_current (study)->measured)
    g_main_context_iteration (NULL, TRUE);
}

static MwStudy *
new_study (const char *text, int seeds)
{
  g_autoptr (MwDocument) document = new_document (text);
  MwStudy *study = mw_study_new (document);
  mw_study_set_size (study, seeds);
  mw_study_set_active (study, true);
  return study;
}

static double
measure (MwRecipe recipe, guint64 seed, MwMetric metric)
{
  recipe.seed = seed;
  g_autoptr (MwMap) map = map_from (&recipe);
  MwMetrics metrics;
  g_assert_true (mw_metrics_measure (map, MW_ALL_METRICS, &metrics, NULL, NULL));
  return metrics.values[metric];
}

static void
assert_describes (const MwSubject *subject, MwRecipe recipe, int seeds)
{
  g_assert_cmpint (mw_sample_count (subject->sample), ==, seeds);
  g_assert_cmpfloat (subject->metrics.values[MW_METRIC_DIFFICULTY], ==,
                     measure (recipe, recipe.seed, MW_METRIC_DIFFICULTY));
  for (int row = 0; row < seeds; row++)
    g_assert_cmpfloat (mw_sample_metrics (subject->sample, row)->values[MW_METRIC_DIFFICULTY], ==,
                       measure (recipe, row + 1, MW_METRIC_DIFFICULTY));
}

static void
test_follows_the_setting_but_not_the_seed (void)
{
  g_autoptr (MwStudy) study = new_study (SMALL, 40);
  MwDocument *document = mw_study_document (study);
  await_state (study, MW_STUDY_DONE);
  g_autoptr (MwSample) first = mw_sample_ref (mw_study_current (study)->sample);
  mw_document_new_seed (document);
  linger ();
  await_state (study, MW_STUDY_DONE);
  g_assert_true (mw_study_current (study)->sample == first);

  set (document, "forward", 20);
  g_assert_true (mw_study_stale (study));
  await_state (study, MW_STUDY_DONE);
  assert_describes (mw_study_current (study), *mw_document_recipe (document), 40);
}

static void
test_rests_when_hidden_or_done (void)
{
  g_autoptr (MwStudy) study = new_study (SMALL, 40);
  MwDocument *document = mw_study_document (study);
  await_state (study, MW_STUDY_DONE);
  linger ();
  int changes = 0;
  g_signal_connect_swapped (study, "changed", G_CALLBACK (count), &changes);
  linger ();
  mw_study_set_active (study, false);
  set (document, "forward", 20);
  linger ();
  g_assert_cmpint (changes, ==, 0);
  g_assert_true (mw_study_stale (study));
  mw_study_set_active (study, true);
  await_state (study, MW_STUDY_DONE);
  assert_describes (mw_study_current (study), *mw_document_recipe (document), 40);
}

static void
test_hardest (void)
{
  g_autoptr (MwStudy) study = new_study (SMALL, 60);
  MwDocument *document = mw_study_document (study);
  mw_study_open_hardest (study);
  while (!mw_document_can_step (document, -1))
    g_main_context_iteration (NULL, TRUE);
  MwRecipe opened = *mw_document_recipe (document);
  for (int seed = 1; seed <= 60; seed++)
    g_assert_cmpfloat (measure (opened, seed, MW_METRIC_EFFORT), <=,
                       measure (opened, opened.seed, MW_METRIC_EFFORT));
}

static void
test_pin_and_swap (void)
{
  g_autoptr (MwStudy) study = new_study (SMALL, 30);
  MwDocument *document = mw_study_document (study);
  await_state (study, MW_STUDY_DONE);
  MwRecipe before = *mw_document_recipe (document);
  mw_study_pin (study);
  set (document, "forward", 20);
  MwRecipe after = *mw_document_recipe (document);
  mw_study_set_size (study, 50);
  await_state (study, MW_STUDY_DONE);
  assert_describes (mw_study_pinned (study), before, 50);
  assert_describes (mw_study_current (study), after, 50);
  g_autofree char *changes = mw_words_changes (&before, &after);
  g_assert_cmpstr (changes, ==, "Forward 75% → 20%");

  mw_study_swap (study);
  await_state (study, MW_STUDY_DONE);
  assert_describes (mw_study_pinned (study), after, 50);
  assert_describes (mw_study_current (study), before, 50);
}

static void
test_pin_before_it_is_measured (void)
{
  g_autoptr (MwStudy) study = new_study (SMALL, 10);
  MwDocument *document = mw_study_document (study);
  MwRecipe before = *mw_document_recipe (document);
  while (!mw_study_current (study)->scene)
    g_main_context_iteration (NULL, TRUE);
  mw_study_pin (study);
  mw_study_set_active (study, false);
  set (document, "forward", 20);
  settle (document);
  mw_study_set_active (study, true);
  await_state (study, MW_STUDY_DONE);
  while (!mw_study_pinned (study)->measured)
    g_main_context_iteration (NULL, TRUE);
  assert_describes (mw_study_pinned (study), before, 10);
}

static void
test_huge_maps_wait_to_be_asked (void)
{
  g_autoptr (MwStudy) study = new_study ("binary-tree,width=2301,height=2301", 1000);
  await_state (study, MW_STUDY_TOO_MUCH);
  g_assert_cmpint (mw_sample_count (mw_study_current (study)->sample), ==, 0);
  mw_study_resume (study);
  g_assert_cmpint (mw_study_state (study), ==, MW_STUDY_MEASURING);
  mw_study_stop (study);
  g_assert_cmpint (mw_study_state (study), ==, MW_STUDY_STOPPED);
  mw_study_resume (study); /* and it is freed at work */
}

static void
test_imported (void)
{
  g_autoptr (MwStudy) study = new_study (SMALL, 10);
  await_state (study, MW_STUDY_DONE);
  MwRecipe other = recipe_from ("prim,seed=3,width=15,height=15");
  g_autoptr (MwMap) map = map_from (&other);
  g_autoptr (MwMap) imported = mw_map_copy (map, NULL);
  mw_document_open (mw_study_document (study), imported, NULL, NULL);
  linger ();
  await_state (study, MW_STUDY_IMPORTED);
  g_assert_null (mw_study_current (study)->sample);
  g_assert_cmpfloat (mw_study_current (study)->metrics.values[MW_METRIC_OPEN_TILES], ==,
                     2 * 49 - 1);
  mw_study_pin (study);
  g_assert_null (mw_study_pinned (study));
}

static void
await_curves (const MwCurves *curves)
{
  while (mw_curves_busy (curves))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_curves (void)
{
  g_autoptr (MwDocument) document = new_document ("walker,width=15,height=11");
  const MwGenerator *walker = mw_document_recipe (document)->generator;
  int forward = mw_generator_find_param (walker, "forward"), arrived = 0;
  int braid = mw_generator_find_param (walker, "braid");
  guint64 both = MW_PARAM_BIT (forward) | MW_PARAM_BIT (braid);
  MwCurves *curves = mw_curves_new (document, (void (*) (void *)) count, &arrived);
  MwScaledCurve got = { 0 };
  mw_curves_want (curves, MW_METRIC_DEAD_ENDS, both, true);
  await_curves (curves);

  /* A slider's own curve holds while it moves. The other is kept, as stale, and made once. */
  for (int value = 10; value <= 30; value++) {
    set (document, "forward", value);
    mw_curves_want (curves, MW_METRIC_DEAD_ENDS, both, true);
  }
  g_assert_true (mw_curves_get (curves, forward, &got) && !got.stale);
  g_assert_true (mw_curves_get (curves, braid, &got) && got.stale);
  await_curves (curves);
  g_assert_cmpint (arrived, ==, 3);
  MwCurve plain = { 0 };
  g_assert_true (mw_curve_measure (mw_document_design (document), braid, true, MW_METRIC_DEAD_ENDS,
                                   &(MwWorkOptions){ 0 }, &plain, NULL));
  g_assert_true (mw_curves_get (curves, braid, &got) && !got.stale);
  g_assert_cmpmem (got.curve.means, sizeof plain.means, plain.means, sizeof plain.means);

  mw_curves_want (curves, MW_METRIC_LOOPS, both, true);
  g_assert_false (mw_curves_get (curves, braid, &got));
  set (document, "width", 1501);
  set (document, "height", 1501);
  mw_curves_want (curves, MW_METRIC_LOOPS, both, true);
  g_assert_nonnull (mw_curves_problem (curves));
  g_assert_false (mw_curves_busy (curves));
  mw_curves_free (curves);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/follows", test_follows_the_setting_but_not_the_seed);
  g_test_add_func ("/study/rests", test_rests_when_hidden_or_done);
  g_test_add_func ("/study/hardest", test_hardest);
  g_test_add_func ("/study/pin", test_pin_and_swap);
  g_test_add_func ("/study/pin-early", test_pin_before_it_is_measured);
  g_test_add_func ("/study/huge", test_huge_maps_wait_to_be_asked);
  g_test_add_func ("/study/imported", test_imported);
  g_test_add_func ("/study/curves", test_curves);
  return g_test_run ();
}
