/* The `keys` pass, on every kind of maze that has it. */
#include "support/map-checks.h"
#include "support/plain-keys.h"
#include "support/recipes.h"

static int
check_keyed (MwRecipe recipe, int keys)
{
  recipe_set (&recipe, "keys", 0);
  g_autoptr (MwMap) bare = map_from (&recipe);
  recipe_set (&recipe, "keys", keys);
  g_autoptr (MwMap) map = map_from (&recipe);
  check_map (map, &recipe);
  int count = count_keys (map);
  check_locks (map, count);
  EXPECT (map, (count < keys) == (map->notice && strstr (map->notice, " keys: ")));
  EXPECT (map, bare->locks == 0 && map->start == bare->start && map->goal == bare->goal);
  for (MwPos pos = 0; pos < map->size; pos++)
    EXPECT (map, mw_map_is_open (map, pos) == mw_map_is_open (bare, pos));
  if (count > 0)
    EXPECT (map, plain_play (map, (PlainRules){ 0 }).length
                   >= plain_play (bare, (PlainRules){ 0 }).length + 4);
  /* Without loops, a lock is one gate, and its key makes the way longer. */
  if (recipe.generator->lattice && !mw_recipe_get (&recipe, "braid")
      && !mw_recipe_get (&recipe, "rooms")
      && (!mw_recipe_get (&recipe, "symmetry") || count_loops (bare) == 0)) {
    EXPECT (map, (int) map->gates->len == count);
    EXPECT (map, plain_play (map, (PlainRules){ 0 }).length
                   >= plain_play (bare, (PlainRules){ 0 }).length + 4 * count);
  }
  return count;
}

static void
test_keys (const void *data)
{
  const MwGenerator *generator = data;
  if (generator->style != MW_STYLE_MAZE || mw_generator_find_param (generator, "keys") < 0) {
    g_test_skip ("It has no keys pass.");
    return;
  }
  for (int keys = 1; keys <= 6; keys++) {
    MwRecipe recipe =
      recipe_from ("%s,seed=%d,width=41,height=31,braid=%d", generator->name, keys, keys % 3 * 50);
    g_assert_cmpint (check_keyed (recipe, keys), ==, keys);
  }
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int i = 0; i < (g_test_thorough () ? 1000 : 30); i++) {
    MwRecipe recipe = random_recipe (generator, random);
    if (mw_recipe_check (&recipe, NULL))
      check_keyed (recipe, i % 6 + 1);
  }
}

static void
test_no_branches (void)
{
  g_assert_cmpint (check_keyed (recipe_from ("backtracker,seed=1,sparse=100"), 2), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_each_generator ("keys", test_keys);
  g_test_add_func ("/no-branches", test_no_branches);
  return g_test_run ();
}
