#include "state/document.h"

#include "generate/generate.h"
#include "state/history.h"
#include "state/jobs.h"

struct _MwDocument {
  GObject parent;
  MwHistory history;
  bool in_gesture, gesture_has_step;
  char *problem;
  MwLook look;
  MwJobs *making, *measuring;

  MwScene *scene;
  MwEntry shown; /* what the scene was made from */
  double milliseconds;
  MwMetrics metrics;
  bool measured;
};

G_DEFINE_FINAL_TYPE (MwDocument, mw_document, G_TYPE_OBJECT)

enum { RECIPE_CHANGED, LOOK_CHANGED, SCENE_CHANGED, MEASURED, FAILED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

typedef struct {
  MwMap *map;
  MwMetrics metrics;
} Measuring;

static bool
run_measuring (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Measuring *job = data;
  return mw_metrics_measure (
    job->map, MW_METRIC_BIT (MW_METRIC_DEAD_ENDS) | MW_METRIC_BIT (MW_METRIC_SOLUTION_LENGTH),
    &job->metrics, cancellable, error);
}

static void
finish_measuring (void *data, const GError *error, void *owner)
{
  Measuring *job = data;
  MwDocument *self = owner;
  if (error || job->map != mw_document_map (self))
    return;
  self->metrics = job->metrics;
  self->measured = true;
  g_signal_emit (self, signals[MEASURED], 0);
}

static void
free_measuring (void *data)
{
  Measuring *job = data;
  mw_map_unref (job->map);
  g_free (job);
}

static const MwJobClass measuring_class = { run_measuring, finish_measuring, free_measuring };

/* Only while no map is being made, so that it takes no core from one. */
static void
measure_when_idle (MwDocument *self)
{
  if (!self->scene || self->measured || mw_jobs_busy (self->making))
    return;
  Measuring *job = g_new0 (Measuring, 1);
  job->map = mw_map_ref (self->scene->map);
  mw_jobs_submit (self->measuring, job);
}

typedef struct {
  MwEntry entry;
  MwLook look;
  MwMap *map; /* given when only the look has changed */
  MwScene *scene;
  double milliseconds;
} Making;

static bool
run_making (void *data, GCancellable *cancellable, int *progress, GError **error)
{
  Making *job = data;
  gint64 began = g_get_monotonic_time ();
  if (!job->map)
    job->map = mw_entry_make_map (
      &job->entry, &(MwObserver){ .cancellable = cancellable, .progress = progress }, error);
  job->scene = job->map ? mw_scene_new (job->map, &job->look, cancellable, error) : NULL;
  bool made = job->scene && mw_scene_reduce (job->scene, cancellable, error);
  job->milliseconds = (double) (g_get_monotonic_time () - began) / 1000;
  return made;
}

static void
finish_making (void *data, const GError *error, void *owner)
{
  Making *job = data;
  MwDocument *self = owner;
  if (error) {
    if (mw_jobs_busy (self->making))
      return;
    mw_document_cancel (self);
    g_signal_emit (self, signals[FAILED], 0, error->message);
    return;
  }
  if (job->map != mw_document_map (self)) {
    self->measured = false;
    self->milliseconds = job->milliseconds;
  }
  mw_entry_clear (&self->shown);
  self->shown = mw_entry_copy (&job->entry);
  g_clear_pointer (&self->scene, mw_scene_unref);
  self->scene = g_steal_pointer (&job->scene);
  measure_when_idle (self);
  g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

static void
free_making (void *data)
{
  Making *job = data;
  mw_entry_clear (&job->entry);
  g_clear_pointer (&job->map, mw_map_unref);
  g_clear_pointer (&job->scene, mw_scene_unref);
  g_free (job);
}

static const MwJobClass making_class = { run_making, finish_making, free_making };

static void
refresh (MwDocument *self)
{
  g_autoptr (GError) error = NULL;
  const MwEntry *entry = mw_history_current (&self->history);
  g_clear_pointer (&self->problem, g_free);
  if (!entry->imported && !mw_recipe_check (&entry->recipe, &error)) {
    self->problem = g_strdup (error->message);
    if (!self->scene)
      return;
    entry = &self->shown;
  }

  Making *job = g_new0 (Making, 1);
  job->entry = mw_entry_copy (entry);
  job->look = self->look;
  if (self->scene && mw_entry_equal (entry, &self->shown))
    job->map = mw_map_ref (self->scene->map);
  mw_jobs_cancel (self->measuring);
  mw_jobs_submit (self->making, job);
}

static void
announce (MwDocument *self)
{
  refresh (self);
  g_signal_emit (self, signals[RECIPE_CHANGED], 0);
}

static void
mw_document_finalize (GObject *object)
{
  MwDocument *self = MW_DOCUMENT (object);
  mw_jobs_free (self->making);
  mw_jobs_free (self->measuring);
  mw_history_clear (&self->history);
  mw_entry_clear (&self->shown);
  g_clear_pointer (&self->scene, mw_scene_unref);
  g_free (self->problem);
  G_OBJECT_CLASS (mw_document_parent_class)->finalize (object);
}

static void
mw_document_class_init (MwDocumentClass *class)
{
  static const char *const names[] = { "recipe-changed", "look-changed", "scene-changed",
                                       "measured", "failed" };
  G_OBJECT_CLASS (class)->finalize = mw_document_finalize;
  for (int i = 0; i < SIGNAL_COUNT; i++)
    signals[i] = g_signal_new (names[i], MW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, i == FAILED, G_TYPE_STRING);
}

static void
mw_document_init (MwDocument *self)
{
  self->making = mw_jobs_new (&making_class, self);
  self->measuring = mw_jobs_new (&measuring_class, self);
}

MwDocument *
mw_document_new (const MwRecipe *recipe, const MwLook *look)
{
  MwDocument *self = g_object_new (MW_TYPE_DOCUMENT, NULL);
  mw_history_init (&self->history, &(MwEntry){ .recipe = *recipe });
  self->look = *look;
  refresh (self);
  return self;
}

const MwRecipe *
mw_document_recipe (MwDocument *self)
{
  return &mw_history_current (&self->history)->recipe;
}

static void
set_entry (MwDocument *self, const MwEntry *entry)
{
  if (mw_entry_equal (entry, mw_history_current (&self->history)))
    return;
  if (self->gesture_has_step)
    mw_history_drop (&self->history);
  /* A drag that comes back to where it began leaves no step. */
  bool differs = !mw_entry_equal (entry, mw_history_current (&self->history));
  if (differs)
    mw_history_push (&self->history, entry);
  self->gesture_has_step = self->in_gesture && differs;
  announce (self);
}

void
mw_document_set_recipe (MwDocument *self, const MwRecipe *recipe)
{
  set_entry (self, &(MwEntry){ .recipe = *recipe });
}

const MwEntry *
mw_document_entry (MwDocument *self)
{
  return mw_history_current (&self->history);
}

const MwEntry *
mw_document_shown_entry (MwDocument *self)
{
  return &self->shown;
}

void
mw_document_import (MwDocument *self, MwMap *map, const char *path, bool inverted)
{
  g_autoptr (GRefString) shared = path ? g_ref_string_new (path) : NULL;
  set_entry (
    self,
    &(MwEntry){ *mw_document_recipe (self), map, { { -1, -1 }, { -1, -1 } }, shared, inverted });
}

bool
mw_document_place (MwDocument *self, const char *which, int x, int y, GError **error)
{
  g_auto (MwEntry) entry = mw_entry_copy (mw_document_entry (self));
  if (entry.imported)
    memcpy (entry.places[g_str_equal (which, "goal")], (int[]){ x, y }, sizeof entry.places[0]);
  else if (!mw_recipe_place (&entry.recipe, which, x, y, error))
    return false;
  set_entry (self, &entry);
  return true;
}

char *
mw_document_stem (MwDocument *self)
{
  const MwEntry *entry = &self->shown;
  if (!entry->imported)
    return g_strdup_printf ("%s-%" G_GUINT64_FORMAT, entry->recipe.generator->name,
                            entry->recipe.seed);
  char *name = entry->path ? g_filename_display_basename (entry->path) : g_strdup (_ ("maze"));
  char *dot = strrchr (name, '.');
  if (dot && dot != name)
    *dot = '\0';
  return name;
}

guint64
mw_draw_seed (void)
{
  return g_random_int_range (1, 1000000);
}

void
mw_document_new_seed (MwDocument *self)
{
  MwRecipe recipe = *mw_document_recipe (self);
  recipe.seed = mw_draw_seed ();
  mw_document_set_recipe (self, &recipe);
}

void
mw_document_begin_gesture (MwDocument *self)
{
  self->in_gesture = true;
  self->gesture_has_step = false;
}

void
mw_document_end_gesture (MwDocument *self)
{
  self->in_gesture = self->gesture_has_step = false;
}

bool
mw_document_can_step (MwDocument *self, int by)
{
  return mw_history_can_move (&self->history, by);
}

void
mw_document_step (MwDocument *self, int by)
{
  if (!mw_document_can_step (self, by))
    return;
  self->gesture_has_step = false;
  self->history.current += by;
  announce (self);
}

const char *
mw_document_problem (MwDocument *self)
{
  return self->problem;
}

const MwLook *
mw_document_look (MwDocument *self)
{
  return &self->look;
}

void
mw_document_set_look (MwDocument *self, const MwLook *look)
{
  self->look = *look;
  refresh (self);
  g_signal_emit (self, signals[LOOK_CHANGED], 0);
}

MwScene *
mw_document_scene (MwDocument *self)
{
  return self->scene;
}

MwMap *
mw_document_map (MwDocument *self)
{
  return self->scene ? self->scene->map : NULL;
}

double
mw_document_milliseconds (MwDocument *self)
{
  return self->milliseconds;
}

const MwMetrics *
mw_document_metrics (MwDocument *self)
{
  return self->measured ? &self->metrics : NULL;
}

bool
mw_document_busy (MwDocument *self)
{
  return mw_jobs_busy (self->making);
}

double
mw_document_progress (MwDocument *self)
{
  return mw_jobs_progress (self->making);
}

void
mw_document_cancel (MwDocument *self)
{
  mw_jobs_cancel (self->making);
  if (!self->scene) {
    /* Nothing to go back to: a first map too large to make gives way to an ordinary one. */
    const MwRecipe *failed = mw_document_recipe (self);
    MwRecipe recipe = mw_recipe_default (failed->generator, failed->seed);
    mw_document_set_recipe (self, &recipe);
    return;
  }
  self->look = self->scene->look;
  self->gesture_has_step = false;
  if (!mw_entry_equal (&self->shown, mw_history_current (&self->history))
      && !mw_history_can_move (&self->history, 1))
    mw_history_drop (&self->history);
  if (!mw_entry_equal (&self->shown, mw_history_current (&self->history)))
    mw_history_push (&self->history, &self->shown);
  g_clear_pointer (&self->problem, g_free);
  measure_when_idle (self);
  g_signal_emit (self, signals[LOOK_CHANGED], 0);
  g_signal_emit (self, signals[RECIPE_CHANGED], 0);
}
