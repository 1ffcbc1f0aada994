/* The window's pages: which one has the keys, and the actions that depend on it. */
#include "app/window-private.h"

static MwPage
page_shown (void *data)
{
  const char *name = adw_view_stack_get_visible_child_name (MW_WINDOW (data)->pages);
  return g_strcmp0 (name, "study") == 0  ? MW_PAGE_STUDY
         : g_strcmp0 (name, "play") == 0 ? MW_PAGE_PLAY
                                         : MW_PAGE_DESIGN;
}

static void
show_page (MwWindow *self, GVariant *name)
{
  GtkWidget *page =
    adw_view_stack_get_child_by_name (self->pages, g_variant_get_string (name, NULL));
  if (page)
    adw_view_stack_set_visible_child (self->pages, page);
}

static void
focus_map (MwWindow *self)
{
  if (page_shown (self) == MW_PAGE_DESIGN)
    gtk_widget_grab_focus (GTK_WIDGET (mw_design_page_canvas (self->design)));
}

static void
undo (MwWindow *self)
{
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
  if (mw_design_page_watching (self->design))
    mw_watch_bar_toggle_playing (mw_design_page_watch_bar (self->design));
}

static void
cancel (MwWindow *self)
{
  stop_watching (self);
  if (mw_document_busy (self->document))
    mw_document_cancel (self->document);
  focus_map (self);
}

static void
restart (MwWindow *self)
{
  stop_watching (self);
  mw_stroll_restart (mw_design_page_stroll (self->design));
  focus_map (self);
}

static void
zoom_in (MwWindow *self)
{
  mw_canvas_zoom (mw_design_page_canvas (self->design), 1);
}

static void
zoom_out (MwWindow *self)
{
  mw_canvas_zoom (mw_design_page_canvas (self->design), -1);
}

static void
zoom_fit (MwWindow *self)
{
  mw_canvas_fit (mw_design_page_canvas (self->design));
}

static void
update_actions (MwWindow *self)
{
  mw_window_enable_action (self, "undo", mw_document_can_step (self->document, -1));
  mw_window_enable_action (self, "redo", mw_document_can_step (self->document, 1));
}

static void
on_page (MwWindow *self)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  if (!application)
    return;
  mw_keys_set_accelerators (application, page_shown (self));
  update_actions (self);
  focus_map (self);
}

static bool
is_map (G_GNUC_UNUSED void *data, GtkWidget *focus)
{
  return MW_IS_CANVAS (focus);
}

static bool
steer (void *data, MwDirection way, MwSteer how)
{
  return page_shown (data) == MW_PAGE_DESIGN
         && mw_design_page_steer (MW_WINDOW (data)->design, way, how);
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
  static const struct {
    const char *name;
    void (*run) (MwWindow *self);
  } actions[] = {
    { "undo", undo },         { "redo", redo },         { "new-seed", new_seed },
    { "cancel", cancel },     { "restart", restart },   { "zoom-in", zoom_in },
    { "zoom-out", zoom_out }, { "zoom-fit", zoom_fit }, { "play-or-pause", play_or_pause },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (actions); i++)
    mw_window_add_action (self, actions[i].name, NULL, G_CALLBACK (actions[i].run));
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
  on_page (self);
}
