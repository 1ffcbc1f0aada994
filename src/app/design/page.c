#include "app/design/page.h"

#include "app/design/sidebar.h"
#include "app/widgets/fold-bar.h"
#include "app/widgets/widgets.h"

/* A map that is ready sooner than this shows no progress at all. */
enum { BUSY_AFTER_US = 300000, BUSY_POLL_MS = 100 };

struct _MwDesignPage {
  GtkBox parent;
  MwSidebar *sidebar;
  MwCanvas *canvas;
  MwStatusBar *status;
  MwWatchBar *watch;
  GtkWidget *busy;
  GtkProgressBar *progress;

  MwDocument *document;
  MwStroll *stroll;
  gint64 waiting_since;
  guint busy_poll, refocus;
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

/* After the control has finished with the event, but before the next one. */
static void
focus_map (MwDesignPage *self)
{
  if (!self->refocus)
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
on_scene_changed (MwDesignPage *self)
{
  self->waiting_since = g_get_monotonic_time ();
  gtk_widget_set_visible (self->busy, FALSE);
  if (mw_design_page_watching (self) || !self->stroll || !mw_document_scene (self->document))
    return;
  mw_canvas_set_scene (self->canvas, mw_document_scene (self->document));
  mw_stroll_follow_map (self->stroll);
}

static void
on_frame (MwDesignPage *self, MwScene *scene)
{
  mw_canvas_show_walk (self->canvas, NULL, 0);
  mw_canvas_set_scene (self->canvas, scene);
}

static void
on_place_moved (MwDesignPage *self, const char *which, int x, int y)
{
  g_autoptr (GError) error = NULL;
  if (!mw_document_place (self->document, which, x, y, &error))
    mw_toast (self, error->message);
}

static void
on_gesture (MwDesignPage *self, gboolean held)
{
  (held ? mw_document_begin_gesture : mw_document_end_gesture) (self->document);
}

static void
mw_design_page_dispose (GObject *object)
{
  MwDesignPage *self = MW_DESIGN_PAGE (object);
  g_clear_handle_id (&self->busy_poll, g_source_remove);
  g_clear_handle_id (&self->refocus, g_source_remove);
  g_clear_pointer (&self->stroll, mw_stroll_free);
  G_OBJECT_CLASS (mw_design_page_parent_class)->dispose (object);
  g_clear_object (&self->document);
}

static void
mw_design_page_class_init (MwDesignPageClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_design_page_dispose;
  g_type_ensure (MW_TYPE_FOLD_BAR);
  g_type_ensure (MW_TYPE_SIDEBAR);
  g_type_ensure (MW_TYPE_CANVAS);
  g_type_ensure (MW_TYPE_WATCH_BAR);
  g_type_ensure (MW_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("design/page"));
  gtk_widget_class_bind_template_child (widget, MwDesignPage, sidebar);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, canvas);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, status);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, busy);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, progress);
  gtk_widget_class_bind_template_child (widget, MwDesignPage, watch);
  gtk_widget_class_bind_template_callback (widget, on_frame);
  gtk_widget_class_bind_template_callback (widget, on_scene_changed);
  gtk_widget_class_bind_template_callback (widget, focus_map);
  gtk_widget_class_bind_template_callback (widget, on_place_moved);
  gtk_widget_class_bind_template_callback (widget, on_gesture);
}

static void
mw_design_page_init (MwDesignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_design_page_set_document (MwDesignPage *self, MwDocument *document)
{
  self->document = g_object_ref (document);
  self->stroll = mw_stroll_new (document, self->canvas, self->status);
  mw_sidebar_set_document (self->sidebar, document);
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

MwStroll *
mw_design_page_stroll (MwDesignPage *self)
{
  return self->stroll;
}

MwWatchBar *
mw_design_page_watch_bar (MwDesignPage *self)
{
  return self->watch;
}

bool
mw_design_page_watching (MwDesignPage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->watch));
}

bool
mw_design_page_steer (MwDesignPage *self, MwDirection way, MwSteer how)
{
  if (!mw_design_page_watching (self))
    return mw_stroll_steer (self->stroll, way, how);
  mw_watch_bar_step (self->watch,
                     (way == MW_EAST || way == MW_NORTH ? 1 : -1) * (how == MW_STEER_RUN ? 20 : 1));
  return true;
}
