#include "state/session/requests.h"

#include "play/guide.h"
#include "state/jobs.h"

typedef struct {
  MwRequest request;
  int detail;
} QueuedRequest;

struct MwRequests {
  const MwRequestsListener *listener;
  void *owner;
  GArray *queue; /* QueuedRequest */
  MwGuide *guide;
  bool running; /* whether the guide is a run */
  int guided;
  unsigned aim; /* see mw_steer() */
  int key_way;  /* of the key that made the last command, or -1 */
  MwJobs *preparing;
  int prepared; /* the MwCommand that waits for it, or -1 */
};

MwRequests *
mw_requests_new (const MwRequestsListener *listener, void *owner)
{
  MwRequests *self = g_new (MwRequests, 1);
  *self = (MwRequests){ .listener = listener,
                        .owner = owner,
                        .queue = g_array_new (FALSE, FALSE, sizeof (QueuedRequest)),
                        .key_way = -1,
                        .prepared = -1 };
  return self;
}

void
mw_requests_free (MwRequests *self)
{
  mw_requests_drop (self);
  g_array_unref (self->queue);
  g_free (self);
}

static void
drop_guide (MwRequests *self)
{
  g_clear_pointer (&self->guide, mw_guide_free);
  self->guided = 0;
  self->running = false;
}

void
mw_requests_drop (MwRequests *self)
{
  g_clear_pointer (&self->preparing, mw_jobs_free);
  self->prepared = -1;
  g_array_set_size (self->queue, 0);
  self->aim = 0;
  self->key_way = -1;
  drop_guide (self);
}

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
on_prepared (G_GNUC_UNUSED void *job, const GError *error, void *data)
{
  MwRequests *self = data;
  if (error) {
    mw_requests_drop (self);
    self->listener->failed (self->owner, error->message);
  }
  self->listener->changed (self->owner);
}

static void
free_preparation (void *job)
{
  mw_game_unref (((Preparation *) job)->game);
  g_free (job);
}

static void
prepare_on_worker (MwRequests *self, MwGame *game, MwGuide *guide, int command)
{
  static const MwJobClass class = { prepare, on_prepared, free_preparation };
  if (!self->preparing)
    self->preparing = mw_jobs_new (&class, self);
  Preparation job = { mw_game_ref (game), guide, command };
  self->prepared = command;
  mw_jobs_submit (self->preparing, g_memdup2 (&job, sizeof job));
}

bool
mw_requests_busy (const MwRequests *self)
{
  return self->preparing && mw_jobs_busy (self->preparing);
}

void
mw_requests_add (MwRequests *self, MwRequest request, int detail)
{
  bool planning = mw_requests_busy (self) && self->prepared < 0;
  if (planning)
    mw_requests_drop (self);
  QueuedRequest queued = { request, detail };
  g_array_append_val (self->queue, queued);
  self->listener->changed (self->owner);
}

bool
mw_requests_add_held (MwRequests *self, const MwGame *game, int way)
{
  const GArray *trail = game->trail;
  int came =
    self->key_way != way || trail->len < 2
      ? -1
      : mw_place_side_to (game->map, game->pos, g_array_index (trail, MwPos, trail->len - 2));
  int side = mw_steer_held (game->map, game->pos, came, way);
  if (side < 0 || self->aim || game->outcome != MW_PLAYING)
    return false;
  mw_requests_add (self, MW_REQUEST_COMMAND, MW_DO_SIDE + side);
  self->key_way = way;
  return true;
}

void
mw_requests_replay (MwRequests *self, MwGame *fresh, const MwGame *played)
{
  self->guide = mw_guide_replay (fresh, played);
}

/* Turns a key or a click into the step or the run that it means where the player now stands. False
 * if it is blocked, or only aims. */
static bool
choose_side (MwRequests *self, const MwGame *game, QueuedRequest *queued)
{
  unsigned aim = self->aim;
  self->aim = 0;
  if (queued->request != MW_REQUEST_COMMAND || queued->detail < MW_DO_SIDE)
    self->key_way = -1;
  if (queued->request < MW_REQUEST_KEY)
    return true;
  if (!game->map->cells || game->outcome != MW_PLAYING)
    return false;
  int side;
  if (queued->request == MW_REQUEST_TOWARD) {
    side = mw_steer_toward (game->map, game->pos, queued->detail * G_PI / 180);
  } else {
    unsigned sides = mw_steer (game->map, game->pos, aim, queued->detail);
    self->aim = sides & (sides - 1) ? sides : 0;
    side = self->aim ? -1 : g_bit_nth_lsf (sides, -1);
    self->key_way = side < 0 ? -1 : queued->detail;
  }
  *queued = queued->request == MW_REQUEST_KEY_RUN
              ? (QueuedRequest){ MW_REQUEST_RUN, side }
              : (QueuedRequest){ MW_REQUEST_COMMAND, MW_DO_SIDE + side };
  if (side < 0)
    self->listener->changed (self->owner);
  return side >= 0;
}

/* The requests that come to a single command where the player now stands. */
static bool
as_command (const MwGame *game, QueuedRequest queued, MwCommand *command)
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
as_guide (MwGame *game, QueuedRequest queued, bool whole_map)
{
  switch (queued.request) {
  case MW_REQUEST_RUN:
    return mw_guide_run (game, queued.detail);
  case MW_REQUEST_RUN_AHEAD:
    return mw_guide_run (game, game->facing);
  case MW_REQUEST_TRAVEL:
    return mw_guide_travel (game, queued.detail, whole_map);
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
ask_guide (MwRequests *self, MwCommand *command)
{
  if (mw_guide_next (self->guide, command)) {
    self->guided++;
    return true;
  }
  g_autofree char *reason = g_strdup (mw_guide_reason (self->guide));
  drop_guide (self);
  self->listener->guide_ended (self->owner, reason);
  self->listener->changed (self->owner);
  return false;
}

static bool
next_command (MwRequests *self, MwGame *game, bool whole_map, MwCommand *command)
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
    QueuedRequest queued = g_array_index (self->queue, QueuedRequest, 0);
    g_array_remove_index (self->queue, 0);
    if (!choose_side (self, game, &queued))
      continue;
    if (as_command (game, queued, command))
      return true;
    self->guide = as_guide (game, queued, whole_map);
    self->running = queued.request == MW_REQUEST_RUN || queued.request == MW_REQUEST_RUN_AHEAD;
    if (self->queue->len > 0 && mw_guide_is_slow (self->guide)) {
      drop_guide (self);
    } else if (mw_guide_is_slow (self->guide)) {
      prepare_on_worker (self, game, self->guide, -1);
      self->listener->changed (self->owner);
      return false;
    }
  }
  return true;
}

bool
mw_requests_advance (MwRequests *self, MwGame *game, bool whole_map)
{
  MwCommand command;
  if (!next_command (self, game, whole_map, &command))
    return false;
  bool slow = mw_game_is_slow (game, command);
  if (slow)
    prepare_on_worker (self, game, NULL, command);
  else if (mw_game_do (game, command, NULL))
    self->listener->moved (self->owner);
  self->listener->changed (self->owner);
  return !slow;
}

bool
mw_requests_next_is_single (const MwRequests *self)
{
  if (self->guide || self->queue->len == 0)
    return false;
  MwRequest request = g_array_index (self->queue, QueuedRequest, 0).request;
  return request == MW_REQUEST_COMMAND || request == MW_REQUEST_KEY || request == MW_REQUEST_TOWARD;
}

unsigned
mw_requests_aim (const MwRequests *self)
{
  return self->aim;
}

int
mw_requests_backlog (const MwRequests *self)
{
  return (int) self->queue->len;
}

int
mw_requests_guided (const MwRequests *self)
{
  return self->guided;
}
