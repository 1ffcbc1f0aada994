/* mazewright-cli tune: from targets to a recipe that meets them on average. */
#include "cli/command.h"
#include "cli/many.h"
#include "cli/print.h"
#include "cli/source.h"
#include "core/words.h"
#include "tune/search/search.h"

/* What is held at first, the flags, and the pairs of a recipe. But a recipe that has every
 * parameter was written by the program, and is only where the search starts. */
static guint64
find_locks (MwArguments *arguments, const MwSource *source)
{
  const MwGenerator *generator = source->design->recipe.generator;
  g_autofree char *recipe = g_strndup (arguments->operand, strcspn (arguments->operand, ";"));
  g_auto (GStrv) pairs = g_strsplit (source->loaded ? generator->name : recipe, ",", -1);
  guint64 flagged = 0, paired = 0, all = 0;
  for (int i = 1; pairs[i]; i++) {
    pairs[i][strcspn (pairs[i], "=")] = '\0';
    int index = mw_generator_find_param (generator, g_strstrip (pairs[i]));
    paired |= index < 0 ? 0 : MW_PARAM_BIT (index);
  }
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++) {
    all |= param->added ? 0 : MW_PARAM_BIT (i);
    flagged |= mw_arguments_take (arguments, param->name) ? MW_PARAM_BIT (i) : 0;
  }
  return mw_search_held (generator) | flagged | ((paired & all) == all ? 0 : paired);
}

/* Each --free names parameters, with commas between them. */
static bool
take_freed (MwArguments *arguments, const MwGenerator *generator, guint64 *freed, GError **error)
{
  g_autoptr (GPtrArray) texts = mw_arguments_take_all (arguments, "free");
  for (guint i = 0; i < texts->len; i++) {
    g_auto (GStrv) names = g_strsplit (texts->pdata[i], ",", -1);
    if (!names[0])
      return mw_fail (error, MW_ERROR_USAGE, _ ("--free takes the names of parameters."));
    for (char **name = names; *name; name++) {
      int index = mw_generator_find_param (generator, *name);
      if (index < 0) {
        const char *known[MW_MAX_PARAMS + 1] = { 0 };
        for (int j = 0; mw_generator_param (generator, j); j++)
          known[j] = mw_generator_param (generator, j)->name;
        return mw_fail_unknown (error, _ ("parameter"), *name, known);
      }
      if (!mw_search_moves (mw_generator_param (generator, index)))
        return mw_fail (error, MW_ERROR_USAGE, _ ("tune never moves %s, so it cannot be freed."),
                        *name);
      *freed |= MW_PARAM_BIT (index);
    }
  }
  return true;
}

/* What to give to --free. */
static char *
list_freed (const MwRemedy *remedy)
{
  GString *text = g_string_new (NULL);
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (remedy->recipe.generator, i)); i++)
    if (remedy->freed & MW_PARAM_BIT (i))
      g_string_append_printf (text, "%s%s", text->len ? "," : "", param->name);
  return g_string_free (text, FALSE);
}

static char *
format_mean (const MwTuned *tuned, MwMetric metric, const char *format)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  return g_strdup (g_ascii_formatd (number, sizeof number, format, tuned->means.values[metric]));
}

static void
append_parameters (GString *text, const MwRecipe *recipe)
{
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (recipe->generator, i)); i++) {
    g_autofree char *value = mw_param_format (param, recipe->values[i]);
    const char *quote = param->kind == MW_PARAM_INT ? "" : "\"";
    g_string_append_printf (text, "%s\"%s\": %s%s%s", i ? ", " : "", param->name, quote, value,
                            quote);
  }
}

static char *
design_text (const MwSearchTask *task, const MwTuned *tuned)
{
  g_autoptr (MwDesign) design = mw_design_with_recipe (task->start, &tuned->recipe);
  return mw_design_to_string (design);
}

static char *
to_json (const MwSearchTask *task, const MwTuned *tuned)
{
  g_autofree char *recipe = design_text (task, tuned);
  GString *text = g_string_new (NULL);
  g_string_printf (text, "{\"recipe\": \"%s\", \"parameters\": {", recipe);
  append_parameters (text, &tuned->recipe);
  g_string_append (text, "}, \"achieved\": {");
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++) {
    g_autofree char *mean = format_mean (tuned, metric, "%.3f");
    g_string_append_printf (text, "%s\"%s\": %s", metric ? ", " : "", mw_metric_info (metric)->name,
                            mean);
  }
  g_string_append_printf (text,
                          "}, \"met\": %s, \"judged_seeds\": \"%" G_GUINT64_FORMAT
                          "-%" G_GUINT64_FORMAT
                          "\", \"judged\": %d, \"fitting\": %d, \"remedies\": [",
                          tuned->missed ? "false" : "true", tuned->first_seed,
                          tuned->first_seed + tuned->seeds - 1, tuned->seeds, tuned->fitting);
  for (int i = 0; i < tuned->remedy_count; i++) {
    g_autofree char *names = list_freed (&tuned->remedies[i]);
    g_string_append_printf (text, "%s\"%s\"", i ? ", " : "", names);
  }
  g_string_append (text, "]}\n");
  return g_string_free (text, FALSE);
}

/* Of the parameters among the MW_PARAM_BITs @among. */
static char *
list_changes (const MwRecipe *start, const MwRecipe *recipe, guint64 among)
{
  GString *changes = g_string_new (NULL);
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (recipe->generator, i)); i++)
    if (among & MW_PARAM_BIT (i) && recipe->values[i] != start->values[i]) {
      g_autofree char *from = mw_param_format (param, start->values[i]);
      g_autofree char *to = mw_param_format (param, recipe->values[i]);
      g_string_append (changes, changes->len ? ", " : "");
      g_string_append_printf (changes, _ ("%s from %s to %s"), param->name, from, to);
    }
  return g_string_free (changes->len ? changes : g_string_append (changes, _ ("nothing")), FALSE);
}

/* The targets among @metrics, each with its mean. */
static char *
list_means (const MwTargets *targets, const MwTuned *tuned, guint metrics)
{
  GString *text = g_string_new (NULL);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    if (metrics & MW_METRIC_BIT (metric)) {
      g_autofree char *wanted = mw_targets_describe (targets, metric);
      g_autofree char *mean =
        format_mean (tuned, metric, tuned->means.values[metric] < 100 ? "%.2f" : "%.1f");
      g_string_append (text, text->len ? ", " : "");
      g_string_append_printf (text, _ ("%s %s (wanted %s)"), mw_metric_info (metric)->name, mean,
                              wanted);
    }
  return g_string_free (text, FALSE);
}

/* The recipe alone is data, so that a script can hand it on. */
static bool
print_result (const MwSearchTask *task, const MwTuned *tuned, GError **error)
{
  g_autofree char *recipe = design_text (task, tuned);
  g_autofree char *line = g_strconcat (recipe, "\n", NULL);
  if (!mw_print (line, error))
    return false;
  g_autofree char *means = list_means (&task->targets, tuned, task->targets.metrics);
  g_autofree char *changes = list_changes (&task->start->recipe, &tuned->recipe, G_MAXUINT64);
  mw_print_message (_ ("Changed %s."), changes);
  mw_print_message (_ ("Means of %d fresh seeds: %s."), tuned->seeds, means);
  mw_print_message (_ ("Of those maps, %d meet every target by themselves."), tuned->fitting);
  return true;
}

static bool
fail_out_of_reach (const MwSearchTask *task, const MwTuned *tuned, GError **error)
{
  g_autofree char *missed = list_means (&task->targets, tuned, tuned->missed);
  g_autoptr (GString) advice = g_string_new (NULL);
  for (int i = 0; i < tuned->remedy_count; i++) {
    const MwRemedy *remedy = &tuned->remedies[i];
    g_autofree char *names = list_freed (remedy);
    g_autofree char *changes = list_changes (&task->start->recipe, &remedy->recipe, remedy->freed);
    g_string_append_c (advice, ' ');
    g_string_append_printf (
      advice,
      remedy->freed & MW_SIZE_BITS
        ? _ ("Another size would do: add --free %s (%s, for example).")
        : _ ("Adding --free %s would do (%s, for example), but may change the look of the maps."),
      names, changes);
  }
  if (!advice->len)
    g_string_printf (advice, " %s",
                     _ ("No other size or freed parameter was found to meet the targets, so ask "
                        "for a value nearer to that."));
  return mw_fail (error, MW_ERROR_INPUT, _ ("Out of reach: the nearest setting gives %s.%s"),
                  missed, advice->str);
}

static bool
search (const MwSearchTask *task, MwWorkOptions options, MwTuned *tuned, GError **error)
{
  G_GNUC_UNUSED g_autoptr (MwTicker) ticker = mw_ticker_new (&options);
  return mw_search (task, &options, tuned, error);
}

static bool
run (MwArguments *arguments, GError **error)
{
  g_auto (MwSource) source = { 0 };
  MwSearchTask task = { 0 };
  MwWorkOptions options;
  bool json = mw_arguments_take_json (arguments);
  if (!mw_source_take (&source, arguments, error)
      || !take_freed (arguments, source.design->recipe.generator, &task.freed, error)
      || !mw_many_take_targets (&task.targets, arguments, "target", error)
      || !mw_many_take_jobs (&options, arguments, error) || !mw_arguments_finish (arguments, error))
    return false;
  if (!task.targets.metrics)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("Give a target, such as --target solution_length=400."));
  g_autoptr (MwDesign) start = task.start =
    mw_design_with_seed (source.design, source.seed_drawn ? 1 : source.design->recipe.seed);
  task.locked = find_locks (arguments, &source) & ~task.freed;

  MwTuned tuned;
  if (!mw_source_check (&source, start->recipe.seed, error)
      || !search (&task, options, &tuned, error))
    return false;
  g_autofree char *object = json ? to_json (&task, &tuned) : NULL;
  if (!(json ? mw_print (object, error) : print_result (&task, &tuned, error)))
    return false;
  return !tuned.missed || fail_out_of_reach (&task, &tuned, error);
}

static bool
help (const MwArguments *arguments, GString *text, GError **error)
{
  mw_append_heading (text, _ ("Options"));
  mw_append_entry (text, "--target METRIC=VALUE",
                   _ ("The mean to reach: a value, LOW:HIGH, :HIGH or LOW:. Give it once for each "
                      "metric. The size, grain, symmetry, visit-rooms and the parameters that you "
                      "give stay fixed"));
  mw_append_entry (text, "--free PARAMETER,...",
                   _ ("Let these move though they are fixed, and even if the maps get emptier, "
                      "fuller or more alike"));
  mw_append_entry (text, "--json", _ ("Print one JSON object instead of the recipe"));
  mw_many_help_jobs (text);
  if (!mw_source_help_settings (arguments, text, error))
    return false;
  mw_many_help_metrics (text);
  return true;
}

const MwSubcommand mw_tune_command = {
  .name = "tune",
  .synopsis = "GENERATOR|RECIPE|FILE --target METRIC=VALUE... [OPTION]...",
  .summary = N_ ("Find settings that meet targets"),
  .help = help,
  .run = run,
};
