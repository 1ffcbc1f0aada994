/* A point steered through a map: its moves and its trail. It has no clock and draws nothing. */
#pragma once

#include "map/map.h"

typedef struct {
  MwMap *map;
  MwPos pos;
  GArray *trail; /* MwPos: the start, then the place after each move */
  int solved_in; /* the moves it took to reach the goal, or 0 before that */
} MwWalk;

/* At the start of @map, to which it keeps a reference. */
MwWalk *mw_walk_new (MwMap *map);
void mw_walk_free (MwWalk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwWalk, mw_walk_free)

static inline int
mw_walk_moves (const MwWalk *walk)
{
  return (int) walk->trail->len - 1;
}

void mw_walk_restart (MwWalk *walk);

/* One tile toward @way; false, and no move, against a wall. */
bool mw_walk_step (MwWalk *walk, MwDirection way);

/* Whether a run that has just stepped toward *@way goes on, and if so which way. It follows a
 * corridor round its bends and crosses open floor straight. It stops at a junction, a door, a
 * dead end, a wall, the start and the goal. */
bool mw_walk_run_on (const MwWalk *walk, MwDirection *way);
