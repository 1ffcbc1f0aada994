/* The window's pages: which one has the keys, and the actions that depend on it. */
#include "app/study/page.h"
#include "app/widgets/widgets.h"
#include "app/window/private.h"

static MwWindowPage
page_shown (void *data)
{
  const char *name = adw_view_stack_get_visible_child_name (MW_WINDOW (data)->pages);
  return g_strcmp0 (name, "study") == 0  ? MW_PAGE_STUDY
         : g_strcmp0 (name, "play") == 0 ? MW_PAGE_PLAY
                                         : MW_PAGE_DESIGN;
}

static bool
is_playing (MwWindow *self)
{
  return self->play && page_shown (self) == MW_PAGE_PLAY;
}

/* The game on screen, if it is on a challenge or on a level below the document's map; else NULL. */
static const MwGame *
game_elsewhere (MwWindow *self)
{
  const MwGame *game =
    is_playing (self) ? mw_session_game (mw_play_page_session (self->play)) : NULL;
  return game && (game->level > 1 || mw_session_challenge (mw_play_page_session (self->play)))
           ? game
           : NULL;
}

MwScene *
mw_window_shown_scene (MwWindow *self)
{
  const MwGame *game = game_elsewhere (self);
  if (!game)
    return mw_scene_ref (mw_document_scene (self->document));
  /* Play shows no overlays, and without them a scene takes no time to make. */
  MwLook look = mw_play_page_look (self->play);
  look.show &= MW_SHOW_STEPPED | MW_SHOW_THIN_WALLS | MW_SHOW_INKED | MW_SHOW_GRID;
  return mw_scene_new (game->floor->map, &look, NULL, NULL);
}

char *
mw_window_shown_stem (MwWindow *self)
{
  const MwGame *game = game_elsewhere (self);
  if (game && !game->delve)
    return mw_step_stem (&(MwStep){ .design = game->map->design });
  g_autofree char *stem = mw_step_stem (mw_document_shown (self->document));
  return game ? g_strdup_printf ("%s-level-%d", stem, game->level) : g_steal_pointer (&stem);
}

/* If the focus were on the page that goes, GTK would later move it on from wherever it then is. */
static void
go_to_page (MwWindow *self, const char *name)
{
  GtkWidget *page = adw_view_stack_get_child_by_name (self->pages, name);
  if (!page || page == adw_view_stack_get_visible_child (self->pages))
    return;
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_view_stack_set_visible_child (self->pages, page);
}

static void
show_page (MwWindow *self, GVariant *name)
{
  go_to_page (self, g_variant_get_string (name, NULL));
}

static void
focus_map (MwWindow *self)
{
  if (page_shown (self) == MW_PAGE_DESIGN)
    gtk_widget_grab_focus (GTK_WIDGET (mw_design_page_canvas (self->design)));
  else if (is_playing (self))
    gtk_widget_grab_focus (GTK_WIDGET (mw_play_page_view (self->play)));
}

static void
undo (MwWindow *self)
{
  if (is_playing (self))
    g_action_group_activate_action (mw_play_page_actions (self->play), "undo", NULL);
  else
    mw_document_step (self->document, -1);
}

static void
redo (MwWindow *self)
{
  mw_document_step (self->document, 1);
}

static void
new_seed (MwWindow *self)
{
  mw_document_new_seed (self->document);
}

static void
stop_watching (MwWindow *self)
{
  gtk_widget_set_visible (GTK_WIDGET (mw_design_page_watch_bar (self->design)), FALSE);
}

static void
play_or_pause (MwWindow *self)
{
  mw_design_page_start_or_stop (self->design);
}

static void
cancel (MwWindow *self)
{
  mw_toast_withdraw (self, NULL);
  stop_watching (self);
  if (!mw_design_page_cancel (self->design) && mw_document_busy (self->document))
    mw_document_cancel (self->document);
  if (is_playing (self))
    mw_play_page_cancel (self->play);
  focus_map (self);
}

static void
restart (MwWindow *self)
{
  stop_watching (self);
  mw_design_page_restart (self->design);
  focus_map (self);
}

static void
zoom (MwWindow *self, int by)
{
  if (is_playing (self))
    mw_play_view_zoom (mw_play_page_view (self->play), by);
  else if (by)
    mw_canvas_zoom (mw_design_page_canvas (self->design), by);
  else
    mw_canvas_fit (mw_design_page_canvas (self->design));
}

static void
zoom_in (MwWindow *self)
{
  zoom (self, 1);
}

static void
zoom_out (MwWindow *self)
{
  zoom (self, -1);
}

static void
zoom_fit (MwWindow *self)
{
  zoom (self, 0);
}

static void
update_actions (MwWindow *self)
{
  static const char *const from_above[] = { "zoom-in", "zoom-out", "zoom-fit" };
  static const char *const on_tiles[] = { "show-room-numbers", "show-wall-kinds", "show-thin-walls",
                                          "show-ink" };
  MwSession *session = is_playing (self) ? mw_play_page_session (self->play) : NULL;
  const MwGame *game = session ? mw_session_game (session) : NULL;
  bool stepped =
    game && g_action_group_get_action_enabled (mw_play_page_actions (self->play), "undo");
  mw_window_enable_action (self, "undo",
                           session ? stepped : mw_document_can_step (self->document, -1));
  mw_window_enable_action (self, "redo", !session && mw_document_can_step (self->document, 1));
  for (size_t i = 0; i < G_N_ELEMENTS (from_above); i++)
    mw_window_enable_action (self, from_above[i],
                             !session || mw_session_view (session) != MW_VIEW_FIRST_PERSON);
  const MwMap *map = game ? game->map : mw_document_map (self->document);
  bool tiles = !map || !map->cells;
  mw_window_enable_action (
    self, "show-text", tiles && (!session || mw_session_view (session) != MW_VIEW_FIRST_PERSON));
  for (size_t i = 0; i < G_N_ELEMENTS (on_tiles); i++)
    mw_window_enable_action (self, on_tiles[i], tiles);
}

/* A dot on the Play page's tab says that a game is waiting there. */
static void
mark_play_tab (MwWindow *self, bool marked)
{
  adw_view_stack_page_set_needs_attention (
    adw_view_stack_get_page (self->pages, adw_view_stack_get_child_by_name (self->pages, "play")),
    marked);
}

/* Not before it is wanted, so that it costs the tuner nothing. */
static void
make_play_page (MwWindow *self)
{
  if (self->play)
    return;
  self->play = mw_play_page_new (self->document, mw_design_page_session (self->design));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", mw_play_page_actions (self->play));
  adw_bin_set_child (ADW_BIN (adw_view_stack_get_child_by_name (self->pages, "play")),
                     GTK_WIDGET (self->play));
  g_signal_connect_object (mw_play_page_session (self->play), "changed",
                           G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  mark_play_tab (self, false);
}

void
mw_window_play (MwWindow *self, int view)
{
  make_play_page (self);
  if (view >= 0)
    mw_play_page_insist_on_view (self->play, view);
  go_to_page (self, "play");
}

static void
on_page (MwWindow *self)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  if (!application)
    return;
  if (page_shown (self) == MW_PAGE_PLAY) {
    stop_watching (self);
    make_play_page (self);
    mw_play_page_enter (self->play);
  } else if (self->play) {
    mw_play_page_leave (self->play);
  }
  AdwBin *study = ADW_BIN (adw_view_stack_get_child_by_name (self->pages, "study"));
  if (page_shown (self) == MW_PAGE_STUDY && !adw_bin_get_child (study))
    adw_bin_set_child (study, mw_study_page_new (self->document));
  mw_keys_set_accelerators (application, page_shown (self));
  update_actions (self);
  focus_map (self);
  mw_sidebar_set_studying (self->sidebar, page_shown (self) == MW_PAGE_STUDY);
  gtk_widget_set_visible (GTK_WIDGET (self->sidebar), !is_playing (self));
}

static bool
is_map (G_GNUC_UNUSED void *data, GtkWidget *focus)
{
  return MW_IS_CANVAS (focus) || MW_IS_PLAY_VIEW (focus);
}

static bool
steer (void *data, int way, MwSteer how)
{
  MwWindow *self = data;
  return is_playing (self)
           ? mw_play_page_steer (self->play, way, how)
           : page_shown (self) == MW_PAGE_DESIGN && mw_design_page_steer (self->design, way, how);
}

/* A held new-seed key asks for the next map as soon as the last has been made. */
static bool
repeats (void *data, const char *action)
{
  return g_str_equal (action, "win.new-seed") && !mw_document_busy (MW_WINDOW (data)->document);
}

static void
add_actions (MwWindow *self)
{
  static const MwWindowAction actions[] = {
    { "undo", undo },         { "redo", redo },         { "new-seed", new_seed },
    { "cancel", cancel },     { "restart", restart },   { "zoom-in", zoom_in },
    { "zoom-out", zoom_out }, { "zoom-fit", zoom_fit }, { "play-or-pause", play_or_pause },
  };
  mw_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  mw_design_page_add_actions (self->design, G_ACTION_MAP (self));
  mw_window_add_action (self, "page", "s", G_CALLBACK (show_page));
  g_autoptr (GPropertyAction) watch =
    g_property_action_new ("watch", mw_design_page_watch_bar (self->design), "visible");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (watch));
}

void
mw_window_add_pages (MwWindow *self)
{
  static const MwKeyboardClass keyboard_class = { page_shown, is_map, steer, repeats };
  add_actions (self);
  mw_keyboard_attach (GTK_WINDOW (self), &keyboard_class, self);
  g_signal_connect_object (self->document, "recipe-changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "scene-changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (on_page), self,
                           G_CONNECT_SWAPPED);
  mark_play_tab (self, mw_saved_games_exist ());
  on_page (self);
}
