#include "views/chart/tally.h"

#include <math.h>

enum { LEAST_BINS = 7, COARSEST_GRAIN = 4 };

typedef struct {
  double least, most;
  int grain; /* a number that divides the gap between any two values */
  bool ruled_out[COARSEST_GRAIN + 1];
} Spread;

double
mw_round_step (double step)
{
  double power = pow (10, floor (log10 (step))), digit = step / power - 1e-9;
  return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

int
mw_bins_find (const MwBins *bins, double value)
{
  double bin = floor ((value - bins->low) / bins->step + 1e-9);
  return (int) CLAMP (bin, 0, bins->count - 1);
}

static void
spread_to (Spread *spread, double value)
{
  for (int grain = 2; grain <= COARSEST_GRAIN && isfinite (spread->least); grain++)
    spread->ruled_out[grain] |= (int) (value - spread->least) % grain != 0;
  spread->least = MIN (spread->least, value);
  spread->most = MAX (spread->most, value);
}

/* A way through a lattice has an even length, so bins of 1 or 5 steps would look like a comb. */
static Spread
find_spread (const MwChart *chart, const int *totals, MwMetric metric)
{
  Spread spread = { .least = INFINITY, .most = -INFINITY };
  for (int series = 0; series < MW_CHART_SERIES; series++)
    for (int row = 0; row < totals[series]; row++)
      spread_to (&spread, mw_sample_metrics (chart->samples[series], row)->values[metric]);
  if (chart->current)
    spread_to (&spread, chart->current->values[metric]);
  if (isinf (spread.least))
    spread.least = spread.most = 0;
  spread.grain = spread.least < spread.most ? COARSEST_GRAIN : 1;
  while (spread.ruled_out[spread.grain])
    spread.grain--;
  return spread;
}

/* Grains in a bin: 1 or an even number, since some metrics only lean to even values. */
static double
round_grains (double grains)
{
  static const double digits[] = { 2, 4, 6, 10 };
  if (grains <= 1)
    return 1;
  double power = pow (10, floor (log10 (grains)));
  if (power > 1 && grains <= power)
    return power;
  size_t i = 0;
  while (i + 1 < G_N_ELEMENTS (digits) && digits[i] * power < grains)
    i++;
  return digits[i] * power;
}

static MwBins
choose_bins (const MwChart *chart, const int *totals, MwMetric metric, int most_bins)
{
  Spread spread = find_spread (chart, totals, metric);
  double finest = (spread.most - spread.least) / (most_bins - 2);
  MwBins bins = { 0 };
  if (mw_metric_info (metric)->whole) {
    bins.grain = spread.grain;
    bins.step = bins.grain * round_grains (finest / bins.grain);
    double offset = spread.least - floor (spread.least / bins.grain) * bins.grain;
    bins.low = floor (spread.least / bins.step) * bins.step + offset - bins.grain / 2;
  } else {
    bins.step = mw_round_step (finest > 1e-6 ? finest : MAX (spread.most, 1) / 100);
    bins.low = floor (spread.least / bins.step) * bins.step;
  }
  bins.count = (int) ((spread.most - bins.low) / bins.step + 1e-9) + 1;

  /* Empty bins around a lone bar, but none below zero. */
  int lacking = MAX (LEAST_BINS - bins.count, 0);
  int room_below = (int) MAX ((bins.low + bins.grain / 2) / bins.step, 0);
  bins.low -= MIN (lacking / 2, room_below) * bins.step;
  bins.count += lacking;
  return bins;
}

void
mw_tally_count (MwTally *tally, const MwChart *chart)
{
  *tally = (MwTally){ .y = { .count = 1, .step = 1 } };
  for (int series = 0; series < MW_CHART_SERIES; series++)
    tally->totals[series] = mw_sample_count (chart->samples[series]);
  bool dense = chart->kind == MW_CHART_DENSITY;
  double fitting = (dense ? 3.2 : 4.6) * cbrt (MAX (tally->totals[0], tally->totals[1]));
  int most_bins = (int) CLAMP (fitting, 2 * LEAST_BINS, MW_MOST_BINS);
  tally->x = choose_bins (chart, tally->totals, chart->x, most_bins);
  if (dense)
    tally->y = choose_bins (chart, tally->totals, chart->y, most_bins * 3 / 4);

  for (int series = 0; series < MW_CHART_SERIES; series++)
    for (int row = 0; row < tally->totals[series]; row++) {
      const double *values = mw_sample_metrics (chart->samples[series], row)->values;
      int x = mw_bins_find (&tally->x, values[chart->x]);
      int y = dense ? mw_bins_find (&tally->y, values[chart->y]) : 0;
      tally->counts[series][x][y]++;
      tally->peak = fmax (tally->peak, mw_tally_share (tally, series, x, y));
    }
}
