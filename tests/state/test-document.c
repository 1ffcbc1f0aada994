#include "documents.h"
#include "generate/build.h"
#include "map/cells/maze.h"
#include "map/flood.h"
#include "state/document/stroke.h"

static GMutex gate;
static int carvings; /* atomic */

static bool
carve_behind_gate (MwBuild *build)
{
  g_atomic_int_inc (&carvings);
  g_mutex_lock (&gate);
  g_mutex_unlock (&gate);
  return recipe_from ("walker").generator->carve (build);
}

/* The worker is held in the first map until all the others have been asked for. */
static void
test_newest_wins (void)
{
  MwRecipe recipe = recipe_from ("walker,width=19");
  MwGenerator gated = *recipe.generator;
  gated.carve = carve_behind_gate;
  recipe.generator = &gated;
  g_autoptr (MwDesign) design = mw_design_new (&recipe);
  g_mutex_lock (&gate);
  g_autoptr (MwDocument) document = mw_document_new (
    design, &(MwLook){ .theme = mw_theme_default (), .thickness = MW_USUAL_THICKNESS });
  while (!g_atomic_int_get (&carvings))
    g_thread_yield ();
  for (int width = 20; width <= 70; width++)
    set (document, "width", width);
  g_mutex_unlock (&gate);
  settle (document);
  g_assert_cmpint (mw_document_map (document)->width, ==, 70);
  g_assert_cmpint (g_atomic_int_get (&carvings), <=, 3); /* the first, one beside it, the newest */
}

static MwDocument *
open_design (const char *text)
{
  g_autoptr (MwDesign) design = mw_design_parse (text, NULL, NULL);
  MwDocument *document = mw_document_new (
    design, &(MwLook){ .theme = mw_theme_default (), .thickness = MW_USUAL_THICKNESS });
  settle (document);
  return document;
}

static void
check_sound (MwDocument *document)
{
  g_assert_null (mw_map_broken (mw_document_map (document)));
}

/* Unmended, this block parts the start from the goal under most seeds. */
static void
test_next_maze_passes_over_broken_seeds (void)
{
  g_autoptr (MwDocument) document = open_design (
    "kruskal,seed=1,width=11,height=11,start-x=1,start-y=1,goal-x=9,goal-y=9;block=5,5;mend=off");
  int broken = 0;
  g_random_set_seed (1);
  for (int i = 0; i < 20; i++) {
    mw_document_new_seed (document);
    settle (document);
    broken += mw_map_broken (mw_document_map (document)) != NULL;
  }
  g_assert_cmpint (broken, >=, 5);
  guint steps = mw_document_history (document)->steps->len;
  g_signal_connect (document, "scene-changed", G_CALLBACK (check_sound), NULL);
  for (int i = 0; i < 20; i++) {
    guint64 before = mw_document_recipe (document)->seed;
    mw_document_next_maze (document);
    settle (document);
    g_assert_cmpuint (mw_map_recipe (mw_document_map (document))->seed, !=, before);
  }
  g_assert_cmpuint (mw_document_history (document)->steps->len, ==, steps + 20);
}

static void
test_next_maze_gives_up (void)
{
  g_autoptr (MwDocument) document =
    open_design ("morph,seed=1,goal-x=21,goal-y=21;block=20,20,3,3;dig=21,21");
  int failures = 0, scenes = 0;
  g_signal_connect_swapped (document, "failed", G_CALLBACK (count), &failures);
  g_signal_connect_swapped (document, "scene-changed", G_CALLBACK (count), &scenes);
  mw_document_next_maze (document);
  settle (document);
  g_assert_true (failures == 1 && scenes == 0 && !mw_document_can_step (document, -1));
  g_assert_cmpuint (mw_document_recipe (document)->seed, ==, 1);
  mw_document_new_seed (document);
  settle (document);
  g_assert_true (failures == 1 && scenes == 1);
}

static void
test_everything_offered_can_be_placed (void)
{
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MwPlacing placing;
  for (int i = 0; mw_placing_get (i, &placing); i++) {
    int tile;
    MwThing thing;
    g_assert_true (mw_edit_read_place (placing.text, &tile, &thing, NULL));
    g_assert_cmpint (placing.symbol, ==,
                     tile >= 0 ? mw_tiles[tile].symbol : mw_things[thing.kind].symbol);
    g_assert_true (g_hash_table_add (texts, g_strdup (placing.text)));
  }
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++) {
    g_autofree char *key = g_strconcat (mw_locks[lock].name, "-key", NULL);
    g_autofree char *door = g_strconcat (mw_locks[lock].name, "-door", NULL);
    g_assert_true (g_hash_table_contains (texts, key) && g_hash_table_contains (texts, door));
  }
}

static void
test_a_drag_is_one_step (void)
{
  g_autoptr (MwDocument) document = new_document ("walker,width=21");
  mw_document_begin_gesture (document);
  set (document, "width", 31);
  set (document, "width", 21);
  g_assert_false (mw_document_can_step (document, -1));
  set (document, "width", 41);
  set (document, "width", 51);
  mw_document_end_gesture (document);
  set (document, "width", 61);

  static const int steps[][2] = { { -1, 51 }, { -1, 21 }, { -1, 21 },
                                  { 1, 51 },  { 1, 61 },  { 1, 61 } };
  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++) {
    mw_document_step (document, steps[i][0]);
    settle (document);
    g_assert_cmpint (mw_document_map (document)->width, ==, steps[i][1]);
  }
}

static void
test_a_new_look_keeps_the_map (void)
{
  g_autoptr (MwDocument) document = new_document ("backtracker");
  settle (document);
  const MwMap *map = mw_document_map (document);
  mw_document_set_look (document,
                        &(MwLook){ .theme = mw_theme_default (), .show = MW_SHOW_SOLUTION });
  settle (document);
  g_assert_true (mw_document_map (document) == map);
  g_assert_nonnull (mw_document_scene (document)->solution);
}

static void
test_cancel_goes_back (void)
{
  g_autoptr (MwDocument) document = new_document ("walker,height=4001,width=11");
  settle (document);
  set (document, "width", 4001);
  mw_document_cancel (document);
  g_assert_false (mw_document_busy (document));
  g_assert_cmpint (mw_recipe_get (mw_document_recipe (document), "width"), ==, 11);
  g_assert_false (mw_document_can_step (document, 1));
  set (document, "width", 13);
  settle (document);
  g_assert_cmpint (mw_document_map (document)->width, ==, 13);
}

static void
test_cancel_keeps_the_redo_steps (void)
{
  g_autoptr (MwDocument) document = new_document ("walker,width=11");
  for (int width = 13; width <= 17; width += 2)
    set (document, "width", width);
  settle (document);
  for (int by = -1; by <= 1; by += 2) {
    mw_document_step (document, by);
    settle (document);
    int shown = mw_document_map (document)->width;
    mw_document_step (document, -1);
    mw_document_cancel (document);
    g_assert_cmpint (mw_recipe_get (mw_document_recipe (document), "width"), ==, shown);
    g_assert_cmpint (mw_document_history (document)->steps->len, ==, 4);
  }
}

static void
test_history_is_bounded_by_memory (void)
{
  MwHistory history;
  mw_history_init (&history, &(MwStep){ .design = design_from (recipe_from ("walker")) });
  for (int i = 0; i < 10; i++) {
    g_autoptr (MwMap) map = mw_map_new (6001, 6001, NULL);
    g_autoptr (MwDesign) whole = mw_design_of (map);
    g_autoptr (MwDesign) moved = mw_design_with_place (whole, "goal", 1, 1, NULL);
    mw_history_push (&history, &(MwStep){ .design = whole });
    mw_history_push (&history, &(MwStep){ .design = moved });
  }
  g_assert_cmpint (history.steps->len, ==, 2 * 3); /* three maps of 36 MB fit */
  mw_history_clear (&history);
}

static void
test_a_problem_keeps_the_old_map (void)
{
  g_autoptr (MwDocument) document = new_document ("rogue,height=5");
  settle (document);
  set (document, "width", 5);
  settle (document);
  g_assert_nonnull (mw_document_problem (document));
  g_assert_cmpint (mw_document_map (document)->width, ==, 78);
  mw_document_step (document, -1);
  g_assert_null (mw_document_problem (document));
}

static void
check_as_if_alone (MwDocument *document, int *newest)
{
  MwDesign *design = mw_document_shown_design (document);
  g_autoptr (MwMap) alone = mw_design_make (design, NULL, NULL);
  g_assert_true (mw_map_looks_same (mw_document_map (document), alone));
  g_assert_cmpint (mw_recipe_get (&design->recipe, "forward"), >=, *newest);
  *newest = mw_recipe_get (&design->recipe, "forward");
}

/* What one map hands on to the next is used only where it fits. */
static void
test_kept_work_changes_no_map (void)
{
  static const char *const designs[] = { "morph,seed=1", "hex,seed=1", "round,seed=1",
                                         "weave,seed=1", "triangle,seed=1" };
  for (size_t i = 0; i < G_N_ELEMENTS (designs); i++) {
    g_autoptr (MwDocument) document = open_design (designs[i]);
    int newest = 0;
    g_signal_connect (document, "scene-changed", G_CALLBACK (check_as_if_alone), &newest);
    for (int forward = 1; forward <= 16; forward++) {
      MwRecipe recipe = *mw_document_recipe (document);
      recipe.values[mw_generator_find_param (recipe.generator, "forward")] = forward;
      recipe.values[mw_generator_find_param (recipe.generator, "shape")] = forward / 7;
      recipe.values[0] += 2 * (forward == 4);
      recipe.seed += forward == 10;
      mw_document_set_recipe (document, &recipe);
      settle (document);
      g_assert_cmpint (newest, ==, forward);
    }
    const MwMap *map = mw_document_map (document);
    g_autoptr (MwMap) next =
      mw_design_make (map->design, &(MwObserver){ .previous = (MwMap *) map }, NULL);
    g_assert_true (map->cells && map->cells->mesh->flat
                     ? !next->wall_order
                     : next->wall_order && next->wall_order == map->wall_order);
    g_signal_handlers_disconnect_by_data (document, &newest);
  }
}

/* The walker tells the farthest tile without a flood, and must agree with one. */
static void
test_walker_knows_its_farthest (void)
{
  static const char *const more[] = {
    "",         ",prune=off", ",strict=off", ",regrow=off", ",braid=30", ",start=longest",
    ",rooms=2", ",trails=50", ",shape=heart"
  };
  for (int seed = 0; seed < 450; seed++) {
    MwRecipe recipe = recipe_from ("walker,seed=%d,width=%d,height=25,forward=%d%s", seed,
                                   25 + seed % 20, seed % 101, more[seed % G_N_ELEMENTS (more)]);
    g_autoptr (MwMap) map = mw_generate (&recipe, NULL, NULL);
    MwReach reach;
    g_free (mw_flood_trail (map, map->start, MW_NOWHERE, &reach, NULL, NULL));
    g_assert_cmpint (map->farthest, ==, reach.farthest);
    g_assert_cmpint (map->farthest_distance, ==, reach.distance);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/newest-wins", test_newest_wins);
  g_test_add_func ("/document/a-drag-is-one-step", test_a_drag_is_one_step);
  g_test_add_func ("/document/a-new-look-keeps-the-map", test_a_new_look_keeps_the_map);
  g_test_add_func ("/document/cancel-goes-back", test_cancel_goes_back);
  g_test_add_func ("/document/a-problem-keeps-the-old-map", test_a_problem_keeps_the_old_map);
  g_test_add_func ("/document/next-maze", test_next_maze_passes_over_broken_seeds);
  g_test_add_func ("/document/next-maze-gives-up", test_next_maze_gives_up);
  g_test_add_func ("/document/placings", test_everything_offered_can_be_placed);
  g_test_add_func ("/document/cancel-keeps-redo", test_cancel_keeps_the_redo_steps);
  g_test_add_func ("/document/history-is-bounded", test_history_is_bounded_by_memory);
  g_test_add_func ("/document/kept-work-changes-no-map", test_kept_work_changes_no_map);
  g_test_add_func ("/document/walker-knows-its-farthest", test_walker_knows_its_farthest);
  return g_test_run ();
}
