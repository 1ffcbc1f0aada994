#include "cli/interrupt.h"

#include <pthread.h>
#include <signal.h>

/* A signal handler may not cancel a GCancellable, so a thread waits for the signals instead.
 * SIGURG does nothing by default, which makes it a safe way to send that thread home. */
enum { DISMISSAL = SIGURG };

struct MwInterrupt {
  GCancellable *cancellable;
  sigset_t held, before;
  pthread_t watcher;
  int caught;
};

static void *
watch (void *data)
{
  MwInterrupt *interrupt = data;
  if (sigwait (&interrupt->held, &interrupt->caught) == 0 && interrupt->caught != DISMISSAL)
    g_cancellable_cancel (interrupt->cancellable);
  return NULL;
}

MwInterrupt *
mw_interrupt_hold (GCancellable *cancellable)
{
  static const int endings[] = { SIGINT, SIGTERM, SIGHUP };
  MwInterrupt *interrupt = g_new0 (MwInterrupt, 1);
  interrupt->cancellable = cancellable;
  sigemptyset (&interrupt->held);
  sigaddset (&interrupt->held, DISMISSAL);
  for (size_t i = 0; i < G_N_ELEMENTS (endings); i++) {
    struct sigaction action;
    if (sigaction (endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
      sigaddset (&interrupt->held, endings[i]);
  }
  pthread_sigmask (SIG_BLOCK, &interrupt->held, &interrupt->before);
  /* With no thread, the signals simply wait until the file is finished. */
  if (pthread_create (&interrupt->watcher, NULL, watch, interrupt) != 0)
    interrupt->cancellable = NULL;
  return interrupt;
}

void
mw_interrupt_release (MwInterrupt *interrupt)
{
  if (interrupt->cancellable) {
    pthread_kill (interrupt->watcher, DISMISSAL);
    pthread_join (interrupt->watcher, NULL);
  }
  pthread_sigmask (SIG_SETMASK, &interrupt->before, NULL);
  if (interrupt->caught && interrupt->caught != DISMISSAL)
    (void) raise (interrupt->caught);
  g_free (interrupt);
}
