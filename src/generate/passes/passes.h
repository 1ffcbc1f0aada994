/* The passes that generators share. A generator lists those that make sense for it, in this order.
 */
#pragma once

#include "generate/build.h"

/* rooms, room-min and room-max: walled rooms, stamped on the maze and joined to it. */
extern const MwPass mw_rooms_pass;

/* prune: fills in the dead ends that are one step long. */
extern const MwPass mw_prune_pass;

/* start-x, start-y, goal-x and goal-y. In a maze any open tile may hold them, elsewhere room floor.
 */
extern const MwPass mw_places_pass;

/* The list for a maze that needs nothing between them. */
extern const MwPass *const mw_maze_passes[];
