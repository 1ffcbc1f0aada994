#include "app/design/page.h"

#include "app/design/edit/notes.h"
#include "app/design/status-bar.h"
#include "app/play/page.h"
#include "app/widgets/fold-bar.h"
#include "app/widgets/widgets.h"
#include "render/describe.h"

/* A map that is ready sooner than this shows no progress at all. */
enum { BUSY_AFTER_US = 300000, BUSY_POLL_MS = 100 };

struct _MwDesignPage {
  GtkBox parent;
  MwCanvas *canvas, *rival; /* the second shows only in a race */
  MwStatusBar *status;
  MwWatchBar *watch;
  MwEditBar *edit;
  GtkMenuButton *look;
  GtkWidget *notes;
  GtkWidget *busy;
  GtkProgressBar *progress;

  MwDocument *document;
  MwEditor *editor;
  MwSession *session;
  int messages_seen; /* of `game` */
  MwMotion *motion;
  MwGame *game; /* the session's, if it is a maze game on the map shown; else NULL */
  bool solved;  /* that game, when last shown */
  gint64 waiting_since;
  guint busy_poll, refocus, clock;
};

G_DEFINE_FINAL_TYPE (MwDesignPage, mw_design_page, GTK_TYPE_BOX)

static gboolean
focus_map_now (void *data)
{
  MwDesignPage *self = data;
  self->refocus = 0;
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  return G_SOURCE_REMOVE;
}

void
mw_design_page_focus_map (MwDesignPage *self)
{
  if (!self->refocus && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->refocus = g_idle_add_full (G_PRIORITY_HIGH, focus_map_now, self, NULL);
}

static gboolean
on_busy_poll (void *data)
{
  MwDesignPage *self = data;
  bool busy = mw_document_busy (self->document);
  gtk_widget_set_visible (self->busy,
                          busy && g_get_monotonic_time () - self->waiting_since > BUSY_AFTER_US);
  double fraction = mw_document_progress (self->document);
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->progress, fraction);
  else
    gtk_progress_bar_pulse (self->progress);
  if (!busy)
    self->busy_poll = 0;
  return busy;
}

static void
watch_for_delay (MwDesignPage *self)
{
  if (self->busy_poll)
    return;
  self->waiting_since = g_get_monotonic_time ();
  self->busy_poll = g_timeout_add (BUSY_POLL_MS, on_busy_poll, self);
}

static void
announce_solved (MwDesignPage *self)
{
  int moves = self->game->moves;
  g_autofree char *time = mw_format_time (mw_session_elapsed (self->session) * 1000);
  g_autofree char *text = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Solved in %d move and %s. The fewest possible is %d.",
                 "Solved in %d moves and %s. The fewest possible is %d.", moves),
    moves, time, mw_game_fewest (self->game));
  const MwMap *map = self->game->map;
  mw_toast_stay (
    self, text,
    mw_next_map_label (map, mw_design_floor (mw_document_shown_design (self->document))),
    "win.next-maze");
}

static void
go_on (MwDocument *document)
{
  mw_next_map (document, mw_design_floor (mw_document_design (document)));
}

/* This page has no log, so what a game says of its keys and gates is a toast. */
static void
announce_locks (MwDesignPage *self)
{
  const MwGame *game = self->game;
  if (game && game->map->locks && game->message_count > self->messages_seen
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    mw_toast (self, g_array_index (game->log, MwMessage, game->log->len - 1).text);
  self->messages_seen = game ? game->message_count : 0;
}

/* The moves, the time and the text for a screen reader. It runs again as each second turns. */
static gboolean
show_game (void *page)
{
  MwDesignPage *self = page;
  const MwGame *game = self->game;
  const MwMap *map = game ? game->map : mw_document_map (self->document);
  if (!map)
    return G_SOURCE_REMOVE;
  gint64 elapsed = mw_session_elapsed (self->session);
  mw_status_bar_show_walk (self->status, game ? game->moves : 0, elapsed * 1000);
  g_clear_handle_id (&self->clock, g_source_remove);
  if (game && mw_session_clock_runs (self->session))
    self->clock = g_timeout_add (1001 - elapsed % 1000, show_game, self);

  g_autofree char *ways = mw_describe_ways (map, game ? game->pos : map->start);
  int column, row;
  mw_place_locate (map, map->goal, &column, &row);
  g_autofree char *name =
    g_strdup_printf (_ ("Map. %s Goal at column %d, row %d."), ways, column, row);
  mw_widget_name (self->canvas, name);

  announce_locks (self);
  bool solved = game && game->outcome == MW_WON;
  if (solved && !self->solved && gtk_widget_get_mapped (GTK_WIDGET (self)))
    announce_solved (self);
  else if (!solved && self->solved)
    mw_toast_withdraw (self, "win.next-maze");
  self->solved = solved;
  return G_SOURCE_REMOVE;
}

/* After the map or the session's game has been replaced. */
static void
find_game (MwDesignPage *self)
{
  MwGame *game = mw_session_game (self->session);
  const MwMap *map = mw_document_map (self->document);
  self->game = game && map && !game->delve && mw_map_is_same (game->map, map) ? game : NULL;
  self->messages_seen = self->game ? game->message_count : 0;
  self->solved |= self->game && game->outcome == MW_WON;
  if (!mw_design_page_watching (self))
    mw_canvas_show_player (self->canvas, self->motion, self->game);
  show_game (self);
}

static void
on_scene_changed (MwDesignPage *self)
{
  self->waiting_since = g_get_monotonic_time ();
  gtk_widget_set_visible (self->busy, FALSE);
  if (mw_design_page_watching (self) || !self->motion || !mw_document_scene (self->document))
    return;
  const MwOrigin *origin = mw_document_shown (self->document)->origin;
  mw_canvas_set_underlay (self->canvas, origin ? origin->underlay : NULL);
  mw_canvas_set_scene (self->canvas, mw_document_scene (self->document));
  gtk_widget_set_visible (self->notes, mw_document_map (self->document)->rooms->len > 0);
  find_game (self);
  if (!self->game && mw_session_is_trial (self->session))
    mw_session_close (self->session);
}

/* A race takes the room of the status bar, which a small window needs for two maps. */
static void
show_race (MwDesignPage *self, bool shown)
{
  if (shown && !gtk_widget_get_visible (GTK_WIDGET (self->rival)))
    mw_canvas_fit (self->canvas);
  gtk_widget_set_visible (GTK_WIDGET (self->rival), shown);
  gtk_widget_set_visible (GTK_WIDGET (self->status), !shown);
}

static void
on_frame (MwDesignPage *self, MwScene *scene, MwScene *rival)
{
  mw_canvas_show_player (self->canvas, NULL, NULL);
  mw_canvas_set_scene (self->canvas, scene);
  if (rival)
    mw_canvas_set_scene (self->rival, rival);
  show_race (self, rival != NULL);
}

static void
on_place_moved (MwDesignPage *self, const char *which, int x, int y)
{
  g_autoptr (GError) error = NULL;
  if (!mw_document_place (self->document, which, x, y, &error))
    mw_toast (self, error->message);
}

/* The game is made at the first step, so that a map which is only looked at costs nothing. */
static bool
take_up_walk (MwDesignPage *self)
{
  if (!self->game)
    mw_session_begin_trial (self->session, mw_document_map (self->document));
  if (self->game && !mw_session_is_trial (self->session))
    mw_session_set_view (self->session, MW_VIEW_MAP);
  return self->game != NULL;
}

static void
on_pointed (MwDesignPage *self, int degrees)
{
  if (take_up_walk (self))
    mw_session_request (self->session, MW_REQUEST_TOWARD, degrees);
}

static void
on_room_chosen (MwDesignPage *self, int room)
{
  mw_notes_dialog_show (GTK_WIDGET (self), self->document, room);
}

static void
show_notes (MwDesignPage *self)
{
  on_room_chosen (self, 0);
}

static void
on_problem (MwDesignPage *self, const char *text)
{
  mw_toast_stay (self, text, NULL, NULL);
}

static void
on_gesture (MwDesignPage *self, gboolean held)
{
  (held ? mw_document_begin_gesture : mw_document_end_gesture) (self->document);
}

/* Editing and watching both want the keys and the map, so each ends the other. */
static void
on_bar_shown (MwDesignPage *self, G_GNUC_UNUSED GParamSpec *property, GtkWidget *bar)
{
  if (gtk_widget_get_visible (bar)) {
    gtk_widget_set_visible (
      MW_IS_EDIT_BAR (bar) ? GTK_WIDGET (self->watch) : GTK_WIDGET (self->edit), FALSE);
  }
  show_race (self, false);
  mw_status_bar_offer_walk (self->status, !gtk_widget_get_visible (bar));
  mw_design_page_focus_map (self);
}

/* The keys work at the cursor, which they first put on a whole tile and in view. */
static void
move_cursor (MwDesignPage *self, MwDirection way, int steps)
{
  MwSpot cursor;
  mw_editor_step (self->editor, way, steps);
  if (mw_editor_cursor (self->editor, &cursor))
    mw_canvas_reveal (self->canvas, (int) cursor.x, (int) cursor.y);
}

static void
use_tool (MwDesignPage *self)
{
  if (!mw_editor_is_drawing (self->editor)) {
    move_cursor (self, MW_NORTH, 0);
    mw_editor_press (self->editor, false);
  }
  mw_editor_release (self->editor);
}

static void
mw_design_page_dispose (GObject *object)
{
  MwDesignPage *self = MW_DESIGN_PAGE (object);
  g_clear_handle_id (&self->busy_poll, g_source_remove);
  g_clear_handle_id (&self->refocus, g_source_remove);
  g_clear_handle_id (&self->clock, g_source_remove);
  if (self->motion) {
    g_signal_handlers_disconnect_by_data (self->session, self);
    mw_canvas_show_player (self->canvas, NULL, NULL);
  }
  g_clear_pointer (&self->motion, mw_motion_free);
  G_OBJECT_CLASS (mw_design_page_parent_class)->dispose (object);
  g_clear_object (&self->editor);
  g_clear_object (&self->session);
  g_clear_object (&self->document);
}

static void
mw_design_page_class_init (MwDesignPageClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_design_page_dispose;
  g_type_ensure (MW_TYPE_FOLD_BAR);
  g_type_ensure (MW_TYPE_CANVAS);
  g_type_ensure (MW_TYPE_EDIT_BAR);
  g_type_ensure (MW_TYPE_WATCH_BAR);
  g_type_ensure (MW_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("design/page"));
  gtk_widget_class_bind_template_child (widget, MwDesignPage, canvas);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, rival);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, status);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, busy);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, progress);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, watch);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, edit);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, look);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, notes);
  gtk_widget_class_bind_template_callback (widget, on_room_chosen);
  gtk_widget_class_bind_template_callback (widget, on_frame);
  gtk_widget_class_bind_template_callback (widget, mw_design_page_focus_map);
  gtk_widget_class_bind_template_callback (widget, on_scene_changed);
  gtk_widget_class_bind_template_callback (widget, on_place_moved);
  gtk_widget_class_bind_template_callback (widget, on_gesture);
  gtk_widget_class_bind_template_callback (widget, on_pointed);
}

static void
mw_design_page_init (MwDesignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_canvas_pair (self->canvas, self->rival);
  mw_widget_name (self->rival, _ ("The rival’s map"));
}

void
mw_design_page_set_document (MwDesignPage *self, MwDocument *document)
{
  self->document = g_object_ref (document);
  self->session = mw_session_new ();
  self->motion = mw_motion_new (GTK_WIDGET (self->canvas), self->session);
  g_signal_connect_swapped (self->session, "began", G_CALLBACK (find_game), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (show_game), self);
  g_signal_connect_swapped (self->session, "problem", G_CALLBACK (on_problem), self);
  self->editor = mw_editor_new (document);
  mw_edit_bar_set_editor (self->edit, self->editor);
  mw_canvas_set_editor (self->canvas, self->editor);
  g_signal_connect_swapped (self->edit, "notify::visible", G_CALLBACK (on_bar_shown), self);
  g_signal_connect_swapped (self->edit, "steer", G_CALLBACK (mw_design_page_focus_map), self);
  g_signal_connect_swapped (self->watch, "notify::visible", G_CALLBACK (on_bar_shown), self);
  mw_status_bar_set_document (self->status, document);
  mw_watch_bar_set_document (self->watch, document);
  g_signal_connect_object (document, "scene-changed", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "recipe-changed", G_CALLBACK (watch_for_delay), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "look-changed", G_CALLBACK (watch_for_delay), self,
                           G_CONNECT_SWAPPED);
  watch_for_delay (self);
}

MwCanvas *
mw_design_page_canvas (MwDesignPage *self)
{
  return self->canvas;
}

MwSession *
mw_design_page_session (MwDesignPage *self)
{
  return self->session;
}

MwEditor *
mw_design_page_editor (MwDesignPage *self)
{
  return self->editor;
}

GtkMenuButton *
mw_design_page_look_button (MwDesignPage *self)
{
  return self->look;
}

MwWatchBar *
mw_design_page_watch_bar (MwDesignPage *self)
{
  return self->watch;
}

void
mw_design_page_add_actions (MwDesignPage *self, GActionMap *actions)
{
  g_autoptr (GSimpleAction) use = g_simple_action_new ("edit-use", NULL);
  g_signal_connect_object (use, "activate", G_CALLBACK (use_tool), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (use));
  g_autoptr (GSimpleAction) notes = g_simple_action_new ("room-notes", NULL);
  g_signal_connect_object (notes, "activate", G_CALLBACK (show_notes), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (notes));
  g_autoptr (GSimpleAction) next = g_simple_action_new ("next-maze", NULL);
  g_signal_connect_object (next, "activate", G_CALLBACK (go_on), self->document, G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (next));
  mw_edit_bar_add_actions (self->edit, actions);
}

void
mw_design_page_start_or_stop (MwDesignPage *self)
{
  if (mw_design_page_watching (self)) {
    mw_watch_bar_toggle_playing (self->watch);
  } else if (mw_editor_is_drawing (self->editor)
             || mw_editor_grip (self->editor)->tool == MW_TOOL_PLACE) {
    use_tool (self);
  } else {
    move_cursor (self, MW_NORTH, 0);
    mw_editor_press (self->editor, false);
  }
}

bool
mw_design_page_cancel (MwDesignPage *self)
{
  bool drawing = mw_editor_is_drawing (self->editor);
  bool leaves = !drawing && mw_editor_is_brushing (self->editor)
                && gtk_widget_is_focus (GTK_WIDGET (self->canvas))
                && !gtk_widget_get_visible (self->busy);
  mw_editor_cancel (self->editor);
  if (leaves)
    gtk_widget_set_visible (GTK_WIDGET (self->edit), FALSE);
  return drawing || leaves;
}

bool
mw_design_page_watching (MwDesignPage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->watch));
}

void
mw_design_page_restart (MwDesignPage *self)
{
  if (self->game)
    mw_session_close (self->session);
}

static bool
walk (MwDesignPage *self, int way, MwSteer how)
{
  MwMap *map = self->game ? self->game->map : mw_document_map (self->document);
  if (how == MW_STEER_HELD && !mw_motion_wants_more (self->motion))
    return true;
  if (map && map->cells)
    return take_up_walk (self) && mw_session_steer (self->session, way, how);
  if (way > MW_WEST)
    return false;
  bool open =
    map && mw_map_is_open (map, (self->game ? self->game->pos : map->start) + map->step[way]);
  if ((!open && (!self->game || how == MW_STEER_HELD)) || !take_up_walk (self))
    return false;
  mw_session_request (self->session, how == MW_STEER_RUN ? MW_REQUEST_RUN : MW_REQUEST_COMMAND,
                      way);
  return true;
}

bool
mw_design_page_steer (MwDesignPage *self, int way, MwSteer how)
{
  if (way > MW_WEST && (mw_editor_is_on (self->editor) || mw_design_page_watching (self)))
    return false;
  if (mw_editor_is_on (self->editor)) {
    move_cursor (self, way, how == MW_STEER_RUN ? 4 : 1);
    return true;
  }
  if (!mw_design_page_watching (self))
    return walk (self, way, how);
  mw_watch_bar_step (self->watch,
                     (way == MW_EAST || way == MW_NORTH ? 1 : -1) * (how == MW_STEER_RUN ? 20 : 1));
  return true;
}
