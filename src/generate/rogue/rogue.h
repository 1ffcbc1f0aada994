/* The stages of the rogue generator, and the plan that they share.
 *
 * The map is cut into bands, top to bottom, and each band into slots of one room. The last row of
 * a band and the last column of a slot stay rock. So rooms cannot touch, as many fit as in any
 * other arrangement, and a corridor always has a way from a room to the next.
 */
#pragma once

#include "generate/build.h"

typedef struct {
  int first, count; /* its rooms, left to right, in the map's `rooms` */
  int top;          /* its first row */
} MwRogueBand;

typedef struct {
  int count;
  MwRogueBand bands[];
} MwRoguePlan;

/* The tiles that a room of @floor tiles takes along one axis: two walls and the rock after it. */
static inline int
mw_rogue_span (int floor)
{
  return floor + 3;
}

/* How many such rooms fit along a @side of the map. The last needs no rock after it. */
static inline int
mw_rogue_fit (int side, int floor)
{
  return (side + 1) / mw_rogue_span (floor);
}

/* Draws the rooms and sets the start. The plan is for g_free(); NULL on failure. */
MwRoguePlan *mw_rogue_place_rooms (MwBuild *build);

/* Gives every room its doors, and joins them all. */
bool mw_rogue_dig_corridors (MwBuild *build, const MwRoguePlan *plan);
