/* Five ways to solve a map, step by step, for whoever wants to watch or compare them. The quickest
 * way to a shortest path is measure/path.h.
 *
 * Where there are gates, a solver is sent to the keys in the best order and then to the end. Each
 * of those legs is a search of its own, to which a gate is wall unless its key is held.
 */
#pragma once

#include "measure/path.h"

typedef enum {
  MW_SOLVER_BFS,
  MW_SOLVER_DFS,
  MW_SOLVER_ASTAR,
  MW_SOLVER_WALL,
  MW_SOLVER_FILL,
  MW_SOLVER_COUNT,
} MwSolver;

typedef enum {
  MW_MARK_TARGET,   /* a leg begins, which is to end at this place */
  MW_MARK_FRONTIER, /* the place waits for its turn */
  MW_MARK_VISITED,  /* a step. The wall follower's may go to a place again */
  MW_MARK_FILLED,   /* a step of dead-end filling */
} MwMark;

typedef struct {
  MwSolver solver;
  MwPos from, to;                                     /* open places */
  guint held;                                         /* the keys that it sets out with */
  void (*watch) (void *data, MwPos pos, MwMark mark); /* or NULL */
  void *data;
  int visited; /* the result: places visited or filled, each counted once a leg */
} MwSolving;

/* The way that the solver found, without the dead ends that it tried, for g_free(). It is a
 * shortest one unless the solver is depth-first or the wall follower. Only the wall follower can
 * miss a way that there is. Fails only when cancelled or out of memory. */
MwPath *mw_solve (const MwMap *map, MwSolving *solving, GCancellable *cancellable, GError **error);

/* Why the wall follower stopped short, as a translated sentence. */
const char *mw_solver_full_circle (void);
