/* The metrics that count tiles by what lies around them. Each is a loop over a row with no branch
 * and a 16-bit sum, which holds any row's count, so the compiler does many tiles at a time. */
#include "measure/survey.h"

typedef guint8 (*TileScore) (const guint8 *tile, ptrdiff_t stride);

static inline guint8
open_at (const guint8 *tile, G_GNUC_UNUSED ptrdiff_t stride)
{
  return *tile & 1;
}

static inline guint8
door_at (const guint8 *tile, G_GNUC_UNUSED ptrdiff_t stride)
{
  return mw_tile_is_door (*tile);
}

static inline guint8
unusual_at (const guint8 *tile, G_GNUC_UNUSED ptrdiff_t stride)
{
  return !mw_tile_is_plain (*tile);
}

static inline guint8
dead_end_at (const guint8 *tile, ptrdiff_t stride)
{
  return *tile & (mw_exits_at (tile, stride) == 1);
}

static inline guint8
fork_at (const guint8 *tile, ptrdiff_t stride)
{
  return *tile & (mw_exits_at (tile, stride) >= 3);
}

static inline guint8
stub_at (const guint8 *tile, ptrdiff_t stride)
{
  return dead_end_at (tile, stride)
         & (fork_at (tile - 1, stride) | fork_at (tile + 1, stride)
            | fork_at (tile - stride, stride) | fork_at (tile + stride, stride));
}

/* Whether the step from @tile to the one @ahead is corridor: both tiles are open, and they are not
 * a side of an open 2x2 square. @aside is the offset along the other axis. */
static inline guint8
corridor_step (const guint8 *tile, ptrdiff_t ahead, ptrdiff_t aside)
{
  guint8 wide = (tile[aside] & tile[aside + ahead]) | (tile[-aside] & tile[ahead - aside]);
  return tile[0] & tile[ahead] & ~wide & 1;
}

static inline guint8
steps_at (const guint8 *tile, ptrdiff_t stride)
{
  return corridor_step (tile, 1, stride) + corridor_step (tile, stride, 1);
}

/* How many straight runs begin at @tile, going east or south: a corridor step with none just before
 * it. A run goes on through junctions. */
static inline guint8
runs_at (const guint8 *tile, ptrdiff_t stride)
{
  return (corridor_step (tile, 1, stride) & ~corridor_step (tile - 1, 1, stride))
         + (corridor_step (tile, stride, 1) & ~corridor_step (tile - stride, stride, 1));
}

/* Always inlined, so that @score is too. */
G_ALWAYS_INLINE static inline bool
add_up (const MwSurvey *survey, TileScore score, double *total)
{
  const MwMap *map = survey->map;
  const ptrdiff_t width = map->width, stride = map->stride;
  for (int y = 0; y < map->height; y++) {
    if (mw_survey_cancelled (survey))
      return false;
    const guint8 *row = mw_map_row (map, y);
    guint16 sum = 0;
    for (ptrdiff_t x = 0; x < width; x++)
      sum += score (row + x, stride);
    *total += sum;
  }
  return true;
}

G_ALWAYS_INLINE static inline bool
count_if_wanted (const MwSurvey *survey, MwMetric metric, TileScore score)
{
  return !mw_survey_wants (survey, metric) || add_up (survey, score, &survey->values[metric]);
}

/* Looking tiles up in a table is slow, so a quick count first shows whether any can be a door. */
static bool
count_doors (const MwSurvey *survey)
{
  double unusual = 0;
  return !mw_survey_wants (survey, MW_METRIC_DOORS)
         || (add_up (survey, unusual_at, &unusual)
             && (unusual == 0 || add_up (survey, door_at, &survey->values[MW_METRIC_DOORS])));
}

/* The start is never a stub: the walker's pruning leaves it, however short its corridor. */
static bool
count_stubs (const MwSurvey *survey)
{
  const MwMap *map = survey->map;
  if (!mw_survey_wants (survey, MW_METRIC_STUBS))
    return true;
  survey->values[MW_METRIC_STUBS] -= stub_at (map->tiles + map->start, map->stride);
  return add_up (survey, stub_at, &survey->values[MW_METRIC_STUBS]);
}

static bool
measure_mean_run (const MwSurvey *survey)
{
  if (!mw_survey_wants (survey, MW_METRIC_MEAN_RUN))
    return true;
  double steps = 0, runs = 0;
  if (!add_up (survey, steps_at, &steps) || !add_up (survey, runs_at, &runs))
    return false;
  survey->values[MW_METRIC_MEAN_RUN] = runs > 0 ? steps / runs : 0;
  return true;
}

bool
mw_survey_counts (const MwSurvey *survey)
{
  return count_if_wanted (survey, MW_METRIC_OPEN_TILES, open_at) && count_doors (survey)
         && count_if_wanted (survey, MW_METRIC_DEAD_ENDS, dead_end_at)
         && count_if_wanted (survey, MW_METRIC_JUNCTIONS, mw_junction_at) && count_stubs (survey)
         && measure_mean_run (survey);
}
