/* The metrics worked out the slow and obvious way, to check the fast ones against. */
#pragma once

#include "measure/metrics.h"

enum { PLAIN_MAX_SIDE = 48 };

/* Sets the map's farthest tile too. Decisions and difficulty depend on which shortest path is
 * taken, so they hold only if it returns true: there is at most one. */
bool plain_measure (MwMap *map, MwMetrics *metrics);
