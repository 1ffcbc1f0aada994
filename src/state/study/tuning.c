#include "state/study/tuning.h"

#include "state/jobs.h"
#include "state/study/study.h"

struct MwTuning {
  MwDocument *document;
  void (*ended) (void *owner, const char *why);
  void *owner;
  MwJobs *jobs;
  MwDesign *start, *found; /* of the last search and the last result; or NULL */
  MwTuningResult result;
};

static bool
run (void *data, GCancellable *cancellable, int *progress, GError **error)
{
  MwTuningResult *job = data;
  MwWorkOptions options = { .background = mw_recipe_is_heavy (&job->task.start->recipe),
                            .cancellable = cancellable,
                            .progress = progress };
  return mw_search (&job->task, &options, &job->tuned, error);
}

static void
finish (void *data, const GError *error, void *owner)
{
  MwTuning *tuning = owner;
  if (!error) {
    g_clear_pointer (&tuning->result.task.start, mw_design_unref);
    g_clear_pointer (&tuning->found, mw_design_unref);
    tuning->result = *(MwTuningResult *) data;
    mw_design_ref (tuning->result.task.start);
    MwRecipe recipe = tuning->result.tuned.recipe;
    recipe.seed = mw_document_recipe (tuning->document)->seed;
    tuning->found = mw_design_with_recipe (tuning->start, &recipe);
    mw_document_set_recipe (tuning->document, &recipe);
  }
  tuning->ended (tuning->owner, error ? error->message : NULL);
}

static void
free_job (void *job)
{
  mw_design_unref (((MwTuningResult *) job)->task.start);
  g_free (job);
}

static bool
has_setting (const MwTuning *tuning, const MwDesign *design)
{
  return design && mw_design_same_setting (mw_document_design (tuning->document), design);
}

static void
give_up (MwTuning *tuning, const char *why)
{
  if (!mw_tuning_busy (tuning))
    return;
  mw_jobs_cancel (tuning->jobs);
  tuning->ended (tuning->owner, why);
}

static void
on_recipe_changed (MwTuning *tuning)
{
  if (mw_tuning_busy (tuning) && !has_setting (tuning, tuning->start))
    give_up (tuning, _ ("The search was stopped, because a setting changed."));
}

MwTuning *
mw_tuning_new (MwDocument *document, void (*ended) (void *owner, const char *why), void *owner)
{
  static const MwJobClass class = { run, finish, free_job };
  MwTuning *tuning = g_new (MwTuning, 1);
  *tuning = (MwTuning){ .document = g_object_ref (document), .ended = ended, .owner = owner };
  tuning->jobs = mw_jobs_new (&class, tuning);
  g_signal_connect_swapped (document, "recipe-changed", G_CALLBACK (on_recipe_changed), tuning);
  return tuning;
}

void
mw_tuning_free (MwTuning *tuning)
{
  mw_jobs_free (tuning->jobs);
  g_signal_handlers_disconnect_by_data (tuning->document, tuning);
  g_object_unref (tuning->document);
  g_clear_pointer (&tuning->start, mw_design_unref);
  g_clear_pointer (&tuning->found, mw_design_unref);
  g_clear_pointer (&tuning->result.task.start, mw_design_unref);
  g_free (tuning);
}

/* What is locked keeps the value that the user sees. */
static MwDesign *
choose_start (const MwTuning *tuning, guint64 locked)
{
  const MwTuningResult *last = mw_tuning_result (tuning);
  MwRecipe recipe = tuning->start->recipe;
  for (int i = 0; last && last->tuned.missed && i < MW_MAX_PARAMS; i++)
    if (!(locked & MW_PARAM_BIT (i)))
      recipe.values[i] = last->task.start->recipe.values[i];
  return mw_recipe_check (&recipe, NULL) ? mw_design_with_recipe (tuning->start, &recipe)
                                         : mw_design_ref (tuning->start);
}

void
mw_tuning_start (MwTuning *tuning, const MwTargets *targets, guint64 locked, guint64 freed)
{
  if (mw_document_design (tuning->document)->imported)
    return;
  g_clear_pointer (&tuning->start, mw_design_unref);
  tuning->start = mw_design_ref (mw_document_design (tuning->document));
  MwTuningResult *job = g_new0 (MwTuningResult, 1);
  job->task = (MwSearchTask){
    .start = choose_start (tuning, locked), .targets = *targets, .locked = locked, .freed = freed
  };
  mw_jobs_cancel (tuning->jobs);
  mw_jobs_submit (tuning->jobs, job);
}

void
mw_tuning_cancel (MwTuning *tuning)
{
  give_up (tuning, _ ("The search was stopped. The sliders have not moved."));
}

bool
mw_tuning_busy (const MwTuning *tuning)
{
  return mw_jobs_busy (tuning->jobs);
}

double
mw_tuning_progress (const MwTuning *tuning)
{
  return mw_jobs_progress (tuning->jobs);
}

const MwTuningResult *
mw_tuning_result (const MwTuning *tuning)
{
  return has_setting (tuning, tuning->found) ? &tuning->result : NULL;
}
