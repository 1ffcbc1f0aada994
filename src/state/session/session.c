/* In order: the clock and the saves; beginning, resuming and replaying a game; and what is passed
 * to and from the player's requests. */
#include "state/session/session.h"

#include "state/jobs.h"
#include "state/session/saver.h"

struct _MwSession {
  GObject parent;
  MwGame *game;
  MwGame *played;      /* during a replay, the game that is replayed */
  MwGameExtras extras; /* its time is that up to the last move */
  gint64 last_move;    /* 0 while the clock is halted */
  MwRequests *requests;
  MwChallenge *challenge;
  MwViewKind own_view; /* the view from before the challenge */

  MwSaver *saver;   /* of the game, or during a replay of the one that is replayed */
  GPtrArray *aside; /* MwSaver: of earlier games, until they are on disk */
  MwJobs *loading;
  guint autosave;
  gint64 unsaved_since; /* 0 if the saver has been told of everything */
};

/* A game is saved when the player pauses, so that saving never delays a move, or at the latest
 * when it has gone unsaved for the longer time. */
enum { SAVE_AFTER_MS = 2000, LONGEST_UNSAVED_US = 30 * G_USEC_PER_SEC };

G_DEFINE_FINAL_TYPE (MwSession, mw_session, G_TYPE_OBJECT)

static void
report (MwSession *self, GString *problems)
{
  if (problems->len > 0)
    g_signal_emit_by_name (self, "problem", g_strchomp (problems->str));
  g_string_free (problems, TRUE);
}

bool
mw_session_clock_runs (MwSession *self)
{
  return self->last_move && g_get_monotonic_time () - self->last_move < MW_REST_AFTER_MS * 1000L;
}

gint64
mw_session_elapsed (MwSession *self)
{
  gint64 since = self->last_move ? (g_get_monotonic_time () - self->last_move) / 1000 : 0;
  return self->extras.elapsed + MIN (since, MW_REST_AFTER_MS);
}

static void
set_clock (MwSession *self, bool running)
{
  self->extras.elapsed = mw_session_elapsed (self);
  self->last_move = running ? g_get_monotonic_time () : 0;
}

static void
save (MwSession *self)
{
  g_clear_handle_id (&self->autosave, g_source_remove);
  if (self->saver && self->unsaved_since)
    mw_saver_save (self->saver, self->extras);
  self->unsaved_since = 0;
}

static gboolean
on_autosave (void *data)
{
  MW_SESSION (data)->autosave = 0;
  save (data);
  return G_SOURCE_REMOVE;
}

static void
mark_unsaved (MwSession *self)
{
  if (!self->unsaved_since)
    self->unsaved_since = g_get_monotonic_time ();
}

static void
drop_settled_savers (MwSession *self)
{
  for (guint i = self->aside->len; i-- > 0;)
    if (mw_saver_is_settled (self->aside->pdata[i]))
      g_ptr_array_remove_index (self->aside, i);
}

static void
on_saved (void *self, const char *problems)
{
  drop_settled_savers (self);
  if (problems)
    g_signal_emit_by_name (self, "problem", problems);
  g_signal_emit_by_name (self, "changed");
}

static MwSaver *
new_saver (MwSession *self, MwGame *game, MwGameExtras extras)
{
  return mw_saver_new (mw_game_ref (game), mw_saved_games_new (), NULL, extras, on_saved, self);
}

/* After a command has been accepted. */
static void
record_move (MwSession *self)
{
  bool over = self->game->outcome != MW_PLAYING;
  set_clock (self, !over);
  mark_unsaved (self);
  if (over) {
    bool won_trial = !self->saver && !mw_map_is_level (self->game->map);
    if (won_trial || self->challenge)
      self->extras.view = MW_VIEW_MAP;
    if (won_trial)
      self->saver = new_saver (self, self->game, self->extras);
    save (self);
  } else if (!self->autosave || self->last_move - self->unsaved_since < LONGEST_UNSAVED_US) {
    g_clear_handle_id (&self->autosave, g_source_remove);
    self->autosave = g_timeout_add (SAVE_AFTER_MS, on_autosave, self);
  }
}

void
mw_session_stop (MwSession *self)
{
  mw_jobs_cancel (self->loading);
  mw_requests_drop (self->requests);
  if (self->played) {
    mw_game_unref (self->game);
    self->game = g_steal_pointer (&self->played);
    g_signal_emit_by_name (self, "began");
  }
  g_signal_emit_by_name (self, "changed");
}

void
mw_session_pause (MwSession *self)
{
  while (mw_requests_next_is_single (self->requests) && mw_session_advance (self))
    ;
  if (self->last_move)
    mark_unsaved (self);
  set_clock (self, false);
  mw_session_stop (self);
  save (self);
}

bool
mw_session_flush (MwSession *self)
{
  mw_session_pause (self);
  GString *problems = g_string_new (NULL);
  bool saved = !self->saver || mw_saver_flush (self->saver, problems);
  for (guint i = 0; i < self->aside->len; i++)
    saved &= mw_saver_flush (self->aside->pdata[i], problems);
  drop_settled_savers (self);
  report (self, problems);
  return saved;
}

static bool
allows_view (MwSession *self, MwViewKind view)
{
  const char *why = NULL;
  if (view == MW_VIEW_FIRST_PERSON && self->game && mw_map_is_woven (self->game->map))
    why =
      _ ("A weave has no first-person view, because its passages go over and under one another.");
  else if (view == MW_VIEW_MAP && self->challenge && self->challenge->view != MW_VIEW_MAP
           && self->saver && !self->played && self->game->outcome == MW_PLAYING)
    why = _ ("This maze shows its whole map only once it is solved.");
  if (why)
    g_signal_emit_by_name (self, "note", why);
  return !why;
}

/* Finds the challenge of @game, and returns the view for it, which is @view if it has begun. */
static MwViewKind
change_challenge (MwSession *self, const MwGame *game, MwViewKind view)
{
  if (!self->challenge)
    self->own_view = self->extras.view;
  g_clear_pointer (&self->challenge, mw_challenge_free);
  self->challenge = game ? mw_challenge_find (game->map->design) : NULL;
  if (game && game->commands->len > 0)
    return view;
  return self->challenge ? self->challenge->view : self->own_view;
}

/* Takes @game and its @saver; either may be NULL. The game that it replaces has been paused. */
static void
switch_game (MwSession *self, MwGame *game, MwSaver *saver, MwGameExtras extras)
{
  if (self->saver)
    g_ptr_array_add (self->aside, self->saver);
  g_clear_pointer (&self->game, mw_game_unref);
  drop_settled_savers (self);
  extras.view = change_challenge (self, game, extras.view);
  self->saver = saver;
  self->game = game;
  self->extras = extras;
  self->unsaved_since = 0;
  g_signal_emit_by_name (self, "began");
  if (self->challenge)
    g_signal_emit_by_name (self, "note", self->challenge->greeting);
  if (saver && !allows_view (self, extras.view))
    self->extras.view = MW_VIEW_FOG;
  g_signal_emit_by_name (self, "changed");
}

/* Takes @game. If making it gave an @error, that is reported and the old game stays. */
static bool
begin (MwSession *self, MwGame *game, const GError *error, bool trial)
{
  if (error) {
    g_signal_emit_by_name (self, "problem", error->message);
    return false;
  }
  /* Keys that were pressed before there was any game are meant for this one. */
  if (self->game || mw_jobs_busy (self->loading))
    mw_session_pause (self);
  bool put_aside = self->game && self->saver && mw_game_is_under_way (self->game);
  MwGameExtras extras = { .view = self->extras.view };
  switch_game (self, game, trial ? NULL : new_saver (self, game, extras), extras);
  return put_aside;
}

bool
mw_session_begin (MwSession *self, MwMap *map, bool peaceful)
{
  g_autoptr (GError) error = NULL;
  MwGame *game = mw_game_new (map, peaceful, &error);
  return begin (self, game, error, false);
}

void
mw_session_begin_trial (MwSession *self, MwMap *map)
{
  g_autoptr (GError) error = NULL;
  MwGame *game = mw_game_new_maze (map, &error);
  begin (self, game, error, true);
}

bool
mw_session_is_trial (MwSession *self)
{
  return self->game && !self->saver;
}

void
mw_session_keep_trial (MwSession *self)
{
  self->extras.view = MW_VIEW_MAP;
  switch_game (self, mw_game_ref (self->game), new_saver (self, self->game, self->extras),
               self->extras);
  mark_unsaved (self);
  save (self);
}

void
mw_session_close (MwSession *self)
{
  begin (self, NULL, NULL, true);
}

static int
compare_newest_first (const void *a, const void *b)
{
  return strcmp ((*(MwSavedGame *const *) b)->name, (*(MwSavedGame *const *) a)->name);
}

/* A game that is not on disk yet is listed in place of its files, under the name that it will have
 * there. */
static void
list_from_memory (GPtrArray *list, const MwSaver *saver)
{
  for (guint i = list->len; i-- > 0;)
    if (mw_saved_games_owns (mw_saver_files (saver), ((MwSavedGame *) list->pdata[i])->name))
      g_ptr_array_remove_index (list, i);
  if (!mw_game_is_under_way (mw_saver_game (saver)))
    return;
  MwSavedGame line = mw_saver_list_entry (saver);
  g_ptr_array_add (list, g_memdup2 (&line, sizeof line));
}

GPtrArray *
mw_session_put_aside (MwSession *self)
{
  g_autoptr (MwSavedGames) none = mw_saved_games_new ();
  GString *problems = g_string_new (NULL);
  GPtrArray *list =
    mw_saved_games_list (self->saver ? mw_saver_files (self->saver) : none, problems);
  for (guint i = 0; i < self->aside->len; i++)
    list_from_memory (list, self->aside->pdata[i]);
  g_ptr_array_sort (list, compare_newest_first);
  report (self, problems);
  return list;
}

typedef struct {
  MwSavedGames *saved;
  char *name;
  bool its_view;
  MwGame *game;
  MwGameExtras extras;
} Load;

static bool
load (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Load *job = data;
  job->game = mw_saved_games_load (job->saved, job->name, &job->extras, cancellable, error);
  return job->game != NULL;
}

static void
resume (MwSession *self, MwSaver *saver, MwGameExtras extras, bool its_view)
{
  if (!its_view || extras.view >= MW_VIEW_COUNT)
    extras.view = self->extras.view;
  switch_game (self, mw_game_ref (mw_saver_game (saver)), saver, extras);
}

static void
on_loaded (void *data, const GError *error, void *owner)
{
  Load *job = data;
  MwSession *self = owner;
  if (error) {
    g_signal_emit_by_name (self, "problem", error->message);
    mw_session_stop (self);
    return;
  }
  MwSaver *saver = mw_saver_new (g_steal_pointer (&job->game), g_steal_pointer (&job->saved),
                                 job->name, job->extras, on_saved, self);
  resume (self, saver, job->extras, job->its_view);
}

static void
free_load (void *data)
{
  Load *job = data;
  g_clear_pointer (&job->game, mw_game_unref);
  g_clear_pointer (&job->saved, mw_saved_games_free);
  g_free (job->name);
  g_free (job);
}

void
mw_session_resume (MwSession *self, const char *name, bool its_view)
{
  mw_session_pause (self);
  for (guint i = 0; i < self->aside->len; i++) {
    MwSavedGame line = mw_saver_list_entry (self->aside->pdata[i]);
    bool named = g_strcmp0 (line.name, name) == 0;
    g_free (line.name);
    g_free (line.recipe);
    if (named) {
      resume (self, g_ptr_array_steal_index (self->aside, i), line.extras, its_view);
      return;
    }
  }
  Load job = { .saved = mw_saved_games_new (), .name = g_strdup (name), .its_view = its_view };
  mw_jobs_submit (self->loading, g_memdup2 (&job, sizeof job));
  g_signal_emit_by_name (self, "changed");
}

void
mw_session_replay (MwSession *self)
{
  mw_session_stop (self);
  if (!self->game || self->game->outcome == MW_PLAYING)
    return;
  g_autoptr (GError) error = NULL;
  MwGame *fresh = mw_game_new (self->game->map, self->game->peaceful, &error);
  if (!fresh) {
    g_signal_emit_by_name (self, "problem", error->message);
    return;
  }
  self->played = self->game;
  self->game = fresh;
  mw_requests_replay (self->requests, fresh, self->played);
  g_signal_emit_by_name (self, "began");
  g_signal_emit_by_name (self, "changed");
}

bool
mw_session_replaying (MwSession *self)
{
  return self->played != NULL;
}

MwGame *
mw_session_game (MwSession *self)
{
  return self->game;
}

const MwChallenge *
mw_session_challenge (MwSession *self)
{
  return self->challenge;
}

MwViewKind
mw_session_view (MwSession *self)
{
  return self->extras.view;
}

void
mw_session_set_view (MwSession *self, MwViewKind view)
{
  if (!allows_view (self, view))
    return;
  self->extras.view = view;
  mark_unsaved (self);
  g_signal_emit_by_name (self, "changed");
}

const MwResult *
mw_session_best (MwSession *self)
{
  return self->saver ? mw_saver_best (self->saver) : NULL;
}

bool
mw_session_broke_record (MwSession *self)
{
  return self->saver && mw_saver_broke_record (self->saver);
}

bool
mw_session_busy (MwSession *self)
{
  return mw_jobs_busy (self->loading) || mw_requests_busy (self->requests);
}

void
mw_session_request (MwSession *self, MwRequest request, int detail)
{
  if (self->played)
    mw_session_stop (self);
  else
    mw_requests_add (self->requests, request, detail);
}

bool
mw_session_steer (MwSession *self, int way, MwSteer how)
{
  if (how == MW_STEER_HELD)
    return !self->played && mw_requests_add_held (self->requests, self->game, way);
  mw_session_request (self, how == MW_STEER_RUN ? MW_REQUEST_KEY_RUN : MW_REQUEST_KEY, way);
  return true;
}

unsigned
mw_session_aim (MwSession *self)
{
  return mw_requests_aim (self->requests);
}

bool
mw_session_advance (MwSession *self)
{
  return self->game && !mw_session_busy (self)
         && mw_requests_advance (self->requests, self->game, self->extras.view == MW_VIEW_MAP);
}

int
mw_session_backlog (MwSession *self)
{
  return mw_requests_backlog (self->requests);
}

int
mw_session_guided (MwSession *self)
{
  return mw_requests_guided (self->requests);
}

static void
on_requests_changed (void *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
on_request_failed (void *self, const char *problem)
{
  g_signal_emit_by_name (self, "problem", problem);
}

static void
on_guide_ended (void *self, const char *reason)
{
  if (reason)
    g_signal_emit_by_name (self, "note", reason);
  if (mw_session_replaying (self))
    mw_session_stop (self);
}

static void
on_moved (void *self)
{
  if (!mw_session_replaying (self))
    record_move (self);
}

static void
mw_session_finalize (GObject *object)
{
  MwSession *self = MW_SESSION (object);
  g_clear_handle_id (&self->autosave, g_source_remove);
  g_clear_pointer (&self->loading, mw_jobs_free);
  mw_requests_free (self->requests);
  g_clear_pointer (&self->game, mw_game_unref);
  g_clear_pointer (&self->played, mw_game_unref);
  g_clear_pointer (&self->challenge, mw_challenge_free);
  g_clear_pointer (&self->saver, mw_saver_free);
  g_ptr_array_unref (self->aside);
  G_OBJECT_CLASS (mw_session_parent_class)->finalize (object);
}

static void
mw_session_class_init (MwSessionClass *class)
{
  static const char *const plain[] = { "began", "changed" }, *const with_text[] = { "note",
                                                                                    "problem" };
  G_OBJECT_CLASS (class)->finalize = mw_session_finalize;
  for (int i = 0; i < 2; i++) {
    g_signal_new (plain[i], MW_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
    g_signal_new (with_text[i], MW_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 1, G_TYPE_STRING);
  }
}

static void
mw_session_init (MwSession *self)
{
  static const MwJobClass loading = { load, on_loaded, free_load };
  static const MwRequestsListener listener = { on_requests_changed, on_request_failed,
                                               on_guide_ended, on_moved };
  self->extras.view = MW_VIEW_FOG;
  self->requests = mw_requests_new (&listener, self);
  self->aside = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_saver_free);
  self->loading = mw_jobs_new (&loading, self);
}

MwSession *
mw_session_new (void)
{
  return g_object_new (MW_TYPE_SESSION, NULL);
}
