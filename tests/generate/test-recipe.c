/* Recipes as text: what is written reads back, and what is broken is refused with its cause. */
#include "support/recipes.h"

static void
test_recipe_text (const void *generator)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  for (int i = 0; i < 50; i++) {
    MwRecipe recipe = random_recipe (generator, random), parsed;
    recipe.seed = i == 0 ? G_MAXUINT64 : recipe.seed;
    g_autofree char *text = mw_recipe_to_string (&recipe);
    bool has_seed = false;
    g_assert_true (mw_recipe_parse (text, &parsed, &has_seed, NULL));
    g_assert_true (has_seed && mw_recipe_equal (&parsed, &recipe));
  }
}

/* The recipe @text is refused, in words that hold @cause. */
static void
check_broken (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;
  MwRecipe recipe;
  if (mw_recipe_parse (text, &recipe, NULL, &error) && mw_recipe_check (&recipe, &error))
    g_error ("%s was accepted", text);
  g_assert_error (error, MW_ERROR, MW_ERROR_USAGE);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  if (!strstr (error->message, cause))
    g_error ("The refusal of %s does not name %s: %s", text, cause, error->message);
}

static void
test_broken_recipes (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { "walkr", "walker" },
    { "walker@999", "999" },
    { "walker@x", "revision" },
    { "walker,widht=9", "width" },
    { "walker,width", "width" },
    { "walker,width=", "width" },
    { "walker,width=9x", "9x" },
    { "walker,width=4294967305", "16385" },
    { "walker,width=9,width=9", "twice" },
    { "walker,seed=-1", "-1" },
    { "walker,seed=18446744073709551616", "18446744073709551616" },
    { "walker,strict=maybe", "maybe" },
    { "walker,\xff=1", "walker" },
    { "rogue,room-min-width=9,room-max-width=8", "room-max-width" },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    check_broken (cases[i][0], cases[i][1]);
}

static void
test_out_of_range (const void *data)
{
  const MwGenerator *generator = data;
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++) {
    g_assert_cmpint (mw_generator_find_param (generator, param->name), ==, i);
    g_autofree char *range = g_strdup_printf ("%d to %d", param->min, param->max);
    for (int high = 0; high < 2; high++) {
      g_autofree char *text = g_strdup_printf ("%s,%s=%d", generator->name, param->name,
                                               high ? param->max + 1 : param->min - 1);
      check_broken (text, param->kind == MW_PARAM_INT ? range : param->name);
    }
  }
}

/* Saved games and best results are filed under this text. It fails for a new parameter that is not
 * marked as added, for a changed default, and for a bare name that gets a newer revision. */
static void
test_released_text (void)
{
  g_autofree char *text = NULL;
  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "..", "stored", "recipes-1.txt", NULL), &text, NULL, NULL));
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpint (g_strv_length (lines), ==, 14);
  for (char **line = lines; *line; line++) {
    const MwRecipe whole = recipe_from ("%s", *line);
    const MwRecipe bare = recipe_from ("%.*s,seed=1", (int) strcspn (*line, "@"), *line);
    g_autofree char *written = mw_recipe_to_string (&whole);
    g_assert_cmpstr (written, ==, *line);
    g_assert_true (mw_recipe_equal (&bare, &whole));
  }
}

static const MwParam later_params[] = {
  MW_SIZE_PARAMS (5, 5, 9, 9),
  MW_PERCENT ("extra", "", "", 10, "", .added = true),
  { 0 },
};
static const MwPass *const no_passes[] = { NULL };
static const MwGenerator first = {
  .name = "later", .revision = 1, .params = later_params, .passes = no_passes
};

static void
test_added_parameter (void)
{
  MwRecipe recipe = mw_recipe_default (&first, 3);
  g_autofree char *plain = mw_recipe_to_string (&recipe);
  recipe_set (&recipe, "extra", 0);
  g_autofree char *moved = mw_recipe_to_string (&recipe);
  g_assert_cmpstr (plain, ==, "later@1,seed=3,width=9,height=9");
  g_assert_cmpstr (moved, ==, "later@1,seed=3,width=9,height=9,extra=0");
}

static void
test_revisions (void)
{
  const MwGenerator second = { .name = "later", .revision = 2, .previous = &first };
  g_assert_true (mw_generator_at_revision (&second, 1, NULL) == &first);
  g_assert_true (mw_generator_at_revision (&second, 2, NULL) == &second);
  g_assert_null (mw_generator_at_revision (&second, 3, NULL));
}

static void
test_revisions_are_kept (const void *data)
{
  const MwGenerator *generator = data;
  for (int revision = 1; revision <= generator->revision; revision++)
    g_assert_cmpint (recipe_from ("%s@%d", generator->name, revision).generator->revision, ==,
                     revision);
}

static void
test_no_places (void)
{
  MwRecipe recipe = mw_recipe_default (&first, 3), before = recipe;
  g_assert_false (mw_recipe_place (&recipe, "start", 1, 1, NULL));
  g_assert_true (mw_recipe_place (&recipe, "goal", -1, -1, NULL));
  g_assert_true (mw_recipe_equal (&recipe, &before));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/broken-recipes", test_broken_recipes);
  g_test_add_func ("/released-text", test_released_text);
  g_test_add_func ("/added-parameter", test_added_parameter);
  g_test_add_func ("/revisions", test_revisions);
  g_test_add_func ("/no-places", test_no_places);
  test_each_generator ("revisions-are-kept", test_revisions_are_kept);
  test_each_grid ("revisions-are-kept", test_revisions_are_kept);
  test_each_generator ("recipe-text", test_recipe_text);
  test_each_grid ("recipe-text", test_recipe_text);
  test_each_generator ("out-of-range", test_out_of_range);
  test_each_grid ("out-of-range", test_out_of_range);
  return g_test_run ();
}
