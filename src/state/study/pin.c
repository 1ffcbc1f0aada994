#include "state/study/private.h"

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
  mw_subject_clear (&self->pinned);
  self->pinned = self->current;
  mw_scene_ref (self->pinned.scene);
  mw_design_ref (self->pinned.design);
  if (self->pinned.sample)
    mw_sample_ref (self->pinned.sample);
  mw_study_carry_on (self);
  mw_study_announce (self);
}

void
mw_study_unpin (MwStudy *self)
{
  mw_subject_clear (&self->pinned);
  mw_study_carry_on (self);
  mw_study_announce (self);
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
