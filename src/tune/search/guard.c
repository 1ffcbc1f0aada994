/* The guard against settings that meet the numbers by spoiling the maze. It knows no generator and
 * no parameter: it measures how full a trial's maps are, and how much those of different seeds
 * differ, and holds both against a yardstick. The yardstick is the start, but with the trial's own
 * values for the settings that the user freed. So what those do is allowed, and nothing else is. */
#include "generate/generate.h"
#include "map/place.h"
#include "tune/search/parts.h"

#include <math.h>

/* As shares of the yardstick's. Loops and rooms open tiles, so there is more room upward. */
#define LEAST_FULLNESS 0.9
#define MOST_FULLNESS 1.2
#define LEAST_VARIETY 0.6

enum { FEWEST_COMPARED = 3, MOST_COMPARED = 24, TILES_COMPARED = 30000 };

MwRecipe
mw_guard_yardstick (const MwSearch *search, const MwRecipe *recipe, guint64 freed)
{
  MwRecipe yardstick = search->task->start->recipe;
  for (int i = 0; i < search->param_count; i++)
    if ((freed | MW_SIZE_BITS) & MW_PARAM_BIT (i))
      mw_recipe_push (&yardstick, i, recipe->values[i]);
  return mw_recipe_check (&yardstick, NULL) ? yardstick : search->task->start->recipe;
}

/* A target on the open tiles says how full the user wants the map. */
static bool
guards_fullness (const MwSearch *search)
{
  return !mw_targets_has (&search->task->targets, MW_METRIC_OPEN_TILES);
}

double
mw_guard_filling (const MwSearch *search, const MwTrial *trial)
{
  if (!guards_fullness (search))
    return 0;
  return mw_log_scale (mw_trial_means (trial).values[MW_METRIC_OPEN_TILES])
         - mw_log_scale (mw_trial_means (trial->yardstick).values[MW_METRIC_OPEN_TILES]);
}

bool
mw_guard_allows (double filling)
{
  return filling >= log (LEAST_FULLNESS) && filling <= log (MOST_FULLNESS);
}

/* The tiles, or the passages of cells, that are open in one map and shut in the other. They are
 * counted against what two scatterings of as many would give, so that fullness plays no part. */
static double
difference (const MwMap *a, const MwMap *b)
{
  const guint8 *one = mw_map_carving (a), *other = mw_map_carving (b);
  unsigned mask = a->cells ? G_MAXUINT8 : 1;
  MwPos size = MIN (a->size, b->size);
  gint64 differing = 0, shared = 0;
  for (MwPos pos = 0; pos < size; pos++) {
    differing += __builtin_popcount ((one[pos] ^ other[pos]) & mask);
    shared += __builtin_popcount (one[pos] & other[pos] & mask);
  }
  double open = (double) shared + (double) differing / 2;
  double all = (double) size * __builtin_popcount (mask);
  return (double) differing / MAX (2 * open * (1 - open / all), 1);
}

/* How far the open tiles are spread: the squares of 2x2 tiles that hold any, for each open tile.
 * Without this, a few large rooms could make up for rock everywhere else. */
static double
find_spread (const MwMap *map)
{
  if (map->cells)
    return 1;
  int squares = 0;
  for (int y = 0; y < map->height; y += 2) {
    const guint8 *upper = mw_map_row (map, y), *lower = upper + map->stride;
    for (int x = 0; x < map->width; x += 2)
      squares += (upper[x] | upper[x + 1] | lower[x] | lower[x + 1]) & 1;
  }
  return (double) squares / MAX (mw_map_count_open (map), 1);
}

/* Sets the variety and the spread from the maps of a few seeds. That is done once, and only for a
 * trial that is about to go on in the race. */
static bool
look_at (const MwSearch *search, MwTrial *trial, GError **error)
{
  if (trial->variety >= 0)
    return true;
  MwRecipe recipe = trial->recipe;
  gint64 count = CLAMP (TILES_COMPARED / mw_recipe_tiles (&recipe), FEWEST_COMPARED, MOST_COMPARED);
  g_autoptr (MwMap) last = NULL;
  double sum = 0;
  for (int i = 0; i < count; i++) {
    recipe.seed = MW_FIRST_SEED + i;
    g_autoptr (MwDesign) design = mw_design_with_recipe (search->task->start, &recipe);
    MwObserver observer = { .cancellable = search->options.cancellable, .previous = last };
    MwMap *map = mw_design_make (design, &observer, error);
    if (!map)
      return false;
    trial->spread += find_spread (map) / (double) count;
    sum += last ? difference (last, map) : 0;
    g_clear_pointer (&last, mw_map_unref);
    last = map;
  }
  trial->variety = sum / (double) (count - 1);
  return true;
}

bool
mw_guard_refuses (const MwSearch *search, const MwTrial *trial)
{
  const MwTrial *yardstick = trial->yardstick;
  if (trial->variety < 0 || yardstick->variety < 0)
    return false;
  double spread = trial->spread / yardstick->spread;
  double reach = spread * exp (mw_guard_filling (search, trial));
  return trial->variety < LEAST_VARIETY * yardstick->variety
         || (guards_fullness (search) && (reach < LEAST_FULLNESS || spread < 1 / MOST_FULLNESS));
}

bool
mw_guard_check (const MwSearch *search, MwTrial *trial, bool *sound, GError **error)
{
  *sound = mw_guard_allows (mw_guard_filling (search, trial));
  if (!*sound || trial == trial->yardstick)
    return true;
  if (!look_at (search, trial->yardstick, error) || !look_at (search, trial, error))
    return false;
  *sound = !mw_guard_refuses (search, trial);
  return true;
}
