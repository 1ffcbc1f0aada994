/* mazewright-cli generate: from a recipe to one map, or to one for each seed of a range. */
#include "cli/command.h"
#include "cli/output.h"
#include "cli/print.h"
#include "cli/source.h"
#include "core/words.h"

#define SEED_MARK "{seed}"

typedef struct {
  guint64 first, last;
} Seeds;

static bool
parse_seeds (const char *text, Seeds *seeds, GError **error)
{
  g_auto (GStrv) ends = g_strsplit (text, "-", 3);
  if (g_strv_length (ends) != 2 || !*ends[0] || !*ends[1]) {
    g_autofree char *shown = mw_excerpt (text);
    return mw_fail (error, MW_ERROR_USAGE, _ ("--seeds takes a range such as 1-20, not “%s”."),
                    shown);
  }
  if (!mw_parse_seed (ends[0], &seeds->first, error)
      || !mw_parse_seed (ends[1], &seeds->last, error))
    return false;
  return seeds->first <= seeds->last
         || mw_fail (error, MW_ERROR_USAGE, _ ("--seeds takes the lower seed first: %s-%s."),
                     ends[1], ends[0]);
}

static bool
write_map (const MwSource *source, MwOutput output, GError **error)
{
  g_autoptr (MwMap) map = mw_source_load (source, error);
  if (!map)
    return false;
  g_autoptr (GString) path = g_string_new (output.path);
  if (output.path) {
    g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, source->recipe.seed);
    g_string_replace (path, SEED_MARK, seed, 0);
    output.path = path->str;
  }
  return mw_output_write (&output, map, error);
}

static bool
write_booklet (MwSource source, Seeds seeds, MwOutput output, GError **error)
{
  int most = mw_option_param (MW_OPTION_MAZES)->max;
  if (output.given & MW_OPTION_BIT (MW_OPTION_MAZES))
    return mw_fail (error, MW_ERROR_USAGE, _ ("Give --seeds or --mazes for a booklet, not both."));
  if (seeds.last - seeds.first >= (guint64) most)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("A booklet holds at most %d mazes. Give fewer seeds, or put {seed} in the "
                       "file name."),
                    most);
  output.export.options[MW_OPTION_MAZES] = (int) (seeds.last - seeds.first) + 1;
  source.recipe.seed = seeds.first;
  return write_map (&source, output, error);
}

static bool
write_range (MwSource source, Seeds seeds, const MwOutput *output, GError **error)
{
  bool one_file = !output->path || !strstr (output->path, SEED_MARK);
  source.seed_drawn = false;
  if (one_file && output->format->options & MW_OPTION_BIT (MW_OPTION_MAZES))
    return write_booklet (source, seeds, *output, error);
  if (seeds.first < seeds.last && output->path && one_file)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("Each map would overwrite the last. Put {seed} in the file name."));
  bool spaced = !output->path && g_str_equal (output->format->name, "ascii");
  for (source.recipe.seed = seeds.first;; source.recipe.seed++) {
    if (!write_map (&source, *output, error))
      return false;
    /* Tested here, because the last seed may be the greatest number there is. */
    if (source.recipe.seed == seeds.last)
      return true;
    if (spaced && !mw_print ("\n", error))
      return false;
  }
}

static bool
run (MwArguments *arguments, GError **error)
{
  MwSource source;
  MwOutput output;
  const char *range = mw_arguments_take (arguments, "seeds");
  if (range && mw_arguments_take (arguments, "seed"))
    return mw_fail (error, MW_ERROR_USAGE, _ ("Give --seed or --seeds, not both."));
  if (!mw_source_take (&source, arguments, error) || !mw_output_take (&output, arguments, error)
      || !mw_arguments_finish (arguments, error))
    return false;
  if (!range)
    return write_map (&source, output, error);
  Seeds seeds = { 0 };
  return parse_seeds (range, &seeds, error) && write_range (source, seeds, &output, error);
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
  mw_output_help (text);
  return true;
}

const MwCommand mw_generate_command = {
  .name = "generate",
  .synopsis = "GENERATOR|RECIPE [OPTION]...",
  .summary = N_ ("Make a map and write it out"),
  .help = help,
  .run = run,
};
