/* Series and their ramps, against making one map at a time. */
#include "generate/generate.h"
#include "support/recipes.h"
#include "tune/series.h"

#include <math.h>

static double
metric_of (const MwMap *map, MwMetric metric)
{
  MwMetrics metrics;
  g_assert_true (mw_metrics_measure (map, MW_ALL_METRICS, &metrics, NULL, NULL));
  return metrics.values[metric];
}

static MwSeries
series_from (const char *recipe, int wanted, const char *ramps)
{
  MwSeries series = { .design = design_from (recipe_from ("%s", recipe)), .wanted = wanted };
  const MwGenerator *generator = series.design->recipe.generator;
  g_auto (GStrv) texts = g_strsplit (ramps, ";", -1);
  for (char **text = texts; *text; text++)
    g_assert_true (mw_ramps_parse (&series.ramps, generator, *text, NULL));
  return series;
}

static GPtrArray *
maps_of (MwSeries *series, int threads)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) designs =
    mw_series_collect (series, &(MwWorkOptions){ .threads = threads }, &error);
  g_assert_no_error (error);
  GPtrArray *maps = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_map_unref);
  for (guint i = 0; i < designs->len; i++)
    g_ptr_array_add (maps, mw_design_make (designs->pdata[i], NULL, NULL));
  return maps;
}

static bool
holds (const GPtrArray *maps, guint count, const MwMap *map)
{
  for (guint i = 0; i < count; i++)
    if (mw_map_looks_same (maps->pdata[i], map))
      return true;
  return false;
}

static void
test_ramps_are_even (void)
{
  for (int length = 2; length < 70; length++) {
    MwSeries series = series_from ("walker", length, "width=14:62; braid = 90 : 3");
    for (int place = 0; place < length; place++) {
      MwRecipe recipe = mw_ramps_apply (&series.ramps, &series.design->recipe, place, length);
      double share = (double) place / (length - 1);
      g_assert_cmpint (mw_recipe_get (&recipe, "width") % 2, ==, 1);
      g_assert_cmpfloat (fabs (mw_recipe_get (&recipe, "width") - (15 + 46 * share)), <, 1.001);
      g_assert_cmpfloat (fabs (mw_recipe_get (&recipe, "braid") - (90 - 87 * share)), <, 0.501);
    }
    g_autofree char *text = mw_ramps_to_string (&series.ramps, series.design->recipe.generator);
    g_assert_cmpstr (text, ==, "width=15:61;braid=90:3");
  }
}

static void
test_bad_ramps (void)
{
  static const char *const cases[][2] = {
    { "", "width=15:61" },
    { "height", "width=15:61" },
    { "height=15", "width=15:61" },
    { "height=15:", "width=15:61" },
    { "height=5:7:9", "width=15:61" },
    { "hieght=5:9", "height" },
    { "height=1:9", "from 5" },
    { "height=5:many", "many" },
    { "height=8:8", "odd" },
    { "seed=1:9", "counts up" },
    { "entrances=0:1", "not a number" },
    { "start-x=-1:9", "from 0" },
    { "width=7:9", "two ramps" },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    MwSeries series = series_from ("walker", 5, "width=5:9");
    g_autoptr (GError) error = NULL;
    g_assert_false (
      mw_ramps_parse (&series.ramps, series.design->recipe.generator, cases[i][0], &error));
    g_assert_error (error, MW_ERROR, MW_ERROR_USAGE);
    g_assert_nonnull (strstr (error->message, cases[i][1]));
    g_assert_cmpint (series.ramps.count, ==, 1);
  }
}

/* The small sizes repeat themselves, and the range turns many maps away. */
static void
test_first_seed_that_fits (void)
{
  static const char *const ramps[] = { "", "width=5:13", "width=21:5;height=5:9" };
  for (int round = 0; round < 12; round++) {
    MwSeries series = series_from ("kruskal,seed=3,width=7,height=7", 24, ramps[round % 3]);
    int least = round / 3 % 2 * 3;
    if (least)
      mw_targets_set (&series.ranges, MW_METRIC_DEAD_ENDS, least, INFINITY);
    g_autoptr (GPtrArray) maps = maps_of (&series, round < 6 ? 1 : 4);
    guint64 seed = 3;
    for (guint place = 0; place < 24;) {
      MwRecipe recipe = mw_ramps_apply (&series.ramps, &series.design->recipe, place, 24);
      recipe.seed = seed++;
      g_autoptr (MwMap) map = map_from (&recipe);
      if (metric_of (map, MW_METRIC_DEAD_ENDS) >= least && !(round % 3 && holds (maps, place, map)))
        g_assert_true (mw_map_is_same (map, maps->pdata[place++]));
    }
    g_assert_cmpuint (series.tried, ==, seed - 3);
  }
}

static void
test_order (void)
{
  MwSeries series = series_from ("morph,seed=1", 30, "width=11:31;height=11:21");
  g_autoptr (GPtrArray) plain = maps_of (&series, 2);
  series.ordered = true;
  series.order = MW_METRIC_EFFORT;
  g_autoptr (GPtrArray) sorted = maps_of (&series, 2);
  for (guint i = 0; i < 30; i++) {
    g_assert_true (holds (sorted, 30, plain->pdata[i]));
    g_assert_cmpfloat (metric_of (sorted->pdata[i ? i - 1 : 0], MW_METRIC_EFFORT), <=,
                       metric_of (sorted->pdata[i], MW_METRIC_EFFORT));
  }
}

static void
test_never_twice (void)
{
  g_autoptr (MwSeen) seen = mw_seen_new ();
  MwSeries series = series_from ("kruskal,seed=1,width=7,height=7", 40, "");
  series.seen = seen;
  g_autoptr (GPtrArray) maps = maps_of (&series, 2);
  g_ptr_array_extend_and_steal (maps, maps_of (&series, 2));
  for (guint i = 0; i < 80; i++)
    g_assert_false (holds (maps, i, maps->pdata[i]));

  series = series_from ("kruskal,seed=1,width=5,height=5", 40, "");
  series.ordered = true;
  series.patience = 300;
  g_autoptr (GError) error = NULL;
  g_assert_null (mw_series_collect (&series, &(MwWorkOptions){ 0 }, &error));
  g_assert_nonnull (strstr (error->message, "different maps of 40"));
}

static void
test_patience (void)
{
  MwSeries series = series_from ("walker,width=21,height=15", 3, "");
  series.patience = 500;
  mw_targets_set (&series.ranges, MW_METRIC_SOLUTION_LENGTH, 1000, INFINITY);
  g_assert_null (mw_series_collect (&series, &(MwWorkOptions){ 0 }, NULL));
  g_assert_cmpuint (series.found, ==, 0);
  g_assert_cmpuint (series.tried, ==, 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ramps/even", test_ramps_are_even);
  g_test_add_func ("/ramps/bad", test_bad_ramps);
  g_test_add_func ("/series/first-seed-that-fits", test_first_seed_that_fits);
  g_test_add_func ("/series/order", test_order);
  g_test_add_func ("/series/never-twice", test_never_twice);
  g_test_add_func ("/series/patience", test_patience);
  return g_test_run ();
}
