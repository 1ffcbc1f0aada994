#include "support/recipes.h"

#include "generate/registry.h"

MwRecipe
recipe_from (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autoptr (GError) error = NULL;
  MwRecipe recipe;
  if (!mw_recipe_parse (text, &recipe, NULL, &error))
    g_error ("%s: %s", text, error->message);
  return recipe;
}

int
recipe_value_or (const MwRecipe *recipe, const char *name, int otherwise)
{
  int index = mw_generator_find_param (recipe->generator, name);
  return index < 0 ? otherwise : recipe->values[index];
}

void
recipe_set (MwRecipe *recipe, const char *name, int value)
{
  int index = mw_generator_find_param (recipe->generator, name);
  g_assert_cmpint (index, >=, 0);
  recipe->values[index] = value;
}

MwDesign *
design_from (MwRecipe recipe)
{
  static GSList *kept;
  kept = g_slist_prepend (kept, mw_design_new (&recipe));
  return kept->data;
}

MwMap *
map_from (const MwRecipe *recipe)
{
  g_autoptr (GError) error = NULL;
  MwMap *map = mw_generate (recipe, NULL, &error);
  if (!map)
    g_error ("%s: %s", mw_recipe_to_string (recipe), error->message);
  return map;
}

MwRecipe
random_recipe (const MwGenerator *generator, GRand *random)
{
  MwRecipe recipe = mw_recipe_default (generator, g_rand_int (random));
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++) {
    int most = param->percent ? param->max : MIN (param->max, param->min + 50);
    bool is_side = i < 2;
    if (g_str_equal (param->name, "symmetry")) /* every other recipe has one */
      recipe.values[i] = (int) (recipe.seed % 2 ? 0 : 1 + recipe.seed / 2 % 3);
    else if (is_side || g_rand_boolean (random))
      mw_recipe_push (&recipe, i, g_rand_int_range (random, param->min, most + 1));
  }
  return recipe;
}

static void
add_for_each (const char *name, GTestDataFunc run, bool cells)
{
  const MwGenerator *generator;
  for (int i = 0; (generator = mw_registry_get (i)); i++) {
    g_autofree char *path = g_strdup_printf ("/%s/%s", generator->name, name);
    if ((generator->tiling != NULL) == cells)
      g_test_add_data_func (path, generator, run);
  }
}

void
test_each_generator (const char *name, GTestDataFunc run)
{
  add_for_each (name, run, false);
}

void
test_each_grid (const char *name, GTestDataFunc run)
{
  add_for_each (name, run, true);
}

MwMap *
map_of (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_autoptr (GError) error = NULL;
  g_autoptr (MwDesign) design = mw_design_parse (text, NULL, &error);
  MwMap *map = design ? mw_design_make (design, NULL, &error) : NULL;
  g_assert_no_error (error);
  return map;
}
