/* Union-find over the numbers from 0: which of them have been joined so far. */
#pragma once

#include "core/memory.h"

typedef struct {
  int *parents;  /* a root is its own parent */
  guint8 *ranks; /* of a root: a bound on the height of its tree */
} MwSets;

static inline void
mw_sets_clear (MwSets *sets)
{
  g_free (sets->parents);
  g_free (sets->ranks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSets, mw_sets_clear)

/* Each number below @size is alone in its set. Clear them even after a failure. */
static inline bool
mw_sets_init (MwSets *sets, int size, GError **error)
{
  int *parents = sets->parents = mw_alloc_raw (size, sizeof *parents, error);
  sets->ranks = parents ? mw_alloc (size, 1, error) : NULL;
  for (int i = 0; parents && i < size; i++)
    parents[i] = i;
  return sets->ranks != NULL;
}

/* The first three steps need no test, since a root is its own parent, and nearly always suffice. */
static inline int
mw_sets_find (MwSets sets, int member)
{
  int *parents = sets.parents, root = parents[parents[parents[member]]];
  while (G_UNLIKELY (parents[root] != root))
    root = parents[root] = parents[parents[root]];
  parents[member] = root;
  return root;
}

/* Hangs the lower tree under the higher, without a branch. False if they were one set already. */
static inline bool
mw_sets_join (MwSets sets, int a, int b)
{
  a = mw_sets_find (sets, a);
  b = mw_sets_find (sets, b);
  int rank_a = sets.ranks[a], rank_b = sets.ranks[b];
  int higher = a ^ ((a ^ b) & -(rank_a < rank_b));
  sets.parents[a ^ b ^ higher] = higher;
  sets.ranks[a] = rank_a + ((rank_a == rank_b) & (a != b));
  return a != b;
}
