/* Every metric of one setting over consecutive seeds.
 *
 * One thread fills a sample while any other reads it, with no lock: rows are only ever added. So a
 * window starts mw_sample_fill() in a thread, and redraws whenever mw_sample_count() has grown.
 */
#pragma once

#include "tune/batch.h"
#include "tune/targets.h"

typedef struct {
  MwDesign *design; /* row 0; row n has its seed plus n */
  int size;         /* rows when it is full */

  /*< private >*/
  int count;
  MwMetrics *rows;
} MwSample;

/* Empty, with room for @size seeds from that of @design. */
MwSample *mw_sample_new (MwDesign *design, int size, GError **error);
MwSample *mw_sample_ref (MwSample *sample);
void mw_sample_unref (MwSample *sample);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSample, mw_sample_unref)

/* Measures the rows that are still missing. Those that came before a cancellation stay. */
bool mw_sample_fill (MwSample *sample, const MwWorkOptions *options, GError **error);

/* The rows so far; 0 for NULL. */
int mw_sample_count (const MwSample *sample);

/* @row is less than a count that was seen. */
const MwMetrics *mw_sample_metrics (const MwSample *sample, int row);

static inline guint64
mw_sample_seed (const MwSample *sample, int row)
{
  return sample->design->recipe.seed + row;
}

/* A new reference. */
MwDesign *mw_sample_design (const MwSample *sample, int row);

typedef struct {
  int count;
  double mean, deviation, least, most; /* all 0 while the count is */
} MwSummary;

MwSummary mw_sample_summarise (const MwSample *sample, MwMetric metric);

/* The numbers of the rows so far, as ints, in order of @metric. Ties keep the order of the seeds.
 * The caller frees the array. */
GArray *mw_sample_sort (const MwSample *sample, MwMetric metric, bool greatest_first);

/* The same by fit to @targets, the best first. The first @fitting, if that is given, meet them all
 * by the measure of mw_targets_widen(). */
GArray *mw_sample_rank (const MwSample *sample, const MwTargets *targets, int *fitting);
