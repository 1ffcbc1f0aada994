/* The order in which to fetch keys, for the shortest way between two tiles of a map with locks. */
#pragma once

#include "map/map.h"

/* A part of the way, walked with the keys @held. */
typedef struct {
  MwPos from, to;
  guint held;
} MwLeg;

typedef struct {
  double length; /* -1 when there is no way */
  MwLeg legs[MW_LOCK_COUNT + 1];
  int leg_count;
  guint within_reach; /* when there is no way: every key that can be had */
} MwErrand;

/* With @diagonal, steps are counted as in measure/diagonal.h. Fails only when cancelled or out of
 * memory. */
bool mw_errand_plan (const MwMap *map, MwPos from, MwPos to, guint held, bool diagonal,
                     MwErrand *errand, GCancellable *cancellable, GError **error);

/* Makes @copy, a copy of @map, what one who has the keys @held can walk: other gates are wall. */
void mw_errand_shut_gates (MwMap *copy, const MwMap *map, guint held);
