#include "tune/threads.h"

#include "tune/batch.h"

#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* More than any generator takes for a map, its scratch layers and its metrics. */
enum { BYTES_A_TILE = 16 };

/* A tenth of an ordinary thread's share. With less, a worker on a busy machine would take a third
 * of a second to see that it was cancelled. */
enum { NICENESS = 10 };

/* The number after @label in the file at @path, times @unit; the greatest number if there is none.
 */
static guint64
read_amount (const char *path, const char *label, guint64 unit)
{
  g_autofree char *text = NULL;
  const char *at = g_file_get_contents (path, &text, NULL, NULL) ? strstr (text, label) : NULL;
  guint64 amount = at ? g_ascii_strtoull (at + strlen (label), NULL, 10) : 0;
  return amount ? amount * unit : G_MAXUINT64;
}

guint64
mw_threads_free_memory (void)
{
  guint64 installed = (guint64) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);
  guint64 available = read_amount ("/proc/meminfo", "MemAvailable:", 1024);
  guint64 container = read_amount ("/sys/fs/cgroup/memory.max", "", 1);
  guint64 least = MIN (installed, MIN (available, container));
  struct rlimit limit;
  return getrlimit (RLIMIT_AS, &limit) == 0 ? MIN (least, limit.rlim_cur) : least;
}

int
mw_threads_count (int asked, gint64 tiles, guint64 memory)
{
  guint64 wanted = MIN (asked > 0 ? (guint) asked : g_get_num_processors (), MW_MOST_THREADS);
  guint64 fitting = memory / 2 / (BYTES_A_TILE * MAX (tiles, 1));
  return (int) CLAMP (fitting, 1, wanted);
}

GThread *
mw_threads_start (GThreadFunc run, void *data, GError **error)
{
  sigset_t endings, before;
  sigemptyset (&endings);
  sigaddset (&endings, SIGINT);
  sigaddset (&endings, SIGTERM);
  sigaddset (&endings, SIGHUP);
  pthread_sigmask (SIG_BLOCK, &endings, &before);
  GThread *thread = g_thread_try_new ("mazewright-maps", run, data, error);
  pthread_sigmask (SIG_SETMASK, &before, NULL);
  return thread;
}

void
mw_threads_give_way (void)
{
  /* Elsewhere this call would slow the whole process. */
#ifdef __linux__
  (void) setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + NICENESS);
#endif
}
