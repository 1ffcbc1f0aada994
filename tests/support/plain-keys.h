/* A plain search over every pair of a place and the keys held, to check locks against. It reads the
 * map's characters, and none of its tables or lists. */
#pragma once

#include "map/map.h"

typedef struct {
  guint lost_keys; /* those that cannot be picked up */
  bool no_secrets; /* secret doors are wall */
} PlainRules;

typedef struct {
  int length;     /* of the shortest way to the goal, or -1 */
  guint keys;     /* all that can be picked up */
  bool stranding; /* from some state that can be reached, the goal cannot */
} PlainOutcome;

PlainOutcome plain_play (const MwMap *map, PlainRules rules);

/* That the goal can be reached without secrets, each of @count keys is needed,
 * nothing strands the player, and the solution is a shortest walk that obeys the locks. */
void check_locks (const MwMap *map, int count);

int count_keys (const MwMap *map);
