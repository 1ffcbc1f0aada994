/* Builds the Play page, and keeps its game and the document on the same map. */
#include "app/play/key-caps.h"
#include "app/play/page-private.h"
#include "app/widgets/widgets.h"
#include "formats/look.h"
#include "map/findings.h"

/* A notice goes by itself once the player has evidently settled on this game. */
enum { NOTICE_COMMANDS = 3 };

G_DEFINE_FINAL_TYPE (MwPlayPage, mw_play_page, GTK_TYPE_BOX)

/* At the first game, the newest other one that is unfinished is offered. */
void
mw_play_page_take_up (MwPlayPage *self, MwMap *map)
{
  bool first = !mw_session_game (self->session);
  g_autoptr (GPtrArray) games = mw_session_put_aside (self->session);
  mw_play_page_begin (self, map);
  g_autofree char *design = mw_map_design_text (map);
  for (guint i = 0; design && i < games->len; i++) {
    const MwSavedGame *saved = games->pdata[i];
    if (g_strcmp0 (saved->recipe, design) == 0) {
      self->resuming = true;
      mw_session_resume (self->session, saved->name, first && !self->view_forced);
      return;
    }
  }
  if (first && games->len > 0 && mw_session_game (self->session))
    mw_play_page_show_notice (self, _ ("You have an unfinished game."), self->notice_resume);
}

static void
follow_document (MwPlayPage *self)
{
  if (!self->shown)
    return;
  MwMap *map = mw_document_map (self->document);
  const MwGame *game = mw_session_game (self->session);
  if (map && (map != self->followed || !game) && !mw_document_busy (self->document)) {
    g_clear_pointer (&self->followed, mw_map_unref);
    self->followed = mw_map_ref (map);
    if (!game || !mw_map_is_same (game->map, map))
      mw_play_page_take_up (self, map);
    if (mw_map_broken (map))
      mw_toast (self, mw_map_broken (map)->sentence);
  }
  mw_play_page_update_panel (self);
}

/* The other pages, and the exports, go over to the map of a resumed game, as one step of undo. */
static void
open_in_document (MwPlayPage *self, MwMap *map)
{
  if (!self->followed || !mw_map_is_same (self->followed, map))
    mw_document_open (self->document, map, NULL, NULL);
}

MwLook
mw_play_page_look (MwPlayPage *self)
{
  MwLook look = *mw_document_look (self->document);
  if (mw_session_challenge (self->session))
    mw_look_take (&look, &mw_session_challenge (self->session)->look);
  return look;
}

static void
follow_look (MwPlayPage *self)
{
  if (!self->shown)
    return;
  MwLook look = mw_play_page_look (self);
  mw_play_view_set_look (self->view, &look);
  mw_play_page_fill_pack (self);
  mw_play_page_update_panel (self);
}

/* A challenge leaves the document alone, so the design that was being tuned is still there after
 * it. */
static void
on_began (MwPlayPage *self)
{
  const MwGame *game = mw_session_game (self->session);
  gtk_widget_set_visible (self->notice, FALSE);
  if (!game)
    return;
  if (game->delve)
    self->peaceful = game->peaceful;
  if (self->resuming)
    mw_play_page_show_notice (self, _ ("You are back where you left off."), self->notice_restart);
  self->resuming = false;
  const MwChallenge *challenge = mw_session_challenge (self->session);
  g_autofree char *origin = mw_describe_origin (game->map->recipe);
  gtk_label_set_text (self->origin, challenge ? challenge->caption : origin);
  follow_look (self);
  if (!challenge && mw_game_is_under_way (game))
    open_in_document (self, game->map);
}

static void
on_changed (MwPlayPage *self)
{
  const MwGame *game = mw_session_game (self->session);
  if (game
      && ((int) game->commands->len >= self->noticed_at + NOTICE_COMMANDS
          || game->outcome != MW_PLAYING))
    gtk_widget_set_visible (self->notice, FALSE);
  mw_play_page_update_actions (self);
  mw_play_page_update_panel (self);
}

static void
on_problem (MwPlayPage *self)
{
  self->resuming = false;
}

/* A walk from the Design page goes on here, unless its map is one for a delve. */
static void
take_over_trial (MwPlayPage *self)
{
  mw_session_pause (self->session);
  const MwGame *game = mw_session_game (self->session);
  if (mw_map_is_level (game->map)) {
    mw_session_close (self->session);
    return;
  }
  g_clear_pointer (&self->followed, mw_map_unref);
  self->followed = mw_map_ref (game->map);
  mw_session_keep_trial (self->session);
}

void
mw_play_page_enter (MwPlayPage *self)
{
  if (mw_session_is_trial (self->session))
    take_over_trial (self);
  self->shown = true;
  follow_look (self);
  follow_document (self);
}

void
mw_play_page_leave (MwPlayPage *self)
{
  self->shown = self->resuming = false;
  mw_session_pause (self->session);
}

void
mw_play_page_cancel (MwPlayPage *self)
{
  self->resuming = false;
  gtk_widget_set_visible (self->notice, FALSE);
  mw_session_stop (self->session);
}

void
mw_play_page_insist_on_view (MwPlayPage *self, MwViewKind view)
{
  self->view_forced = true;
  mw_session_set_view (self->session, view);
}

static void
mw_play_page_dispose (GObject *object)
{
  MwPlayPage *self = MW_PLAY_PAGE (object);
  self->shown = false;
  g_clear_handle_id (&self->clock, g_source_remove);
  G_OBJECT_CLASS (mw_play_page_parent_class)->dispose (object);
  g_clear_pointer (&self->followed, mw_map_unref);
  g_clear_object (&self->actions);
  g_clear_object (&self->session);
  g_clear_object (&self->document);
}

static void
mw_play_page_class_init (MwPlayPageClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_play_page_dispose;
  g_type_ensure (MW_TYPE_PLAY_VIEW);
  g_type_ensure (MW_TYPE_PLAY_LOG);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("play/page"));
  gtk_widget_class_bind_template_child (widget, MwPlayPage, view);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, log);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, heading);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, origin);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, steering);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, moves);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, moves_title);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, time);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, best);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, maze_controls);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, delve_facts);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, delve_controls);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, peaceful_button);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, health);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, gold);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, attack);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, armour);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, rank);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, health_bar);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, pack);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, key_ring);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, pad_left);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, pad_right);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, aside_button);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, journey_button);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, own_button);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, next_button);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, ending_next);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, stars);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, notice);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, notice_resume);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, notice_restart);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, notice_text);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, busy);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, ending);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, ending_title);
  gtk_widget_class_bind_template_child (widget, MwPlayPage, ending_details);
}

static void
mw_play_page_init (MwPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->aside_button, mw_play_page_list_games, self, NULL);
  gtk_menu_button_set_create_popup_func (self->journey_button, mw_play_page_list_levels, self,
                                         NULL);
  gtk_level_bar_remove_offset_value (self->health_bar, GTK_LEVEL_BAR_OFFSET_FULL);
  gtk_level_bar_add_offset_value (self->health_bar, GTK_LEVEL_BAR_OFFSET_LOW, 0.35);
  gtk_level_bar_add_offset_value (self->health_bar, GTK_LEVEL_BAR_OFFSET_HIGH, 1);
  mw_key_caps_add (GTK_WIDGET (self));
  mw_widget_name_controls (self);
}

static void
listen (MwPlayPage *self, void *source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

MwPlayPage *
mw_play_page_new (MwDocument *document, MwSession *session)
{
  MwPlayPage *self = g_object_new (MW_TYPE_PLAY_PAGE, NULL);
  self->document = g_object_ref (document);
  self->session = g_object_ref (session);
  mw_play_view_set_session (self->view, self->session);
  mw_play_log_set_session (self->log, self->session);
  mw_play_page_add_actions (self);
  listen (self, self->session, "began", G_CALLBACK (on_began));
  listen (self, self->session, "changed", G_CALLBACK (on_changed));
  listen (self, self->session, "problem", G_CALLBACK (on_problem));
  listen (self, document, "recipe-changed", G_CALLBACK (follow_document));
  listen (self, document, "scene-changed", G_CALLBACK (follow_document));
  listen (self, document, "look-changed", G_CALLBACK (follow_look));
  return self;
}

GActionGroup *
mw_play_page_actions (MwPlayPage *self)
{
  return G_ACTION_GROUP (self->actions);
}

MwSession *
mw_play_page_session (MwPlayPage *self)
{
  return self->session;
}

MwPlayView *
mw_play_page_view (MwPlayPage *self)
{
  return self->view;
}
