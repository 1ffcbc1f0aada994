/* The graph of a cell maze. */
#pragma once

#include "generate/graph/graph.h"
#include "map/cells/maze.h"

/* The floor and the passages of the build's map, which changes with the graph. The sides of a
 * crossing are fixed. Clear it even after a failure. */
bool mw_graph_init_from_cells (MwGraph *graph, MwBuild *build);

/* Keeps the hub, if there is one, from getting another door. */
void mw_graph_shut_hub (const MwGraph *graph);
