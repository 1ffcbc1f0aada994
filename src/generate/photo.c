#include "generate/photo.h"

#include "map/place.h"

const char *
mw_design_why_no_photo (const MwDesign *design)
{
  const MwGenerator *generator = design->recipe.generator;
  if (design->imported)
    return _ ("A map without a recipe cannot show a photo.");
  if (!generator->lattice && !generator->tiling)
    return _ ("Dungeons, caves and the walker have no even walls to show a photo.");
  return mw_generator_find_param (generator, "crossings") >= 0
           ? _ ("A weave’s passages are pipes, which cannot show a photo.")
           : NULL;
}

/* The size is first found in cells. Those of some grids are not square, so a trial size says how
 * many rows go with a column. */
void
mw_recipe_suit_photo (MwRecipe *recipe, const MwPhoto *photo, guint64 kept)
{
  enum { CELLS = 70 * 80, RINGS = 44, TRIAL = 100, LEAST = 8, FOLLOW = 70 };
  const MwGenerator *generator = recipe->generator;
  int follow = mw_generator_find_param (generator, "follow"), *size = recipe->values;
  if (follow >= 0 && !(kept >> follow & 1))
    recipe->values[follow] = FOLLOW;
  if (g_str_equal (generator->params[0].name, "rings")) {
    size[0] = kept & 1 ? size[0] : RINGS;
    return;
  }
  MwRecipe trial = *recipe;
  trial.values[0] = trial.values[1] = TRIAL;
  gint64 share[2] = { (gint64) photo->width * mw_recipe_side (&trial, "height"),
                      (gint64) photo->height * mw_recipe_side (&trial, "width") };
  int unit = generator->tiling ? 1 : 2, columns = LEAST;
  while ((gint64) columns * columns * share[1] < CELLS * share[0] && columns < CELLS / LEAST)
    columns++;
  for (int side = 0; side < 2; side++) {
    gint64 cells = side || kept & 2 ? size[!side] / unit * share[side] / share[!side] : columns;
    if (!(kept >> side & 1))
      size[side] = (int) MIN (MAX (cells, LEAST) * unit + unit - 1, generator->params[side].max);
  }
}

/* The slope of the picture across an edge and along it is found from the sums of its squares and
 * products, taken over three by three cells. Unlike the slopes themselves, those do not cancel
 * between the two sides of a line. */
typedef struct {
  gint64 xx, yy, xy;
} Slopes;

static int
sample_at (const MwPhotoSamples *samples, int x, int y)
{
  return samples->values[CLAMP (y, 0, samples->rows - 1) * samples->columns
                         + CLAMP (x, 0, samples->columns - 1)];
}

static Slopes
slopes_at (const MwPhotoEdges *edges, int column, int row)
{
  Slopes sum = { 0 };
  for (int reach = edges->reach, y = row - reach; y <= row + reach; y += reach)
    for (int x = column - reach; x <= column + reach; x += reach) {
      gint64 dx = sample_at (edges->samples, x + 1, y) - sample_at (edges->samples, x - 1, y),
             dy = sample_at (edges->samples, x, y + 1) - sample_at (edges->samples, x, y - 1);
      sum = (Slopes){ sum.xx + dx * dx, sum.yy + dy * dy, sum.xy + dx * dy };
    }
  return sum;
}

static int
compare_strengths (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

/* The middling edge is the median over a coarse grid. In a drawing most of that is blank, so it is
 * at least a slope of one grey. */
MwPhotoEdges
mw_photo_find_edges (const MwPhoto *photo, const MwMap *map)
{
  enum { GRID = 24, GREY = MW_SAMPLE_WHITE / MW_PHOTO_WHITE };
  int cell = (int) mw_map_pitch (map), strengths[GRID * GRID];
  MwPhotoSamples *samples = mw_photo_sample (photo, map->width, map->height, cell);
  MwPhotoEdges edges = { samples, MAX (cell / samples->step, 1), 0 };
  for (int i = 0; i < GRID * GRID; i++) {
    Slopes slopes = slopes_at (&edges, (2 * (i % GRID) + 1) * samples->columns / (2 * GRID),
                               (2 * (i / GRID) + 1) * samples->rows / (2 * GRID));
    strengths[i] = (int) (slopes.xx + slopes.yy);
  }
  qsort (strengths, G_N_ELEMENTS (strengths), sizeof *strengths, compare_strengths);
  edges.usual = MAX (strengths[GRID * GRID / 2], 9 * GREY * GREY);
  return edges;
}

int
mw_photo_grain_at (const MwPhotoEdges *edges, int x, int y, gint64 dx, gint64 dy)
{
  Slopes slopes = slopes_at (edges, x / edges->samples->step, y / edges->samples->step);
  gint64 lead = ((slopes.xx - slopes.yy) * (dx * dx - dy * dy) + 4 * slopes.xy * dx * dy)
                / MAX (dx * dx + dy * dy, 1);
  return (int) (65536 * lead / (slopes.xx + slopes.yy + edges->usual));
}
