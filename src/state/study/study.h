/* The numbers behind the Study page. It follows a document: it measures the map on screen, and the
 * same setting over the seeds from 1 up. Another setting can be pinned for comparison.
 *
 * It works only while it is active, and only once the document has come to rest.
 *
 * Signals:
 *   changed   anything that can be read here; some ten times a second while it measures
 */
#pragma once

#include "state/document/document.h"
#include "tune/sample.h"

#define MW_TYPE_STUDY (mw_study_get_type ())
G_DECLARE_FINAL_TYPE (MwStudy, mw_study, MW, STUDY, GObject)

enum { MW_USUAL_SEEDS = 1000 };

typedef enum {
  MW_STUDY_MAKING, /* the document takes long over its map */
  MW_STUDY_MEASURING,
  MW_STUDY_DONE,
  MW_STUDY_STOPPED,  /* by the user */
  MW_STUDY_TOO_MUCH, /* the maps are so large that it goes on only when asked */
  MW_STUDY_FAILED,
  MW_STUDY_IMPORTED, /* no recipe, so no seeds */
} MwStudyState;

/* One side of a comparison. Any pointer may be NULL. */
typedef struct {
  MwScene *scene;
  MwDesign *design; /* of the scene */
  bool measured;
  MwMetrics metrics; /* of the scene's map */
  MwSample *sample;
  guint lineage; /* of the step that it was taken from */
} MwSubject;

/* Keeps a reference to @document. */
MwStudy *mw_study_new (MwDocument *document);
MwDocument *mw_study_document (MwStudy *self);

/* What was measured before a pause is kept. */
void mw_study_set_active (MwStudy *self, bool active);

MwStudyState mw_study_state (MwStudy *self);
const char *mw_study_failure (MwStudy *self);

const MwSubject *mw_study_current (MwStudy *self);

/* Whether the current sample is of a setting that the document has left. */
bool mw_study_stale (MwStudy *self);

int mw_study_size (MwStudy *self);
void mw_study_set_size (MwStudy *self, int seeds);

void mw_study_stop (MwStudy *self);
void mw_study_resume (MwStudy *self);

/* Opens the most difficult map once all are measured, unless the user opens another first. */
void mw_study_open_hardest (MwStudy *self);

/* NULL if nothing is pinned. An imported map cannot be. */
const MwSubject *mw_study_pinned (MwStudy *self);
void mw_study_pin (MwStudy *self);
void mw_study_unpin (MwStudy *self);

/* Opens the pinned map, and pins the current one in its place. */
void mw_study_swap (MwStudy *self);

const MwTargets *mw_study_targets (MwStudy *self);
void mw_study_set_targets (MwStudy *self, const MwTargets *targets);

/* Shows the map in @row of the current or the pinned @sample. */
void mw_study_open (MwStudy *self, const MwSample *sample, int row);

/* Whether work on such maps is heavy enough to give way to everything else. */
bool mw_recipe_is_heavy (const MwRecipe *recipe);
