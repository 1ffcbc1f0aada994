/* Batches, and the samples and curves on them, against one map at a time. */
#include "support/recipes.h"
#include "tune/curve.h"
#include "tune/sample.h"
#include "tune/threads.h"

#include <math.h>
#include <sys/resource.h>

#define SMALL "walker,seed=5,width=21,height=15,braid=20"

static MwMetrics
measure_alone (MwRecipe recipe, guint64 seed)
{
  recipe.seed = seed;
  g_autoptr (MwMap) map = map_from (&recipe);
  MwMetrics metrics;
  g_assert_true (mw_metrics_measure (map, MW_ALL_METRICS, &metrics, NULL, NULL));
  return metrics;
}

static void
check_rows (const MwSample *sample, int from, int to)
{
  for (int row = from; row < to; row++) {
    MwMetrics alone = measure_alone (sample->design->recipe, sample->design->recipe.seed + row);
    g_assert_cmpmem (mw_sample_metrics (sample, row), sizeof alone, &alone, sizeof alone);
  }
}

static void
test_any_threads (void)
{
  static const int sizes[] = { 0, 1, 17, 1100 };
  MwRecipe recipe = recipe_from (SMALL);
  for (int threads = 1; threads <= 7; threads += 3)
    for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++) {
      int progress = 0;
      g_autoptr (MwSample) sample = mw_sample_new (design_from (recipe), sizes[i], NULL);
      g_assert_true (mw_sample_fill (
        sample, &(MwWorkOptions){ .threads = threads, .progress = &progress }, NULL));
      g_assert_cmpint (mw_sample_count (sample), ==, sizes[i]);
      g_assert_cmpint (progress, ==, sizes[i] ? 1000 : 0);
      check_rows (sample, 0, sizes[i]);
    }
}

typedef struct {
  MwSample *sample;
  MwWorkOptions options;
} Filler;

static void *
fill (void *data)
{
  Filler *filler = data;
  GError *error = NULL;
  mw_sample_fill (filler->sample, &filler->options, &error);
  return error;
}

/* Read while it fills, cancelled, and taken up again where it stopped. */
static void
test_cancel_and_resume (void)
{
  MwRecipe recipe = recipe_from (SMALL);
  g_autoptr (MwSample) sample = mw_sample_new (design_from (recipe), 5000000, NULL);
  for (int round = 0; round < 10; round++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    Filler filler = { sample, { .threads = 3, .cancellable = cancellable } };
    int seen = mw_sample_count (sample);
    GThread *thread = g_thread_new ("filler", fill, &filler);
    while (mw_sample_count (sample) < seen + 2 * round)
      g_usleep (100);
    check_rows (sample, seen, seen + 2 * round);
    g_cancellable_cancel (cancellable);
    g_autoptr (GError) error = g_thread_join (thread);
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

static MwRecipe
refused_at_300 (const void *data, guint64 index)
{
  MwRecipe recipe = *(const MwRecipe *) data;
  recipe.values[0] = index == 300 ? 1 : 21;
  return recipe;
}

static guint64 taken;

static bool
count_taken (G_GNUC_UNUSED void *data, guint64 index, G_GNUC_UNUSED const MwMetrics *metrics,
             G_GNUC_UNUSED GError **error)
{
  g_assert_cmpuint (index, ==, taken);
  taken++;
  return true;
}

static void
test_failure_in_order (void)
{
  MwRecipe recipe = recipe_from (SMALL);
  MwBatch batch = { design_from (recipe), G_MAXUINT64, 0,       315,
                    refused_at_300,       count_taken, &recipe, NULL };
  g_autoptr (GError) error = NULL;
  g_assert_false (mw_batch_run (&batch, &(MwWorkOptions){ .threads = 5 }, &error));
  g_assert_error (error, MW_ERROR, MW_ERROR_USAGE);
  g_assert_cmpuint (taken, ==, 300);
}

static int worker_priority;

static MwRecipe
note_priority (const void *data, G_GNUC_UNUSED guint64 index)
{
  g_atomic_int_set (&worker_priority, getpriority (PRIO_PROCESS, 0));
  return *(const MwRecipe *) data;
}

static void
test_sharing_the_machine (void)
{
  const guint64 gigabyte = 1 << 30;
  g_assert_cmpint (mw_threads_count (8, 81 * 51, gigabyte), ==, 8);
  g_assert_cmpint (mw_threads_count (8, 4001 * 4001, gigabyte), ==, 2);
  g_assert_cmpint (mw_threads_count (8, 16385 * 16385, gigabyte), ==, 1);
  g_assert_cmpint (mw_threads_count (0, 25, gigabyte), ==, g_get_num_processors ());

  MwRecipe recipe = recipe_from (SMALL);
  int own = getpriority (PRIO_PROCESS, 0);
  MwBatch batch = { design_from (recipe), 1, 0, 315, note_priority, count_taken, &recipe, NULL };
  taken = 0;
  g_assert_true (mw_batch_run (&batch, &(MwWorkOptions){ .background = true }, NULL));
  g_assert_cmpint (g_atomic_int_get (&worker_priority), ==, MIN (own + 10, 19));
  g_assert_cmpint (getpriority (PRIO_PROCESS, 0), ==, own);
}

static void
test_sort_and_rank (void)
{
  enum { COUNT = 200, LENGTH = MW_METRIC_SOLUTION_LENGTH };
  MwRecipe recipe = recipe_from (SMALL);
  g_autoptr (MwSample) sample = mw_sample_new (design_from (recipe), COUNT, NULL);
  g_assert_true (mw_sample_fill (sample, &(MwWorkOptions){ 0 }, NULL));
  MwTargets targets = { 0 };
  g_assert_true (mw_targets_parse (&targets, "solution_length=50", NULL));
  int fitting;
  g_autoptr (GArray) sorted = mw_sample_sort (sample, MW_METRIC_SOLUTION_LENGTH, true);
  g_autoptr (GArray) ranked = mw_sample_rank (sample, &targets, &fitting);
  g_assert_cmpint (fitting, >, 0);

  double longest = INFINITY, nearest = 0, sum = 0;
  for (int i = 0; i < COUNT; i++) {
    double length = mw_sample_metrics (sample, g_array_index (sorted, int, i))->values[LENGTH];
    double off =
      fabs (mw_sample_metrics (sample, g_array_index (ranked, int, i))->values[LENGTH] - 50);
    g_assert_cmpfloat (length, <=, longest);
    g_assert_cmpfloat (off, >=, nearest);
    g_assert_cmpint (off <= 2.5, ==, i < fitting);
    sum += longest = length;
    nearest = off;
  }
  MwSummary summary = mw_sample_summarise (sample, MW_METRIC_SOLUTION_LENGTH);
  g_assert_cmpfloat_with_epsilon (summary.mean, sum / COUNT, 1e-9);
  g_assert_cmpfloat (summary.least, ==, longest);
}

static void
test_curve (void)
{
  MwRecipe recipe = recipe_from (SMALL);
  MwCurve curve;
  int left = mw_generator_find_param (recipe.generator, "left");
  g_assert_true (mw_curve_measure (design_from (recipe), left, true, MW_METRIC_DEAD_ENDS,
                                   &(MwWorkOptions){ 0 }, &curve, NULL));
  g_assert_cmpint (curve.values[0], ==, 0);
  g_assert_cmpint (curve.values[curve.count - 1], ==, 100);
  for (int i = 0; i < curve.count; i++) {
    double sum = 0;
    recipe_set (&recipe, "left", curve.values[i]);
    recipe_set (&recipe, "right", curve.values[i]);
    for (int seed = 1; seed <= 48; seed++)
      sum += measure_alone (recipe, seed).values[MW_METRIC_DEAD_ENDS];
    g_assert_cmpfloat_with_epsilon (curve.means[i], sum / 48, 1e-9);
  }

  recipe = recipe_from ("dungeon,width=33,height=11");
  g_assert_true (mw_curve_measure (design_from (recipe), 0, false, MW_METRIC_DOORS,
                                   &(MwWorkOptions){ 0 }, &curve, NULL));
  g_assert_true (isnan (curve.means[0]));
  g_assert_cmpfloat (curve.means[curve.count - 1], >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/batch/any-threads", test_any_threads);
  g_test_add_func ("/batch/cancel-and-resume", test_cancel_and_resume);
  g_test_add_func ("/batch/failure-in-order", test_failure_in_order);
  g_test_add_func ("/batch/sharing-the-machine", test_sharing_the_machine);
  g_test_add_func ("/sample/sort-and-rank", test_sort_and_rank);
  g_test_add_func ("/curve/means", test_curve);
  return g_test_run ();
}
