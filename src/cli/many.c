#include "cli/many.h"

#include "cli/print.h"
#include "core/words.h"
#include "tune/threads.h"

#include <stdio.h>
#include <unistd.h>

bool
mw_many_take_seeds (MwSeeds *seeds, MwArguments *arguments, GError **error)
{
  const char *text = mw_arguments_take (arguments, "seeds");
  *seeds = (MwSeeds){ .given = text != NULL };
  if (!text)
    return true;
  if (mw_arguments_take (arguments, "seed"))
    return mw_fail (error, MW_ERROR_USAGE, _ ("Give --seed or --seeds, not both."));
  g_auto (GStrv) ends = g_strsplit (text, "-", 3);
  if (g_strv_length (ends) != 2 || !*ends[0] || !*ends[1]) {
    g_autofree char *shown = mw_excerpt (text);
    return mw_fail (error, MW_ERROR_USAGE, _ ("--seeds takes a range such as 1-20, not “%s”."),
                    shown);
  }
  if (!mw_parse_seed (ends[0], &seeds->first, error)
      || !mw_parse_seed (ends[1], &seeds->last, error))
    return false;
  return seeds->first <= seeds->last
         || mw_fail (error, MW_ERROR_USAGE, _ ("--seeds takes the lower seed first: %s-%s."),
                     ends[1], ends[0]);
}

bool
mw_many_take_jobs (MwWorkOptions *options, MwArguments *arguments, GError **error)
{
  const char *text = mw_arguments_take (arguments, "jobs");
  *options = (MwWorkOptions){ 0 };
  return !text || mw_parse_int ("--jobs", text, 1, MW_MOST_THREADS, &options->threads, error);
}

void
mw_many_help_jobs (GString *text)
{
  mw_append_entry (text, "--jobs N",
                   _ ("Use at most N threads (default one a core). The result is the same"));
}

bool
mw_many_take_targets (MwTargets *targets, MwArguments *arguments, const char *flag, GError **error)
{
  g_autoptr (GPtrArray) texts = mw_arguments_take_all (arguments, flag);
  *targets = (MwTargets){ 0 };
  for (guint i = 0; i < texts->len; i++)
    if (!mw_targets_parse (targets, texts->pdata[i], error))
      return false;
  return true;
}

void
mw_many_help_metrics (GString *text)
{
  mw_append_heading (text, _ ("Metrics"));
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    mw_append_entry (text, mw_metric_info (metric)->name, _ (mw_metric_info (metric)->help));
}

struct MwTicker {
  int progress;
  GAsyncQueue *dismissal;
  GThread *thread;
};

/* The cursor goes back to the start of the line, so that a message overwrites the figure. */
static void *
tick (void *data)
{
  MwTicker *ticker = data;
  while (!g_async_queue_timeout_pop (ticker->dismissal, G_USEC_PER_SEC / 4))
    (void) fprintf (stderr, "%3d%%\r", g_atomic_int_get (&ticker->progress) / 10);
  (void) fputs ("    \r", stderr);
  return NULL;
}

MwTicker *
mw_ticker_new (MwWorkOptions *options)
{
  if (!isatty (STDERR_FILENO))
    return NULL;
  MwTicker *ticker = g_new0 (MwTicker, 1);
  options->progress = &ticker->progress;
  ticker->dismissal = g_async_queue_new ();
  ticker->thread = mw_threads_start (tick, ticker, NULL);
  return ticker;
}

void
mw_ticker_free (MwTicker *ticker)
{
  g_async_queue_push (ticker->dismissal, ticker);
  if (ticker->thread)
    g_thread_join (ticker->thread);
  g_async_queue_unref (ticker->dismissal);
  g_free (ticker);
}
