#include "tune/filter.h"

typedef struct {
  MwFilter *filter;
  int *progress;
  guint64 misses;
} Filtering;

static MwRecipe
nth_recipe (const void *data, guint64 index)
{
  MwRecipe recipe = ((const Filtering *) data)->filter->design->recipe;
  recipe.seed += index;
  return recipe;
}

static bool
consider (void *data, guint64 index, const MwMetrics *metrics, GError **error)
{
  Filtering *filtering = data;
  MwFilter *filter = filtering->filter;
  filter->tried++;
  if (filtering->progress) {
    double found = filter->wanted ? (double) filter->found / filter->wanted : 0;
    g_atomic_int_set (filtering->progress,
                      (int) (1000 * MAX (found, (double) filter->tried / filter->seeds)));
  }
  if (mw_targets_missed (&filter->ranges, metrics))
    return ++filtering->misses != filter->patience;
  filtering->misses = 0;
  g_autoptr (MwDesign) design =
    mw_design_with_seed (filter->design, filter->design->recipe.seed + index);
  return filter->keep (filter->data, design, error) && ++filter->found != filter->wanted;
}

bool
mw_filter_run (MwFilter *filter, const MwWorkOptions *options, GError **error)
{
  Filtering filtering = { .filter = filter, .progress = options->progress };
  MwWorkOptions quiet = *options;
  quiet.progress = NULL;
  filter->found = filter->tried = 0;
  MwBatch batch = { filter->design,
                    filter->seeds,
                    filter->ranges.metrics,
                    mw_recipe_tiles (&filter->design->recipe),
                    nth_recipe,
                    consider,
                    &filtering };
  return mw_batch_run (&batch, &quiet, error);
}

guint64
mw_filter_patience (const MwRecipe *recipe)
{
  enum { TILES = 100 * 1000 * 1000, LEAST = 20, MOST = 20000 };
  gint64 maps = TILES / mw_recipe_tiles (recipe);
  return CLAMP (maps, LEAST, MOST);
}
