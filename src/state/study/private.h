/* What the files of a study share. */
#pragma once

#include "state/jobs.h"
#include "state/study/study.h"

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

static inline void
mw_study_announce (MwStudy *self)
{
  g_signal_emit_by_name (self, "changed");
}

static inline void
mw_subject_clear (MwSubject *subject)
{
  g_clear_pointer (&subject->scene, mw_scene_unref);
  g_clear_pointer (&subject->sample, mw_sample_unref);
  g_clear_pointer (&subject->design, mw_design_unref);
  subject->measured = false;
}

/* Brings the samples in line with the subjects, and goes on filling them. */
void mw_study_carry_on (MwStudy *self);

/* A job that is an MwSample with a reference of its own. */
bool mw_sampling_run (void *sample, GCancellable *cancellable, int *progress, GError **error);

/* A job that takes every metric of one map. */
typedef struct {
  MwMap *map;
  MwMetrics metrics;
} MwMeasuring;

MwMeasuring *mw_measuring_new (MwMap *map);
bool mw_measuring_run (void *measuring, GCancellable *cancellable, int *progress, GError **error);
void mw_measuring_free (void *measuring);
