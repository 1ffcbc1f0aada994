/* The hatching round an inked map. It repeats every few tiles, so that a tile's share of it depends
 * only on its phase (its place in the pattern) and on which of its eight neighbours are floor. */
#pragma once

#include "map/around.h"

#include <cairo.h>

enum { MW_HATCH_PERIOD = 5 };

static inline int
mw_hatch_phase (int x, int y)
{
  return y % MW_HATCH_PERIOD * MW_HATCH_PERIOD + x % MW_HATCH_PERIOD;
}

/* A fixed number from -1 to 1 for each @key, for the unsteadiness of a hand. */
double mw_hatch_jitter (int key);

/* Adds the strokes in the unit square to the path. @floors is a mask of neighbours. */
void mw_hatch_add (cairo_t *cr, int phase, guint floors);
