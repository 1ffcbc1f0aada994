#include "tune/targets.h"

#include "core/words.h"

#include <math.h>

void
mw_targets_set (MwTargets *targets, MwMetric metric, double low, double high)
{
  targets->metrics |= MW_METRIC_BIT (metric);
  targets->low[metric] = low;
  targets->high[metric] = high;
}

/* Plain decimals only. Empty text leaves @value as it is. */
static bool
parse_end (char *text, double *value)
{
  if (!*g_strstrip (text))
    return true;
  char *end;
  *value = g_ascii_strtod (text, &end);
  return !*end && !text[strspn (text, "0123456789.")] && isfinite (*value);
}

bool
mw_targets_set_text (MwTargets *targets, MwMetric metric, const char *text, GError **error)
{
  const char *name = mw_metric_info (metric)->name;
  g_auto (GStrv) ends = g_strsplit (text, ":", 2);
  double low = -INFINITY, high = INFINITY;
  if (!ends[0] || !parse_end (ends[0], &low) || !parse_end (ends[ends[1] != NULL], &high)
      || (isinf (low) && isinf (high))) {
    g_autofree char *shown = mw_excerpt (text);
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("%s takes a number from 0 up, or a range such as 380:420, :100 or 5:, not "
                       "“%s”."),
                    name, shown);
  }
  if (low > high)
    return mw_fail (error, MW_ERROR_USAGE, _ ("%s takes the lower end first: %s:%s."), name,
                    ends[1], ends[0]);
  mw_targets_set (targets, metric, low, high);
  return true;
}

bool
mw_metric_parse (const char *name, MwMetric *metric, GError **error)
{
  const char *names[MW_METRIC_COUNT + 1] = { 0 };
  for (int i = 0; i < MW_METRIC_COUNT; i++) {
    names[i] = mw_metric_info (i)->name;
    if (g_str_equal (names[i], name)) {
      *metric = i;
      return true;
    }
  }
  return mw_fail_unknown (error, _ ("metric"), name, names);
}

bool
mw_targets_parse (MwTargets *targets, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  if (!parts[0] || !parts[1]) {
    g_autofree char *shown = mw_excerpt (text);
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("Give a metric and its range, such as dead_ends=50:100, not “%s”."), shown);
  }
  MwMetric metric = 0;
  if (!mw_metric_parse (parts[0], &metric, error))
    return false;
  if (mw_targets_has (targets, metric))
    return mw_fail (error, MW_ERROR_USAGE, _ ("%s is given twice. Give one range, LOW:HIGH."),
                    parts[0]);
  return mw_targets_set_text (targets, metric, parts[1], error);
}

char *
mw_targets_describe (const MwTargets *targets, MwMetric metric)
{
  char low[G_ASCII_DTOSTR_BUF_SIZE], high[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_formatd (low, sizeof low, "%.10g", targets->low[metric]);
  g_ascii_formatd (high, sizeof high, "%.10g", targets->high[metric]);
  if (isinf (targets->low[metric]))
    return g_strdup_printf (_ ("at most %s"), high);
  if (isinf (targets->high[metric]))
    return g_strdup_printf (_ ("at least %s"), low);
  return g_str_equal (low, high) ? g_strdup (low) : g_strdup_printf (_ ("%s to %s"), low, high);
}

MwTargets
mw_targets_widen (const MwTargets *targets)
{
  MwTargets wide = *targets;
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++) {
    if (isinf (wide.high[metric]))
      continue;
    double middle = (MAX (wide.low[metric], 0) + wide.high[metric]) / 2;
    double slack = MW_TOLERANCE * MAX (middle, 1);
    wide.low[metric] = MIN (wide.low[metric], middle - slack);
    wide.high[metric] = MAX (wide.high[metric], middle + slack);
  }
  return wide;
}

guint
mw_targets_missed (const MwTargets *targets, const MwMetrics *metrics)
{
  guint missed = 0;
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++) {
    double value = metrics->values[metric];
    if (value < targets->low[metric] || value > targets->high[metric])
      missed |= MW_METRIC_BIT (metric);
  }
  return missed & targets->metrics;
}

double
mw_targets_distance (const MwTargets *targets, const MwMetrics *metrics)
{
  double distance = 0;
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    if (mw_targets_has (targets, metric)) {
      double value = metrics->values[metric];
      double nearest = CLAMP (value, targets->low[metric], targets->high[metric]);
      distance = hypot (distance, (value - nearest) / MAX (nearest, 1));
    }
  return distance;
}

void
mw_metric_append (GString *text, MwMetric metric, double value)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  if (mw_metric_info (metric)->whole)
    g_snprintf (number, sizeof number, "%d", (int) value);
  else
    g_ascii_formatd (number, sizeof number, "%.3f", value);
  g_string_append (text, number);
}
