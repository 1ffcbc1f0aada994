/* A chart's numbers: its bins, and how many maps fall into each. They do not depend on its size. */
#pragma once

#include "views/chart/chart.h"

enum { MW_MOST_BINS = 50 };

typedef struct {
  int count;
  double low, step; /* the first edge, and the distance to the next */
  double grain;     /* the gap between the values that a whole metric takes; 0 for any other */
} MwBins;

typedef struct {
  MwBins x, y;                                             /* a histogram has one bin on y */
  int totals[MW_CHART_SERIES];                             /* the rows that were counted */
  int counts[MW_CHART_SERIES][MW_MOST_BINS][MW_MOST_BINS]; /* by series, x and y */
  double peak; /* the greatest share of its series that any bin holds */
} MwTally;

void mw_tally_count (MwTally *tally, const MwChart *chart);

static inline double
mw_tally_share (const MwTally *tally, int series, int x, int y)
{
  return (double) tally->counts[series][x][y] / MAX (tally->totals[series], 1);
}

/* The bin of @value, or the nearest. */
int mw_bins_find (const MwBins *bins, double value);

static inline double
mw_bins_edge (const MwBins *bins, int bin)
{
  return bins->low + bin * bins->step;
}

/* The least of 1, 2, 5, 10, 20... and 0.5, 0.2... that is not less than @step. */
double mw_round_step (double step);
