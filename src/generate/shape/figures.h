/* The built-in shapes of data/shapes.ini. The first, the rectangle, has no mask. */
#pragma once

#include "map/mask.h"

enum { MW_SHAPE_COUNT = 14 };
extern const char *const mw_shape_names[MW_SHAPE_COUNT + 1];

/* Borrowed, for ever. */
const MwMask *mw_shape_mask (int shape);
