#include "state/jobs.h"

enum { FIRST_GRACE_MS = 400, LONGEST_GRACE_MS = 1600 };

struct MwJobs {
  const MwJobClass *class;
  void *owner;
  void *waiting;
  guint grace_ms, grace_timer;

  /* The running job. The worker owns it and `error` until it wakes `ended`. */
  void *running;
  GThread *worker;
  GCancellable *cancellable;
  GError *error;
  int progress;
  gint64 began;
  GSource *ended;
};

static void *
work (void *data)
{
  MwJobs *jobs = data;
  jobs->class->run (jobs->running, jobs->cancellable, &jobs->progress, &jobs->error);
  g_source_set_ready_time (jobs->ended, 0);
  return NULL;
}

static void
start_waiting (MwJobs *jobs)
{
  if (jobs->running || !jobs->waiting)
    return;
  jobs->running = g_steal_pointer (&jobs->waiting);
  jobs->began = g_get_monotonic_time ();
  jobs->progress = 0;
  g_cancellable_reset (jobs->cancellable);
  jobs->worker = g_thread_try_new ("mw-job", work, jobs, NULL);
  if (!jobs->worker)
    work (jobs);
}

static gboolean
on_ended (void *data)
{
  MwJobs *jobs = data;
  g_clear_pointer (&jobs->worker, g_thread_join);
  g_source_set_ready_time (jobs->ended, -1);
  g_clear_handle_id (&jobs->grace_timer, g_source_remove);
  void *job = g_steal_pointer (&jobs->running);
  g_autoptr (GError) error = g_steal_pointer (&jobs->error);
  bool cancelled = g_cancellable_is_cancelled (jobs->cancellable);
  if (!jobs->waiting)
    jobs->grace_ms = FIRST_GRACE_MS;

  /* The next one runs while the owner deals with this one, and may even free the lane. */
  const MwJobClass *class = jobs->class;
  start_waiting (jobs);
  if (!cancelled)
    class->finish (job, error, jobs->owner);
  class->free (job);
  return G_SOURCE_CONTINUE;
}

static gboolean
on_grace_over (void *data)
{
  MwJobs *jobs = data;
  jobs->grace_timer = 0;
  jobs->grace_ms = MIN (2 * jobs->grace_ms, LONGEST_GRACE_MS);
  g_cancellable_cancel (jobs->cancellable);
  return G_SOURCE_REMOVE;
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
  g_source_set_callback (jobs->ended, on_ended, jobs, NULL);
  g_source_attach (jobs->ended, NULL);
  return jobs;
}

void
mw_jobs_free (MwJobs *jobs)
{
  mw_jobs_cancel (jobs);
  g_clear_pointer (&jobs->worker, g_thread_join);
  g_clear_pointer (&jobs->running, jobs->class->free);
  g_clear_error (&jobs->error);
  g_source_destroy (jobs->ended);
  g_source_unref (jobs->ended);
  g_object_unref (jobs->cancellable);
  g_free (jobs);
}

void
mw_jobs_submit (MwJobs *jobs, void *job)
{
  g_clear_pointer (&jobs->waiting, jobs->class->free);
  jobs->waiting = job;
  if (jobs->running && !jobs->grace_timer && !g_cancellable_is_cancelled (jobs->cancellable)) {
    gint64 left = jobs->grace_ms - (g_get_monotonic_time () - jobs->began) / 1000;
    jobs->grace_timer = g_timeout_add (MAX (left, 0), on_grace_over, jobs);
  }
  start_waiting (jobs);
}

void
mw_jobs_cancel (MwJobs *jobs)
{
  g_clear_pointer (&jobs->waiting, jobs->class->free);
  g_clear_handle_id (&jobs->grace_timer, g_source_remove);
  g_cancellable_cancel (jobs->cancellable);
}

bool
mw_jobs_busy (const MwJobs *jobs)
{
  return jobs->waiting || (jobs->running && !g_cancellable_is_cancelled (jobs->cancellable));
}

double
mw_jobs_progress (const MwJobs *jobs)
{
  return g_atomic_int_get (&jobs->progress) / 1000.0;
}
