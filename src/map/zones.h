/* The zones of a map with locks: the stretches of ground between its gates. Once they are known,
 * what can be reached with which keys is found without another flood. */
#pragma once

#include "core/union-find.h"
#include "map/map.h"

typedef struct {
  const MwMap *map;
  int *of;   /* a layer: each open tile's zone, from 1. A gate is a zone by itself; wall is 0 */
  int count; /* of the zones, plus one */
  MwSets joined;
} MwZones;

void mw_zones_clear (MwZones *zones);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwZones, mw_zones_clear)

/* For a map of tiles whose locks are indexed. Clear them even after a failure. */
bool mw_zones_find (MwZones *zones, const MwMap *map, GCancellable *cancellable, GError **error);

/* Sets out from the start, and picks up every key that it can but those of @spurned. Returns the
 * keys that it then holds. */
guint mw_zones_explore (MwZones *zones, guint spurned);

/* Whether the last exploration came to @pos. */
bool mw_zones_reached (const MwZones *zones, MwPos pos);

/* How the locks of a map stand. All but the first are masks of locks. */
typedef struct {
  bool solvable;
  guint keyless, out_of_reach; /* it has no key, or one that cannot be fetched */
  guint needless;              /* the goal can be reached without its key */
} MwLockSurvey;

bool mw_locks_survey (const MwMap *map, MwLockSurvey *survey, GCancellable *cancellable,
                      GError **error);

/* The first gate of @lock in reading order, or MW_NOWHERE. */
MwPos mw_locks_first_gate (const MwMap *map, int lock);
