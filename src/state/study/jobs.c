/* The two kinds of background work of a study. */
#include "state/study/private.h"

bool
mw_recipe_is_heavy (const MwRecipe *recipe)
{
  enum { TILES = 100 * 1000 };
  return mw_recipe_tiles (recipe) > TILES;
}

bool
mw_sampling_run (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  MwSample *sample = data;
  MwWorkOptions options = { .background = mw_recipe_is_heavy (&sample->design->recipe),
                            .cancellable = cancellable };
  return mw_sample_fill (sample, &options, error);
}

MwMeasuring *
mw_measuring_new (MwMap *map)
{
  MwMeasuring *job = g_new0 (MwMeasuring, 1);
  job->map = mw_map_ref (map);
  return job;
}

bool
mw_measuring_run (void *measuring, GCancellable *cancellable, G_GNUC_UNUSED int *progress,
                  GError **error)
{
  MwMeasuring *job = measuring;
  return mw_metrics_measure (job->map, MW_ALL_METRICS, &job->metrics, cancellable, error);
}

void
mw_measuring_free (void *measuring)
{
  MwMeasuring *job = measuring;
  mw_map_unref (job->map);
  g_free (job);
}
