#include "state/tuning.h"

#include "state/jobs.h"
#include "state/study.h"

struct MwTuning {
  MwDocument *document;
  void (*ended) (void *owner, const char *why);
  void *owner;
  MwJobs *jobs;
  MwRecipe start;
  MwTuningResult result;
};

static bool
run (void *data, GCancellable *cancellable, int *progress, GError **error)
{
  MwTuningResult *job = data;
  MwEffort effort = { .background = mw_recipe_is_heavy (&job->wish.start),
                      .cancellable = cancellable,
                      .progress = progress };
  return mw_search (&job->wish, &effort, &job->tuned, error);
}

static void
finish (void *data, const GError *error, void *owner)
{
  MwTuning *tuning = owner;
  if (!error) {
    tuning->result = *(MwTuningResult *) data;
    MwRecipe recipe = tuning->result.tuned.recipe;
    recipe.seed = mw_document_recipe (tuning->document)->seed;
    mw_document_set_recipe (tuning->document, &recipe);
  }
  tuning->ended (tuning->owner, error ? error->message : NULL);
}

static bool
has_setting (const MwTuning *tuning, const MwRecipe *recipe)
{
  const MwEntry *entry = mw_document_entry (tuning->document);
  return recipe->generator && !entry->imported && mw_same_setting (&entry->recipe, recipe);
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
  if (mw_tuning_busy (tuning) && !has_setting (tuning, &tuning->start))
    give_up (tuning, _ ("The search was stopped, because a setting changed."));
}

MwTuning *
mw_tuning_new (MwDocument *document, void (*ended) (void *owner, const char *why), void *owner)
{
  static const MwJobClass class = { run, finish, g_free };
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
  g_free (tuning);
}

void
mw_tuning_start (MwTuning *tuning, const MwTargets *targets, guint64 locked)
{
  tuning->start = *mw_document_recipe (tuning->document);
  MwTuningResult *job = g_new0 (MwTuningResult, 1);
  job->wish = (MwWish){ .start = tuning->start, .targets = *targets, .locked = locked };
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
  return has_setting (tuning, &tuning->result.tuned.recipe) ? &tuning->result : NULL;
}
