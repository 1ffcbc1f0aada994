#include "support/recipes.h"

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

MwMap *
map_from (const MwRecipe *recipe)
{
  g_autoptr (GError) error = NULL;
  MwMap *map = mw_generate (recipe, NULL, &error);
  if (!map)
    g_error ("%s: %s", mw_recipe_to_string (recipe), error->message);
  return map;
}
