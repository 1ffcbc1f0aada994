/* A lane of background work: one job runs at a time, and of those that wait only the newest is
 * kept.
 *
 * A new job does not cancel the running one at once, or a dragged slider would never show a map.
 * The running one gets a short grace, which doubles each time that it proves too short.
 *
 * Jobs submitted with mw_jobs_submit_beside() may run two at a time. An older one never finishes
 * after a newer: if it is overtaken, it is cancelled.
 */
#pragma once

#include "core/error.h"

typedef struct {
  /* On a worker thread. @progress is in thousandths, and set atomically. */
  bool (*run) (void *job, GCancellable *cancellable, int *progress, GError **error);
  /* On the main thread, unless the job was cancelled or replaced. @error is NULL on success. */
  void (*finish) (void *job, const GError *error, void *owner);
  GDestroyNotify free;
} MwJobClass;

typedef struct MwJobs MwJobs;

MwJobs *mw_jobs_new (const MwJobClass *class, void *owner);

/* Cancels, and waits for the workers to stop. No job finishes afterwards. */
void mw_jobs_free (MwJobs *jobs);

/* Takes @job. */
void mw_jobs_submit (MwJobs *jobs, void *job);

/* The same for a job that need not wait for one other that was submitted this way. */
void mw_jobs_submit_beside (MwJobs *jobs, void *job);

void mw_jobs_cancel (MwJobs *jobs);

/* Whether a job is yet to finish. */
bool mw_jobs_busy (MwJobs *jobs);

/* Of the job that began last, 0 to 1. */
double mw_jobs_progress (const MwJobs *jobs);
