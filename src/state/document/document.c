#include "state/document/document.h"

#include "generate/generate.h"
#include "generate/passes/entrances.h"
#include "generate/photo.h"
#include "generate/registry.h"
#include "map/cells/tiling.h"
#include "map/findings.h"
#include "state/measuring.h"

enum { MOST_SEEDS_TRIED = 50 };

struct _MwDocument {
  GObject parent;
  MwHistory history;
  guint lineages;
  MwDesign *generated; /* the last design that had a recipe */
  bool in_gesture, gesture_has_step;
  bool pushed;    /* the current step is new, and was not reached by undo or redo */
  int seeds_left; /* while the next maze is sought: how many may be tried, with the current one */
  char *problem;
  MwLook look;
  MwJobs *making, *measuring;

  MwScene *scene;
  MwStep shown; /* what the scene was made from */
  MwMetrics metrics;
  bool measured;
};

G_DEFINE_FINAL_TYPE (MwDocument, mw_document, G_TYPE_OBJECT)

enum { RECIPE_CHANGED, LOOK_CHANGED, SCENE_CHANGED, MEASURED, FAILED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

static void
finish_measuring (void *data, const GError *error, void *owner)
{
  const MwMeasuring *job = data;
  MwDocument *self = owner;
  if (error || job->map != mw_document_map (self))
    return;
  self->metrics = job->metrics;
  self->measured = true;
  g_signal_emit (self, signals[MEASURED], 0);
}

static const MwJobClass measuring_class = { mw_measuring_run, finish_measuring, mw_measuring_free };

/* Only while no map is being made, so that it takes no core from one. */
static void
measure_when_idle (MwDocument *self)
{
  guint wanted = MW_METRIC_BIT (MW_METRIC_DEAD_ENDS) | MW_METRIC_BIT (MW_METRIC_SOLUTION_LENGTH);
  if (self->scene && !self->measured && !mw_jobs_busy (self->making))
    mw_jobs_submit (self->measuring, mw_measuring_new (self->scene->map, wanted));
}

typedef struct {
  MwStep step;
  MwMap *previous; /* or NULL */
  MwMap *map;      /* given when only the look has changed */
  MwScene *scene;
} Making;

static bool
run_making (void *data, GCancellable *cancellable, int *progress, GError **error)
{
  Making *job = data;
  if (!job->map)
    job->map = mw_design_make (
      job->step.design,
      &(MwObserver){ .cancellable = cancellable, .progress = progress, .previous = job->previous },
      error);
  job->scene = job->map ? mw_scene_new (job->map, &job->step.look, cancellable, error) : NULL;
  bool made = job->scene && mw_scene_reduce (job->scene, cancellable, error);
  return made;
}

/* Another seed takes the place of the current step, whose map has this @fault. */
static void
pass_over (MwDocument *self, const MwFinding *fault)
{
  int left = self->seeds_left - 1;
  if (left > 0) {
    mw_history_drop (&self->history);
    mw_document_next_maze (self);
    self->seeds_left = MIN (self->seeds_left, left);
    return;
  }
  g_autofree char *why = g_strdup_printf (_ ("None of %d seeds gave a map that can be solved. %s"),
                                          MOST_SEEDS_TRIED, fault->sentence);
  mw_document_cancel (self);
  g_signal_emit (self, signals[FAILED], 0, why);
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
  if (self->seeds_left && mw_map_broken (job->map)) {
    if (!mw_jobs_busy (self->making))
      pass_over (self, mw_map_broken (job->map));
    return;
  }
  if (job->map != mw_document_map (self))
    self->measured = false;
  mw_step_clear (&self->shown);
  self->shown = mw_step_copy (&job->step);
  g_clear_pointer (&self->scene, mw_scene_unref);
  self->scene = g_steal_pointer (&job->scene);
  measure_when_idle (self);
  g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

static void
free_making (void *data)
{
  Making *job = data;
  mw_step_clear (&job->step);
  g_clear_pointer (&job->map, mw_map_unref);
  g_clear_pointer (&job->previous, mw_map_unref);
  g_clear_pointer (&job->scene, mw_scene_unref);
  g_free (job);
}

static const MwJobClass making_class = { run_making, finish_making, free_making };

/* Whether there is memory to spare for two such maps in the making. */
static bool
is_modest (const MwDesign *design)
{
  enum { MOST_TILES = 2049 * 2049, MOST_CELLS = MOST_TILES / 4 };
  const MwRecipe *recipe = &design->recipe;
  if (design->imported)
    return design->imported->size <= MOST_TILES;
  if (recipe->generator->tiling)
    return mw_tiling_survey (recipe->generator->tiling, recipe->values, &(MwMesh){ 0 })
           <= MOST_CELLS;
  return mw_recipe_get (recipe, "width") * mw_recipe_get (recipe, "height") <= MOST_TILES;
}

static void
note_look (MwDocument *self)
{
  GArray *steps = self->history.steps;
  for (guint i = 0; i < steps->len; i++)
    if (g_array_index (steps, MwStep, i).lineage == mw_document_current (self)->lineage)
      g_array_index (steps, MwStep, i).look = self->look;
}

/* @ready is the map of the current step, if the caller has it. */
static void
refresh (MwDocument *self, MwMap *ready)
{
  g_autoptr (GError) error = NULL;
  const MwStep *step = mw_document_current (self);
  note_look (self);
  g_clear_pointer (&self->problem, g_free);
  if (!step->design->imported && !mw_recipe_check (&step->design->recipe, &error)) {
    self->problem = g_strdup (error->message);
    if (!self->scene)
      return;
    step = &self->shown;
  }

  Making *job = g_new0 (Making, 1);
  job->step = mw_step_copy (step);
  job->step.look = self->look;
  bool modest = is_modest (step->design);
  if (self->scene && (modest || step->design->edits || self->scene->map->cells))
    job->previous = mw_map_ref (self->scene->map);
  if (!ready && self->scene && mw_design_equal (step->design, self->shown.design))
    ready = self->scene->map;
  job->map = ready ? mw_map_ref (ready) : NULL;
  mw_jobs_cancel (self->measuring);
  if (modest && g_get_num_processors () > 1)
    mw_jobs_submit_beside (self->making, job);
  else
    mw_jobs_submit (self->making, job);
}

static void
announce (MwDocument *self)
{
  self->seeds_left = 0;
  if (!mw_document_design (self)->imported) {
    mw_design_unref (self->generated);
    self->generated = mw_design_ref (mw_document_design (self));
  }
  g_signal_emit (self, signals[RECIPE_CHANGED], 0);
}

static void
mw_document_finalize (GObject *object)
{
  MwDocument *self = MW_DOCUMENT (object);
  mw_jobs_free (self->making);
  mw_jobs_free (self->measuring);
  mw_history_clear (&self->history);
  mw_design_unref (self->generated);
  mw_step_clear (&self->shown);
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
mw_document_new (MwDesign *design, const MwLook *look)
{
  MwDocument *self = g_object_new (MW_TYPE_DOCUMENT, NULL);
  self->generated = mw_design_ref (design);
  mw_history_init (&self->history,
                   &(MwStep){ .design = self->generated, .lineage = ++self->lineages });
  self->look = *look;
  refresh (self, NULL);
  return self;
}

MwDesign *
mw_document_generated (MwDocument *self)
{
  return self->generated;
}

const MwRecipe *
mw_document_recipe (MwDocument *self)
{
  return &self->generated->recipe;
}

/* A step of the current lineage. */
static void
tune (MwDocument *self, MwDesign *design)
{
  if (mw_design_equal (design, mw_document_design (self)))
    return;
  const MwStep *current = mw_document_current (self);
  g_auto (MwStep) step =
    mw_step_copy (&(MwStep){ design, current->origin, current->lineage, self->look });
  if (self->gesture_has_step)
    mw_history_drop (&self->history);
  /* A drag that comes back to where it began leaves no step. */
  self->pushed = !mw_design_equal (design, mw_document_design (self));
  if (self->pushed)
    mw_history_push (&self->history, &step);
  self->gesture_has_step = self->in_gesture && self->pushed;
  refresh (self, NULL);
  announce (self);
}

/* False if there is nothing new in it. */
static bool
begin_lineage (MwDocument *self, MwDesign *design, MwOrigin *origin, MwMap *ready)
{
  if (!origin && mw_design_equal (design, mw_document_design (self)))
    return false;
  mw_history_push (&self->history, &(MwStep){ design, origin, ++self->lineages, self->look });
  self->pushed = true;
  self->gesture_has_step = false;
  refresh (self, ready);
  announce (self);
  return true;
}

void
mw_document_replace (MwDocument *self, MwDesign *design)
{
  begin_lineage (self, design, NULL, NULL);
}

void
mw_document_open (MwDocument *self, MwMap *map, MwOrigin *origin, const MwLook *look)
{
  g_autoptr (MwDesign) design = mw_design_of (map);
  if (look)
    mw_look_take (&self->look, look);
  if (!begin_lineage (self, design, origin, map) && look)
    refresh (self, map);
  if (look)
    g_signal_emit (self, signals[LOOK_CHANGED], 0);
}

void
mw_document_set_design (MwDocument *self, MwDesign *design, guint lineage)
{
  const MwStep *current = mw_document_current (self);
  if (lineage == current->lineage && design->imported == current->design->imported
      && design->recipe.generator == current->design->recipe.generator)
    tune (self, design);
  else
    begin_lineage (self, design, NULL, NULL);
}

void
mw_document_edit (MwDocument *self, MwDesign *design)
{
  mw_document_set_design (self, design, mw_document_current (self)->lineage);
}

void
mw_document_set_recipe (MwDocument *self, const MwRecipe *recipe)
{
  g_autoptr (MwDesign) design = mw_design_with_recipe (self->generated, recipe);
  mw_document_set_design (self, design, mw_document_current (self)->lineage);
}

/* Only morph can follow the picture, and rooms would be holes in it. Edits and regions lie by
 * coordinates, so a maze that has any keeps its size and its rooms. */
void
mw_document_take_photo (MwDocument *self, MwPhoto *photo)
{
  const MwDesign *old = self->generated;
  bool stays = !mw_design_why_no_photo (old);
  bool worked = stays && (old->edits || old->regions || (old->mask && old->mask->unit));
  MwRecipe recipe = old->recipe;
  if (!stays || (!worked && mw_generator_find_param (recipe.generator, "follow") < 0))
    recipe = mw_recipe_default (mw_registry_find ("morph", NULL), recipe.seed);
  if (stays)
    mw_recipe_copy_shared (&recipe, &old->recipe);
  if (!worked) {
    mw_recipe_set_text (&recipe, "method", "morph", NULL);
    mw_recipe_set_text (&recipe, "rooms", "0", NULL);
  }
  /* Markers are hard to find in a photograph, and arrows outside it are not. */
  if (!worked && !old->photo && mw_recipe_get (&recipe, "start-x") < 0
      && mw_recipe_get (&recipe, "goal-x") < 0)
    mw_recipe_set_text (&recipe, "entrances", "on", NULL);
  mw_recipe_suit_photo (&recipe, photo, worked ? 3 : 0);
  g_autoptr (MwDesign) maze =
    stays ? mw_design_with_recipe (old, &recipe) : mw_design_new (&recipe);
  g_autoptr (MwDesign) design = mw_design_with_photo (maze, photo);
  mw_document_edit (self, design);
  MwLook look = self->look;
  look.brightness = look.contrast = 0;
  if (!mw_look_equal (&look, &self->look))
    mw_document_set_look (self, &look);
}

MwHistory *
mw_document_history (MwDocument *self)
{
  return &self->history;
}

const MwStep *
mw_document_current (MwDocument *self)
{
  return mw_history_current (&self->history);
}

const MwStep *
mw_document_shown (MwDocument *self)
{
  return &self->shown;
}

MwDesign *
mw_document_design (MwDocument *self)
{
  return mw_document_current (self)->design;
}

MwDesign *
mw_document_shown_design (MwDocument *self)
{
  return self->shown.design;
}

bool
mw_document_place (MwDocument *self, const char *which, int x, int y, GError **error)
{
  const MwMap *map = mw_document_map (self);
  MwRecipe recipe = mw_document_design (self)->recipe;
  if (x >= 0 && map && recipe.generator && mw_recipe_get_or (&recipe, "entrances", false)) {
    mw_recipe_move_opening (&recipe, map, which, x, y);
    mw_document_set_recipe (self, &recipe);
    return true;
  }
  g_autoptr (MwDesign) design =
    mw_design_with_place (mw_document_design (self), which, x, y, error);
  if (design)
    tune (self, design);
  return design != NULL;
}

guint64
mw_draw_seed (void)
{
  return g_random_int_range (1, 1000000);
}

MwRecipe
mw_starting_recipe (const MwGenerator *generator, guint64 seed)
{
  static const struct {
    const char *generator, *param;
    int value;
  } starts[] = { { "dungeon", "fair", true },
                 { "morph", "width", 61 },
                 { "morph", "height", 41 },
                 { "morph", "rooms", 3 } };
  MwRecipe recipe = mw_recipe_default (generator, seed);
  for (size_t i = 0; i < G_N_ELEMENTS (starts); i++)
    if (g_str_equal (generator->name, starts[i].generator))
      recipe.values[mw_generator_find_param (generator, starts[i].param)] = starts[i].value;
  return recipe;
}

void
mw_document_new_seed (MwDocument *self)
{
  MwRecipe recipe = *mw_document_recipe (self);
  recipe.seed = mw_draw_seed ();
  mw_document_set_recipe (self, &recipe);
}

void
mw_document_next_maze (MwDocument *self)
{
  mw_document_end_gesture (self);
  MwRecipe recipe = *mw_document_recipe (self);
  /* It must make a step, since passing over drops one. */
  const MwDesign *current = mw_document_design (self);
  do
    recipe.seed = mw_draw_seed ();
  while (recipe.seed == current->recipe.seed);
  mw_document_set_recipe (self, &recipe);
  self->seeds_left = self->problem ? 0 : MOST_SEEDS_TRIED;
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
  self->gesture_has_step = self->pushed = false;
  const MwStep *from = mw_document_current (self), *to = from + by;
  bool restyled = (from->origin || to->origin) && !mw_look_equal (&from->look, &to->look);
  if (restyled)
    mw_look_take (&self->look, &to->look);
  self->history.current += by;
  refresh (self, NULL);
  announce (self);
  if (restyled)
    g_signal_emit (self, signals[LOOK_CHANGED], 0);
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
  refresh (self, NULL);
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
    MwRecipe recipe = mw_starting_recipe (failed->generator, failed->seed);
    g_autoptr (MwDesign) design = mw_design_new (&recipe);
    mw_document_replace (self, design);
    return;
  }
  self->look = self->shown.look;
  /* A new step that never got its map goes. One that was reached by undo or redo stays. */
  if (self->pushed && !mw_design_equal (self->shown.design, mw_document_design (self)))
    mw_history_drop (&self->history);
  self->gesture_has_step = self->pushed = false;
  /* A map from the middle of a drag has no step, and gets one. */
  if (!mw_design_equal (self->shown.design, mw_document_design (self))
      && !mw_history_go_to (&self->history, &self->shown))
    mw_document_set_design (self, self->shown.design, self->shown.lineage);
  g_clear_pointer (&self->problem, g_free);
  note_look (self);
  measure_when_idle (self);
  g_signal_emit (self, signals[LOOK_CHANGED], 0);
  announce (self);
}
