#include "measure/metrics.h"

#include "measure/survey.h"

static const MwMetricInfo infos[MW_METRIC_COUNT] = {
  [MW_METRIC_OPEN_TILES] = { "open_tiles", N_ ("Open tiles"), N_ ("Tiles that can be walked on"),
                             .whole = true },
  [MW_METRIC_COMPONENTS] = { "components", N_ ("Separate parts"),
                             N_ ("Open areas with no way from one to another"), .whole = true },
  [MW_METRIC_SOLUTION_LENGTH] = { "solution_length", N_ ("Solution length"),
                                  N_ ("Fewest steps from start to goal; -1 if there is no way"),
                                  .whole = true },
  [MW_METRIC_FARTHEST_DISTANCE] = { "farthest_distance", N_ ("Farthest distance"),
                                    N_ ("Steps to the tile that is farthest from the start"),
                                    .whole = true },
  [MW_METRIC_DEAD_ENDS] = { "dead_ends", N_ ("Dead ends"), N_ ("Open tiles with a single way out"),
                            .whole = true },
  [MW_METRIC_JUNCTIONS] = { "junctions", N_ ("Junctions"),
                            N_ ("Corridor tiles where three or more ways meet"), .whole = true },
  [MW_METRIC_STUBS] = { "stubs", N_ ("Stubs"), N_ ("Dead ends only one step deep, the start aside"),
                        .whole = true },
  [MW_METRIC_LOOPS] = { "loops", N_ ("Loops"), N_ ("Islands of wall with a way all round them"),
                        .whole = true },
  [MW_METRIC_MEAN_RUN] = { "mean_run", N_ ("Mean run"),
                           N_ ("Average steps in a straight stretch of corridor"), .whole = false },
  [MW_METRIC_DECISIONS] = { "decisions", N_ ("Decisions"),
                            N_ ("Junctions on the way from start to goal"), .whole = true },
  [MW_METRIC_ROOMS_PLACED] = { "rooms_placed", N_ ("Rooms"),
                               N_ ("Rooms that found a place on the map"), .whole = true,
                               .tiles_only = true },
  [MW_METRIC_DOORS] = { "doors", N_ ("Doors"), N_ ("Doors and doorways of every kind"),
                        .whole = true, .tiles_only = true },
  [MW_METRIC_DIFFICULTY] = { "difficulty", N_ ("Difficulty"),
                             N_ ("Sum of log2 (1 + depth) over the solution’s wrong turns"),
                             .whole = false },
  [MW_METRIC_TURNS] = { "turns", N_ ("Turns"), N_ ("Changes of direction on the solution"),
                        .whole = true },
  [MW_METRIC_EFFORT] = { "effort", N_ ("Effort"),
                         N_ ("Tiles reached by a solver that always heads for the goal"),
                         .whole = true },
};

const MwMetricInfo *
mw_metric_info (MwMetric metric)
{
  return &infos[metric];
}

bool
mw_metrics_measure (const MwMap *map, guint wanted, MwMetrics *metrics, GCancellable *cancellable,
                    GError **error)
{
  *metrics = (MwMetrics){ 0 };
  metrics->values[MW_METRIC_FARTHEST_DISTANCE] = map->farthest_distance;
  metrics->values[MW_METRIC_ROOMS_PLACED] = map->rooms->len;
  const MwSurvey survey = { map, wanted, metrics->values, cancellable, error };
  bool counted = map->cells ? mw_survey_cells (&survey)
                            : mw_survey_counts (&survey) && mw_survey_regions (&survey);
  return counted && mw_survey_solution (&survey) && mw_survey_effort (&survey);
}
