#include "app/play/motion.h"

#include "app/widgets/widgets.h"
#include "views/game/inside.h"

#include <math.h>

/* In milliseconds. */
enum { STEP_ABOVE = 62, STEP_INSIDE = 170, TURN_INSIDE = 190, GUIDED_ABOVE = 36, PAIN = 320 };
enum { CHEER = 1300, HELD_PERIOD = 70, LONGEST_FRAME = 50, MOST_WORK_A_FRAME = 6 };

/* A guide doubles its pace after this many commands, so that no maze is too long to watch. */
enum { GUIDE_DOUBLING = 120 };

struct MwMotion {
  GtkWidget *widget;
  MwSession *session;
  MwCamera from, to;
  double left, duration; /* of the glide */
  bool glides;
  double pain, cheer; /* the time that is left of each */
  gint64 last_frame;
  guint tick;
};

static double
duration_of_move (const MwMotion *motion)
{
  bool inside = mw_session_view (motion->session) == MW_VIEW_FIRST_PERSON;
  bool turns = motion->from.angle != motion->to.angle;
  bool steps = motion->from.x != motion->to.x || motion->from.y != motion->to.y;
  int guided = mw_session_guided (motion->session), backlog = mw_session_backlog (motion->session);
  if (!guided && (!motion->glides || !(turns || steps)))
    return 0;
  double whole = inside ? (turns ? TURN_INSIDE : STEP_INSIDE) : guided ? GUIDED_ABOVE : STEP_ABOVE;
  /* A move from cell to cell is as long as two from tile to tile. */
  if (steps && mw_session_game (motion->session)->map->cells)
    whole *= inside ? 2.4 : 1.8;
  return whole / (1 + backlog * 0.6 + (double) guided / GUIDE_DOUBLING);
}

static bool
begin_move (MwMotion *motion)
{
  if (!mw_session_game (motion->session) || !gtk_widget_get_mapped (motion->widget))
    return false;
  g_autoptr (MwGame) game = mw_game_ref (mw_session_game (motion->session));
  MwCamera from = mw_game_camera (game);
  int level = game->level, health = game->health;
  if (!mw_session_advance (motion->session) || game != mw_session_game (motion->session))
    return false;
  MwCamera to = mw_game_camera (game);
  bool near =
    !game->delve || (game->level == level && fabs (to.x - from.x) + fabs (to.y - from.y) < 1.5);
  from.angle = to.angle - remainder (to.angle - from.angle, 2 * G_PI);
  motion->from = from;
  motion->to = to;
  motion->glides = near && mw_widget_animates (motion->widget);
  motion->left = motion->duration = duration_of_move (motion);
  if (game->health < health && mw_widget_animates (motion->widget))
    motion->pain = PAIN;
  if (game->outcome == MW_WON && !game->assisted && mw_widget_animates (motion->widget))
    motion->cheer = CHEER;
  return true;
}

/* Time that is left over from one move goes to the next, so that a walk has an even pace. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, void *data)
{
  MwMotion *motion = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 deadline = g_get_monotonic_time () + MOST_WORK_A_FRAME * 1000L;
  double time =
    motion->last_frame ? MIN ((double) (now - motion->last_frame) / 1000, LONGEST_FRAME) : 16;
  motion->last_frame = now;
  motion->pain = MAX (motion->pain - time, 0);
  motion->cheer = MAX (motion->cheer - time, 0);
  bool more = true;
  while (more && time >= motion->left && g_get_monotonic_time () < deadline) {
    time -= motion->left;
    motion->left = 0;
    more = begin_move (motion);
  }
  motion->left = MAX (motion->left - time, 0);
  gtk_widget_queue_draw (widget);
  if (more || motion->pain > 0 || motion->cheer > 0)
    return G_SOURCE_CONTINUE;
  motion->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
wake (MwMotion *motion)
{
  if (motion->tick || !gtk_widget_get_mapped (motion->widget))
    return;
  motion->last_frame = 0;
  motion->tick = gtk_widget_add_tick_callback (motion->widget, on_tick, motion, NULL);
}

static void
halt (MwMotion *motion)
{
  motion->left = motion->pain = motion->cheer = 0;
}

MwMotion *
mw_motion_new (GtkWidget *widget, MwSession *session)
{
  MwMotion *motion = g_new (MwMotion, 1);
  *motion = (MwMotion){ .widget = widget, .session = session };
  g_signal_connect_swapped (session, "began", G_CALLBACK (halt), motion);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (wake), motion);
  g_signal_connect_swapped (widget, "map", G_CALLBACK (wake), motion);
  return motion;
}

void
mw_motion_free (MwMotion *motion)
{
  g_signal_handlers_disconnect_by_data (motion->session, motion);
  g_signal_handlers_disconnect_by_data (motion->widget, motion);
  if (motion->tick)
    gtk_widget_remove_tick_callback (motion->widget, motion->tick);
  g_free (motion);
}

MwCamera
mw_motion_camera (const MwMotion *motion)
{
  if (motion->left <= 0 || !motion->glides)
    return mw_game_camera (mw_session_game (motion->session));
  const MwCamera *from = &motion->from, *to = &motion->to;
  double part = 1 - motion->left / motion->duration, eased = part * part * (3 - 2 * part);
  return (MwCamera){ from->x + (to->x - from->x) * part, from->y + (to->y - from->y) * part,
                     from->angle + (to->angle - from->angle) * eased };
}

double
mw_motion_pain (const MwMotion *motion)
{
  return motion->pain / PAIN;
}

double
mw_motion_cheer (const MwMotion *motion)
{
  return motion->cheer / CHEER;
}

bool
mw_motion_awaits_key (const MwMotion *motion)
{
  return motion->left <= 0 && mw_session_game (motion->session)->outcome == MW_PLAYING
         && !mw_session_guided (motion->session);
}

unsigned
mw_motion_aim (const MwMotion *motion)
{
  return mw_session_aim (motion->session);
}

bool
mw_motion_wants_more (const MwMotion *motion)
{
  return motion->left <= HELD_PERIOD && mw_session_backlog (motion->session) == 0
         && mw_session_guided (motion->session) == 0;
}
