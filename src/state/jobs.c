#include "state/jobs.h"

enum { FIRST_GRACE_MS = 400, LONGEST_GRACE_MS = 1600 };

/* A job that has run, on its way back to the main thread. */
typedef struct {
  void *job;
  GError *error;
  bool cancelled, last; /* last: none was waiting after it */
} Outcome;

struct MwJobs {
  const MwJobClass *class;
  void *owner;
  guint grace_ms, grace_timer;
  GThread *worker;
  GCancellable *cancellable; /* of the running job */
  int progress;
  GSource *ended; /* ready while there are outcomes */

  GMutex lock; /* guards the rest, and every change to `cancellable` and `ended` */
  void *waiting, *running;
  gint64 began;
  GQueue outcomes;
};

/* Under the lock. Returns the job that is now to be run, or NULL. */
static void *
take_waiting (MwJobs *jobs)
{
  jobs->running = g_steal_pointer (&jobs->waiting);
  jobs->began = g_get_monotonic_time ();
  if (jobs->running) {
    g_atomic_int_set (&jobs->progress, 0);
    g_cancellable_reset (jobs->cancellable);
  }
  return jobs->running;
}

/* The worker goes on to the waiting job by itself. During a drag the main thread is painting for
 * half of the time, and a worker that waited to be told would stand idle for as long. */
static void *
work (void *data)
{
  MwJobs *jobs = data;
  for (void *job = jobs->running; job;) {
    Outcome *outcome = g_new0 (Outcome, 1);
    outcome->job = job;
    jobs->class->run (job, jobs->cancellable, &jobs->progress, &outcome->error);
    G_GNUC_UNUSED g_autoptr (GMutexLocker) locked = g_mutex_locker_new (&jobs->lock);
    outcome->cancelled = g_cancellable_is_cancelled (jobs->cancellable);
    job = take_waiting (jobs);
    outcome->last = !job;
    g_queue_push_tail (&jobs->outcomes, outcome);
    g_source_set_ready_time (jobs->ended, 0);
  }
  return NULL;
}

static void
outcome_free (Outcome *outcome, const MwJobClass *class)
{
  class->free (outcome->job);
  g_clear_error (&outcome->error);
  g_free (outcome);
}

/* While a job waits, cancels the running one if its grace is over, and otherwise comes back when it
 * is. By then another job may be running, whose grace counts from its own beginning. */
static gboolean
watch_grace (void *data)
{
  MwJobs *jobs = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locked = g_mutex_locker_new (&jobs->lock);
  jobs->grace_timer = 0;
  if (!jobs->waiting || g_cancellable_is_cancelled (jobs->cancellable))
    return G_SOURCE_REMOVE;
  gint64 left = jobs->grace_ms - (g_get_monotonic_time () - jobs->began) / 1000;
  if (left > 0) {
    jobs->grace_timer = g_timeout_add (left, watch_grace, jobs);
  } else {
    jobs->grace_ms = MIN (2 * jobs->grace_ms, LONGEST_GRACE_MS);
    g_cancellable_cancel (jobs->cancellable);
  }
  return G_SOURCE_REMOVE;
}

static gboolean
on_ended (void *data)
{
  MwJobs *jobs = data;
  g_mutex_lock (&jobs->lock);
  Outcome *outcome = g_queue_pop_head (&jobs->outcomes);
  g_source_set_ready_time (jobs->ended, jobs->outcomes.length ? 0 : -1);
  g_mutex_unlock (&jobs->lock);
  if (!outcome)
    return G_SOURCE_CONTINUE;
  if (outcome->last)
    jobs->grace_ms = FIRST_GRACE_MS;
  g_clear_handle_id (&jobs->grace_timer, g_source_remove);
  watch_grace (jobs);

  /* The owner may even free the lane. */
  const MwJobClass *class = jobs->class;
  if (!outcome->cancelled)
    class->finish (outcome->job, outcome->error, jobs->owner);
  outcome_free (outcome, class);
  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch (G_GNUC_UNUSED GSource *source, GSourceFunc callback, void *data)
{
  return callback (data);
}

MwJobs *
mw_jobs_new (const MwJobClass *class, void *owner)
{
  static GSourceFuncs when_ready = { .dispatch = dispatch };
  MwJobs *jobs = g_new (MwJobs, 1);
  *jobs = (MwJobs){
    .class = class,
    .owner = owner,
    .grace_ms = FIRST_GRACE_MS,
    .cancellable = g_cancellable_new (),
    .ended = g_source_new (&when_ready, sizeof (GSource)),
  };
  g_mutex_init (&jobs->lock);
  g_source_set_callback (jobs->ended, on_ended, jobs, NULL);
  g_source_attach (jobs->ended, NULL);
  return jobs;
}

void
mw_jobs_free (MwJobs *jobs)
{
  mw_jobs_cancel (jobs);
  g_clear_pointer (&jobs->worker, g_thread_join);
  for (Outcome *outcome; (outcome = g_queue_pop_head (&jobs->outcomes));)
    outcome_free (outcome, jobs->class);
  g_mutex_clear (&jobs->lock);
  g_source_destroy (jobs->ended);
  g_source_unref (jobs->ended);
  g_object_unref (jobs->cancellable);
  g_free (jobs);
}

void
mw_jobs_submit (MwJobs *jobs, void *job)
{
  g_mutex_lock (&jobs->lock);
  void *replaced = jobs->waiting;
  jobs->waiting = job;
  bool idle = !jobs->running;
  if (idle)
    take_waiting (jobs);
  g_mutex_unlock (&jobs->lock);
  g_clear_pointer (&replaced, jobs->class->free);

  if (idle) {
    g_clear_pointer (&jobs->worker, g_thread_join);
    jobs->worker = g_thread_try_new ("mw-job", work, jobs, NULL);
    if (!jobs->worker)
      work (jobs);
  } else if (!jobs->grace_timer) {
    jobs->grace_timer = g_timeout_add (0, watch_grace, jobs);
  }
}

void
mw_jobs_cancel (MwJobs *jobs)
{
  g_mutex_lock (&jobs->lock);
  void *dropped = g_steal_pointer (&jobs->waiting);
  g_cancellable_cancel (jobs->cancellable);
  for (GList *link = jobs->outcomes.head; link; link = link->next)
    ((Outcome *) link->data)->cancelled = true;
  g_mutex_unlock (&jobs->lock);
  g_clear_pointer (&dropped, jobs->class->free);
  g_clear_handle_id (&jobs->grace_timer, g_source_remove);
}

bool
mw_jobs_busy (MwJobs *jobs)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locked = g_mutex_locker_new (&jobs->lock);
  for (GList *link = jobs->outcomes.head; link; link = link->next)
    if (!((Outcome *) link->data)->cancelled)
      return true;
  return jobs->waiting || (jobs->running && !g_cancellable_is_cancelled (jobs->cancellable));
}

double
mw_jobs_progress (const MwJobs *jobs)
{
  return g_atomic_int_get (&jobs->progress) / 1000.0;
}
