/* The measurers behind metrics.h. Each fills the values named with it, in time linear in the map's
 * size, and fails only when cancelled or out of memory. */
#pragma once

#include "measure/metrics.h"

typedef struct {
  const MwMap *map;
  guint wanted;
  double *values; /* by MwMetric */
  GCancellable *cancellable;
  GError **error;
} MwSurvey;

static inline bool
mw_survey_wants (const MwSurvey *survey, MwMetric metric)
{
  return survey->wanted & MW_METRIC_BIT (metric);
}

static inline bool
mw_survey_cancelled (const MwSurvey *survey)
{
  return g_cancellable_set_error_if_cancelled (survey->cancellable, survey->error);
}

/* These take a pointer into `tiles` and have no branch, so that loops over them vectorise.
 */
static inline guint8
mw_exits_at (const guint8 *tile, ptrdiff_t stride)
{
  return (tile[-1] & 1) + (tile[1] & 1) + (tile[-stride] & 1) + (tile[stride] & 1);
}

/* Whether the 2x2 square with @tile at its top left is all open. */
static inline guint8
mw_square_at (const guint8 *tile, ptrdiff_t stride)
{
  return tile[0] & tile[1] & tile[stride] & tile[stride + 1] & 1;
}

static inline guint8
mw_junction_at (const guint8 *tile, ptrdiff_t stride)
{
  guint8 in_square = mw_square_at (tile, stride) | mw_square_at (tile - 1, stride)
                     | mw_square_at (tile - stride, stride)
                     | mw_square_at (tile - stride - 1, stride);
  return tile[0] & (mw_exits_at (tile, stride) >= 3) & (in_square ^ 1);
}

/* open_tiles, dead_ends, junctions, stubs, mean_run and doors. */
bool mw_survey_counts (const MwSurvey *survey);

/* components and loops. */
bool mw_survey_regions (const MwSurvey *survey);

/* What those two give, for a cell maze. */
bool mw_survey_cells (const MwSurvey *survey);

/* solution_length, decisions, difficulty and turns. */
bool mw_survey_solution (const MwSurvey *survey);

bool mw_survey_effort (const MwSurvey *survey);
