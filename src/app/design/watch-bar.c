#include "app/design/watch-bar.h"

#include "app/widgets/widgets.h"
#include "state/jobs.h"
#include "views/commentary.h"

/* At the middle speed a replay takes this long, whatever the map's size. */
static const double replay_seconds = 12;
static const double speeds[] = { 1 / 32.0, 1 / 8.0, 1 / 2.0, 1, 2, 8 };

/* One side of a race. Without a race there is only the first. */
typedef struct {
  GtkDropDown *subject;
  GtkLabel *visited, *state, *caption;
  MwPlayback *playback; /* NULL until it is recorded */
} Lane;

struct _MwWatchBar {
  GtkBox parent;
  GtkButton *play;
  GtkToggleButton *race;
  GtkDropDown *speed;
  GtkRange *scrubber;
  GtkLabel *count, *legend, *verdict;
  GtkWidget *loops;
  GtkBox *columns;
  Lane lanes[2];

  MwDocument *document; /* the window's */
  MwJobs *recording;
  double along; /* 0 to 1, so that it outlasts a change of the map */
  guint tick;
  gint64 last_frame;
  bool showing; /* the controls are being set by the program */
};

G_DEFINE_FINAL_TYPE (MwWatchBar, mw_watch_bar, GTK_TYPE_BOX)

static int
count_lanes (MwWatchBar *self)
{
  return gtk_toggle_button_get_active (self->race) ? 2 : 1;
}

/* Only the first lane's list has the carving. Without a race the second repeats the first. */
static int
subject (MwWatchBar *self, int lane)
{
  lane = MIN (lane, count_lanes (self) - 1);
  return (int) gtk_drop_down_get_selected (self->lanes[lane].subject) + (lane ? 0 : MW_CARVING);
}

static void
set_subject (MwWatchBar *self, int lane, int chosen)
{
  self->showing = true;
  gtk_drop_down_set_selected (self->lanes[lane].subject, chosen - (lane ? 0 : MW_CARVING));
  if (chosen == MW_CARVING)
    gtk_toggle_button_set_active (self->race, FALSE);
  self->showing = false;
}

/* Both sides of a race go at one pace, so it lasts as long as the slower. */
static int
length (MwWatchBar *self)
{
  int most = 0;
  for (int i = 0; i < 2 && self->lanes[i].playback; i++)
    most = MAX (most, mw_playback_length (self->lanes[i].playback));
  return most;
}

static int
current_step (MwWatchBar *self)
{
  return (int) (self->along * length (self) + 0.5);
}

/* The document's recipe, changed so that A*'s guess is a good one. False if it cannot be. */
static bool
with_loops (MwWatchBar *self, MwRecipe *recipe)
{
  *recipe = *mw_document_recipe (self->document);
  if (!mw_map_recipe (mw_document_map (self->document))
      || !mw_recipe_set_text (recipe, "braid", "100", NULL))
    return false;
  mw_recipe_set_text (recipe, "start", "centre", NULL);
  return mw_recipe_check (recipe, NULL)
         && !mw_recipe_equal (recipe, mw_document_recipe (self->document));
}

static void
take_text (GtkLabel *label, char *text)
{
  mw_label_show (label, text);
  g_free (text);
}

static void
show_frame (MwWatchBar *self)
{
  if (!self->lanes[0].playback)
    return;
  self->showing = true;
  gtk_range_set_range (self->scrubber, 0, MAX (length (self), 1));
  gtk_range_set_value (self->scrubber, current_step (self));
  self->showing = false;
  take_text (self->count,
             g_strdup_printf (_ ("Step %'d of %'d"), current_step (self), length (self)));

  MwMoment frames[2] = { 0 };
  int subjects[2] = { subject (self, 0), subject (self, 1) };
  for (int i = 0; i < count_lanes (self); i++) {
    Lane *lane = &self->lanes[i];
    bool solves = subjects[i] != MW_CARVING;
    frames[i] = mw_playback_seek (lane->playback, current_step (self));
    take_text (lane->visited, solves ? mw_comment_count (&frames[i]) : NULL);
    take_text (lane->state, solves ? mw_comment_state (&frames[i], subjects[i]) : NULL);
    gtk_label_set_text (lane->caption, mw_subject_caption (subjects[i]));
  }
  g_autofree char *legend = mw_comment_legend (frames[0].scene, subjects);
  if (!g_str_equal (legend, gtk_label_get_label (self->legend)))
    gtk_label_set_markup (self->legend, legend);
  bool close = false;
  MwRecipe recipe;
  take_text (self->verdict, mw_comment_race (frames, subjects, &close));
  gtk_widget_set_visible (self->loops, close && with_loops (self, &recipe));
  g_signal_emit_by_name (self, "frame", frames[0].scene, frames[1].scene);
}

static void begin (MwWatchBar *self);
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
    self->last_frame && length (self) ? (double) (now - self->last_frame) / G_USEC_PER_SEC : 0;
  int before = current_step (self);
  self->last_frame = now;
  self->along = MIN (
    1, self->along + seconds * speeds[gtk_drop_down_get_selected (self->speed)] / replay_seconds);
  if (current_step (self) != before)
    show_frame (self);
  if (self->along == 1 && subject (self, 0) == MW_CARVING) {
    set_subject (self, 0, MW_SOLVER_BFS);
    begin (self);
  } else if (self->along == 1) {
    set_playing (self, false);
  }
  return G_SOURCE_CONTINUE;
}

void
mw_watch_bar_toggle_playing (MwWatchBar *self)
{
  if (!self->tick && self->along == 1) {
    self->along = 0;
    show_frame (self);
  }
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
  int lanes, subjects[2];
  MwPlayback *playbacks[2];
} Job;

static bool
run (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Job *job = data;
  for (int i = 0; i < job->lanes; i++)
    if (!(job->playbacks[i] = mw_playback_new (job->scene->map, &job->scene->look, job->subjects[i],
                                               cancellable, error)))
      return false;
  return true;
}

static void
drop_playbacks (MwWatchBar *self)
{
  for (int i = 0; i < 2; i++)
    g_clear_pointer (&self->lanes[i].playback, mw_playback_free);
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
  drop_playbacks (self);
  for (int i = 0; i < 2; i++)
    self->lanes[i].playback = g_steal_pointer (&((Job *) data)->playbacks[i]);
  if (length (self) > 0) {
    show_frame (self);
    return;
  }
  mw_toast (self, _ ("This map has no carving to watch."));
  set_subject (self, 0, MW_SOLVER_BFS);
  begin (self);
}

static void
free_job (void *data)
{
  Job *job = data;
  mw_scene_unref (job->scene);
  for (int i = 0; i < 2; i++)
    g_clear_pointer (&job->playbacks[i], mw_playback_free);
  g_free (job);
}

static void
record (MwWatchBar *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || !mw_document_scene (self->document))
    return;
  Job job = { mw_scene_ref (mw_document_scene (self->document)), count_lanes (self),
              .subjects = { subject (self, 0), subject (self, 1) } };
  mw_jobs_submit (self->recording, g_memdup2 (&job, sizeof job));
}

/* Plays what is chosen from its first step, as soon as it is recorded. */
static void
begin (MwWatchBar *self)
{
  mw_jobs_cancel (self->recording);
  drop_playbacks (self);
  self->along = 0;
  set_playing (self, gtk_widget_get_visible (GTK_WIDGET (self)));
  record (self);
}

static void
on_visible (MwWatchBar *self)
{
  const MwMap *map = mw_document_map (self->document);
  set_subject (self, 0, MW_CARVING);
  if (map && !mw_map_recipe (map))
    set_subject (self, 0, MW_SOLVER_BFS);
  begin (self);
}

static void
steer (MwWatchBar *self)
{
  g_signal_emit_by_name (self, "steer");
}

static void
on_chosen (MwWatchBar *self)
{
  if (self->showing)
    return;
  set_subject (self, 0, subject (self, 0));
  begin (self);
  steer (self);
}

/* Unless the user has chosen otherwise, the race is breadth-first search against A*. */
static void
on_race (MwWatchBar *self)
{
  if (count_lanes (self) == 2 && subject (self, 0) == MW_CARVING)
    set_subject (self, 0, MW_SOLVER_BFS);
  if (count_lanes (self) == 2 && subject (self, 0) == subject (self, 1))
    set_subject (self, 1, subject (self, 0) == MW_SOLVER_ASTAR ? MW_SOLVER_BFS : MW_SOLVER_ASTAR);
  on_chosen (self);
}

static void
on_loops (MwWatchBar *self)
{
  MwRecipe recipe;
  if (with_loops (self, &recipe))
    mw_document_set_recipe (self->document, &recipe);
  on_chosen (self);
}

static void
mw_watch_bar_finalize (GObject *object)
{
  MwWatchBar *self = MW_WATCH_BAR (object);
  mw_jobs_free (self->recording);
  drop_playbacks (self);
  G_OBJECT_CLASS (mw_watch_bar_parent_class)->finalize (object);
}

static void
mw_watch_bar_class_init (MwWatchBarClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = mw_watch_bar_finalize;
  g_signal_new ("frame", MW_TYPE_WATCH_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_POINTER, G_TYPE_POINTER);
  g_signal_new ("steer", MW_TYPE_WATCH_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget, "watch-bar");
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("design/watch-bar"));
  gtk_widget_class_bind_template_child (widget, MwWatchBar, play);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, race);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, columns);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, legend);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, verdict);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, loops);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, speed);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, scrubber);
  gtk_widget_class_bind_template_child (widget, MwWatchBar, count);
  gtk_widget_class_bind_template_callback (widget, mw_watch_bar_toggle_playing);
  gtk_widget_class_bind_template_callback (widget, on_back);
  gtk_widget_class_bind_template_callback (widget, on_forward);
  gtk_widget_class_bind_template_callback (widget, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget, on_race);
  gtk_widget_class_bind_template_callback (widget, on_loops);
  gtk_widget_class_bind_template_callback (widget, steer);
}

static GtkLabel *
add_label (GtkBox *column, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (column, label);
  return GTK_LABEL (label);
}

static GtkBox *
add_lane (MwWatchBar *self, int index, const char *name)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  for (int each = index ? 0 : MW_CARVING; each < MW_SOLVER_COUNT; each++)
    gtk_string_list_append (names, mw_subject_name (each));
  Lane *lane = &self->lanes[index];
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  lane->subject = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (names), NULL));
  gtk_widget_set_halign (GTK_WIDGET (lane->subject), GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text (GTK_WIDGET (lane->subject), name);
  mw_widget_name (lane->subject, name);
  g_signal_connect_swapped (lane->subject, "notify::selected", G_CALLBACK (on_chosen), self);
  gtk_box_append (column, GTK_WIDGET (lane->subject));
  lane->visited = add_label (column, "visited");
  lane->state = add_label (column, "heading");
  lane->caption = add_label (column, "body");
  gtk_box_append (self->columns, GTK_WIDGET (column));
  return column;
}

static void
mw_watch_bar_init (MwWatchBar *self)
{
  static const MwJobClass class = { run, finish, free_job };
  gtk_widget_init_template (GTK_WIDGET (self));
  add_lane (self, 0, _ ("What to Watch"));
  g_object_bind_property (self->race, "active", add_lane (self, 1, _ ("Rival")), "visible",
                          G_BINDING_SYNC_CREATE);
  set_subject (self, 1, MW_SOLVER_ASTAR);
  self->recording = mw_jobs_new (&class, self);
}

void
mw_watch_bar_set_document (MwWatchBar *self, MwDocument *document)
{
  self->document = document;
  g_signal_connect_object (document, "scene-changed", G_CALLBACK (record), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::visible", G_CALLBACK (on_visible), NULL);
}
