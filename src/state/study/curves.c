#include "state/study/curves.h"

#include "state/jobs.h"
#include "tune/search/search.h"

#include <math.h>

enum { REST_MS = 300 };

typedef struct {
  MwDesign *held; /* see design_for_curve() */
  int index;
  bool linked;
  MwMetric metric;
  MwCurve curve;
} Job;

struct MwCurves {
  MwDocument *document;
  void (*changed) (void *owner);
  void *owner;
  MwJobs *jobs;
  guint rest;
  char *failure;

  MwMetric metric;
  guint64 wanted;
  bool linked;
  Job known[MW_MAX_PARAMS]; /* the last to finish for each slider */
};

/* The design less all that the curve of @index does not depend on: so a slider's own curve stays
 * while it is dragged. A side stays as it is, unless it is to be compared @like_known. */
static MwDesign *
design_for_curve (const MwCurves *curves, int index, bool like_known)
{
  MwRecipe recipe = *mw_document_recipe (curves->document);
  const MwParam *param = mw_generator_param (recipe.generator, index);
  recipe.seed = 0;
  const MwDesign *known = curves->known[index].held;
  if (!(MW_PARAM_BIT (index) & MW_SIZE_BITS))
    recipe.values[index] = param->initial;
  else if (like_known)
    recipe.values[index] = known->recipe.values[index];
  if (curves->linked && param->twin)
    recipe.values[mw_generator_find_param (recipe.generator, param->twin)] = param->initial;
  return mw_design_with_recipe (mw_document_design (curves->document), &recipe);
}

static bool
is_known (const MwCurves *curves, int index)
{
  const Job *known = &curves->known[index];
  return curves->wanted & MW_PARAM_BIT (index) && known->metric == curves->metric && known->held
         && known->held->recipe.generator
              == mw_document_design (curves->document)->recipe.generator;
}

static bool
is_fresh (const MwCurves *curves, int index)
{
  if (!is_known (curves, index))
    return false;
  const Job *known = &curves->known[index];
  g_autoptr (MwDesign) held = design_for_curve (curves, index, true);
  return mw_design_equal (held, known->held)
         && (known->linked == curves->linked
             || !mw_generator_param (held->recipe.generator, index)->twin);
}

/* The size comes last: its maps are the largest, and its curve holds the fewest surprises. */
static int
next_index (const MwCurves *curves)
{
  if (mw_curves_problem (curves) || mw_document_problem (curves->document)
      || mw_document_design (curves->document)->imported)
    return -1;
  for (int i = 0; i < MW_MAX_PARAMS; i++) {
    int index = (i + 2) % MW_MAX_PARAMS;
    if (curves->wanted & MW_PARAM_BIT (index) && !is_fresh (curves, index))
      return index;
  }
  return -1;
}

static void
measure_next (MwCurves *curves)
{
  int index = next_index (curves);
  if (index < 0)
    return;
  Job *job = g_new (Job, 1);
  *job =
    (Job){ design_for_curve (curves, index, false), index, curves->linked, curves->metric, { 0 } };
  mw_jobs_submit (curves->jobs, job);
}

static bool
run (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Job *job = data;
  MwWorkOptions options = { .background = true, .cancellable = cancellable };
  return mw_curve_measure (job->held, job->index, job->linked, job->metric, &options, &job->curve,
                           error);
}

static void
finish (void *data, const GError *error, void *owner)
{
  MwCurves *curves = owner;
  Job *job = data, old = curves->known[job->index];
  if (error) {
    curves->failure = g_strdup (error->message);
  } else {
    curves->known[job->index] = *job;
    *job = old;
  }
  measure_next (curves);
  curves->changed (curves->owner);
}

static void
free_job (void *job)
{
  g_clear_pointer (&((Job *) job)->held, mw_design_unref);
  g_free (job);
}

static gboolean
on_rest (void *data)
{
  MwCurves *curves = data;
  if (mw_document_busy (curves->document))
    return G_SOURCE_CONTINUE;
  curves->rest = 0;
  measure_next (curves);
  return G_SOURCE_REMOVE;
}

MwCurves *
mw_curves_new (MwDocument *document, void (*changed) (void *owner), void *owner)
{
  static const MwJobClass class = { run, finish, free_job };
  MwCurves *curves = g_new0 (MwCurves, 1);
  curves->document = document;
  curves->changed = changed;
  curves->owner = owner;
  curves->jobs = mw_jobs_new (&class, curves);
  return curves;
}

void
mw_curves_free (MwCurves *curves)
{
  g_clear_handle_id (&curves->rest, g_source_remove);
  mw_jobs_free (curves->jobs);
  for (int i = 0; i < MW_MAX_PARAMS; i++)
    g_clear_pointer (&curves->known[i].held, mw_design_unref);
  g_free (curves->failure);
  g_free (curves);
}

void
mw_curves_want (MwCurves *curves, MwMetric metric, guint64 sliders, bool linked)
{
  curves->metric = metric;
  curves->wanted = sliders;
  curves->linked = linked;
  mw_jobs_cancel (curves->jobs);
  g_clear_handle_id (&curves->rest, g_source_remove);
  g_clear_pointer (&curves->failure, g_free);
  if (sliders && next_index (curves) >= 0)
    curves->rest = g_timeout_add (REST_MS, on_rest, curves);
}

bool
mw_curves_get (const MwCurves *curves, int index, MwScaledCurve *scaled)
{
  if (!is_known (curves, index) || mw_curves_problem (curves))
    return false;
  *scaled =
    (MwScaledCurve){ curves->known[index].curve, INFINITY, -INFINITY, !is_fresh (curves, index) };
  guint64 group = MW_PARAM_BIT (index) & MW_SIZE_BITS ? MW_SIZE_BITS : ~MW_SIZE_BITS;
  for (int i = 0; i < MW_MAX_PARAMS; i++)
    if (group & MW_PARAM_BIT (i) && is_known (curves, i))
      mw_curve_extend (&curves->known[i].curve, &scaled->low, &scaled->high);
  return true;
}

bool
mw_curves_busy (const MwCurves *curves)
{
  return curves->rest || mw_jobs_busy (curves->jobs);
}

const char *
mw_curves_problem (const MwCurves *curves)
{
  if (curves->wanted
      && mw_recipe_tiles (mw_document_recipe (curves->document)) > MW_MOST_CURVE_TILES)
    return _ ("Curves take hundreds of maps, so they wait until the map has a million tiles or "
              "fewer.");
  return curves->failure;
}
