/* The graph of a lattice maze's tile map. Cell (column, row) is tile (2 column + 1, 2 row + 1), and
 * a ring of unused cells lies round them all.
 */
#pragma once

#include "generate/graph/graph.h"

/* A grid of any size with no passage, that tells no watcher. Clear it even after a failure. */
bool mw_graph_init_grid (MwGraph *graph, MwBuild *build, int columns, int rows);

/* Every cell of the build's map, with no passage. Clear it even after a failure. */
bool mw_graph_init_blank (MwGraph *graph, MwBuild *build);

/* Writes all cells and passages of such a graph to the map, which is solid wall. */
void mw_graph_write_tiles (const MwGraph *graph);

/* The cells and passages that the map has. Only plain corridor between plain walls may change, and
 * each change is made on the map too. The start and the goal stay open. */
bool mw_graph_init_from_tiles (MwGraph *graph, MwBuild *build);

/* The cell of that graph which is nearest to the open tile @pos. */
int mw_graph_cell_near (const MwGraph *graph, MwPos pos);
