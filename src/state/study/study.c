#include "state/study/study.h"

#include "state/measuring.h"

enum {
  REST_MS = 150,
  POLL_MS = 100,
  UNASKED_TILES = 100 * 1000 * 1000, /* a few seconds of work */
  FEWEST_UNASKED = 20,               /* fewer seeds than this say too little to begin */
};

struct _MwStudy {
  GObject parent;
  MwDocument *document;
  MwJobs *sampling, *measuring;
  guint rest, poll;
  bool active, making, stopped, asked, wants_hardest;
  char *failure;
  int size;
  MwSubject current, pinned;
  MwTargets targets;
};

G_DEFINE_FINAL_TYPE (MwStudy, mw_study, G_TYPE_OBJECT)

static void
announce (MwStudy *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
clear_subject (MwSubject *subject)
{
  g_clear_pointer (&subject->scene, mw_scene_unref);
  g_clear_pointer (&subject->sample, mw_sample_unref);
  g_clear_pointer (&subject->design, mw_design_unref);
  subject->measured = false;
}

bool
mw_recipe_is_heavy (const MwRecipe *recipe)
{
  enum { TILES = 100 * 1000 };
  return mw_recipe_tiles (recipe) > TILES;
}

static void
note_failure (MwStudy *self, const GError *error)
{
  if (error && !self->failure)
    self->failure = g_strdup (error->message);
}

static bool
is_full (const MwSample *sample)
{
  return !sample || mw_sample_count (sample) == sample->size;
}

static bool
may_fill (MwStudy *self, const MwSample *sample)
{
  if (!sample || is_full (sample) || self->stopped || self->failure)
    return false;
  gint64 allowed = UNASKED_TILES / mw_recipe_tiles (&sample->design->recipe);
  return self->asked || (allowed >= FEWEST_UNASKED && mw_sample_count (sample) < allowed);
}

static MwSample *
next_sample (MwStudy *self)
{
  return may_fill (self, self->current.sample)  ? self->current.sample
         : may_fill (self, self->pinned.sample) ? self->pinned.sample
                                                : NULL;
}

static void
pause_sampling (MwStudy *self)
{
  mw_jobs_cancel (self->sampling);
  g_clear_handle_id (&self->poll, g_source_remove);
}

static gboolean
on_poll (void *data)
{
  MwStudy *self = data;
  if (!next_sample (self) && !(is_full (self->current.sample) && is_full (self->pinned.sample)))
    pause_sampling (self);
  announce (self);
  return G_SOURCE_CONTINUE;
}

void
mw_study_open (MwStudy *self, const MwSample *sample, int row)
{
  const MwSubject *subject = sample == self->current.sample ? &self->current : &self->pinned;
  g_autoptr (MwDesign) design = mw_sample_design (sample, row);
  mw_document_set_design (self->document, design, subject->lineage);
}

static void
open_hardest_if_known (MwStudy *self)
{
  MwSample *sample = self->current.sample;
  if (!self->wants_hardest || !sample || !is_full (sample) || mw_study_stale (self))
    return;
  self->wants_hardest = false;
  g_autoptr (GArray) rows = mw_sample_sort (sample, MW_METRIC_EFFORT, true);
  mw_study_open (self, sample, g_array_index (rows, int, 0));
}

/* Gives @subject a sample of its setting and of the right size, unless it has one. */
static void
renew_sample (MwStudy *self, MwSubject *subject)
{
  const MwSample *old = subject->sample, *pinned = self->pinned.sample;
  if (old && old->size == self->size && mw_design_same_setting (old->design, subject->design))
    return;
  g_clear_pointer (&subject->sample, mw_sample_unref);
  g_clear_pointer (&self->failure, g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (MwDesign) first = mw_design_with_seed (subject->design, 1);
  bool shared = pinned && pinned != old && pinned->size == self->size
                && mw_design_same_setting (pinned->design, first);
  subject->sample =
    shared ? mw_sample_ref (self->pinned.sample) : mw_sample_new (first, self->size, &error);
  note_failure (self, error);
}

/* Brings the samples in line with the subjects, and goes on filling them. */
static void
update_samples (MwStudy *self)
{
  pause_sampling (self);
  if (!self->active || self->rest)
    return;
  if (self->pinned.scene)
    renew_sample (self, &self->pinned);
  if (self->current.scene && !mw_document_shown_design (self->document)->imported)
    renew_sample (self, &self->current);
  else
    g_clear_pointer (&self->current.sample, mw_sample_unref);
  MwSample *sample = next_sample (self);
  if (sample) {
    mw_jobs_submit (self->sampling, mw_sample_ref (sample));
    self->poll = g_timeout_add (POLL_MS, on_poll, self);
  }
  open_hardest_if_known (self);
}

static bool
run_sampling (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  MwSample *sample = data;
  MwWorkOptions options = { .background = mw_recipe_is_heavy (&sample->design->recipe),
                            .cancellable = cancellable };
  return mw_sample_fill (sample, &options, error);
}

static void
finish_sampling (G_GNUC_UNUSED void *job, const GError *error, void *owner)
{
  MwStudy *self = owner;
  note_failure (self, error);
  update_samples (self);
  announce (self);
}

static void
measure_next (MwStudy *self)
{
  const MwSubject *subject = self->current.measured ? &self->pinned : &self->current;
  if (subject->scene && !subject->measured)
    mw_jobs_submit (self->measuring, mw_measuring_new (subject->scene->map, MW_ALL_METRICS));
}

static void
finish_measuring (void *data, const GError *error, void *owner)
{
  MwStudy *self = owner;
  const MwMeasuring *job = data;
  MwSubject *subjects[] = { &self->current, &self->pinned };
  for (int i = 0; i < 2 && !error; i++)
    if (subjects[i]->scene && subjects[i]->scene->map == job->map) {
      subjects[i]->metrics = job->metrics;
      subjects[i]->measured = true;
    }
  note_failure (self, error);
  if (!error && !mw_jobs_busy (self->measuring))
    measure_next (self);
  announce (self);
}

/* An empty sample is not announced: the old picture stays until the first rows are in. */
static gboolean
on_rest (void *data)
{
  MwStudy *self = data;
  self->making = mw_document_busy (self->document);
  if (self->making) {
    announce (self);
    return G_SOURCE_CONTINUE;
  }
  self->rest = 0;
  update_samples (self);
  if (!self->poll)
    announce (self);
  return G_SOURCE_REMOVE;
}

static void
on_recipe_changed (MwStudy *self)
{
  if (!self->active)
    return;
  self->wants_hardest = false;
  g_clear_pointer (&self->failure, g_free);
  if (mw_study_stale (self))
    self->stopped = self->asked = false;
  pause_sampling (self);
  g_clear_handle_id (&self->rest, g_source_remove);
  self->rest = g_timeout_add (REST_MS, on_rest, self);
}

static void
on_scene_changed (MwStudy *self)
{
  MwScene *scene = mw_document_scene (self->document);
  if (!self->active || !scene)
    return;
  MwSubject *current = &self->current;
  current->measured = current->measured && current->scene->map == scene->map;
  g_clear_pointer (&current->scene, mw_scene_unref);
  current->scene = mw_scene_ref (scene);
  g_clear_pointer (&current->design, mw_design_unref);
  current->design = mw_design_ref (mw_document_shown_design (self->document));
  current->lineage = mw_document_shown (self->document)->lineage;
  measure_next (self);
  announce (self);
}

static void
mw_study_finalize (GObject *object)
{
  MwStudy *self = MW_STUDY (object);
  mw_study_set_active (self, false);
  mw_jobs_free (self->sampling);
  mw_jobs_free (self->measuring);
  clear_subject (&self->current);
  clear_subject (&self->pinned);
  g_free (self->failure);
  g_object_unref (self->document);
  G_OBJECT_CLASS (mw_study_parent_class)->finalize (object);
}

static void
mw_study_class_init (MwStudyClass *class)
{
  G_OBJECT_CLASS (class)->finalize = mw_study_finalize;
  g_signal_new ("changed", MW_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mw_study_init (MwStudy *self)
{
  static const MwJobClass sampling = { run_sampling, finish_sampling,
                                       (GDestroyNotify) mw_sample_unref },
                          measuring = { mw_measuring_run, finish_measuring, mw_measuring_free };
  self->sampling = mw_jobs_new (&sampling, self);
  self->measuring = mw_jobs_new (&measuring, self);
  self->size = MW_USUAL_SEEDS;
}

MwStudy *
mw_study_new (MwDocument *document)
{
  MwStudy *self = g_object_new (MW_TYPE_STUDY, NULL);
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "recipe-changed", G_CALLBACK (on_recipe_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "scene-changed", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MwDocument *
mw_study_document (MwStudy *self)
{
  return self->document;
}

void
mw_study_set_active (MwStudy *self, bool active)
{
  self->active = active;
  pause_sampling (self);
  mw_jobs_cancel (self->measuring);
  g_clear_handle_id (&self->rest, g_source_remove);
  on_recipe_changed (self);
  on_scene_changed (self);
}

MwStudyState
mw_study_state (MwStudy *self)
{
  if (self->making || !self->current.scene)
    return MW_STUDY_MAKING;
  if (self->failure)
    return MW_STUDY_FAILED;
  if (mw_document_shown_design (self->document)->imported)
    return MW_STUDY_IMPORTED;
  if (!self->current.sample || mw_study_stale (self) || next_sample (self))
    return MW_STUDY_MEASURING;
  if (is_full (self->current.sample) && is_full (self->pinned.sample))
    return MW_STUDY_DONE;
  return self->stopped ? MW_STUDY_STOPPED : MW_STUDY_TOO_MUCH;
}

const char *
mw_study_failure (MwStudy *self)
{
  return self->failure;
}

const MwSubject *
mw_study_current (MwStudy *self)
{
  return &self->current;
}

bool
mw_study_stale (MwStudy *self)
{
  const MwDesign *design = mw_document_problem (self->document)
                             ? mw_document_shown_design (self->document)
                             : mw_document_design (self->document);
  return self->current.sample && !mw_design_same_setting (design, self->current.sample->design);
}

int
mw_study_size (MwStudy *self)
{
  return self->size;
}

void
mw_study_set_size (MwStudy *self, int seeds)
{
  self->size = seeds;
  self->stopped = self->asked = false;
  update_samples (self);
  announce (self);
}

void
mw_study_stop (MwStudy *self)
{
  if (self->making)
    mw_document_cancel (self->document);
  else
    self->stopped = true;
  self->wants_hardest = false;
  pause_sampling (self);
  announce (self);
}

void
mw_study_resume (MwStudy *self)
{
  self->stopped = false;
  self->asked = true;
  g_clear_pointer (&self->failure, g_free);
  update_samples (self);
  announce (self);
}

void
mw_study_open_hardest (MwStudy *self)
{
  self->wants_hardest = true;
  mw_study_resume (self);
}

const MwTargets *
mw_study_targets (MwStudy *self)
{
  return &self->targets;
}

void
mw_study_set_targets (MwStudy *self, const MwTargets *targets)
{
  self->targets = *targets;
  announce (self);
}

const MwSubject *
mw_study_pinned (MwStudy *self)
{
  return self->pinned.scene ? &self->pinned : NULL;
}

void
mw_study_pin (MwStudy *self)
{
  if (!self->current.scene || mw_document_shown_design (self->document)->imported)
    return;
  clear_subject (&self->pinned);
  self->pinned = self->current;
  mw_scene_ref (self->pinned.scene);
  mw_design_ref (self->pinned.design);
  if (self->pinned.sample)
    mw_sample_ref (self->pinned.sample);
  update_samples (self);
  announce (self);
}

void
mw_study_unpin (MwStudy *self)
{
  clear_subject (&self->pinned);
  update_samples (self);
  announce (self);
}

void
mw_study_swap (MwStudy *self)
{
  if (!self->pinned.scene)
    return;
  g_autoptr (MwDesign) design = mw_design_ref (self->pinned.design);
  guint lineage = self->pinned.lineage;
  MwSample *sample = self->pinned.sample ? mw_sample_ref (self->pinned.sample) : NULL;
  mw_study_pin (self);
  g_clear_pointer (&self->current.sample, mw_sample_unref);
  self->current.sample = sample;
  mw_document_set_design (self->document, design, lineage);
}
