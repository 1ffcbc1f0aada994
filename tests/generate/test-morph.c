/* Morph and detour: a nudge keeps the maze, and each slider does what it says. */
#include "support/map-checks.h"
#include "support/plain-flood.h"
#include "support/recipes.h"

enum { SEEDS = 12 };

static MwMap *
make (MwRecipe recipe, int seed)
{
  recipe.seed = seed;
  return map_from (&recipe);
}

static bool
is_open (const MwMap *map, int x, int y)
{
  return mw_map_contains (map, x, y) && mw_map_is_open (map, mw_map_pos (map, x, y));
}

/* The mean share of the passages of @one that @other has too. */
static double
share_kept (MwRecipe one, MwRecipe other)
{
  double passages = 0, kept = 0;
  for (int seed = 1; seed <= SEEDS; seed++) {
    g_autoptr (MwMap) before = make (one, seed);
    g_autoptr (MwMap) after = make (other, seed);
    for (int y = 0; y < before->height; y++)
      for (int x = 1 - y % 2; x < before->width; x += 2) {
        passages += is_open (before, x, y);
        kept += is_open (before, x, y) && is_open (after, x, y);
      }
  }
  return kept / passages;
}

static double
mean_run (int forward, int turn)
{
  double passages = 0, runs = 0;
  for (int seed = 1; seed <= SEEDS; seed++) {
    g_autoptr (MwMap) map = make (recipe_from ("morph,forward=%d,turn=%d", forward, turn), seed);
    for (int y = 0; y < map->height; y++)
      for (int x = 1 - y % 2; x < map->width; x += 2) {
        passages += is_open (map, x, y);
        runs += is_open (map, x, y) && !is_open (map, x - 2 * (y % 2), y - 2 * (x % 2));
      }
  }
  return passages / runs;
}

static void
test_a_nudge_keeps_the_maze (void)
{
  static const char *const names[] = { "forward", "turn", "width", "height" };
  for (int forward = 0; forward <= 100; forward += 25)
    for (int turn = 0; turn <= 100; turn += 25)
      for (size_t i = 0; i < G_N_ELEMENTS (names); i++) {
        MwRecipe recipe = recipe_from ("morph,forward=%d,turn=%d", forward, turn), nudged = recipe;
        int value = mw_recipe_get (&recipe, names[i]);
        recipe_set (&nudged, names[i], i >= 2 ? value + 2 : value == 100 ? 99 : value + 1);
        g_assert_cmpfloat (share_kept (recipe, nudged), >=, 0.95);
      }
  g_assert_cmpfloat (share_kept (recipe_from ("morph"), recipe_from ("kruskal")), <, 0.6);
}

static void
test_sliders_straighten_and_bend (void)
{
  double runs[5][5];
  for (int forward = 0; forward < 5; forward++)
    for (int turn = 0; turn < 5; turn++) {
      runs[forward][turn] = mean_run (25 * forward, 25 * turn);
      g_assert_true (forward == 0 || runs[forward][turn] > runs[forward - 1][turn]);
      g_assert_true (turn == 0 || runs[forward][turn] < runs[forward][turn - 1]);
    }
  g_assert_cmpfloat (runs[4][0], >, 6 * runs[0][4]);
}

typedef struct {
  int length, open, loops;
} Figures;

static Figures
figures_of (const MwMap *map)
{
  g_autofree int *distances = plain_distances (map, map->start);
  Figures figures = { distances[map->goal], 0, count_loops (map) };
  for (MwPos pos = 0; pos < map->size; pos++)
    figures.open += mw_map_is_open (map, pos);
  return figures;
}

static void
test_detour_lengthens (const void *data)
{
  static const char *const settings[] = { "start=natural", "entrances=on,height=50",
                                          "start-x=20,start-y=9,goal-x=23,goal-y=12" };
  const MwGenerator *generator = data;
  for (int seed = 1; mw_generator_find_param (generator, "detour") >= 0 && seed <= 6; seed++) {
    MwRecipe recipe = recipe_from ("%s,seed=%d,%s", generator->name, seed, settings[seed % 3]);
    g_autoptr (MwMap) plain = map_from (&recipe);
    Figures before = figures_of (plain);
    double range = 0.7 * before.open - before.length;
    for (int detour = 10, last = before.length; detour <= 70; detour += 15) {
      recipe_set (&recipe, "detour", detour);
      g_autoptr (MwMap) map = map_from (&recipe);
      Figures after = figures_of (map);
      check_map (map, &recipe);
      EXPECT (map, map->start == plain->start && map->goal == plain->goal);
      EXPECT (map, after.open == before.open && after.loops == 0 && after.length >= last);
      EXPECT (map, range < 0
                     || ABS (after.length - before.length - range * detour / 100) < 0.07 * range);
      last = after.length;
    }
  }
}

static void
test_detour_keeps_the_look (void)
{
  g_assert_cmpfloat (share_kept (recipe_from ("morph"), recipe_from ("morph,detour=30")), >, 0.97);
  for (int detour = 0; detour < 100; detour += 20)
    g_assert_cmpfloat (share_kept (recipe_from ("kruskal,detour=%d", detour),
                                   recipe_from ("kruskal,detour=%d", detour + 1)),
                       >, 0.99);
}

static void
test_detour_with_rooms_and_loops (void)
{
  for (int seed = 1; seed <= 30; seed++) {
    MwRecipe recipe = recipe_from ("morph,seed=%d,rooms=8,room-min=2", seed);
    g_autoptr (MwMap) plain = map_from (&recipe);
    recipe_set (&recipe, "detour", 40);
    g_autoptr (MwMap) map = map_from (&recipe);
    check_map (map, &recipe);
    EXPECT (map, figures_of (map).length > 1.3 * figures_of (plain).length);
    for (MwPos pos = 0; pos < map->size; pos++)
      EXPECT (map,
              map->tiles[pos] == plain->tiles[pos] || (map->tiles[pos] | plain->tiles[pos]) == 1);
    recipe_set (&recipe, "braid", 50);
    g_autoptr (MwMap) braided = map_from (&recipe);
    EXPECT (braided, figures_of (map).loops == 0 && figures_of (braided).loops > 10);
  }
}

static void
test_detour_says_when_it_stops_short (void)
{
  g_autoptr (MwMap) map = make (recipe_from ("binary-tree,entrances=on,detour=100"), 1);
  g_assert_nonnull (strstr (map->notice, "Detour stops at"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/morph/nudge", test_a_nudge_keeps_the_maze);
  g_test_add_func ("/morph/sliders", test_sliders_straighten_and_bend);
  test_each_generator ("detour", test_detour_lengthens);
  g_test_add_func ("/detour/look", test_detour_keeps_the_look);
  g_test_add_func ("/detour/rooms-and-loops", test_detour_with_rooms_and_loops);
  g_test_add_func ("/detour/short", test_detour_says_when_it_stops_short);
  return g_test_run ();
}
