/* Playing, without a toolkit: the current game, the requests that wait for their turn, the clock,
 * and the stored games and results. The caller sets the pace with mw_session_advance().
 *
 * Signals:
 *   began             another game is to be shown: a new one, a resumed one, a replay or its end,
 *                     or none
 *   changed           the game or the session is otherwise not as it was, or can now advance
 *   note (char *)     why a guide stopped, or a challenge's greeting
 *   problem (char *)  something could not be made, saved or read
 */
#pragma once

#include "state/session/best-results.h"
#include "state/session/journey.h"
#include "state/session/requests.h"
#include "state/session/saved-games.h"

#define MW_TYPE_SESSION (mw_session_get_type ())
G_DECLARE_FINAL_TYPE (MwSession, mw_session, MW, SESSION, GObject)

/* The clock rests when the player has done so for this long. */
enum { MW_REST_AFTER_MS = 30000 };

/* Flush it before letting go of it. */
MwSession *mw_session_new (void);

/* Borrowed; NULL if there is none. During a replay, the game that replays. */
MwGame *mw_session_game (MwSession *self);

/* The level of the Journey, or the day's maze, that is being played; or NULL. It begins in its own
 * view, and the next game that is none goes back to the view from before. */
const MwChallenge *mw_session_challenge (MwSession *self);

MwViewKind mw_session_view (MwSession *self);
/* A weave has no first person, and a challenge may hide its map: a "note" says so, and the view
 * stays.
 */
void mw_session_set_view (MwSession *self, MwViewKind view);

/* A new game. Says whether an unfinished one was put aside for it. */
bool mw_session_begin (MwSession *self, MwMap *map, bool peaceful);

/* A trial is a new game with the rules of a maze that is not saved and sets no record until it is
 * kept, which winning does too. So trying map after map never pushes a real game off the list.
 * Keeping it sets the view to the whole map. One on a dungeon must not be kept, since it would load
 * as a delve. */
void mw_session_begin_trial (MwSession *self, MwMap *map);
bool mw_session_is_trial (MwSession *self);
void mw_session_keep_trial (MwSession *self);

/* Puts the game aside, or drops it if it is a trial, and leaves none. */
void mw_session_close (MwSession *self);

/* MwSavedGame, the newest first; for the caller to free. It includes those that are still being
 * written, and for as long as the session lasts those that could not be. */
GPtrArray *mw_session_put_aside (MwSession *self);

/* Loads one of those in the background, and with @its_view goes to the view that it was left in. */
void mw_session_resume (MwSession *self, const char *name, bool its_view);

/* Plays a finished game again from its first move. Any request ends that. */
void mw_session_replay (MwSession *self);
bool mw_session_replaying (MwSession *self);

/* Joins the queue. It stops a guide, except one that runs along a corridor. */
void mw_session_request (MwSession *self, MwRequest request, int detail);

/* Requests what a steering key means in a cell maze from above. False if it is held and blocked. */
bool mw_session_steer (MwSession *self, int way, MwSteer how);

/* The sides among which the next key will choose, as a mask; mostly none. */
unsigned mw_session_aim (MwSession *self);

/* Does the next command. False if there is none, or it has to wait for the worker. */
bool mw_session_advance (MwSession *self);

/* How many requests wait; and how many commands the guide has given, or 0 if there is none. */
int mw_session_backlog (MwSession *self);
int mw_session_guided (MwSession *self);

/* Whether the worker is making a level, measuring a maze, finding a way or loading a game. */
bool mw_session_busy (MwSession *self);

/* Drops the queue, the guide, the worker's job and a replay. */
void mw_session_stop (MwSession *self);

/* For when the player leaves: does the quick commands that wait, stops, halts the clock until the
 * next move, and begins a save in the background. A game is also saved soon after each move. */
void mw_session_pause (MwSession *self);

/* For closing: pauses, and waits until every game and result is written. False if a game could
 * not be saved. */
bool mw_session_flush (MwSession *self);

/* In milliseconds. */
gint64 mw_session_elapsed (MwSession *self);
bool mw_session_clock_runs (MwSession *self);

/* The best result on this map, or NULL; and whether this game has just set it. A worker finds out,
 * and "changed" follows. */
const MwResult *mw_session_best (MwSession *self);
bool mw_session_broke_record (MwSession *self);
