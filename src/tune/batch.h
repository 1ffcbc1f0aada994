/* Many maps, made and measured on all cores and handed over in order, in constant memory.
 *
 * Everything in this layer that takes an MwWorkOptions blocks until it is done, so a window calls
 * it from a thread of its own. Its results are the same for any number of threads.
 */
#pragma once

#include "generate/design.h"
#include "measure/metrics.h"

enum { MW_MOST_THREADS = 256 };

/* How to do the work. Any field may be zero, and none changes a result. */
typedef struct {
  int threads;               /* at most; 0 for one a core. Fewer are used if memory would run out */
  bool background;           /* the workers run at low priority, and give way to the window */
  GCancellable *cancellable; /* heeded within a map, which fails with G_IO_ERROR_CANCELLED */
  int *progress;             /* set atomically, in thousandths */
} MwWorkOptions;

typedef struct {
  const MwDesign *design; /* what the maps share; each has a recipe of its own */
  guint64 count;
  guint metrics;     /* the MW_METRIC_BITs to measure */
  gint64 most_tiles; /* of any of the maps */
  /* The recipe of map @index. Called from many threads at once. */
  MwRecipe (*recipe) (const void *data, guint64 index);
  /* Called in the caller's thread for index 0, 1, 2... Returning false ends the batch: as a failure
   * if it set @error, which is never NULL, and otherwise as a success. */
  bool (*take) (void *data, guint64 index, const MwMetrics *metrics, GError **error);
  void *data;
  guint64 *fingerprint; /* or NULL; gets each map's mw_map_fingerprint() before `take` is called */
} MwBatch;

/* A map that cannot be made fails the batch, after those before it were handed over. */
bool mw_batch_run (const MwBatch *batch, const MwWorkOptions *options, GError **error);

/* How much work its map is, in tiles. A cell counts for four, as on a lattice. */
gint64 mw_recipe_tiles (const MwRecipe *recipe);

/* How many seeds lie from @first to @last. All 2^64 of them count as one fewer. */
static inline guint64
mw_count_seeds (guint64 first, guint64 last)
{
  return MAX (last - first, last - first + 1);
}
