/* Points and directions in the plane as complex numbers, which C can add and scale. */
#pragma once

#include "map/cells/mesh.h"

#include <complex.h>
#include <math.h>

typedef double complex MwVec;

static inline MwVec
mw_vec (double x, double y)
{
  return __builtin_complex (x, y);
}

static inline MwVec
mw_vec_of (MwMapPoint point)
{
  return mw_vec (point.x, point.y);
}

static inline MwMapPoint
mw_point_of (MwVec vec)
{
  return (MwMapPoint){ creal (vec), cimag (vec) };
}

static inline double
mw_vec_dot (MwVec a, MwVec b)
{
  return creal (a) * creal (b) + cimag (a) * cimag (b);
}

static inline double
mw_vec_length (MwVec vec)
{
  return sqrt (mw_vec_dot (vec, vec));
}

static inline MwVec
mw_vec_unit (MwVec vec)
{
  return vec / (mw_vec_length (vec) + 1e-12);
}

/* A quarter turn to the right, with y downward. */
static inline MwVec
mw_vec_right (MwVec vec)
{
  return mw_vec (-cimag (vec), creal (vec));
}

static inline MwVec
mw_vec_between (MwVec from, MwVec to, double part)
{
  return from * (1 - part) + to * part;
}
