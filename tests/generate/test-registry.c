/* What every generator of tiles owes at every setting. The cases come from the registry and the
 * parameter tables, so a new generator or parameter is covered as soon as it is declared. */
#include "generate/presets.h"
#include "support/cell-checks.h"
#include "support/recipes.h"

#include <pthread.h>

static MwRecipe
sized (const MwGenerator *generator, guint64 seed, int width, int height)
{
  MwRecipe recipe = mw_recipe_default (generator, seed);
  recipe_set (&recipe, "width", width);
  recipe_set (&recipe, "height", height);
  return recipe;
}

static const MwParam *
param_named (const MwGenerator *generator, const char *name)
{
  return mw_generator_param (generator, mw_generator_find_param (generator, name));
}

static void
check_recipe (const MwRecipe *recipe)
{
  g_autoptr (MwMap) map = map_from (recipe);
  if (map->cells)
    check_cells (map);
  else
    check_map (map, recipe);
}

/* True for a good map, false for a refusal in a sentence that gives a number to go by. */
static bool
check_map_or_refusal (const MwRecipe *recipe)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwMap) map = mw_generate (recipe, NULL, &error);
  if (map) {
    g_assert_no_error (error);
    check_map (map, recipe);
    return true;
  }
  g_assert_error (error, MW_ERROR, MW_ERROR_USAGE);
  g_assert_true (g_regex_match_simple ("[0-9].*\\.$", error->message, 0, 0));
  return false;
}

static void
test_seeds (const void *generator)
{
  for (int i = 0; i < 40; i++) {
    MwRecipe recipe = mw_recipe_default (generator, i % 2 ? (guint64) i : G_MAXUINT64 - i);
    check_recipe (&recipe);
  }
}

static void
test_seed_matters (const void *generator)
{
  MwRecipe one = mw_recipe_default (generator, 1), other = mw_recipe_default (generator, 2);
  g_autoptr (MwMap) a = map_from (&one);
  g_autoptr (MwMap) b = map_from (&other);
  g_assert_false (same_tiles (a, b));
}

static void
test_small_sizes (const void *generator)
{
  for (int width = 5; width <= 12; width++)
    for (int height = 5; height <= 12; height++)
      for (int seed = 0; seed < 12; seed++) {
        MwRecipe recipe = sized (generator, seed, width, height);
        bool in_range = width >= param_named (generator, "width")->min
                        && height >= param_named (generator, "height")->min;
        if (in_range && recipe.generator->style == MW_STYLE_MAZE)
          check_recipe (&recipe);
        else
          check_map_or_refusal (&recipe);
      }
}

static void
test_even_sizes (const void *generator)
{
  for (int i = 0; i < 16; i++) {
    MwRecipe recipe = sized (generator, i, 70 + i % 4, 40 + i / 4);
    check_recipe (&recipe);
  }
}

static void
test_narrow (const void *generator)
{
  int width = param_named (generator, "width")->min,
      height = param_named (generator, "height")->min;
  for (int seed = 0; seed < 12; seed++) {
    MwRecipe wide = sized (generator, seed, 300 + seed, height + seed % 3);
    MwRecipe tall = sized (generator, seed, width + seed % 3, 300 + seed);
    check_recipe (&wide);
    check_recipe (&tall);
  }
}

static void
check_extreme (const MwGenerator *generator, int index, int value, guint64 seed)
{
  MwRecipe recipe = mw_recipe_default (generator, seed);
  if (index < 2 && value == MW_MAX_SIDE)
    recipe.values[1 - index] = mw_generator_param (generator, 1 - index)->min;
  mw_recipe_push (&recipe, index, value);
  if (check_map_or_refusal (&recipe))
    return;
  /* No value in range may be useless: one that needs more space must work once it has it. */
  recipe_set (&recipe, "width", 301);
  recipe_set (&recipe, "height", 301);
  mw_recipe_push (&recipe, index, value);
  check_recipe (&recipe);
}

static void
test_extremes (const void *generator)
{
  g_assert_cmpstr (mw_generator_param (generator, 0)->name, ==, "width");
  g_assert_cmpstr (mw_generator_param (generator, 1)->name, ==, "height");
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++)
    for (int seed = 0; seed < 3; seed++) {
      check_extreme (generator, i, param->min, seed);
      check_extreme (generator, i, param->max, seed);
    }
}

static void
test_combinations (const void *generator)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int made = 0;
  for (int i = 0; i < (g_test_thorough () ? 30000 : 300); i++) {
    MwRecipe recipe = random_recipe (generator, random);
    made += check_map_or_refusal (&recipe);
  }
  g_assert_cmpint (made, >=, 30);
}

static void
test_presets (void)
{
  g_autoptr (GPtrArray) presets = mw_presets_load ();
  g_assert_cmpuint (presets->len, >, 0);
  for (guint i = 0; i < presets->len; i++)
    for (guint64 seed = 0; seed < 5; seed++) {
      const MwPreset *preset = presets->pdata[i];
      MwRecipe recipe = preset->design->recipe;
      recipe.seed = seed;
      check_recipe (&recipe);
    }
}

static void
replay_step (void *data, MwPos pos, MwTile tile)
{
  MwMap *replay = data;
  g_assert_true (mw_map_contains (replay, mw_map_x (replay, pos), mw_map_y (replay, pos)));
  replay->tiles[pos] = tile;
}

static void
test_observer (const void *generator)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  for (int i = 0; i < 60; i++) {
    MwRecipe recipe = i < 3 ? mw_recipe_default (generator, i) : random_recipe (generator, random);
    if (i >= 3 && !mw_recipe_check (&recipe, NULL))
      continue;
    g_autoptr (MwMap) plain = map_from (&recipe);
    g_autoptr (MwMap) replay = mw_map_new (plain->width, plain->height, NULL);
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    int progress = 0;
    const MwObserver observer = {
      .cancellable = cancellable, .progress = &progress, .step = replay_step, .data = replay
    };
    g_autoptr (MwMap) watched = mw_generate (&recipe, &observer, NULL);
    EXPECT (plain, watched && same_tiles (watched, plain));
    EXPECT (plain, watched->start == plain->start && watched->goal == plain->goal);
    EXPECT (plain, same_tiles (replay, plain));
    EXPECT (plain, progress >= 0 && progress <= 1000);
  }
}

typedef struct {
  GCancellable *cancellable;
  int steps;
} Canceller;

static void
count_and_cancel (void *data, G_GNUC_UNUSED MwPos pos, G_GNUC_UNUSED MwTile tile)
{
  Canceller *canceller = data;
  if (++canceller->steps == 10)
    g_cancellable_cancel (canceller->cancellable);
}

static void
test_cancellation (const void *generator)
{
  MwRecipe recipe = sized (generator, 1, 701, 701);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Canceller whole = { 0 }, cut = { .cancellable = cancellable };
  MwObserver observer = { .step = count_and_cancel, .data = &whole };
  g_autoptr (MwMap) map = mw_generate (&recipe, &observer, NULL);
  g_assert_nonnull (map);

  g_autoptr (GError) error = NULL;
  observer.cancellable = cancellable;
  observer.data = &cut;
  g_assert_null (mw_generate (&recipe, &observer, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (cut.steps, <, whole.steps);
}

/* By trying every tile. */
static MwPos
nearest_holder (const MwMap *map, int x, int y, MwPos taken)
{
  MwPos best = MW_NOWHERE;
  int least = G_MAXINT;
  for (MwPos pos = 0; pos < map->size; pos++) {
    int dx = mw_map_x (map, pos) - x, dy = mw_map_y (map, pos) - y;
    bool holds =
      map->style == MW_STYLE_MAZE ? mw_map_is_open (map, pos) : mw_tile_is_room (map->tiles[pos]);
    if (holds && pos != taken && dx * dx + dy * dy < least) {
      least = dx * dx + dy * dy;
      best = pos;
    }
  }
  return best;
}

static void
test_places (const void *generator)
{
  if (mw_generator_find_param (generator, "start-x") < 0) {
    g_test_skip ("It places its own start and goal.");
    return;
  }
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  for (int seed = 0; seed < 20; seed++) {
    MwRecipe recipe = mw_recipe_default (generator, seed);
    g_autoptr (MwMap) natural = map_from (&recipe);
    int x = g_rand_int_range (random, 0, natural->width + 10);
    int y = g_rand_int_range (random, 0, natural->height + 10);
    int goal_x = seed % 4 ? g_rand_int_range (random, 0, natural->width) : x;
    recipe_set (&recipe, "start-x", x);
    recipe_set (&recipe, "start-y", y);
    recipe_set (&recipe, "goal-x", goal_x);
    recipe_set (&recipe, "goal-y", y);
    g_autoptr (MwMap) map = map_from (&recipe);
    check_map (map, &recipe);
    EXPECT (map, same_tiles (map, natural));
    EXPECT (map, map->start == nearest_holder (map, x, y, MW_NOWHERE));
    EXPECT (map, map->goal == nearest_holder (map, goal_x, y, map->start));
  }
}

static void *
generate_in_thread (void *recipe)
{
  return map_from (recipe);
}

static void
test_small_stack (const void *generator)
{
  MwRecipe recipe = sized (generator, 1, 2001, 2001);
  pthread_attr_t attributes;
  pthread_t thread;
  void *result = NULL;
  pthread_attr_init (&attributes);
  g_assert_cmpint (pthread_attr_setstacksize (&attributes, 256 * 1024), ==, 0);
  g_assert_cmpint (pthread_create (&thread, &attributes, generate_in_thread, &recipe), ==, 0);
  pthread_join (thread, &result);
  pthread_attr_destroy (&attributes);
  g_autoptr (MwMap) map = result;
  check_map (map, &recipe);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    GTestDataFunc run;
  } cases[] = {
    { "seeds", test_seeds },
    { "seed-matters", test_seed_matters },
    { "small-sizes", test_small_sizes },
    { "even-sizes", test_even_sizes },
    { "narrow", test_narrow },
    { "extremes", test_extremes },
    { "combinations", test_combinations },
    { "observer", test_observer },
    { "cancellation", test_cancellation },
    { "places", test_places },
    { "small-stack", test_small_stack },
  };
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/presets", test_presets);
  test_each_grid ("seeds", test_seeds);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    test_each_generator (cases[i].name, cases[i].run);
  return g_test_run ();
}
