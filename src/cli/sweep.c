/* mazewright-cli sweep: a CSV row of metrics for each seed and each setting, as they are made. */
#include "cli/command.h"
#include "cli/many.h"
#include "cli/print.h"
#include "cli/source.h"
#include "core/words.h"

#include <unistd.h>

/* Rows go out in blocks that a pipe takes whole, so that Ctrl+C never leaves half a row. */
enum { BLOCK = 3000, LONGEST_WAIT = G_USEC_PER_SEC / 10, MOST_SETTINGS = 1000000 };

typedef struct {
  int index;
  const MwParam *param;
  GArray *values; /* int */
} Varied;

typedef struct {
  const MwDesign *design;
  MwRecipe recipe; /* with the first seed */
  guint64 seeds, settings;
  int varied_count;
  Varied varied[MW_MAX_PARAMS];
  GString *rows;
  gint64 printed_at;
} Sweep;

static void
clear_sweep (Sweep *sweep)
{
  for (int i = 0; i < sweep->varied_count; i++)
    g_array_unref (sweep->varied[i].values);
  g_string_free (sweep->rows, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sweep, clear_sweep)

static void
add_range (Varied *varied, int from, int to, int step)
{
  for (int value = from; from <= to ? value <= to : value >= to; value += from <= to ? step : -step)
    g_array_append_val (varied->values, value);
}

/* FROM:TO or FROM:TO:STEP, or one value. */
static bool
parse_range (Varied *varied, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (*text ? text : " ", ":", 3);
  int from, to, step = 1;
  g_autofree char *name = g_strdup_printf (_ ("The step of %s"), varied->param->name);
  if (!mw_param_parse (varied->param, parts[0], &from, error)
      || !mw_param_parse (varied->param, parts[parts[1] != NULL], &to, error)
      || (parts[1] && parts[2] && !mw_parse_int (name, parts[2], 1, MW_MAX_SIDE, &step, error)))
    return false;
  add_range (varied, from, to, step);
  return true;
}

static bool
find_varied (const Sweep *sweep, MwArguments *arguments, const char *name, int *index,
             GError **error)
{
  const MwGenerator *generator = sweep->recipe.generator;
  *index = mw_generator_find_param (generator, name);
  if (g_str_equal (name, "seed"))
    return mw_fail (error, MW_ERROR_USAGE, _ ("The seed is varied by --seeds A-B."));
  if (*index < 0) /* which words the error */
    return mw_recipe_set_text (&(MwRecipe){ .generator = generator }, name, "", error);
  if (g_str_equal (name, "shape") && sweep->design->mask)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("The design has a mask, so its shape cannot be varied."));
  if (mw_arguments_take (arguments, name))
    return mw_fail (error, MW_ERROR_USAGE, _ ("Give --%s or --vary %s, not both."), name, name);
  for (int i = 0; i < sweep->varied_count; i++)
    if (sweep->varied[i].index == *index)
      return mw_fail (error, MW_ERROR_USAGE, _ ("%s is varied twice."), name);
  return true;
}

static bool
parse_varied (Sweep *sweep, MwArguments *arguments, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (*text ? text : " ", "=", 2);
  int index;
  if (!find_varied (sweep, arguments, parts[0], &index, error))
    return false;
  const MwParam *param = mw_generator_param (sweep->recipe.generator, index);
  Varied *varied = &sweep->varied[sweep->varied_count++];
  *varied = (Varied){ index, param, g_array_new (FALSE, FALSE, sizeof (int)) };

  if (parts[1] ? !*parts[1] : param->kind == MW_PARAM_INT)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("--vary needs the values of %s, as FROM:TO:STEP or a list with commas."),
                    param->name);
  if (!parts[1])
    add_range (varied, param->min, param->max, 1);
  g_auto (GStrv) ranges = g_strsplit (parts[1] ? parts[1] : "", ",", -1);
  for (int i = 0; ranges[i]; i++)
    if (!parse_range (varied, ranges[i], error))
      return false;
  sweep->settings *= varied->values->len;
  return sweep->settings <= MOST_SETTINGS
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("That makes more than %d settings. Take larger steps."), MOST_SETTINGS);
}

/* The seed changes fastest, then the parameter that was named last. */
static MwRecipe
row_recipe (const void *data, guint64 row)
{
  const Sweep *sweep = data;
  MwRecipe recipe = sweep->recipe;
  recipe.seed += row % sweep->seeds;
  row /= sweep->seeds;
  for (int i = sweep->varied_count - 1; i >= 0; i--) {
    const GArray *values = sweep->varied[i].values;
    recipe.values[sweep->varied[i].index] = g_array_index (values, int, row % values->len);
    row /= values->len;
  }
  return recipe;
}

static bool
print_rows (Sweep *sweep, GError **error)
{
  bool printed = mw_print (sweep->rows->str, error);
  g_string_truncate (sweep->rows, 0);
  sweep->printed_at = g_get_monotonic_time ();
  return printed;
}

static bool
add_row (void *data, guint64 row, const MwMetrics *metrics, GError **error)
{
  Sweep *sweep = data;
  MwRecipe recipe = row_recipe (sweep, row);
  g_string_append_printf (sweep->rows, "%" G_GUINT64_FORMAT, recipe.seed);
  for (int i = 0; i < sweep->varied_count; i++) {
    const Varied *varied = &sweep->varied[i];
    g_autofree char *value = mw_param_format (varied->param, recipe.values[varied->index]);
    g_string_append (g_string_append_c (sweep->rows, ','), value);
  }
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    mw_metric_append (g_string_append_c (sweep->rows, ','), metric, metrics->values[metric]);
  g_string_append_c (sweep->rows, '\n');
  bool due =
    sweep->rows->len >= BLOCK || g_get_monotonic_time () > sweep->printed_at + LONGEST_WAIT;
  return !due || print_rows (sweep, error);
}

static bool
print_header (Sweep *sweep, GError **error)
{
  g_string_append (sweep->rows, "seed");
  for (int i = 0; i < sweep->varied_count; i++)
    g_string_append_printf (sweep->rows, ",%s", sweep->varied[i].param->name);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    g_string_append_printf (sweep->rows, ",%s", mw_metric_info (metric)->name);
  g_string_append_c (sweep->rows, '\n');
  return print_rows (sweep, error);
}

/* Every setting is checked first, so that a long sweep does not fail half way. */
static bool
stream (Sweep *sweep, MwWorkOptions options, GError **error)
{
  MwBatch batch = { sweep->design, 0, MW_ALL_METRICS, 1, row_recipe, add_row, sweep, NULL };
  if (!g_uint64_checked_mul (&batch.count, sweep->seeds, sweep->settings))
    return mw_fail (error, MW_ERROR_USAGE, _ ("That makes too many rows. Give fewer seeds."));
  for (guint64 setting = 0; setting < sweep->settings; setting++) {
    MwRecipe recipe = row_recipe (sweep, setting * sweep->seeds);
    if (!mw_recipe_check (&recipe, error))
      return false;
    gint64 tiles = mw_recipe_tiles (&recipe);
    batch.most_tiles = MAX (batch.most_tiles, tiles);
  }
  G_GNUC_UNUSED g_autoptr (MwTicker) ticker =
    isatty (STDOUT_FILENO) ? NULL : mw_ticker_new (&options);
  return print_header (sweep, error) && mw_batch_run (&batch, &options, error)
         && print_rows (sweep, error);
}

static bool
run (MwArguments *arguments, GError **error)
{
  g_auto (MwSource) source = { 0 };
  MwSeeds seeds;
  MwWorkOptions options;
  g_autoptr (GPtrArray) varied = mw_arguments_take_all (arguments, "vary");
  if (!mw_source_take (&source, arguments, error) || !mw_many_take_seeds (&seeds, arguments, error)
      || !mw_many_take_jobs (&options, arguments, error) || !mw_arguments_finish (arguments, error))
    return false;
  if (!seeds.given)
    return mw_fail (error, MW_ERROR_USAGE, _ ("A sweep needs seeds, such as --seeds 1-1000."));

  g_auto (Sweep) sweep = { .design = source.design,
                           .recipe = source.design->recipe,
                           .seeds = mw_count_seeds (seeds.first, seeds.last),
                           .settings = 1,
                           .rows = g_string_new (NULL) };
  sweep.recipe.seed = seeds.first;
  for (guint i = 0; i < varied->len; i++)
    if (!parse_varied (&sweep, arguments, varied->pdata[i], error))
      return false;
  return mw_source_check (&source, seeds.first, error) && stream (&sweep, options, error);
}

static bool
help (const MwArguments *arguments, GString *text, GError **error)
{
  mw_append_heading (text, _ ("Options"));
  mw_append_entry (text, "--seeds A-B", _ ("One row for each seed from A to B"));
  mw_append_entry (text, "--vary PARAMETER=VALUES",
                   _ ("Repeat the seeds for each value: FROM:TO:STEP, or a list with commas. A "
                      "switch or a choice by itself takes all of its values. Give it again for "
                      "every combination"));
  mw_many_help_jobs (text);
  if (!mw_source_help_settings (arguments, text, error))
    return false;
  mw_many_help_metrics (text);
  return true;
}

const MwSubcommand mw_sweep_command = {
  .name = "sweep",
  .synopsis = "GENERATOR|RECIPE|FILE --seeds A-B [OPTION]...",
  .summary = N_ ("Measure many maps, as CSV"),
  .help = help,
  .run = run,
};
