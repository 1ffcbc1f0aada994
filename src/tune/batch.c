/* Workers claim chunks of consecutive maps and fill them in a ring, which the caller's thread
 * empties in order. The lock is taken twice a chunk, which is a few milliseconds of work. */
#include "tune/batch.h"

#include "generate/generate.h"
#include "map/cells/tiling.h"
#include "tune/threads.h"

enum { MOST_IN_CHUNK = 64, TILES_A_CHUNK = 1 << 18, CHUNKS_A_THREAD = 8 };

typedef struct {
  bool ready;
  int count;
  GError *error; /* of the map after the last */
  MwMetrics metrics[MOST_IN_CHUNK];
  guint64 fingerprints[MOST_IN_CHUNK];
} Chunk;

typedef struct {
  const MwBatch *batch;
  const MwWorkOptions *options;
  GCancellable *stop; /* the caller cancelled, or needs no more */
  int chunk_size, ring_size;
  guint64 chunk_count;
  Chunk *ring;

  GMutex lock; /* for what follows, and each chunk's `ready` */
  GCond filled, emptied;
  guint64 claimed, taken;
} Run;

/* @last holds the cell maze before, whose mesh the next one can use. */
static bool
measure (const Run *run, guint64 index, Chunk *chunk, MwMap **last)
{
  GError **error = &chunk->error;
  if (g_cancellable_set_error_if_cancelled (run->stop, error))
    return false;
  MwRecipe recipe = run->batch->recipe (run->batch->data, index);
  g_autoptr (MwDesign) design = mw_design_with_recipe (run->batch->design, &recipe);
  g_autoptr (MwMap) map =
    mw_design_make (design, &(MwObserver){ .cancellable = run->stop, .previous = *last }, error);
  g_clear_pointer (last, mw_map_unref);
  *last = map && map->cells ? mw_map_ref (map) : NULL;
  if (map && run->batch->fingerprint)
    chunk->fingerprints[chunk->count] = mw_map_fingerprint (map);
  return map
         && mw_metrics_measure (map, run->batch->metrics, &chunk->metrics[chunk->count], run->stop,
                                error);
}

static void
fill_chunk (const Run *run, guint64 number, Chunk *chunk)
{
  guint64 first = number * run->chunk_size;
  int count = (int) MIN ((guint64) run->chunk_size, run->batch->count - first);
  chunk->count = 0;
  g_autoptr (MwMap) last = NULL;
  while (chunk->count < count && measure (run, first + chunk->count, chunk, &last))
    chunk->count++;
}

static void *
work (void *data)
{
  Run *run = data;
  if (run->options->background)
    mw_threads_give_way ();
  g_mutex_lock (&run->lock);
  while (run->claimed < run->chunk_count && !g_cancellable_is_cancelled (run->stop)) {
    if (run->claimed - run->taken == (guint64) run->ring_size) {
      g_cond_wait (&run->emptied, &run->lock);
      continue;
    }
    guint64 number = run->claimed++;
    Chunk *chunk = &run->ring[number % run->ring_size];
    g_mutex_unlock (&run->lock);
    fill_chunk (run, number, chunk);
    g_mutex_lock (&run->lock);
    chunk->ready = true;
    if (number == run->taken)
      g_cond_signal (&run->filled);
  }
  g_mutex_unlock (&run->lock);
  return NULL;
}

static void
stop (G_GNUC_UNUSED GCancellable *cancellable, Run *run)
{
  g_cancellable_cancel (run->stop);
  g_mutex_lock (&run->lock);
  g_cond_broadcast (&run->emptied);
  g_cond_signal (&run->filled);
  g_mutex_unlock (&run->lock);
}

static bool
await_chunk (Run *run, const Chunk *chunk, GError **error)
{
  g_mutex_lock (&run->lock);
  while (!chunk->ready && !g_cancellable_is_cancelled (run->stop))
    g_cond_wait (&run->filled, &run->lock);
  g_mutex_unlock (&run->lock);
  return !g_cancellable_set_error_if_cancelled (run->stop, error);
}

static void
hand_over (Run *run, GError **error)
{
  const MwBatch *batch = run->batch;
  for (guint64 index = 0; index < batch->count;) {
    Chunk *chunk = &run->ring[run->taken % run->ring_size];
    if (!await_chunk (run, chunk, error))
      return;
    for (int i = 0; i < chunk->count; i++) {
      if (batch->fingerprint)
        *batch->fingerprint = chunk->fingerprints[i];
      if (g_cancellable_set_error_if_cancelled (run->stop, error)
          || !batch->take (batch->data, index++, &chunk->metrics[i], error))
        return;
    }
    if (chunk->error) {
      g_propagate_error (error, g_steal_pointer (&chunk->error));
      return;
    }
    if (run->options->progress)
      g_atomic_int_set (run->options->progress, (int) (1000.0 * index / batch->count));

    g_mutex_lock (&run->lock);
    chunk->ready = false;
    run->taken++;
    g_cond_signal (&run->emptied);
    g_mutex_unlock (&run->lock);
  }
}

/* If only some of the threads can be started, those do the work. */
static void
run_threads (Run *run, int count, GError **error)
{
  GThread *threads[MW_MOST_THREADS];
  int started = 0;
  while (started < count
         && (threads[started] = mw_threads_start (work, run, started ? NULL : error)))
    started++;
  if (started)
    hand_over (run, error);
  stop (NULL, run);
  while (started)
    g_thread_join (threads[--started]);
}

bool
mw_batch_run (const MwBatch *batch, const MwWorkOptions *options, GError **error)
{
  if (batch->count == 0)
    return true;
  int threads = mw_threads_count (options->threads, batch->most_tiles, mw_threads_free_memory ());
  Run run = { .batch = batch, .options = options, .ring_size = CHUNKS_A_THREAD * threads };
  guint64 size = MIN ((guint64) (TILES_A_CHUNK / batch->most_tiles), batch->count / run.ring_size);
  run.chunk_size = (int) CLAMP (size, 1, MOST_IN_CHUNK);
  run.chunk_count = (batch->count - 1) / run.chunk_size + 1;
  run.ring = g_new0 (Chunk, run.ring_size);
  run.stop = g_cancellable_new ();
  g_mutex_init (&run.lock);
  g_cond_init (&run.filled);
  g_cond_init (&run.emptied);

  GError *failure = NULL;
  GCancellable *outer = options->cancellable;
  gulong handler = outer ? g_cancellable_connect (outer, G_CALLBACK (stop), &run, NULL) : 0;
  run_threads (&run, (int) MIN ((guint64) threads, run.chunk_count), &failure);
  g_cancellable_disconnect (outer, handler);

  for (int i = 0; i < run.ring_size; i++)
    g_clear_error (&run.ring[i].error);
  g_free (run.ring);
  g_object_unref (run.stop);
  g_mutex_clear (&run.lock);
  g_cond_clear (&run.filled);
  g_cond_clear (&run.emptied);
  if (!failure)
    return true;
  g_propagate_error (error, failure);
  return false;
}

gint64
mw_recipe_tiles (const MwRecipe *recipe)
{
  if (recipe->generator->tiling)
    return 4 * mw_tiling_survey (recipe->generator->tiling, recipe->values, &(MwMesh){ 0 });
  return (gint64) mw_recipe_get (recipe, "width") * mw_recipe_get (recipe, "height");
}
