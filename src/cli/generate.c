/* mazewright-cli generate: from a recipe to one map, or to one for each seed that is wanted. */
#include "cli/command.h"
#include "cli/many.h"
#include "cli/output.h"
#include "cli/print.h"
#include "cli/source.h"
#include "core/words.h"
#include "tune/filter.h"

#define SEED_MARK "{seed}"
#define LEVEL_MARK "{level}"

/* A range that the user gave is searched this many times longer before it is given up. */
enum { PATIENCE_WITH_SEEDS = 50 };

typedef struct {
  MwSource *source;
  MwOutput output;
  MwFilter filter;
  GArray *booklet; /* the seeds of its mazes; NULL if each map is written by itself */
} Series;

static bool
write_floor (MwSource source, MwDesign *design, MwOutput output, GError **error)
{
  source.design = design;
  g_autoptr (MwMap) map = mw_source_load (&source, error);
  if (!map)
    return false;
  g_autoptr (GString) path = g_string_new (output.path);
  if (output.path) {
    g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, design->recipe.seed);
    g_string_replace (path, SEED_MARK, seed, 0);
    g_autofree char *level = g_strdup_printf ("%d", mw_design_floor (design));
    g_string_replace (path, LEVEL_MARK, level, 0);
    output.path = path->str;
  }
  return mw_output_write (&output, map, error);
}

/* Writes every floor if the file name has a place for its number. */
static bool
write_map (const Series *series, MwDesign *design, MwOutput output, GError **error)
{
  MwSource source = *series->source;
  if (!output.path || !strstr (output.path, LEVEL_MARK))
    return write_floor (source, design, output, error);
  output.export.options[MW_OPTION_ALL_FLOORS] = false;
  output.given |= MW_OPTION_BIT (MW_OPTION_ALL_FLOORS);
  for (int level = 1; level <= mw_design_floors (design); level++) {
    g_autoptr (MwDesign) floor = mw_design_with_floor (design, level);
    source.seed_drawn &= level == 1;
    if (!write_floor (source, floor, output, error))
      return false;
  }
  return true;
}

static bool
keep_seed (void *data, MwDesign *design, GError **error)
{
  Series *series = data;
  const MwOutput *output = &series->output;
  if (series->booklet) {
    g_array_append_vals (series->booklet, &design->recipe.seed, 1);
    return true;
  }
  bool spaced =
    series->filter.found && !output->path && g_str_equal (output->format->name, "ascii");
  return (!spaced || mw_print ("\n", error)) && write_map (series, design, *output, error);
}

static bool
write_booklet (Series *series, GError **error)
{
  MwOutput output = series->output;
  output.export.options[MW_OPTION_MAZES] = (int) series->booklet->len;
  output.export.seeds = &g_array_index (series->booklet, guint64, 0);
  g_autoptr (MwDesign) first = mw_design_with_seed (series->source->design, output.export.seeds[0]);
  return write_map (series, first, output, error);
}

static guint64
most_maps (const MwFilter *filter)
{
  return filter->wanted ? MIN (filter->wanted, filter->seeds) : filter->seeds;
}

/* Refuses, before the work, a series that cannot all be written. */
static bool
plan_series (Series *series, GError **error)
{
  const MwOutput *output = &series->output;
  MwFilter *filter = &series->filter;
  if (output->path && strstr (output->path, SEED_MARK))
    return true;
  if (!(output->format->options & MW_OPTION_BIT (MW_OPTION_MAZES)))
    return !output->path || most_maps (filter) == 1
           || mw_fail (error, MW_ERROR_USAGE,
                       _ ("Each map would overwrite the last. Put {seed} in the file name."));

  int most = mw_option_param (MW_OPTION_MAZES)->max;
  if (most_maps (filter) > (guint64) most)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("A booklet holds at most %d mazes. Give fewer seeds or a lower --count, or "
                       "put {seed} in the file name."),
                    most);
  series->booklet = g_array_new (FALSE, FALSE, sizeof (guint64));
  return true;
}

/* With nothing to measure, no map is made twice. */
static bool
find_seeds (Series *series, MwWorkOptions options, GError **error)
{
  MwFilter *filter = &series->filter;
  if (filter->ranges.metrics) {
    G_GNUC_UNUSED g_autoptr (MwTicker) ticker =
      series->output.path ? mw_ticker_new (&options) : NULL;
    return mw_filter_run (filter, &options, error);
  }
  for (guint64 seed = filter->design->recipe.seed; filter->found < most_maps (filter); seed++) {
    g_autoptr (MwDesign) design = mw_design_with_seed (filter->design, seed);
    if (!keep_seed (series, design, error))
      return false;
    filter->tried = ++filter->found;
  }
  return true;
}

static bool
check_enough (const MwFilter *filter, GError **error)
{
  bool gave_up = filter->tried < filter->seeds;
  if (filter->wanted ? filter->found == filter->wanted : filter->found && !gave_up)
    return true;
  g_autofree char *found = g_strdup_printf ("%" G_GUINT64_FORMAT, filter->found);
  g_autofree char *tried = g_strdup_printf ("%" G_GUINT64_FORMAT, filter->tried);
  g_autofree char *tally = filter->wanted
                             ? g_strdup_printf (_ ("Found %s of %d maps among %s seeds"), found,
                                                (int) filter->wanted, tried)
                             : g_strdup_printf (_ ("Found %s maps among %s seeds"), found, tried);
  if (gave_up)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("%s, and gave up after %d misses in a row. Widen --where, or find better "
                       "settings with “tune”."),
                    tally, (int) filter->patience);
  return mw_fail (error, MW_ERROR_INPUT,
                  filter->ranges.metrics ? _ ("%s. Give more seeds, or widen --where.")
                                         : _ ("%s. Give more seeds."),
                  tally);
}

static bool
write_series (Series *series, MwSeeds seeds, MwWorkOptions options, GError **error)
{
  MwFilter *filter = &series->filter;
  if (series->output.given & MW_OPTION_BIT (MW_OPTION_MAZES)
      && !(series->output.path && strstr (series->output.path, SEED_MARK)))
    return mw_fail (error, MW_ERROR_USAGE,
                    seeds.given ? _ ("Give --seeds or --mazes for a booklet, not both.")
                                : _ ("With --where or --count, --count says how many mazes a "
                                     "booklet has. Leave out --mazes."));
  const MwDesign *given = series->source->design;
  g_autoptr (MwDesign) first =
    mw_design_with_seed (given, seeds.given ? seeds.first : given->recipe.seed);
  filter->design = first;
  filter->patience = mw_filter_patience (&first->recipe);
  if (seeds.given) {
    series->source->seed_drawn = false;
    filter->patience *= PATIENCE_WITH_SEEDS;
  } else {
    filter->wanted = MAX (filter->wanted, 1);
  }
  filter->seeds = mw_count_seeds (first->recipe.seed, seeds.given ? seeds.last : G_MAXUINT64);
  if (!plan_series (series, error) || !mw_source_check (series->source, first->recipe.seed, error))
    return false;
  g_autoptr (GArray) booklet = series->booklet;
  return find_seeds (series, options, error)
         && (!booklet || !booklet->len || write_booklet (series, error))
         && check_enough (filter, error);
}

static bool
take_count (MwFilter *filter, MwArguments *arguments, GError **error)
{
  const char *text = mw_arguments_take (arguments, "count");
  int count = 0;
  bool read = !text || mw_parse_int ("--count", text, 1, G_MAXINT, &count, error);
  filter->wanted = count;
  return read;
}

static bool
run (MwArguments *arguments, GError **error)
{
  g_auto (MwSource) source = { 0 };
  Series series = { .source = &source, .filter = { .keep = keep_seed, .data = &series } };
  MwSeeds seeds;
  MwWorkOptions options;
  if (!mw_many_take_seeds (&seeds, arguments, error) || !mw_source_take (&source, arguments, error)
      || !mw_output_take (&series.output, arguments, error)
      || !mw_many_take_targets (&series.filter.ranges, arguments, "where", error)
      || !take_count (&series.filter, arguments, error)
      || !mw_many_take_jobs (&options, arguments, error) || !mw_arguments_finish (arguments, error))
    return false;
  if (seeds.given || series.filter.wanted || series.filter.ranges.metrics)
    return write_series (&series, seeds, options, error);
  return write_map (&series, source.design, series.output, error);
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
  mw_many_help_jobs (text);
  mw_output_help (text);
  return true;
}

const MwSubcommand mw_generate_command = {
  .name = "generate",
  .synopsis = "GENERATOR|RECIPE|FILE [OPTION]...",
  .summary = N_ ("Make a map and write it out"),
  .help = help,
  .run = run,
};
