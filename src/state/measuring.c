#include "state/measuring.h"

MwMeasuring *
mw_measuring_new (MwMap *map, guint wanted)
{
  MwMeasuring *job = g_new0 (MwMeasuring, 1);
  job->map = mw_map_ref (map);
  job->wanted = wanted;
  return job;
}

bool
mw_measuring_run (void *measuring, GCancellable *cancellable, G_GNUC_UNUSED int *progress,
                  GError **error)
{
  MwMeasuring *job = measuring;
  return mw_metrics_measure (job->map, job->wanted, &job->metrics, cancellable, error);
}

void
mw_measuring_free (void *measuring)
{
  MwMeasuring *job = measuring;
  mw_map_unref (job->map);
  g_free (job);
}

guint
mw_design_metrics (const MwDesign *design)
{
  bool cells = !design->imported && design->recipe.generator->tiling;
  guint metrics = 0;
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    metrics |= cells && mw_metric_info (metric)->tiles_only ? 0 : MW_METRIC_BIT (metric);
  return metrics;
}
