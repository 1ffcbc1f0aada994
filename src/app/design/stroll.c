#include "app/design/stroll.h"

#include "app/widgets/widgets.h"
#include "render/describe.h"

/* The timer rests when the player does, so that a forgotten window costs nothing. */
enum { REST_AFTER_US = 30 * G_USEC_PER_SEC };

struct MwStroll {
  MwDocument *document;
  MwCanvas *canvas;
  MwStatusBar *status;
  MwWalk *walk;
  double shown; /* how many of its moves the drawn point has made */
  gint64 last_frame, last_move;
  gint64 elapsed; /* up to the last move */
  guint tick, clock;
  gulong measured;
  bool announced;
};

static gint64
elapsed (const MwStroll *stroll)
{
  bool running = stroll->last_move && !stroll->walk->solved_in;
  return stroll->elapsed
         + (running ? MIN (g_get_monotonic_time () - stroll->last_move, REST_AFTER_US) : 0);
}

static void
show_status (MwStroll *stroll)
{
  mw_status_bar_show_walk (stroll->status, mw_walk_moves (stroll->walk), elapsed (stroll));
}

static void
describe_place (MwStroll *stroll)
{
  const MwMap *map = stroll->walk->map;
  g_autofree char *ways = mw_describe_ways (map, stroll->walk->pos);
  g_autofree char *name = g_strdup_printf (_ ("Map. %s Goal at column %d, row %d."), ways,
                                           mw_map_x (map, map->goal), mw_map_y (map, map->goal));
  mw_widget_name (stroll->canvas, name);
}

static gboolean
on_clock (void *data)
{
  MwStroll *stroll = data;
  show_status (stroll);
  if (!stroll->walk->solved_in && g_get_monotonic_time () - stroll->last_move < REST_AFTER_US)
    return G_SOURCE_CONTINUE;
  stroll->clock = 0;
  return G_SOURCE_REMOVE;
}

static gboolean
on_tick (G_GNUC_UNUSED GtkWidget *widget, GdkFrameClock *clock, void *data)
{
  /* The least speed matches a held key, so that one glides evenly; a long run goes faster. */
  static const double least_speed = 16, catch_up = 12;
  MwStroll *stroll = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds =
    stroll->last_frame ? (double) (now - stroll->last_frame) / G_USEC_PER_SEC : 1 / 60.0;
  double moves = mw_walk_moves (stroll->walk);
  stroll->last_frame = now;
  stroll->shown += seconds * MAX (least_speed, catch_up * (moves - stroll->shown));
  if (stroll->shown > moves || !mw_widget_animates (stroll->canvas))
    stroll->shown = moves;
  mw_canvas_show_walk (stroll->canvas, stroll->walk, stroll->shown);
  if (stroll->shown < moves)
    return G_SOURCE_CONTINUE;
  stroll->tick = 0;
  return G_SOURCE_REMOVE;
}

/* Waits for the fewest moves, if they have not been measured yet. */
static void
announce_solved (MwStroll *stroll)
{
  const MwMetrics *metrics = mw_document_metrics (stroll->document);
  if (!stroll->walk || !stroll->walk->solved_in || stroll->announced || !metrics)
    return;
  stroll->announced = true;
  int moves = stroll->walk->solved_in;
  g_autofree char *time = mw_format_time (stroll->elapsed);
  g_autofree char *text = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Solved in %d move and %s. The fewest possible is %d.",
                 "Solved in %d moves and %s. The fewest possible is %d.", moves),
    moves, time, (int) metrics->values[MW_METRIC_SOLUTION_LENGTH]);
  mw_toast_stay (stroll->canvas, text, _ ("Next Maze"), "win.new-seed");
}

static void
stop (MwStroll *stroll)
{
  g_clear_handle_id (&stroll->clock, g_source_remove);
  if (stroll->tick)
    gtk_widget_remove_tick_callback (GTK_WIDGET (stroll->canvas), stroll->tick);
  stroll->tick = 0;
}

MwStroll *
mw_stroll_new (MwDocument *document, MwCanvas *canvas, MwStatusBar *status)
{
  MwStroll *stroll = g_new (MwStroll, 1);
  *stroll = (MwStroll){ .document = document, .canvas = canvas, .status = status };
  stroll->measured =
    g_signal_connect_swapped (document, "measured", G_CALLBACK (announce_solved), stroll);
  return stroll;
}

void
mw_stroll_free (MwStroll *stroll)
{
  stop (stroll);
  g_signal_handler_disconnect (stroll->document, stroll->measured);
  mw_canvas_show_walk (stroll->canvas, NULL, 0);
  g_clear_pointer (&stroll->walk, mw_walk_free);
  g_free (stroll);
}

static void
begin (MwStroll *stroll)
{
  stop (stroll);
  mw_toast_withdraw (stroll->canvas, "win.new-seed");
  stroll->shown = 0;
  stroll->elapsed = stroll->last_move = 0;
  stroll->announced = false;
  mw_canvas_show_walk (stroll->canvas, stroll->walk, 0);
  show_status (stroll);
  describe_place (stroll);
}

void
mw_stroll_follow_map (MwStroll *stroll)
{
  MwMap *map = mw_document_map (stroll->document);
  if (stroll->walk && stroll->walk->map == map) {
    mw_canvas_show_walk (stroll->canvas, stroll->walk, stroll->shown);
    return;
  }
  mw_canvas_show_walk (stroll->canvas, NULL, 0);
  g_clear_pointer (&stroll->walk, mw_walk_free);
  stroll->walk = mw_walk_new (map);
  begin (stroll);
}

void
mw_stroll_restart (MwStroll *stroll)
{
  if (!stroll->walk)
    return;
  mw_walk_restart (stroll->walk);
  begin (stroll);
}

bool
mw_stroll_steer (MwStroll *stroll, MwDirection way, MwSteer how)
{
  MwWalk *walk = stroll->walk;
  if (!walk)
    return false;
  gint64 before = elapsed (stroll);
  MwPos from = walk->pos;
  if ((how == MW_STEER_HELD && from == walk->map->goal) || !mw_walk_step (walk, way))
    return false;
  /* A run ends where it began at the latest, should the corridor be a ring. */
  while (how == MW_STEER_RUN && walk->pos != from && mw_walk_run_on (walk, &way))
    mw_walk_step (walk, way);

  stroll->elapsed = before;
  stroll->last_move = g_get_monotonic_time ();
  if (!stroll->clock)
    stroll->clock = g_timeout_add (250, on_clock, stroll);
  if (!stroll->tick) {
    stroll->last_frame = 0;
    stroll->tick =
      gtk_widget_add_tick_callback (GTK_WIDGET (stroll->canvas), on_tick, stroll, NULL);
  }
  show_status (stroll);
  describe_place (stroll);
  announce_solved (stroll);
  return true;
}
