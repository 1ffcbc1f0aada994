/* The job lanes. A job waits at a gate on the worker, so that each test fixes the order of events.
 */
#include "state/jobs.h"

typedef struct {
  int open, started; /* atomic */
  bool fails, frees_lane;
  bool cancelled, finished, failed, freed;
} Job;

static MwJobs *lane;

static bool
run (void *data, GCancellable *cancellable, int *progress, GError **error)
{
  Job *job = data;
  g_assert_false (g_main_context_is_owner (NULL));
  g_atomic_int_set (progress, 250);
  g_atomic_int_set (&job->started, true);
  while (!g_atomic_int_get (&job->open) && !g_cancellable_is_cancelled (cancellable))
    g_usleep (200);
  job->cancelled = g_cancellable_is_cancelled (cancellable);
  return !job->fails || mw_fail (error, MW_ERROR_INPUT, "failed");
}

static void
finish (void *data, const GError *error, void *owner)
{
  Job *job = data;
  g_assert_true (g_main_context_is_owner (NULL) && owner == (void *) &lane);
  job->finished = true;
  job->failed = error != NULL;
  if (job->frees_lane)
    g_clear_pointer (&lane, mw_jobs_free);
}

static void
release (void *data)
{
  Job *job = data;
  g_assert_false (job->freed);
  job->freed = true;
}

static const MwJobClass class = { run, finish, release };

static void
start (Job *job)
{
  lane = mw_jobs_new (&class, (void *) &lane);
  g_assert_false (mw_jobs_busy (lane));
  mw_jobs_submit (lane, job);
  while (!g_atomic_int_get (&job->started))
    g_usleep (200);
}

static void
wait_until_freed (const Job *job)
{
  while (!job->freed)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_result (void)
{
  for (int fails = 0; fails < 2; fails++) {
    Job job = { .fails = fails };
    start (&job);
    g_assert_true (mw_jobs_busy (lane));
    g_assert_cmpfloat (mw_jobs_progress (lane), ==, 0.25);
    g_atomic_int_set (&job.open, true);
    wait_until_freed (&job);
    g_assert_true (job.finished && !mw_jobs_busy (lane));
    g_assert_cmpint (job.failed, ==, fails);
    mw_jobs_free (lane);
  }
}

/* The first job never ends by itself, so only the end of its grace lets the last one run. */
static void
test_newest_wins (void)
{
  Job first = { 0 }, second = { 0 }, third = { .open = true };
  start (&first);
  mw_jobs_submit (lane, &second);
  mw_jobs_submit (lane, &third);
  g_assert_true (second.freed && !second.started && !second.finished);
  g_assert_false (g_atomic_int_get (&third.started));
  wait_until_freed (&third);
  g_assert_true (first.cancelled && first.freed && !first.finished);
  g_assert_true (third.finished && !third.cancelled);
  mw_jobs_free (lane);
}

static void
test_submit_does_not_cancel (void)
{
  Job first = { 0 }, second = { .open = true };
  start (&first);
  mw_jobs_submit (lane, &second);
  g_atomic_int_set (&first.open, true);
  /* The grace can end only in the main loop, which has not run yet. */
  g_usleep (20000);
  wait_until_freed (&second);
  g_assert_false (first.cancelled);
  g_assert_true (second.finished);
  mw_jobs_free (lane);
}

static void
test_cancel (void)
{
  Job running = { .fails = true }, waiting = { 0 }, next = { .open = true };
  start (&running);
  mw_jobs_submit (lane, &waiting);
  mw_jobs_cancel (lane);
  g_assert_true (!mw_jobs_busy (lane) && waiting.freed && !waiting.started);
  mw_jobs_submit (lane, &next);
  wait_until_freed (&next);
  g_assert_true (running.cancelled && running.freed && !running.finished);
  g_assert_true (next.finished && !next.cancelled && !next.failed);
  mw_jobs_free (lane);
}

static void
test_free (void)
{
  Job running = { .fails = true }, waiting = { 0 };
  start (&running);
  mw_jobs_submit (lane, &waiting);
  mw_jobs_free (lane);
  g_assert_true (running.cancelled && running.freed && waiting.freed);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_false (running.finished || waiting.finished);
}

static void
test_free_while_finishing (void)
{
  Job job = { .open = true, .frees_lane = true };
  start (&job);
  wait_until_freed (&job);
  g_assert_null (lane);
}

static void
start_beside (Job *job)
{
  mw_jobs_submit_beside (lane, job);
  while (!g_atomic_int_get (&job->started))
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (200);
}

static void
start_two (Job *older, Job *newer)
{
  lane = mw_jobs_new (&class, (void *) &lane);
  start_beside (older);
  start_beside (newer);
}

static void
test_two_in_order (void)
{
  Job older = { 0 }, newer = { 0 };
  start_two (&older, &newer);
  g_atomic_int_set (&older.open, true);
  wait_until_freed (&older);
  g_assert_true (older.finished && !newer.finished && mw_jobs_busy (lane));
  g_atomic_int_set (&newer.open, true);
  wait_until_freed (&newer);
  g_assert_true (newer.finished && !mw_jobs_busy (lane));
  mw_jobs_free (lane);
}

static void
test_overtaken (void)
{
  for (int fails = 0; fails < 2; fails++) {
    Job older = { 0 }, newer = { .open = true, .fails = fails };
    start_two (&older, &newer);
    wait_until_freed (&newer);
    g_assert_true (newer.finished && !mw_jobs_busy (lane));
    wait_until_freed (&older);
    g_assert_true (older.cancelled && !older.finished);
    mw_jobs_free (lane);
  }
}

/* Neither of the two ends by itself, so the third runs only when both have lost their grace. */
static void
test_alone_waits_for_both (void)
{
  Job older = { 0 }, newer = { 0 }, alone = { .open = true };
  start_two (&older, &newer);
  mw_jobs_submit (lane, &alone);
  wait_until_freed (&alone);
  g_assert_true (older.freed && newer.freed && !older.finished && !newer.finished);
  g_assert_true (alone.finished);
  mw_jobs_free (lane);
}

static void
test_none_beside_one_alone (void)
{
  Job alone = { 0 }, next = { 0 };
  start (&alone);
  start_beside (&next);
  g_assert_true (alone.cancelled);
  mw_jobs_free (lane);
}

static void
test_cancel_two (void)
{
  Job older = { 0 }, newer = { 0 };
  start_two (&older, &newer);
  mw_jobs_cancel (lane);
  g_assert_false (mw_jobs_busy (lane));
  wait_until_freed (&older);
  wait_until_freed (&newer);
  g_assert_true (older.cancelled && newer.cancelled && !older.finished && !newer.finished);
  mw_jobs_free (lane);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jobs/result", test_result);
  g_test_add_func ("/jobs/newest-wins", test_newest_wins);
  g_test_add_func ("/jobs/submit-does-not-cancel", test_submit_does_not_cancel);
  g_test_add_func ("/jobs/cancel", test_cancel);
  g_test_add_func ("/jobs/free", test_free);
  g_test_add_func ("/jobs/free-while-finishing", test_free_while_finishing);
  g_test_add_func ("/jobs/two-in-order", test_two_in_order);
  g_test_add_func ("/jobs/overtaken", test_overtaken);
  g_test_add_func ("/jobs/alone-waits-for-both", test_alone_waits_for_both);
  g_test_add_func ("/jobs/none-beside-one-alone", test_none_beside_one_alone);
  g_test_add_func ("/jobs/cancel-two", test_cancel_two);
  return g_test_run ();
}
