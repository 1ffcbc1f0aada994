/* The smoothed outline of a map's mask, as closed loops that have the shape on their right. */
#pragma once

#include "render/drawing/vec.h"

/* The points of a loop lie `step` apart, so a place on it is a number of steps from its first. */
typedef struct {
  int first, count;
} MwLoop;

typedef struct {
  double step;
  GArray *points; /* MwVec */
  GArray *loops;  /* MwLoop */
} MwContour;

/* Details finer than about half of @pitch may be smoothed away. */
MwContour mw_contour_trace (const MwMap *map, double pitch);
void mw_contour_clear (MwContour *contour);

/* @along may be any number: it goes round. */
MwVec mw_contour_point (const MwContour *contour, MwLoop loop, double along);

/* The direction there, of length 1. */
MwVec mw_contour_heading (const MwContour *contour, MwLoop loop, double along);
