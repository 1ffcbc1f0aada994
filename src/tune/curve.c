#include "tune/curve.h"

#include <math.h>

enum { TILES_A_POINT = 200 * 1000, LEAST_SEEDS = 2, MOST_SEEDS = 48 };

typedef struct {
  MwMetric metric;
  int seeds;
  MwRecipe recipes[MW_CURVE_POINTS]; /* those that can be made */
  double *means[MW_CURVE_POINTS];
} Points;

int
mw_slider_end (const MwRecipe *recipe, int index)
{
  const MwParam *param = mw_generator_param (recipe->generator, index);
  if (param->within)
    return mw_recipe_side (recipe, param->within) - 1;
  return param->slider_max ? param->slider_max : param->max;
}

/* Every point has the same seeds, which keeps the curve smooth. */
static MwRecipe
point_recipe (const void *data, guint64 index)
{
  const Points *points = data;
  MwRecipe recipe = points->recipes[index / points->seeds];
  recipe.seed = 1 + index % points->seeds;
  return recipe;
}

static bool
add_map (void *data, guint64 index, const MwMetrics *metrics, G_GNUC_UNUSED GError **error)
{
  Points *points = data;
  *points->means[index / points->seeds] += metrics->values[points->metric];
  return true;
}

static void
spread_values (const MwParam *param, int end, MwCurve *curve)
{
  int start = mw_param_slider_start (param);
  *curve = (MwCurve){ 0 };
  for (int i = 0; i < MW_CURVE_POINTS; i++) {
    int value = start + (end - start) * i / (MW_CURVE_POINTS - 1);
    if (param->odd && i > 0)
      value = MIN (value | 1, end);
    if (i == 0 || value > curve->values[curve->count - 1])
      curve->values[curve->count++] = value;
  }
}

bool
mw_curve_measure (const MwDesign *design, int index, bool linked, MwMetric metric,
                  const MwWorkOptions *options, MwCurve *curve, GError **error)
{
  const MwRecipe *recipe = &design->recipe;
  const MwParam *param = mw_generator_param (recipe->generator, index);
  gint64 seeds = TILES_A_POINT / mw_recipe_tiles (recipe);
  Points points = { .metric = metric, .seeds = (int) CLAMP (seeds, LEAST_SEEDS, MOST_SEEDS) };
  MwBatch batch = { design, 0, MW_METRIC_BIT (metric), 1, point_recipe, add_map, &points, NULL };
  spread_values (param, mw_slider_end (recipe, index), curve);

  for (int i = 0, made = 0; i < curve->count; i++) {
    MwRecipe moved = *recipe;
    mw_recipe_push (&moved, index, curve->values[i]);
    if (linked && param->twin)
      mw_recipe_push (&moved, mw_generator_find_param (moved.generator, param->twin),
                      curve->values[i]);
    if (!mw_recipe_check (&moved, NULL)) {
      curve->means[i] = NAN;
      continue;
    }
    points.recipes[made] = moved;
    points.means[made++] = &curve->means[i];
    batch.count += points.seeds;
    batch.most_tiles = MAX (batch.most_tiles, mw_recipe_tiles (&moved));
  }
  if (!mw_batch_run (&batch, options, error))
    return false;
  for (int i = 0; i < curve->count; i++)
    curve->means[i] /= points.seeds;
  return true;
}

void
mw_curve_extend (const MwCurve *curve, double *low, double *high)
{
  for (int i = 0; i < curve->count; i++) {
    *low = fmin (*low, curve->means[i]);
    *high = fmax (*high, curve->means[i]);
  }
}
