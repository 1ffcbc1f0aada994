#include "app/design/watch-bar.h"

#include "app/widgets/widgets.h"
#include "state/jobs.h"
#include "views/playback.h"

/* At the middle speed a phase takes this long, whatever the map's size. */
static const double phase_seconds = 12;
static const double speeds[] = { 1 / 32.0, 1 / 8.0, 1 / 2.0, 1, 2, 8 };

struct _MwWatchBar {
  GtkBox parent;
  GtkButton *play;
  GtkDropDown *phase, *speed;
  GtkRange *scrubber;
  GtkLabel *count;

  MwDocument *document; /* the window's */
  MwJobs *recording;
  MwPlayback *playback;
  double along; /* 0 to 1, so that it outlasts a change of the map */
  guint tick;
  gint64 last_frame;
  bool showing;
};

G_DEFINE_FINAL_TYPE (MwWatchBar, mw_watch_bar, GTK_TYPE_BOX)

static MwPhase
phase (MwWatchBar *self)
{
  return gtk_drop_down_get_selected (self->phase);
}

static int
length (MwWatchBar *self)
{
  return self->playback ? mw_playback_length (self->playback, phase (self)) : 0;
}

static int
current_step (MwWatchBar *self)
{
  return (int) (self->along * length (self) + 0.5);
}

static void
show_frame (MwWatchBar *self)
{
  if (!self->playback)
    return;
  self->showing = true;
  gtk_range_set_range (self->scrubber, 0, MAX (length (self), 1));
  gtk_range_set_value (self->scrubber, current_step (self));
  self->showing = false;
  g_autofree char *text =
    g_strdup_printf (_ ("Step %'d of %'d"), current_step (self), length (self));
  gtk_label_set_text (self->count, text);
  g_signal_emit_by_name (self, "frame",
                         mw_playback_seek (self->playback, phase (self), current_step (self)));
}

static gboolean on_tick (GtkWidget *widget, GdkFrameClock *clock, void *unused);

static void
set_playing (MwWatchBar *self, bool playing)
{
  if (self->tick)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = playing ? gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL) : 0;
  self->last_frame = 0;
  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play),
                               playing ? _ ("Pause (Space)") : _ ("Play (Space)"));
  mw_widget_name (self->play, playing ? _ ("Pause") : _ ("Play"));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED void *unused)
{
  MwWatchBar *self = MW_WATCH_BAR (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds =
    self->last_frame && self->playback ? (double) (now - self->last_frame) / G_USEC_PER_SEC : 0;
  int before = current_step (self);
  self->last_frame = now;
  self->along = MIN (
    1, self->along + seconds * speeds[gtk_drop_down_get_selected (self->speed)] / phase_seconds);
  if (current_step (self) != before)
    show_frame (self);
  if (self->along == 1 && phase (self) == MW_PHASE_CARVING)
    gtk_drop_down_set_selected (self->phase, MW_PHASE_FLOOD);
  else if (self->along == 1)
    set_playing (self, false);
  return G_SOURCE_CONTINUE;
}

static void
rewind_phase (MwWatchBar *self)
{
  self->along = 0;
  show_frame (self);
}

void
mw_watch_bar_toggle_playing (MwWatchBar *self)
{
  if (!self->tick && self->along == 1)
    rewind_phase (self);
  set_playing (self, !self->tick);
}

static void
go_to (MwWatchBar *self, double step)
{
  set_playing (self, false);
  self->along = CLAMP (step / MAX (length (self), 1), 0, 1);
  show_frame (self);
}

void
mw_watch_bar_step (MwWatchBar *self, int by)
{
  go_to (self, current_step (self) + by);
}

static void
on_back (MwWatchBar *self)
{
  mw_watch_bar_step (self, -1);
}

static void
on_forward (MwWatchBar *self)
{
  mw_watch_bar_step (self, 1);
}

static void
on_scrubbed (MwWatchBar *self)
{
  if (!self->showing)
    go_to (self, gtk_range_get_value (self->scrubber));
}

typedef struct {
  MwScene *scene;
  MwPlayback *playback;
} Job;

static bool
run (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Job *job = data;
  job->playback = mw_playback_new (job->scene->map, &job->scene->look, cancellable, error);
  return job->playback != NULL;
}

static void
finish (void *data, const GError *error, void *owner)
{
  MwWatchBar *self = owner;
  if (error) {
    mw_toast (self, error->message);
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    return;
  }
  g_clear_pointer (&self->playback, mw_playback_free);
  self->playback = g_steal_pointer (&((Job *) data)->playback);
  bool carved = mw_playback_length (self->playback, MW_PHASE_CARVING) > 0;
  gtk_widget_set_sensitive (GTK_WIDGET (self->phase), carved);
  if (!carved)
    gtk_drop_down_set_selected (self->phase, MW_PHASE_FLOOD);
  show_frame (self);
}

static void
free_job (void *data)
{
  Job *job = data;
  mw_scene_unref (job->scene);
  g_clear_pointer (&job->playback, mw_playback_free);
  g_free (job);
}

static void
record (MwWatchBar *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || !mw_document_scene (self->document))
    return;
  Job *job = g_new0 (Job, 1);
  job->scene = mw_scene_ref (mw_document_scene (self->document));
  mw_jobs_submit (self->recording, job);
}

static void
on_visible (MwWatchBar *self)
{
  mw_jobs_cancel (self->recording);
  g_clear_pointer (&self->playback, mw_playback_free);
  gtk_drop_down_set_selected (self->phase, MW_PHASE_CARVING);
  self->along = 0;
  set_playing (self, gtk_widget_get_visible (GTK_WIDGET (self)));
  record (self);
}

static void
mw_watch_bar_finalize (GObject *object)
{
  MwWatchBar *self = MW_WATCH_BAR (object);
  mw_jobs_free (self->recording);
  g_clear_pointer (&self->playback, mw_playback_free);
  G_OBJECT_CLASS (mw_watch_bar_parent_class)->finalize (object);
}

static void
mw_watch_bar_class_init (MwWatchBarClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = mw_watch_bar_finalize;
  g_signal_new ("frame", MW_TYPE_WATCH_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  gtk_widget_class_set_css_name (widget, "watch-bar");
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("design/watch-bar"));
  gtk_widget_class_bind_template_child (widget, MwWatchBar, play);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, phase);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, speed);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, scrubber);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, count);
  gtk_widget_class_bind_template_callback (widget, mw_watch_bar_toggle_playing);
  gtk_widget_class_bind_template_callback (widget, on_back);
  gtk_widget_class_bind_template_callback (widget, on_forward);
  gtk_widget_class_bind_template_callback (widget, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget, rewind_phase);
}

static void
mw_watch_bar_init (MwWatchBar *self)
{
  static const MwJobClass class = { run, finish, free_job };
  gtk_widget_init_template (GTK_WIDGET (self));
  self->recording = mw_jobs_new (&class, self);
}

void
mw_watch_bar_set_document (MwWatchBar *self, MwDocument *document)
{
  self->document = document;
  g_signal_connect_object (document, "scene-changed", G_CALLBACK (record), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::visible", G_CALLBACK (on_visible), NULL);
}
