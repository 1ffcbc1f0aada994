#include "generate/graph/graph.h"

#include "core/union-find.h"

enum { PRIORITIES = 256 };

void
mw_graph_clear (MwGraph *graph)
{
  g_clear_pointer (&graph->walls, g_free);
  if (!graph->mesh)
    g_clear_pointer (&graph->open, g_free);
  g_clear_pointer (&graph->fixed, g_free);
}

/* Gives each wall the next slot of its priority, and writes it there if there is a @list. */
static bool
deal_walls (const MwGraph *graph, const MwRandom *random, const guint8 *sides, int *slots,
            MwWall *list)
{
  for (int cell = 0; cell < graph->size; cell++) {
    unsigned wanted = sides[cell] & mw_graph_onward (graph, cell);
    guint64 hash = wanted ? mw_graph_hash (graph, random, cell) : 0;
    MW_EACH_SIDE (side, wanted) {
      int slot = slots[hash >> 8 * side & 0xff]++;
      if (list)
        list[slot] = MW_WALL (cell, side);
    }
    if (cell % MW_BUILD_STRIDE == 0 && !mw_build_progress (graph->build, 0, 1))
      return false;
  }
  return true;
}

/* A counting sort: one scan sizes the priorities, and a second fills them. Walls of one priority
 * stay in the order of their cells, which a larger grid keeps too. */
MwWall *
mw_graph_sort_walls (const MwGraph *graph, const MwRandom *random, const guint8 *sides, int *count)
{
  int slots[PRIORITIES + 1] = { 0 };
  if (!deal_walls (graph, random, sides, slots + 1, NULL))
    return NULL;
  for (int priority = 0; priority < PRIORITIES; priority++)
    slots[priority + 1] += slots[priority];
  *count = slots[PRIORITIES];
  g_autofree MwWall *list = mw_alloc_raw (*count, sizeof *list, graph->build->error);
  return list && deal_walls (graph, random, sides, slots, list) ? g_steal_pointer (&list) : NULL;
}

/* Joins the cells along the fixed passages and then along the others, and closes each of those that
 * would make a loop. Sets @apart to the walls that still lie between two parts. */
static bool
keep_passages (const MwGraph *graph, MwSets sets, guint8 *apart)
{
  for (int cell = 0; cell < graph->size; cell++)
    MW_EACH_SIDE (side, graph->fixed[cell] & mw_graph_onward (graph, cell))
      mw_sets_join (sets, cell, mw_graph_next (graph, cell, side));
  for (int cell = 0; cell < graph->size; cell++) {
    MW_EACH_SIDE (side, graph->open[cell] & ~graph->fixed[cell] & mw_graph_onward (graph, cell))
      if (!mw_sets_join (sets, cell, mw_graph_next (graph, cell, side)))
        mw_graph_toggle (graph, cell, side);
    if (cell % MW_BUILD_STRIDE == 0 && !mw_build_progress (graph->build, cell, graph->size))
      return false;
  }
  for (int cell = 0; cell < graph->size; cell++)
    MW_EACH_SIDE (side, graph->walls[cell] & ~graph->open[cell] & mw_graph_onward (graph, cell))
      if (mw_sets_find (sets, cell) != mw_sets_find (sets, mw_graph_next (graph, cell, side)))
        apart[cell] |= 1U << side;
  return true;
}

/* Kruskal's algorithm, with the passages that are there coming before any wall. */
bool
mw_graph_span (const MwGraph *graph, const MwRandom *random)
{
  GError **error = graph->build->error;
  g_auto (MwSets) sets = { 0 };
  g_autofree guint8 *apart = mw_alloc (graph->size, 1, error);
  if (!apart || !mw_sets_init (&sets, graph->size, error) || !keep_passages (graph, sets, apart))
    return false;
  int count = 0;
  g_autofree MwWall *walls = mw_graph_sort_walls (graph, random, apart, &count);
  for (int i = 0; walls && i < count; i++) {
    int cell = MW_WALL_CELL (walls[i]), side = MW_WALL_SIDE (walls[i]);
    if (mw_sets_join (sets, cell, mw_graph_next (graph, cell, side)))
      mw_graph_toggle (graph, cell, side);
  }
  return walls != NULL;
}
