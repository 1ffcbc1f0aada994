#include "state/study/words.h"

#include <math.h>

char *
mw_words_number (double value)
{
  int decimals = value == round (value) || fabs (value) >= 100 ? 0 : fabs (value) >= 10 ? 1 : 2;
  return g_strdup_printf ("%'.*f", decimals, value);
}

char *
mw_words_metric (MwMetric metric, double value)
{
  return metric == MW_METRIC_SOLUTION_LENGTH && value < 0 ? g_strdup (_ ("no way"))
                                                          : mw_words_number (value);
}

char *
mw_words_mean (const MwSample *sample, MwMetric metric)
{
  if (mw_sample_count (sample) == 0)
    return NULL;
  MwSummary summary = mw_sample_summarise (sample, metric);
  g_autofree char *mean = mw_words_number (summary.mean);
  g_autofree char *deviation = mw_words_number (summary.deviation);
  return summary.least == summary.most ? g_strdup_printf (_ ("always %s"), mean)
                                       : g_strdup_printf (_ ("mean %s ± %s"), mean, deviation);
}

static char *
value_text (const MwParam *param, int value)
{
  if (param->automatic && value < 0)
    return g_strdup (_ ("auto"));
  return param->percent ? g_strdup_printf ("%d%%", value) : mw_param_format (param, value);
}

char *
mw_words_changes (const MwRecipe *from, const MwRecipe *to)
{
  if (from->generator != to->generator)
    return g_strdup_printf ("%s → %s", _ (from->generator->label), _ (to->generator->label));
  GString *text = g_string_new (NULL);
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (to->generator, i)); i++)
    if (from->values[i] != to->values[i]) {
      g_autofree char *before = value_text (param, from->values[i]);
      g_autofree char *after = value_text (param, to->values[i]);
      g_string_append_printf (text, "%s%s %s → %s", text->len ? ", " : "", _ (param->label), before,
                              after);
    }
  return g_string_free (text, text->len == 0);
}

char *
mw_words_status (MwStudy *study)
{
  const MwSubject *pinned = mw_study_pinned (study);
  int size = mw_study_size (study);
  int count = mw_study_stale (study) ? 0 : mw_sample_count (mw_study_current (study)->sample);
  if (count == size && pinned)
    count = mw_sample_count (pinned->sample);
  switch (mw_study_state (study)) {
  case MW_STUDY_MAKING:
    return g_strdup (_ ("Making the map…"));
  case MW_STUDY_MEASURING:
    return g_strdup_printf (_ ("Measuring: %'d of %'d"), count, size);
  case MW_STUDY_DONE:
    return g_strdup_printf (_ ("Measured seeds 1 to %'d"), size);
  case MW_STUDY_STOPPED:
    return g_strdup_printf (_ ("Stopped at %'d of %'d"), count, size);
  case MW_STUDY_TOO_MUCH:
    return g_strdup_printf (_ ("Paused at %'d of %'d: maps this large take long"), count, size);
  case MW_STUDY_FAILED:
    return g_strdup (mw_study_failure (study));
  default:
    return g_strdup (_ ("This map was imported. No recipe made it, so there are no other seeds to "
                        "study and no sliders to tune."));
  }
}

char *
mw_words_advice (const MwTuningResult *result)
{
  if (!result->tuned.remedy_count)
    return g_strdup (_ ("No other size or freed setting was found to meet the targets, so ask for "
                        "values nearer to these."));
  GString *text = g_string_new (NULL);
  for (int n = 0; n < result->tuned.remedy_count; n++) {
    const MwRemedy *remedy = &result->tuned.remedies[n];
    MwRecipe example = result->task.start->recipe;
    g_autoptr (GString) names = g_string_new (NULL);
    const MwParam *param;
    for (int i = 0; (param = mw_generator_param (example.generator, i)); i++)
      if (remedy->freed & MW_PARAM_BIT (i)) {
        g_string_append_printf (names, "%s%s", names->len ? ", " : "", _ (param->label));
        example.values[i] = remedy->recipe.values[i];
      }
    g_autofree char *changes = mw_words_changes (&result->task.start->recipe, &example);
    g_string_append (text, n ? "\n" : "");
    g_string_append_printf (
      text,
      remedy->freed & MW_SIZE_BITS
        ? _ ("Another size would do: free %s and tune again (%s, for example).")
        : _ ("Freeing %s would do (%s, for example), but may change the look of the maps."),
      names->str, changes ? changes : _ ("as now"));
  }
  return g_string_free (text, FALSE);
}

char *
mw_words_report (const MwTuningResult *result)
{
  const MwTuned *tuned = &result->tuned;
  GString *text = g_string_new (NULL);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    if (mw_targets_has (&result->task.targets, metric)) {
      g_autofree char *mean = mw_words_number (tuned->means.values[metric]);
      g_autofree char *wanted = mw_targets_describe (&result->task.targets, metric);
      g_string_append_printf (text,
                              tuned->missed & MW_METRIC_BIT (metric)
                                ? _ ("%s: the nearest mean reached is %s (wanted %s)\n")
                                : _ ("%s: mean %s (wanted %s)\n"),
                              _ (mw_metric_info (metric)->label), mean, wanted);
    }
  g_autofree char *changes = mw_words_changes (&result->task.start->recipe, &tuned->recipe);
  if (changes)
    g_string_append_printf (text, _ ("Moved: %s\n"), changes);
  else
    g_string_append (text, _ ("No slider moved.\n"));
  g_string_append_printf (text, _ ("The means are of %'d seeds that the search did not use."),
                          tuned->seeds);
  return g_string_free (text, FALSE);
}
