/* Shortest four-way paths. */
#pragma once

#include "map/map.h"

typedef struct {
  int length;    /* in steps; -1 when there is no way */
  MwPos tiles[]; /* length + 1 of them, both ends included */
} MwPath;

/* A shortest path between two open tiles, for g_free(). NULL only when cancelled or out of memory.
 */
MwPath *mw_path_find (const MwMap *map, MwPos from, MwPos to, GCancellable *cancellable,
                      GError **error);
