/* What the two halves of the session share. */
#pragma once

#include "play/guide.h"
#include "state/jobs.h"
#include "state/session/saver.h"
#include "state/session/session.h"

typedef struct {
  MwRequest request;
  int detail;
} MwQueuedRequest;

struct _MwSession {
  GObject parent;
  MwGame *game;
  MwGame *played;                /* during a replay, the game that is replayed */
  MwClockAndView clock_and_view; /* its time is that up to the last move */
  gint64 last_move;              /* 0 while the clock is halted */

  GArray *queue; /* MwQueuedRequest */
  MwGuide *guide;
  bool running; /* whether the guide is a run */
  int guided;
  MwJobs *preparing;
  int prepared; /* the MwCommand that waits for it, or -1 */

  MwSaver *saver;   /* of the game, or during a replay of the one that is replayed */
  GPtrArray *aside; /* MwSaver: of earlier games, until they are on disk */
  MwJobs *loading;
  guint autosave;
  gint64 unsaved_since; /* 0 if the saver has been told of everything */
};

/* session.c: keeps the clock, the saves and the results after a command has been accepted. */
void mw_session_moved (MwSession *self);

/* requests.c */
void mw_session_drop_requests (MwSession *self);
void mw_session_do_quick_commands (MwSession *self);
