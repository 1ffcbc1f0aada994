/* A maze as a graph: cells, the walls between them, and which of those are open. The methods that
 * need no more than that are written once, in this folder, and serve every grid.
 *
 * A cell has numbered sides, and sets of them are masks. Both cells of a wall note it alike.
 */
#pragma once

#include "generate/build.h"
#include "map/cells/mesh.h"

typedef struct MwGraph MwGraph;

struct MwGraph {
  MwBuild *build;
  int size; /* cells are numbered below this; one that is no part of the maze has no `walls` */
  int stride, step[4]; /* of the square lattice */
  const MwMesh *mesh;  /* of any other grid, with its `forms` and `form_of`; else NULL */
  const MwCellForm *forms;
  const guint16 *form_of;
  guint8 *walls; /* by cell: the sides that are open, or may be opened */
  guint8 *open;  /* with a mesh it is the map's own */
  guint8 *fixed; /* the open sides that may not be closed */
  /* Optional: told of each wall that opens or closes. */
  void (*changed) (const MwGraph *graph, int cell, int side, bool open);
};

void mw_graph_clear (MwGraph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwGraph, mw_graph_clear)

static inline const MwCellForm *
mw_graph_form (const MwGraph *graph, int cell)
{
  return &graph->forms[graph->form_of[cell]];
}

/* The cell beyond @side. */
static inline int
mw_graph_next (const MwGraph *graph, int cell, int side)
{
  return cell + (graph->mesh ? mw_graph_form (graph, cell)->step[side] : graph->step[side]);
}

/* The side by which that cell leads back. */
static inline int
mw_graph_back (const MwGraph *graph, int cell, int side)
{
  return graph->mesh ? mw_graph_form (graph, cell)->back[side] : side ^ 2;
}

/* The sides by which a corridor that has come in by @side goes straight on. Among rings that is
 * always along the ring: long spokes would lead straight to the goal. */
static inline unsigned
mw_graph_ahead (const MwGraph *graph, int cell, int side)
{
  if (!graph->mesh)
    return 1U << (side ^ 2);
  const MwCellForm *form = mw_graph_form (graph, cell);
  if (!graph->mesh->zigzag)
    return form->around ? form->around & ~(1U << side) : form->ahead[side];
  unsigned before = graph->open[mw_graph_next (graph, cell, side)] & ~(1U << side);
  return before ? before : 1U << (side + 1) % 3;
}

/* Those by which it bends. */
static inline unsigned
mw_graph_bends (const MwGraph *graph, int cell, int side)
{
  return graph->mesh && !graph->mesh->zigzag ? mw_graph_form (graph, cell)->bends[side]
                                             : ~mw_graph_ahead (graph, cell, side);
}

/* The sides that lead to cells of higher numbers. Going through these meets each wall once. */
static inline unsigned
mw_graph_onward (const MwGraph *graph, int cell)
{
  return graph->mesh ? mw_graph_form (graph, cell)->onward : 1U << MW_EAST | 1U << MW_SOUTH;
}

/* A hash of the cell's column and row, which stays the same when the grid grows. Its bytes, from
 * the lowest, are the priorities of its onward walls, by side. The top two are for the cell. */
static inline guint64
mw_graph_hash (const MwGraph *graph, const MwRandom *random, int cell)
{
  if (graph->mesh)
    return mw_random_at (random, graph->mesh->places[cell]);
  return mw_random_at (random, (guint64) (cell / graph->stride) << 32 | cell % graph->stride);
}

/* Sets or clears a wall's bits in @layer, at both of its cells. */
static inline void
mw_graph_note (const MwGraph *graph, guint8 *layer, int cell, int side, bool set)
{
  int next = mw_graph_next (graph, cell, side), back = mw_graph_back (graph, cell, side);
  layer[cell] = (layer[cell] & ~(1U << side)) | set << side;
  layer[next] = (layer[next] & ~(1U << back)) | set << back;
}

/* Opens a wall, or closes a passage. */
static inline void
mw_graph_toggle (const MwGraph *graph, int cell, int side)
{
  graph->open[cell] ^= 1U << side;
  graph->open[mw_graph_next (graph, cell, side)] ^= 1U << mw_graph_back (graph, cell, side);
  if (G_UNLIKELY (graph->changed))
    graph->changed (graph, cell, side, graph->open[cell] >> side & 1);
}

/* Says whether a wall may be opened. */
static inline void
mw_graph_set_wall (const MwGraph *graph, int cell, int side, bool may_open)
{
  mw_graph_note (graph, graph->walls, cell, side, may_open);
}

/* A wall as one number. */
typedef guint32 MwWall;
#define MW_WALL(cell, side) ((MwWall) (cell) << 3 | (side))
#define MW_WALL_CELL(wall) ((int) ((wall) >> 3))
#define MW_WALL_SIDE(wall) ((int) ((wall) &7))

/* The walls on the onward @sides of each cell, in order of their priority in mw_graph_hash(). For
 * g_free(); NULL with the build's error set. */
MwWall *mw_graph_sort_walls (const MwGraph *graph, const MwRandom *random, const guint8 *sides,
                             int *count);

/* The one repair: makes the passages a spanning tree that keeps as many of them as it can, and the
 * fixed ones always. Loops among those stay, and so do parts that no wall joins. */
bool mw_graph_span (const MwGraph *graph, const MwRandom *random);

/* morph.c: carves a graph that has no passages, by the build's `forward`, `turn` and `grain`. */
bool mw_graph_morph (const MwGraph *graph, const MwRandom *random);

/* Further fields follow as designators. */
#define MW_GRAIN_PARAM(...)                                                                        \
  MW_INT (                                                                                         \
    "grain", N_ ("Grain"), N_ ("Corridors"), -100, 100, 0,                                         \
    N_ ("Below 0 passages run upright, and above 0 level; in a round maze, spokes and rings"),     \
    .folded = true, .added = true, __VA_ARGS__)

/* classics.c: each carves a connected graph that has no passages. */
bool mw_graph_backtrack (const MwGraph *graph, MwRandom random);
bool mw_graph_prim (const MwGraph *graph, MwRandom random);
bool mw_graph_wilson (const MwGraph *graph, MwRandom random);

/* detour.c: makes the way between two cells of a tree longer, by @percent of what it lacks to be
 * @aim moves long. With @keep_rooms it still passes each cell with a fixed passage that it did.
 * @reached is set to the percentage that it got to. */
bool mw_graph_detour (const MwGraph *graph, int start, int goal, int aim, int percent,
                      bool keep_rooms, int *reached);
