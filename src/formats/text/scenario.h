/* Moving AI's .scen files: a list of trips to make on one map. */
#pragma once

#include "map/map.h"

typedef struct {
  MwPos from, to; /* open tiles */
  int line;       /* in the file, from 1 */
} MwTrip;

/* The MwTrips in the file's order, at least one. An error's message gives the line. */
GArray *mw_scenario_read (GBytes *bytes, const MwMap *map, GError **error);
