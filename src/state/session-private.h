/* What the two halves of the session share. */
#pragma once

#include "play/guide.h"
#include "state/jobs.h"
#include "state/session.h"

typedef struct {
  MwWish wish;
  int detail;
} MwQueuedWish;

struct _MwSession {
  GObject parent;
  MwGame *game;
  MwGame *played;    /* during a replay, the game that is replayed */
  MwSitting sitting; /* its time is that up to the last move */
  gint64 last_move;  /* 0 while the clock is halted */
  MwResult best;
  bool has_best, broke_record;

  GArray *queue; /* MwQueuedWish */
  MwGuide *guide;
  bool running; /* whether the guide is a run */
  int guided;
  MwJobs *preparing;
  int prepared; /* the MwCommand that waits for it, or -1 */

  MwSavedGames *saved; /* the worker's, while a game is being loaded */
  MwJobs *loading;
  guint autosave;
  gint64 unsaved_since; /* 0 if nothing is unsaved */
  bool save_failed;
  MwGame *unsaved; /* put aside, but only here */
  MwSitting unsaved_sitting;
};

/* session.c: keeps the clock, the saves and the results after a command has been accepted. */
void mw_session_moved (MwSession *self);

/* session-wishes.c */
void mw_session_drop_wishes (MwSession *self);
void mw_session_do_quick_commands (MwSession *self);
