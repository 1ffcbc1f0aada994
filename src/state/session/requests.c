/* From the player's requests to commands, one at a time. */
#include "state/session/private.h"

/* The slow part of the guide, or if that is NULL, of the command. */
typedef struct {
  MwGame *game;
  MwGuide *guide;
  int command;
} Preparation;

static bool
prepare (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Preparation *job = data;
  return job->guide ? mw_guide_prepare (job->guide, cancellable, error)
                    : mw_game_prepare (job->game, job->command, cancellable, error);
}

static void
on_prepared (G_GNUC_UNUSED void *job, const GError *error, void *owner)
{
  if (error) {
    mw_session_drop_requests (owner);
    g_signal_emit_by_name (owner, "problem", error->message);
  }
  g_signal_emit_by_name (owner, "changed");
}

static void
free_preparation (void *job)
{
  mw_game_unref (((Preparation *) job)->game);
  g_free (job);
}

static void
prepare_on_worker (MwSession *self, MwGuide *guide, int command)
{
  static const MwJobClass class = { prepare, on_prepared, free_preparation };
  if (!self->preparing)
    self->preparing = mw_jobs_new (&class, self);
  Preparation job = { mw_game_ref (self->game), guide, command };
  self->prepared = command;
  mw_jobs_submit (self->preparing, g_memdup2 (&job, sizeof job));
}

bool
mw_session_busy (MwSession *self)
{
  return mw_jobs_busy (self->loading) || (self->preparing && mw_jobs_busy (self->preparing));
}

static void
drop_guide (MwSession *self)
{
  g_clear_pointer (&self->guide, mw_guide_free);
  self->guided = 0;
  self->running = false;
}

/* The lane is freed, which waits for the worker: the game may then be changed again. */
void
mw_session_drop_requests (MwSession *self)
{
  g_clear_pointer (&self->preparing, mw_jobs_free);
  self->prepared = -1;
  g_array_set_size (self->queue, 0);
  drop_guide (self);
}

void
mw_session_request (MwSession *self, MwRequest request, int detail)
{
  if (self->played) {
    mw_session_stop (self);
    return;
  }
  bool planning = self->preparing && mw_jobs_busy (self->preparing) && self->prepared < 0;
  if (planning)
    mw_session_drop_requests (self);
  MwQueuedRequest queued = { request, detail };
  g_array_append_val (self->queue, queued);
  g_signal_emit_by_name (self, "changed");
}

/* The requests that come to a single command where the player now stands. */
static bool
as_command (const MwGame *game, MwQueuedRequest queued, MwCommand *command)
{
  if (queued.request == MW_REQUEST_COMMAND) {
    *command = queued.detail;
    return true;
  }
  for (*command = MW_DO_NORTH; queued.request == MW_REQUEST_TRAVEL && *command <= MW_DO_WEST;
       ++*command)
    if (game->pos + game->map->step[*command] == queued.detail)
      return true;
  *command = MW_DO_STAIRS;
  return queued.request == MW_REQUEST_DESCEND
         && game->floor->objects[game->pos] == MW_OBJECT_STAIRS_DOWN;
}

static MwGuide *
as_guide (MwSession *self, MwQueuedRequest queued)
{
  MwGame *game = self->game;
  switch (queued.request) {
  case MW_REQUEST_RUN:
    return mw_guide_run (game, queued.detail);
  case MW_REQUEST_RUN_AHEAD:
    return mw_guide_run (game, game->facing);
  case MW_REQUEST_TRAVEL:
    return mw_guide_travel (game, queued.detail, self->clock_and_view.view == MW_VIEW_MAP);
  case MW_REQUEST_DESCEND:
    return mw_guide_descend (game);
  case MW_REQUEST_FOLLOW_WALL:
    return mw_guide_follow_wall (game);
  case MW_REQUEST_SOLVE:
    return mw_guide_solve (game);
  default:
    return mw_guide_explore (game);
  }
}

static bool
ask_guide (MwSession *self, MwCommand *command)
{
  if (mw_guide_next (self->guide, command)) {
    self->guided++;
    return true;
  }
  if (mw_guide_reason (self->guide))
    g_signal_emit_by_name (self, "note", mw_guide_reason (self->guide));
  drop_guide (self);
  if (self->played)
    mw_session_stop (self);
  g_signal_emit_by_name (self, "changed");
  return false;
}

static bool
next_command (MwSession *self, MwCommand *command)
{
  if (self->prepared >= 0) {
    *command = self->prepared;
    self->prepared = -1;
    return true;
  }
  if (!self->running && self->queue->len > 0)
    drop_guide (self);
  while (!self->guide || !ask_guide (self, command)) {
    if (self->queue->len == 0)
      return false;
    MwQueuedRequest queued = g_array_index (self->queue, MwQueuedRequest, 0);
    g_array_remove_index (self->queue, 0);
    if (as_command (self->game, queued, command))
      return true;
    self->guide = as_guide (self, queued);
    self->running = queued.request == MW_REQUEST_RUN || queued.request == MW_REQUEST_RUN_AHEAD;
    if (self->queue->len > 0 && mw_guide_is_slow (self->guide)) {
      drop_guide (self);
    } else if (mw_guide_is_slow (self->guide)) {
      prepare_on_worker (self, self->guide, -1);
      g_signal_emit_by_name (self, "changed");
      return false;
    }
  }
  return true;
}

bool
mw_session_advance (MwSession *self)
{
  MwCommand command;
  if (!self->game || mw_session_busy (self) || !next_command (self, &command))
    return false;
  bool slow = mw_game_is_slow (self->game, command);
  if (slow)
    prepare_on_worker (self, NULL, command);
  else if (mw_game_do (self->game, command, NULL) && !self->played)
    mw_session_moved (self);
  g_signal_emit_by_name (self, "changed");
  return !slow;
}

void
mw_session_do_quick_commands (MwSession *self)
{
  if (self->guide)
    return;
  while (self->queue->len > 0
         && g_array_index (self->queue, MwQueuedRequest, 0).request == MW_REQUEST_COMMAND
         && mw_session_advance (self))
    ;
}

int
mw_session_backlog (MwSession *self)
{
  return (int) self->queue->len;
}

int
mw_session_guided (MwSession *self)
{
  return self->guided;
}
