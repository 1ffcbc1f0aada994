/* Which game is being played, and its clock, saves and results. */
#include "state/session-private.h"

/* A save waits for a lull, in which it cannot be felt; but not for ever. */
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
  return self->sitting.elapsed + MIN (since, MW_REST_AFTER_MS);
}

static void
set_clock (MwSession *self, bool running)
{
  self->sitting.elapsed = mw_session_elapsed (self);
  self->last_move = running ? g_get_monotonic_time () : 0;
}

static bool
is_worth_keeping (const MwGame *game)
{
  return game && game->outcome == MW_PLAYING && game->commands->len > 0;
}

static bool
save (MwSession *self)
{
  g_clear_handle_id (&self->autosave, g_source_remove);
  MwGame *game = self->played ? self->played : self->game;
  if (!game || !self->unsaved_since)
    return true;
  g_autoptr (GError) error = NULL;
  bool saved = mw_saved_games_save (self->saved, game, self->sitting, &error);
  if (!saved && !self->save_failed) {
    g_autofree char *text = g_strdup_printf (_ ("The game could not be saved. %s"), error->message);
    g_signal_emit_by_name (self, "problem", text);
  }
  self->save_failed = !saved;
  self->unsaved_since = saved ? 0 : g_get_monotonic_time ();
  return saved;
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
find_best (MwSession *self)
{
  GString *problems = g_string_new (NULL);
  self->has_best = mw_best_result_find (self->game, &self->best, problems);
  report (self, problems);
}

void
mw_session_moved (MwSession *self)
{
  bool over = self->game->outcome != MW_PLAYING;
  set_clock (self, !over);
  mark_unsaved (self);
  if (over) {
    GString *problems = g_string_new (NULL);
    self->broke_record = mw_best_result_offer (self->game, self->sitting.elapsed, problems);
    report (self, problems);
    find_best (self);
    save (self);
  } else if (!self->autosave || self->last_move - self->unsaved_since < LONGEST_UNSAVED_US) {
    g_clear_handle_id (&self->autosave, g_source_remove);
    self->autosave = g_timeout_add (SAVE_AFTER_MS, on_autosave, self);
  }
}

void
mw_session_stop (MwSession *self)
{
  g_clear_pointer (&self->loading, mw_jobs_free);
  mw_session_drop_wishes (self);
  if (self->played) {
    mw_game_unref (self->game);
    self->game = g_steal_pointer (&self->played);
    g_signal_emit_by_name (self, "began");
  }
  g_signal_emit_by_name (self, "changed");
}

bool
mw_session_pause (MwSession *self)
{
  mw_session_do_quick_commands (self);
  if (self->last_move)
    mark_unsaved (self);
  set_clock (self, false);
  mw_session_stop (self);
  return save (self);
}

/* Takes @game. The one that it replaces has been paused. */
static void
take_up (MwSession *self, MwGame *game, MwSitting sitting)
{
  if (self->unsaved_since && is_worth_keeping (self->game)) {
    g_clear_pointer (&self->unsaved, mw_game_unref);
    self->unsaved = g_steal_pointer (&self->game);
    self->unsaved_sitting = self->sitting;
  }
  g_clear_pointer (&self->game, mw_game_unref);
  self->game = game;
  self->sitting = sitting;
  self->unsaved_since = 0;
  self->broke_record = false;
  find_best (self);
  g_signal_emit_by_name (self, "began");
  g_signal_emit_by_name (self, "changed");
}

bool
mw_session_begin (MwSession *self, MwMap *map, bool peaceful)
{
  g_autoptr (GError) error = NULL;
  MwGame *game = mw_game_new (map, peaceful, &error);
  if (!game) {
    g_signal_emit_by_name (self, "problem", error->message);
    return false;
  }
  /* Keys that were pressed before there was any game are meant for this one. */
  if (self->game || self->loading)
    mw_session_pause (self);
  bool put_aside = is_worth_keeping (self->game);
  /* This writes nothing, but moves the game that was followed to the list. */
  mw_saved_games_save (self->saved, game, self->sitting, NULL);
  take_up (self, game, (MwSitting){ .view = self->sitting.view });
  return put_aside;
}

GPtrArray *
mw_session_put_aside (MwSession *self)
{
  if (self->loading)
    return g_ptr_array_new ();
  GString *problems = g_string_new (NULL);
  GPtrArray *list = mw_saved_games_list (self->saved, problems);
  report (self, problems);
  const MwGame *game = self->unsaved;
  if (game) {
    MwSavedGame line = { g_strdup (""), g_strdup (game->map->recipe),  g_get_real_time (),
                         game->moves,   game->delve ? game->level : 0, self->unsaved_sitting };
    g_ptr_array_insert (list, 0, g_memdup2 (&line, sizeof line));
  }
  return list;
}

typedef struct {
  MwSavedGames *saved;
  char *name;
  bool its_view;
  MwGame *game;
  MwSitting sitting;
} Load;

static bool
load (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Load *job = data;
  job->game = mw_saved_games_load (job->saved, job->name, &job->sitting, cancellable, error);
  return job->game != NULL;
}

static void
on_loaded (void *data, const GError *error, void *owner)
{
  Load *job = data;
  MwSession *self = owner;
  g_clear_pointer (&self->loading, mw_jobs_free);
  if (error) {
    g_signal_emit_by_name (self, "problem", error->message);
    mw_session_stop (self);
    return;
  }
  if (!job->its_view || job->sitting.view >= MW_VIEW_COUNT)
    job->sitting.view = self->sitting.view;
  take_up (self, g_steal_pointer (&job->game), job->sitting);
}

static void
free_load (void *data)
{
  Load *job = data;
  g_clear_pointer (&job->game, mw_game_unref);
  g_free (job->name);
  g_free (job);
}

void
mw_session_resume (MwSession *self, const char *name, bool its_view)
{
  static const MwJobClass class = { load, on_loaded, free_load };
  mw_session_pause (self);
  if (!*name && self->unsaved) {
    take_up (self, g_steal_pointer (&self->unsaved), self->unsaved_sitting);
    mark_unsaved (self);
    return;
  }
  Load job = { .saved = self->saved, .name = g_strdup (name), .its_view = its_view };
  self->loading = mw_jobs_new (&class, self);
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
  self->guide = mw_guide_replay (fresh, self->played);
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

MwViewKind
mw_session_view (MwSession *self)
{
  return self->sitting.view;
}

void
mw_session_set_view (MwSession *self, MwViewKind view)
{
  self->sitting.view = view;
  mark_unsaved (self);
  g_signal_emit_by_name (self, "changed");
}

const MwResult *
mw_session_best (MwSession *self)
{
  return self->has_best ? &self->best : NULL;
}

bool
mw_session_broke_record (MwSession *self)
{
  return self->broke_record;
}

static void
mw_session_finalize (GObject *object)
{
  MwSession *self = MW_SESSION (object);
  g_clear_handle_id (&self->autosave, g_source_remove);
  g_clear_pointer (&self->loading, mw_jobs_free);
  mw_session_drop_wishes (self);
  g_array_unref (self->queue);
  g_clear_pointer (&self->game, mw_game_unref);
  g_clear_pointer (&self->played, mw_game_unref);
  g_clear_pointer (&self->unsaved, mw_game_unref);
  mw_saved_games_free (self->saved);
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
  self->sitting.view = MW_VIEW_FOG;
  self->queue = g_array_new (FALSE, FALSE, sizeof (MwQueuedWish));
  self->prepared = -1;
  self->saved = mw_saved_games_new ();
}

MwSession *
mw_session_new (void)
{
  return g_object_new (MW_TYPE_SESSION, NULL);
}
