#include "state/jobs.h"

enum { FIRST_GRACE_MS = 400, LONGEST_GRACE_MS = 1600 };

/* A second job begins no sooner than this after the first. It is a little under a frame: more
 * results than the screen can show would only take the processor from the painting. */
enum { HEAD_START_MS = 14 };

/* A job that has run, on its way back to the main thread. */
typedef struct {
  void *job;
  GError *error;
  bool cancelled, last; /* last: none was waiting or running after it */
} Outcome;

typedef struct {
  MwJobs *jobs;
  GThread *thread;
  GCancellable *cancellable;
  int progress;
  void *job; /* NULL while it is idle */
  bool shares;
  gint64 began;
} Worker;

struct MwJobs {
  const MwJobClass *class;
  void *owner;
  guint grace_ms, timer;
  GSource *ended; /* ready while there are outcomes */

  GMutex lock; /* guards the rest but for threads and progress, and every change to `ended` */
  Worker workers[2];
  int newest; /* the index of the one that began last; set atomically */
  void *waiting;
  bool waiting_shares;
  GQueue outcomes;
};

static Worker *
other_than (const Worker *worker)
{
  return worker->jobs->workers + (worker == worker->jobs->workers);
}

static gint64
age_ms (const Worker *worker)
{
  return (g_get_monotonic_time () - worker->began) / 1000;
}

static bool
is_wanted (const Worker *worker)
{
  return worker->job && !g_cancellable_is_cancelled (worker->cancellable);
}

/* Under the lock. Gives an idle @worker the waiting job, if that may begin now. */
static bool
take_waiting (Worker *worker)
{
  MwJobs *jobs = worker->jobs;
  const Worker *other = other_than (worker);
  if (worker->job || !jobs->waiting
      || (other->job
          && !(other->shares && jobs->waiting_shares && age_ms (other) >= HEAD_START_MS)))
    return false;
  worker->job = g_steal_pointer (&jobs->waiting);
  worker->shares = jobs->waiting_shares;
  worker->began = g_get_monotonic_time ();
  g_atomic_int_set (&jobs->newest, (int) (worker - jobs->workers));
  g_atomic_int_set (&worker->progress, 0);
  g_cancellable_reset (worker->cancellable);
  return true;
}

/* The worker goes on to the waiting job by itself. During a drag the main thread is painting for
 * half of the time, and a worker that waited to be told would stand idle for as long. */
static void *
work (void *data)
{
  Worker *worker = data, *other = other_than (worker);
  MwJobs *jobs = worker->jobs;
  for (bool more = true; more;) {
    Outcome *outcome = g_new0 (Outcome, 1);
    outcome->job = worker->job;
    jobs->class->run (worker->job, worker->cancellable, &worker->progress, &outcome->error);
    G_GNUC_UNUSED g_autoptr (GMutexLocker) locked = g_mutex_locker_new (&jobs->lock);
    outcome->cancelled = g_cancellable_is_cancelled (worker->cancellable);
    if (jobs->workers + jobs->newest == worker && !outcome->cancelled)
      g_cancellable_cancel (other->cancellable);
    worker->job = NULL;
    outcome->last = !jobs->waiting && !is_wanted (other);
    more = take_waiting (worker);
    g_queue_push_tail (&jobs->outcomes, outcome);
    g_source_set_ready_time (jobs->ended, 0);
  }
  return NULL;
}

/* Sets an idle worker to the waiting job, if that may begin now. */
static void
begin_waiting (MwJobs *jobs)
{
  g_mutex_lock (&jobs->lock);
  Worker *worker = jobs->workers + (jobs->workers[0].job != NULL);
  bool taken = take_waiting (worker);
  g_mutex_unlock (&jobs->lock);
  if (!taken)
    return;
  g_clear_pointer (&worker->thread, g_thread_join);
  worker->thread = g_thread_try_new ("mw-job", work, worker, NULL);
  if (!worker->thread)
    work (worker);
}

static void
outcome_free (Outcome *outcome, const MwJobClass *class)
{
  class->free (outcome->job);
  g_clear_error (&outcome->error);
  g_free (outcome);
}

/* While a job waits, cancels a running one whose grace is over, and comes back when the next grace
 * or head start is. By then another job may be running, whose time counts from its own beginning.
 */
static gboolean
watch_waiting (void *data)
{
  MwJobs *jobs = data;
  jobs->timer = 0;
  begin_waiting (jobs);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locked = g_mutex_locker_new (&jobs->lock);
  gint64 soonest = G_MAXINT64;
  for (Worker *worker = jobs->workers; jobs->waiting && worker < jobs->workers + 2; worker++) {
    gint64 age = age_ms (worker);
    if (worker->job && worker->shares && jobs->waiting_shares && !other_than (worker)->job) {
      soonest = MAX (HEAD_START_MS - age, 0);
    } else if (is_wanted (worker) && age < jobs->grace_ms) {
      soonest = MIN (soonest, jobs->grace_ms - age);
    } else if (is_wanted (worker)) {
      jobs->grace_ms = MIN (2 * jobs->grace_ms, LONGEST_GRACE_MS);
      g_cancellable_cancel (worker->cancellable);
    }
  }
  if (soonest < G_MAXINT64)
    jobs->timer = g_timeout_add (soonest, watch_waiting, jobs);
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
  g_clear_handle_id (&jobs->timer, g_source_remove);
  watch_waiting (jobs);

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
    .workers = { { jobs, .cancellable = g_cancellable_new () },
                 { jobs, .cancellable = g_cancellable_new () } },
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
  for (int i = 0; i < 2; i++)
    g_clear_pointer (&jobs->workers[i].thread, g_thread_join);
  for (Outcome *outcome; (outcome = g_queue_pop_head (&jobs->outcomes));)
    outcome_free (outcome, jobs->class);
  g_mutex_clear (&jobs->lock);
  g_source_destroy (jobs->ended);
  g_source_unref (jobs->ended);
  for (int i = 0; i < 2; i++)
    g_object_unref (jobs->workers[i].cancellable);
  g_free (jobs);
}

static void
submit (MwJobs *jobs, void *job, bool shares)
{
  g_mutex_lock (&jobs->lock);
  void *replaced = jobs->waiting;
  jobs->waiting = job;
  jobs->waiting_shares = shares;
  g_mutex_unlock (&jobs->lock);
  begin_waiting (jobs);
  g_clear_pointer (&replaced, jobs->class->free);
  g_clear_handle_id (&jobs->timer, g_source_remove);
  jobs->timer = g_timeout_add (0, watch_waiting, jobs);
}

void
mw_jobs_submit (MwJobs *jobs, void *job)
{
  submit (jobs, job, false);
}

void
mw_jobs_submit_beside (MwJobs *jobs, void *job)
{
  submit (jobs, job, true);
}

void
mw_jobs_cancel (MwJobs *jobs)
{
  g_mutex_lock (&jobs->lock);
  void *dropped = g_steal_pointer (&jobs->waiting);
  for (int i = 0; i < 2; i++)
    g_cancellable_cancel (jobs->workers[i].cancellable);
  for (GList *link = jobs->outcomes.head; link; link = link->next)
    ((Outcome *) link->data)->cancelled = true;
  g_mutex_unlock (&jobs->lock);
  g_clear_pointer (&dropped, jobs->class->free);
  g_clear_handle_id (&jobs->timer, g_source_remove);
}

bool
mw_jobs_busy (MwJobs *jobs)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locked = g_mutex_locker_new (&jobs->lock);
  for (GList *link = jobs->outcomes.head; link; link = link->next)
    if (!((Outcome *) link->data)->cancelled)
      return true;
  return jobs->waiting || is_wanted (jobs->workers) || is_wanted (jobs->workers + 1);
}

double
mw_jobs_progress (const MwJobs *jobs)
{
  const Worker *newest = jobs->workers + g_atomic_int_get (&jobs->newest);
  return g_atomic_int_get (&newest->progress) / 1000.0;
}
