/* Steering in a cell maze: which passage a key takes. A key names a direction on the screen, and
 * takes the open passage nearest to it. Stored games hold the sides that were taken and not the
 * keys, so these rules may change.
 */
#pragma once

#include "map/place.h"

/* A key's way is an MwDirection, for an arrow, or one of these. */
enum { MW_NORTH_EAST = MW_WEST + 1, MW_SOUTH_EAST, MW_SOUTH_WEST, MW_NORTH_WEST, MW_KEY_WAYS };

/* What kind of key press steers. */
typedef enum { MW_STEER_STEP, MW_STEER_RUN, MW_STEER_HELD } MwSteer;

/* The sides that the key @way means in @cell, as a mask. With none it is blocked, and with one it
 * steps. With more it only aims: pass that mask as @aim with the next key, to choose among them. */
unsigned mw_steer (const MwMap *map, MwPos cell, unsigned aim, int way);

/* The side for a key that is held, or -1. If that key made the last step, @came is the side by
 * which it entered, and else -1. It keeps to a ring, and never turns back. */
int mw_steer_held (const MwMap *map, MwPos cell, int came, int way);

/* The open side nearest to @angle, clockwise from north; -1 if all lead away from it. */
int mw_steer_toward (const MwMap *map, MwPos cell, double angle);
