#include "tune/sample.h"

#include <math.h>

MwSample *
mw_sample_new (MwDesign *design, int size, GError **error)
{
  MwMetrics *rows = mw_alloc_raw (MAX (size, 1), sizeof *rows, error);
  if (!rows)
    return NULL;
  MwSample *sample = g_atomic_rc_box_new (MwSample);
  *sample = (MwSample){ .design = mw_design_ref (design), .size = size, .rows = rows };
  return sample;
}

MwSample *
mw_sample_ref (MwSample *sample)
{
  return g_atomic_rc_box_acquire (sample);
}

static void
clear_sample (void *sample)
{
  mw_design_unref (((MwSample *) sample)->design);
  g_free (((MwSample *) sample)->rows);
}

void
mw_sample_unref (MwSample *sample)
{
  g_atomic_rc_box_release_full (sample, clear_sample);
}

int
mw_sample_count (const MwSample *sample)
{
  return sample ? g_atomic_int_get (&sample->count) : 0;
}

const MwMetrics *
mw_sample_metrics (const MwSample *sample, int row)
{
  return &sample->rows[row];
}

MwDesign *
mw_sample_design (const MwSample *sample, int row)
{
  return mw_design_with_seed (sample->design, mw_sample_seed (sample, row));
}

typedef struct {
  MwSample *sample;
  int first;
} Filling;

static MwRecipe
row_recipe (const void *data, guint64 index)
{
  const Filling *filling = data;
  MwRecipe recipe = filling->sample->design->recipe;
  recipe.seed += filling->first + index;
  return recipe;
}

static bool
add_row (void *data, guint64 index, const MwMetrics *metrics, G_GNUC_UNUSED GError **error)
{
  const Filling *filling = data;
  filling->sample->rows[filling->first + index] = *metrics;
  g_atomic_int_inc (&filling->sample->count);
  return true;
}

bool
mw_sample_fill (MwSample *sample, const MwWorkOptions *options, GError **error)
{
  Filling filling = { sample, mw_sample_count (sample) };
  MwBatch batch = { sample->design, sample->size - filling.first,
                    MW_ALL_METRICS, mw_recipe_tiles (&sample->design->recipe),
                    row_recipe,     add_row,
                    &filling,       NULL };
  return mw_batch_run (&batch, options, error);
}

MwSummary
mw_sample_summarise (const MwSample *sample, MwMetric metric)
{
  MwSummary summary = { .count = mw_sample_count (sample) };
  double squares = 0;
  for (int row = 0; row < summary.count; row++) {
    double value = sample->rows[row].values[metric], step = value - summary.mean;
    summary.least = row ? MIN (summary.least, value) : value;
    summary.most = row ? MAX (summary.most, value) : value;
    summary.mean += step / (row + 1);
    squares += step * (value - summary.mean);
  }
  summary.deviation = sqrt (squares / MAX (summary.count - 1, 1));
  return summary;
}

static int
compare_rows (const void *a, const void *b, void *data)
{
  const double *keys = data;
  double first = keys[*(const int *) a], second = keys[*(const int *) b];
  return (first > second) - (first < second);
}

/* GLib's sort is stable. */
static GArray *
sort_rows (double *keys, int count)
{
  GArray *rows = g_array_sized_new (FALSE, FALSE, sizeof (int), count);
  for (int row = 0; row < count; row++)
    g_array_append_val (rows, row);
  g_array_sort_with_data (rows, compare_rows, keys);
  return rows;
}

GArray *
mw_sample_sort (const MwSample *sample, MwMetric metric, bool greatest_first)
{
  int count = mw_sample_count (sample);
  g_autofree double *keys = g_new (double, count);
  for (int row = 0; row < count; row++)
    keys[row] = sample->rows[row].values[metric] * (greatest_first ? -1 : 1);
  return sort_rows (keys, count);
}

GArray *
mw_sample_rank (const MwSample *sample, const MwTargets *targets, int *fitting)
{
  int count = mw_sample_count (sample), fits = 0;
  MwTargets wide = mw_targets_widen (targets);
  g_autofree double *keys = g_new (double, count);
  for (int row = 0; row < count; row++) {
    bool missed = mw_targets_missed (&wide, &sample->rows[row]);
    /* No row that fits is as far as 1 from its targets. */
    keys[row] = missed + mw_targets_distance (targets, &sample->rows[row]);
    fits += !missed;
  }
  if (fitting)
    *fitting = fits;
  return sort_rows (keys, count);
}
