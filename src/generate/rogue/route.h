/* One corridor of a rogue level: a door and a few straight legs, dug only if it ends well. */
#pragma once

#include "generate/build.h"

typedef struct {
  const MwRoom *room; /* that starts it */
  int x, y;           /* of its door */
  /* Rooms from this row down and not left of `room` are not joined yet, and may not be entered. */
  int unjoined_row;
  bool tidy; /* refuse what is legal but ugly: stubs, clumps, doors that touch at a corner */
  int count;
  struct {
    MwDirection way;
    int length;
  } legs[6];
} MwRogueRoute;

/* Adds a leg, unless it is empty. A negative @length goes the other way. */
void mw_rogue_route_add (MwRogueRoute *route, MwDirection way, int length);

/* Follows the legs until they meet a corridor, or another room's wall head on, and digs that far.
 * False, with nothing changed, if they run out or break a rule first. */
bool mw_rogue_route_dig (const MwRogueRoute *route, MwBuild *build);
