/* The crossings of a weave. They are laid before carving, and all four of their passages are open.
 *
 * Each place in turn, by a hash of its own, gets a crossing if it has floor all round, no crossing
 * beside it, and makes no loop with the others. That fills the floor as densely as chance allows.
 * A second hash then keeps the share that was asked for, so a higher share keeps the crossings of a
 * lower one. The floor stays connected: from any cell one can go straight to the outline, and there
 * are no crossings along that.
 */
#include "core/union-find.h"
#include "generate/cells/stages.h"
#include "generate/graph/cells.h"

enum { UPRIGHT = 1 << MW_NORTH | 1 << MW_SOUTH, LEVEL = 1 << MW_EAST | 1 << MW_WEST };

static bool
has_room (const MwGraph *graph, const guint8 *over, int cell)
{
  for (int side = 0; side < 4; side++) {
    int next = mw_graph_next (graph, cell, side);
    if (!(graph->walls[cell] >> side & graph->walls[next] >> (side + 1) % 4 & 1) || over[next])
      return false;
  }
  return true;
}

/* Joins the cells on either side of @cell both ways, unless that would make a loop. */
static bool
join_across (const MwGraph *graph, MwSets sets, int cell)
{
  int roots[4];
  for (int side = 0; side < 4; side++)
    roots[side] = mw_sets_find (sets, mw_graph_next (graph, cell, side));
  if (roots[0] == roots[2] || roots[1] == roots[3]
      || (MIN (roots[0], roots[2]) == MIN (roots[1], roots[3])
          && MAX (roots[0], roots[2]) == MAX (roots[1], roots[3])))
    return false;
  mw_sets_join (sets, roots[0], roots[2]);
  mw_sets_join (sets, roots[1], roots[3]);
  return true;
}

static bool
choose_crossings (MwBuild *build, int percent, guint8 *over)
{
  MwRandom random = mw_build_random (build, "crossings");
  g_auto (MwGraph) graph = { 0 };
  g_auto (MwSets) sets = { 0 };
  if (!mw_graph_init_from_cells (&graph, build) || !mw_sets_init (&sets, graph.size, build->error))
    return false;
  int count = 0; /* a place takes its turn with its wall to the east */
  for (int cell = 0; cell < graph.size; cell++)
    graph.fixed[cell] = graph.walls[cell] & 1U << MW_EAST;
  g_autofree MwWall *turns = mw_graph_sort_walls (&graph, &random, graph.fixed, &count);
  if (!turns)
    return false;
  for (int i = 0; i < count; i++) {
    int cell = MW_WALL_CELL (turns[i]);
    if (has_room (&graph, over, cell) && join_across (&graph, sets, cell))
      over[cell] = mw_graph_hash (&graph, &random, cell) & 1 ? UPRIGHT : LEVEL;
    if (i % MW_BUILD_STRIDE == 0 && !mw_build_progress (build, i, count))
      return false;
  }
  for (int cell = 0; cell < graph.size; cell++)
    if (over[cell] && mw_scale_bits (mw_graph_hash (&graph, &random, cell), 100) >= percent)
      over[cell] = 0;
  return true;
}

bool
mw_cells_cross (MwBuild *build, int percent)
{
  MwMap *map = build->map;
  MwMesh *flat = map->cells->mesh;
  g_autofree guint8 *over = mw_alloc (flat->size, 1, build->error);
  if (!over || !choose_crossings (build, percent, over))
    return false;
  g_autoptr (MwMesh) mesh = mw_mesh_cross (flat, over, build->error);
  MwCellMaze *maze = mesh ? mw_cell_maze_new (mesh, build->error) : NULL;
  if (!maze)
    return false;
  memcpy (maze->ground, map->cells->ground, flat->size);
  mw_cell_maze_free (map->cells);
  map->cells = maze;
  map->size = mesh->size;
  return true;
}
