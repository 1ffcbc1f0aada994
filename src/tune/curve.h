/* What a slider does: the mean of a metric along its range, with the other parameters held. */
#pragma once

#include "tune/batch.h"

enum { MW_CURVE_POINTS = 17 };

/* A plain value. A switch or a choice has a point for each of its values. */
typedef struct {
  int count;
  int values[MW_CURVE_POINTS];   /* rising, from one end of the slider to the other */
  double means[MW_CURVE_POINTS]; /* NAN where the recipe would be refused */
} MwCurve;

/* The curve of the parameter at @index; with @linked, its twin moves with it. It takes some
 * hundreds of maps, fewer of large ones, so ask for one slider after another and show each as it
 * comes. The seed of @design makes no difference. */
bool mw_curve_measure (const MwDesign *design, int index, bool linked, MwMetric metric,
                       const MwWorkOptions *options, MwCurve *curve, GError **error);

/* Widens @low and @high to hold the curve. Start from INFINITY and -INFINITY, and draw all sliders
 * on one scale: then one that does nothing looks flat. */
void mw_curve_extend (const MwCurve *curve, double *low, double *high);

/* Where the slider of the parameter at @index ends. */
int mw_slider_end (const MwRecipe *recipe, int index);
