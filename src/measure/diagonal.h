/* Shortest eight-way paths, as pathfinding benchmarks count them: a diagonal step costs the square
 * root of 2 and needs both tiles beside it open. */
#pragma once

#include "map/map.h"

/* The scratch memory for any number of searches on one map, which must outlive it. */
typedef struct MwDiagonal MwDiagonal;

MwDiagonal *mw_diagonal_new (const MwMap *map, GError **error);
void mw_diagonal_free (MwDiagonal *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDiagonal, mw_diagonal_free)

/* Between two open tiles. @length is -1 when there is no way. Fails only when cancelled. */
bool mw_diagonal_length (MwDiagonal *search, MwPos from, MwPos to, double *length,
                         GCancellable *cancellable, GError **error);
