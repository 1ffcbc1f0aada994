/* The passes that generators share. A generator lists those that make sense for it, in this order.
 */
#pragma once

#include "generate/build.h"

/* shape: cuts the maze to a built-in outline, or to the design's mask. */
extern const MwPass mw_shape_pass;

/* symmetry: it follows the shape, and needs the maze as it was before that, which the first of
 * these keeps. */
extern const MwPass mw_before_symmetry_pass, mw_symmetry_pass;

/* rooms, room-min and room-max: walled rooms, stamped on the maze and joined to it. */
extern const MwPass mw_rooms_pass;

/* prune: fills in the dead ends that are one step long. */
extern const MwPass mw_prune_pass;

/* braid: opens a share of the dead ends into loops. */
extern const MwPass mw_braid_pass;

/* The same at once. The pass leaves it to a detour or a visit of the rooms, if there is one. */
bool mw_braid (MwBuild *build);

/* How many tiles to dig from the dead end @end toward @way to meet a path tidily; 0 if that cannot
 * be done. */
int mw_measure_tunnel (const MwMap *map, MwPos end, MwDirection way);

/* start: natural, centre, corner or longest. In a dungeon it lands on room floor. */
extern const MwPass mw_start_pass;

/* start-x, start-y, goal-x and goal-y. In a maze any open tile may hold them, elsewhere room floor.
 */
extern const MwPass mw_places_pass;

/* entrances, entrance, exit and how far along: start and goal become openings in the outer wall. */
extern const MwPass mw_entrances_pass;

/* The same for a maze with a hub: they are on by default, and the exit is the hub. */
extern const MwPass mw_hub_entrances_pass;

/* Their parameters alone, on by default, for a generator that opens the entrances itself. */
extern const MwPass mw_own_entrances_pass;

/* visit-rooms: the solution passes through every room. It needs the start and goal settled. */
extern const MwPass mw_visit_pass;

/* trails: fewer and deeper dead ends, off a solution that stays as it is. */
extern const MwPass mw_trails_pass;

/* detour: a longer solution, in a lattice maze or a cell maze. */
extern const MwPass mw_detour_pass;

/* sparse: fills in a share of the dead-end corridor. It needs the start and goal settled. */
extern const MwPass mw_sparse_pass;

/* keys: gates across the solution, and their keys. It needs every wall settled. */
extern const MwPass mw_keys_pass;

/* The same for a map that has been edited since, and had its gates and keys taken up. */
bool mw_lay_locks (MwBuild *build);

/* Whether the parameter @name has an effect, given the others. */
static inline bool
mw_build_uses (const MwBuild *build, const char *name)
{
  return mw_recipe_uses (build->recipe, mw_generator_find_param (build->recipe->generator, name));
}

/* The list for a maze that needs nothing between them. */
extern const MwPass *const mw_maze_passes[];
