/* The backtracker, Prim's and Wilson's algorithms for any graph. Kruskal's is mw_graph_span(). The
 * square lattice has faster ones of its own in generate/lattice/, whose maps are frozen. */
#include "generate/graph/graph.h"

static int
first_cell (const MwGraph *graph)
{
  int cell = 0;
  while (!graph->walls[cell])
    cell++;
  return cell;
}

static inline int
draw_side (MwRandom *random, unsigned sides)
{
  for (int skipped = mw_random_below (random, __builtin_popcount (sides)); skipped > 0; skipped--)
    sides &= sides - 1;
  return __builtin_ctz (sides);
}

/* The sides of @cell beyond which there is no passage yet. */
static inline unsigned
sides_to_fresh (const MwGraph *graph, int cell)
{
  unsigned fresh = 0;
  MW_EACH_SIDE (side, graph->walls[cell])
    fresh |= (graph->open[mw_graph_next (graph, cell, (int) side)] == 0) << side;
  return fresh;
}

static inline bool
goes_on (const MwGraph *graph, guint64 steps, int carved)
{
  return G_LIKELY (steps % MW_BUILD_STRIDE != 0)
         || mw_build_progress (graph->build, carved, graph->size);
}

/* Digs on at random for as long as it can, and then goes back the way it came until it can again.
 */
bool
mw_graph_backtrack (const MwGraph *graph, MwRandom random)
{
  g_autofree guint8 *came = mw_alloc_raw (graph->size, 1, graph->build->error);
  int root = first_cell (graph), cell = root, carved = 0;
  for (guint64 steps = 1; came && goes_on (graph, steps, carved); steps++) {
    unsigned fresh = sides_to_fresh (graph, cell);
    if (!fresh && cell == root)
      return true;
    int side = fresh ? draw_side (&random, fresh) : came[cell];
    int next = mw_graph_next (graph, cell, side);
    if (fresh) {
      mw_graph_toggle (graph, cell, side);
      came[next] = mw_graph_back (graph, cell, side);
      carved++;
    }
    cell = next;
  }
  return false;
}

enum { UNSEEN, WAITING, CARVED };

/* Takes any of the cells that lie beside the maze, and joins it to any neighbour in the maze. */
bool
mw_graph_prim (const MwGraph *graph, MwRandom random)
{
  g_autofree guint8 *states = mw_alloc (graph->size, 1, graph->build->error);
  g_autofree int *waiting =
    states ? mw_alloc_raw (graph->size, sizeof *waiting, graph->build->error) : NULL;
  if (!waiting)
    return false;
  waiting[0] = first_cell (graph);
  for (int count = 1, carved = 1; count > 0; carved++) {
    int index = mw_random_below (&random, count), cell = waiting[index];
    waiting[index] = waiting[--count];
    states[cell] = CARVED;
    unsigned to_maze = 0;
    MW_EACH_SIDE (side, graph->walls[cell]) {
      int next = mw_graph_next (graph, cell, (int) side);
      to_maze |= (states[next] == CARVED) << side;
      if (states[next] == UNSEEN) {
        states[next] = WAITING;
        waiting[count++] = next;
      }
    }
    if (to_maze)
      mw_graph_toggle (graph, cell, draw_side (&random, to_maze));
    if (!goes_on (graph, carved, carved))
      return false;
  }
  return true;
}

/* From each cell that is not in the maze yet, walks at random until it meets the maze. Each cell
 * remembers only the side by which it was last left, so following those gives the walk without its
 * loops, and that is dug. Every spanning tree is equally likely. */
bool
mw_graph_wilson (const MwGraph *graph, MwRandom random)
{
  enum { IN_MAZE = 0xff };
  g_autofree guint8 *left_by = mw_alloc (graph->size, 1, graph->build->error);
  if (!left_by)
    return false;
  int root = graph->mesh && graph->mesh->flat ? graph->size / 4 : graph->size / 2;
  while (!graph->walls[root])
    root = (root + 1) % graph->size;
  left_by[root] = IN_MAZE;
  guint64 steps = 0;
  for (int first = 0, carved = 0; first < graph->size; first++) {
    if (!graph->walls[first])
      continue;
    for (int cell = first; left_by[cell] != IN_MAZE;) {
      left_by[cell] = draw_side (&random, graph->walls[cell]);
      cell = mw_graph_next (graph, cell, left_by[cell]);
      if (!goes_on (graph, ++steps, carved))
        return false;
    }
    for (int cell = first; left_by[cell] != IN_MAZE; carved++) {
      int side = left_by[cell];
      left_by[cell] = IN_MAZE;
      mw_graph_toggle (graph, cell, side);
      cell = mw_graph_next (graph, cell, side);
    }
  }
  return true;
}
