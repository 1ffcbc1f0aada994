/* The stages of making a cell maze, in their order. Those that tile maps have too are the
 * `on_cells` of the passes in generate/passes/, and take their parameters. */
#pragma once

#include "generate/graph/graph.h"

/* ground.c: the map for @recipe, without passages. It shares the mesh of @previous if it can. */
MwMap *mw_cells_new_map (const MwRecipe *recipe, const MwMap *previous, GError **error);

/* crossings.c: lays @percent of the crossings that the floor has room for. */
bool mw_cells_cross (MwBuild *build, int percent);

/* carve.c: method, forward, turn and grain. */
extern const MwPass mw_method_pass;

/* ends.c: the start and the goal that a maze has unless another is chosen. */
void mw_cells_place_ends (MwBuild *build);

bool mw_cells_open_entrances (MwBuild *build);

/* The MwEndPlace, and how far along it, that puts an opening nearest to a tile. */
void mw_cells_find_opening (const MwMap *map, int x, int y, int *place, int *percent);

/* braid.c: opens the dead end @cell into a loop, and returns how many dead ends that settles. */
int mw_cells_open_dead_end (const MwGraph *graph, const MwRandom *random, int cell);
