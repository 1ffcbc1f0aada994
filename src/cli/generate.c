/* mazewright-cli generate: from a recipe to one map, or to one for each seed that is wanted. */
#include "cli/command.h"
#include "cli/delivery.h"
#include "cli/many.h"
#include "cli/print.h"
#include "cli/source.h"
#include "core/words.h"
#include "tune/series.h"

/* A range that the user gave is searched this many times longer before it is given up. */
enum { PATIENCE_WITH_SEEDS = 50 };

typedef struct {
  MwSource *source;
  MwDelivery *delivery;
  MwSeries series;
  GArray *booklet; /* the seeds of its mazes; NULL if each map is written by itself */
} Run;

static bool
keep_seed (void *data, MwDesign *design, GError **error)
{
  Run *run = data;
  if (run->booklet) {
    g_array_append_vals (run->booklet, &design->recipe.seed, 1);
    return true;
  }
  g_autofree char *number = mw_series_number (&run->series);
  return mw_delivery_add (run->delivery, design, number, error);
}

static bool
add_booklet (Run *run, GError **error)
{
  MwExport *export = &run->delivery->output.export;
  export->options[MW_OPTION_MAZES] = (int) run->booklet->len;
  export->seeds = &g_array_index (run->booklet, guint64, 0);
  g_autoptr (MwDesign) first = mw_design_with_seed (run->source->design, export->seeds[0]);
  return mw_delivery_add (run->delivery, first, "1", error);
}

static guint64
most_maps (const MwSeries *series)
{
  return series->wanted ? MIN (series->wanted, series->seeds) : series->seeds;
}

/* Refuses, before the work, a series that cannot all be written. */
static bool
plan_series (Run *run, GError **error)
{
  const MwOutput *output = &run->delivery->output;
  MwSeries *series = &run->series;
  if (mw_delivery_names_each (run->delivery))
    return true;
  if (!(output->format->options & MW_OPTION_BIT (MW_OPTION_MAZES)))
    return !output->path || most_maps (series) == 1
           || mw_fail (
             error, MW_ERROR_USAGE,
             _ ("Each map would overwrite the last. Put {seed} or {n} in the file name."));
  if (output->export.options[MW_OPTION_INCH] && most_maps (series) > 1)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("--inch spreads one map over many sheets, so it cannot make a booklet. Put "
                       "{seed} in the file name."));
  if (series->ramps.count)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("A booklet’s mazes are all of one setting. Put {n} in the file name."));

  int most = mw_option_param (MW_OPTION_MAZES)->max;
  if (most_maps (series) > (guint64) most)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("A booklet holds at most %d mazes. Give fewer seeds or a lower --count, or "
                       "put {seed} in the file name."),
                    most);
  run->booklet = g_array_new (FALSE, FALSE, sizeof (guint64));
  return true;
}

static bool
find_seeds (Run *run, MwWorkOptions options, GError **error)
{
  bool searches = run->series.ranges.metrics || mw_series_is_graded (&run->series);
  G_GNUC_UNUSED g_autoptr (MwTicker) ticker =
    searches && run->delivery->output.path ? mw_ticker_new (&options) : NULL;
  return mw_series_run (&run->series, &options, error);
}

static bool
check_enough (const MwSeries *series, GError **error)
{
  bool gave_up = series->tried < series->seeds;
  if (series->wanted ? series->found == series->wanted : series->found && !gave_up)
    return true;
  if (series->repeats && gave_up && series->wanted)
    return mw_series_fail_short (series, error);
  g_autofree char *found = g_strdup_printf ("%" G_GUINT64_FORMAT, series->found);
  g_autofree char *tried = g_strdup_printf ("%" G_GUINT64_FORMAT, series->tried);
  g_autofree char *tally = series->wanted
                             ? g_strdup_printf (_ ("Found %s of %d maps among %s seeds"), found,
                                                (int) series->wanted, tried)
                             : g_strdup_printf (_ ("Found %s maps among %s seeds"), found, tried);
  if (gave_up)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("%s, and gave up after %d misses in a row. Widen --where, or find better "
                       "settings with “tune”."),
                    tally, (int) series->patience);
  return mw_fail (error, MW_ERROR_INPUT,
                  series->ranges.metrics ? _ ("%s. Give more seeds, or widen --where.")
                                         : _ ("%s. Give more seeds."),
                  tally);
}

/* Without --count, ramps run over the range of seeds. */
static bool
plan_ramps (MwSeries *series, GError **error)
{
  if (!series->ramps.count || series->wanted)
    return true;
  series->wanted = series->seeds;
  return !series->ranges.metrics
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("With --where, --ramp needs --count to know how long the series is."));
}

/* Whether the format, and the mask and edits of the flags, suit the first map and the last. */
static bool
check_ends (const Run *run, GError **error)
{
  const MwSeries *series = &run->series;
  const MwOutput *output = &run->delivery->output;
  for (int end = 0; end <= (series->ramps.count > 0); end++) {
    MwSource source = *run->source;
    MwRecipe recipe = mw_ramps_apply (&series->ramps, &series->design->recipe, end, 2);
    g_autoptr (MwDesign) design = mw_design_with_recipe (series->design, &recipe);
    source.design = design;
    if (!mw_format_check_size (output->format, design, &output->export, error)
        || !mw_source_check (&source, recipe.seed, error))
      return false;
  }
  return true;
}

static bool
write_series (Run *run, MwSeeds seeds, MwWorkOptions options, GError **error)
{
  MwSeries *series = &run->series;
  if (run->delivery->output.given & MW_OPTION_BIT (MW_OPTION_MAZES)
      && !mw_delivery_names_each (run->delivery))
    return mw_fail (error, MW_ERROR_USAGE,
                    seeds.given ? _ ("Give --seeds or --mazes for a booklet, not both.")
                                : _ ("With --where or --count, --count says how many mazes a "
                                     "booklet has. Leave out --mazes."));
  const MwDesign *given = run->source->design;
  g_autoptr (MwDesign) first =
    mw_design_with_seed (given, seeds.given ? seeds.first : given->recipe.seed);
  series->design = first;
  series->patience = mw_series_patience (series);
  if (seeds.given) {
    run->source->seed_drawn = false;
    series->patience *= PATIENCE_WITH_SEEDS;
  } else {
    series->wanted = MAX (series->wanted, 1);
  }
  series->seeds = mw_count_seeds (first->recipe.seed, seeds.given ? seeds.last : G_MAXUINT64);
  if (!plan_ramps (series, error) || !mw_series_check (series, error) || !plan_series (run, error)
      || !check_ends (run, error))
    return false;
  g_autoptr (GArray) booklet = run->booklet;
  return find_seeds (run, options, error) && (!booklet || !booklet->len || add_booklet (run, error))
         && mw_delivery_finish (run->delivery, error) && check_enough (series, error);
}

static bool
take_count (MwSeries *series, MwArguments *arguments, GError **error)
{
  const char *text = mw_arguments_take (arguments, "count");
  int count = 0;
  bool read = !text || mw_parse_int ("--count", text, 1, G_MAXINT, &count, error);
  series->wanted = count;
  return read;
}

static bool
take_grading (Run *run, MwArguments *arguments, GError **error)
{
  MwSeries *series = &run->series;
  const MwGenerator *generator = run->source->design->recipe.generator;
  g_autoptr (GPtrArray) ramps = mw_arguments_take_all (arguments, "ramp");
  for (guint i = 0; i < ramps->len; i++) {
    if (!mw_ramps_parse (&series->ramps, generator, ramps->pdata[i], error))
      return false;
    const char *name = mw_generator_param (generator, series->ramps.each[i].index)->name;
    if (mw_arguments_has (arguments, name))
      return mw_fail (error, MW_ERROR_USAGE, _ ("Give --%s or its --ramp, not both."), name);
  }
  const char *order = mw_arguments_take (arguments, "order");
  series->ordered = order != NULL;
  return !order || mw_metric_parse (order, &series->order, error);
}

static bool
generate (MwArguments *arguments, GError **error)
{
  g_auto (MwSource) source = { 0 };
  g_auto (MwDelivery) delivery = { .source = &source };
  Run run = { .source = &source,
              .delivery = &delivery,
              .series = { .keep = keep_seed, .data = &run } };
  MwSeeds seeds;
  MwWorkOptions options;
  if (!mw_many_take_seeds (&seeds, arguments, error) || !mw_source_take (&source, arguments, error)
      || !mw_output_take (&delivery.output, arguments, error)
      || !mw_many_take_targets (&run.series.ranges, arguments, "where", error)
      || !take_count (&run.series, arguments, error) || !take_grading (&run, arguments, error)
      || !mw_many_take_jobs (&options, arguments, error) || !mw_arguments_finish (arguments, error))
    return false;
  if (mw_series_is_graded (&run.series) && !seeds.given && !run.series.wanted)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("--ramp and --order are for a series. Say how long it is with --count."));
  if (seeds.given || run.series.wanted || run.series.ranges.metrics)
    return write_series (&run, seeds, options, error);
  return mw_delivery_add (&delivery, source.design, "1", error)
         && mw_delivery_finish (&delivery, error);
}

static bool
help (const MwArguments *arguments, GString *text, GError **error)
{
  if (!mw_source_help (arguments, text, error))
    return false;
  mw_append_heading (text, _ ("Many maps"));
  mw_append_entry (text, "--seeds A-B",
                   _ ("One map for each seed from A to B. {seed} in the file name is replaced; a "
                      "PDF without it becomes one booklet"));
  mw_append_entry (text, "-o NAME-{level}.EXT", _ ("One file for each floor of a quest"));
  mw_append_entry (text, "--where METRIC=LOW:HIGH",
                   _ ("Keep only the maps in this range; either end may be left out. Give it once "
                      "for each metric. “stats --help” lists them"));
  mw_append_entry (text, "--count N",
                   _ ("Stop after N maps. Without --seeds, it counts up from the seed, and N is 1 "
                      "unless given"));
  mw_append_entry (text, "--ramp PARAMETER=FROM:TO",
                   _ ("Move a parameter evenly from the first map to the last; sizes stay odd. "
                      "Give it once for each parameter"));
  mw_append_entry (text, "--order METRIC",
                   _ ("Sort the maps by this metric, rising. With --ramp or --order no map comes "
                      "twice"));
  mw_append_entry (text, "-o NAME-{n}.EXT", _ ("Number the files by their place in the series"));
  mw_many_help_jobs (text);
  mw_output_help (text);
  return true;
}

const MwSubcommand mw_generate_command = {
  .name = "generate",
  .synopsis = "GENERATOR|RECIPE|FILE [OPTION]...",
  .summary = N_ ("Make a map and write it out"),
  .help = help,
  .run = generate,
};
