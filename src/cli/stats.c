/* mazewright-cli stats: every metric of one map. */
#include "cli/command.h"
#include "cli/input.h"
#include "cli/many.h"
#include "cli/print.h"
#include "measure/metrics.h"

static void
append_figure (GString *text, bool json, const char *name, double value, bool whole)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_formatd (number, sizeof number, whole ? "%.0f" : "%.3f", value);
  if (json)
    g_string_append_printf (text, "%s\"%s\": %s", text->len ? ", " : "{", name, number);
  else
    g_string_append_printf (text, "%-18s %s\n", name, number);
}

static bool
run (MwArguments *arguments, GError **error)
{
  g_auto (MwMapArgument) input = { 0 };
  bool json = mw_arguments_take_json (arguments);
  if (!mw_input_take (&input, arguments, error) || !mw_arguments_finish (arguments, error))
    return false;
  g_autoptr (MwMap) map = mw_input_load (&input, error);
  MwMetrics metrics;
  if (!map || !mw_metrics_measure (map, MW_ALL_METRICS, &metrics, NULL, error))
    return false;

  g_autoptr (GString) text = g_string_new (NULL);
  append_figure (text, json, "width", map->width, true);
  append_figure (text, json, "height", map->height, true);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++) {
    const MwMetricInfo *info = mw_metric_info (metric);
    append_figure (text, json, info->name, metrics.values[metric], info->whole);
  }
  if (json)
    g_string_append (text, "}\n");
  return mw_print (text->str, error);
}

static bool
help (const MwArguments *arguments, GString *text, GError **error)
{
  mw_append_heading (text, _ ("Options"));
  mw_append_entry (text, "--json", _ ("Print one JSON object"));
  if (!mw_input_help (arguments, text, error))
    return false;
  mw_many_help_metrics (text);
  return true;
}

const MwSubcommand mw_stats_command = {
  .name = "stats",
  .synopsis = "MAP [OPTION]...",
  .summary = N_ ("Measure a map"),
  .help = help,
  .run = run,
};
