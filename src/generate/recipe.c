#include "generate/recipe.h"

#include "core/words.h"
#include "generate/registry.h"
#include "map/cells/tiling.h"

MwRecipe
mw_recipe_default (const MwGenerator *generator, guint64 seed)
{
  MwRecipe recipe = { .generator = generator, .seed = seed };
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++) {
    g_assert (i < MW_MAX_PARAMS);
    recipe.values[i] = param->initial;
  }
  return recipe;
}

int
mw_recipe_get (const MwRecipe *recipe, const char *name)
{
  int index = mw_generator_find_param (recipe->generator, name);
  g_assert (index >= 0);
  return recipe->values[index];
}

int
mw_recipe_side (const MwRecipe *recipe, const char *side)
{
  if (!recipe->generator->tiling)
    return mw_recipe_get (recipe, side);
  MwMesh outline;
  mw_tiling_survey (recipe->generator->tiling, recipe->values, &outline);
  return g_str_equal (side, "width") ? outline.width : outline.height;
}

bool
mw_recipe_set_text (MwRecipe *recipe, const char *name, const char *text, GError **error)
{
  const MwGenerator *generator = recipe->generator;
  int index = mw_generator_find_param (generator, name);
  if (index >= 0)
    return mw_param_parse (mw_generator_param (generator, index), text, &recipe->values[index],
                           error);

  const char *names[MW_MAX_PARAMS + 2] = { "seed" };
  for (int i = 0; mw_generator_param (generator, i); i++)
    names[i + 1] = mw_generator_param (generator, i)->name;
  g_autofree char *what = g_strdup_printf (_ ("%s parameter"), generator->name);
  return mw_fail_unknown (error, what, name, names);
}

/* "walker@2", or "walker", which is revision 1 for ever. */
static const MwGenerator *
parse_head (char *head, GError **error)
{
  char *at = strchr (head, '@');
  int revision = 1;
  if (at)
    *at = '\0';
  if (at
      && !mw_parse_int (_ ("The revision after “@”"), g_strstrip (at + 1), 1, G_MAXINT, &revision,
                        error))
    return NULL;
  const MwGenerator *listed = mw_registry_find (g_strstrip (head), error);
  return listed ? mw_generator_at_revision (listed, revision, error) : NULL;
}

/* Cuts parts[index] at its "=", so that the earlier parts are the names already given. */
static bool
parse_pair (char **parts, int index, MwRecipe *recipe, GError **error)
{
  char *name = g_strstrip (parts[index]);
  char *equals = strchr (name, '=');
  if (!equals) {
    g_autofree char *shown = mw_excerpt (name);
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("The recipe has “%s” where a pair such as width=81 belongs."), shown);
  }
  *equals = '\0';
  g_strchomp (name);
  const char *value = g_strstrip (equals + 1);
  for (int i = 1; i < index; i++)
    if (g_str_equal (parts[i], name))
      return mw_fail (error, MW_ERROR_USAGE, _ ("The recipe gives %s twice."), name);
  return g_str_equal (name, "seed") ? mw_parse_seed (value, &recipe->seed, error)
                                    : mw_recipe_set_text (recipe, name, value, error);
}

bool
mw_recipe_parse (const char *text, MwRecipe *recipe, bool *has_seed, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", MW_MAX_PARAMS + 3);
  if (!parts[0])
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("The recipe is empty. One looks like walker,seed=42,width=81."));
  const MwGenerator *generator = parse_head (parts[0], error);
  if (!generator)
    return false;

  MwRecipe parsed = mw_recipe_default (generator, 0);
  for (int i = 1; parts[i]; i++)
    if (!parse_pair (parts, i, &parsed, error))
      return false;
  if (has_seed)
    *has_seed = g_strv_contains ((const char *const *) parts + 1, "seed");
  *recipe = parsed;
  return true;
}

char *
mw_recipe_to_string (const MwRecipe *recipe)
{
  const MwGenerator *generator = recipe->generator;
  GString *text = g_string_sized_new (256);
  g_string_printf (text, "%s@%d,seed=%" G_GUINT64_FORMAT, generator->name, generator->revision,
                   recipe->seed);
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++) {
    if (param->added && recipe->values[i] == param->initial)
      continue;
    g_autofree char *value = mw_param_format (param, recipe->values[i]);
    g_string_append (g_string_append_c (text, ','), param->name);
    g_string_append (g_string_append_c (text, '='), value);
  }
  return g_string_free (text, FALSE);
}

void
mw_recipe_push (MwRecipe *recipe, int index, int value)
{
  const MwParam *moved = mw_generator_param (recipe->generator, index), *other;
  recipe->values[index] = value;
  for (int i = 0; (other = mw_generator_param (recipe->generator, i)); i++) {
    if (g_strcmp0 (moved->at_most, other->name) == 0)
      recipe->values[i] = MAX (recipe->values[i], value);
    if (g_strcmp0 (other->at_most, moved->name) == 0)
      recipe->values[i] = MIN (recipe->values[i], value);
  }
}

int
mw_recipe_get_or (const MwRecipe *recipe, const char *name, int otherwise)
{
  int index = name ? mw_generator_find_param (recipe->generator, name) : -1;
  return index < 0 ? otherwise : recipe->values[index];
}

bool
mw_recipe_uses (const MwRecipe *recipe, int index)
{
  const MwParam *param = mw_generator_param (recipe->generator, index);
  int needed = mw_recipe_get_or (recipe, param->needs, 1);
  return (param->needs_one_of ? param->needs_one_of >> needed & 1 : needed != 0)
         && mw_recipe_get_or (recipe, param->unless, 0) == 0;
}

void
mw_recipe_copy_shared (MwRecipe *recipe, const MwRecipe *from)
{
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (recipe->generator, i)); i++) {
    int index = mw_generator_find_param (from->generator, param->name);
    bool is_size = g_str_equal (param->name, "width") || g_str_equal (param->name, "height");
    if (index >= 0 && (is_size || mw_generator_param (from->generator, index) == param))
      recipe->values[i] = from->values[index];
  }
}

bool
mw_recipe_place (MwRecipe *recipe, const char *which, int x, int y, GError **error)
{
  g_autofree char *name = g_strconcat (which, "-x", NULL);
  int index = mw_generator_find_param (recipe->generator, name);
  if (index < 0)
    return x < 0
           || mw_fail (error, MW_ERROR_USAGE, _ ("The generator %s places its own start and goal."),
                       recipe->generator->name);
  if (x >= 0 && !mw_recipe_uses (recipe, index))
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("The entrances are the start and the goal. Turn them off to move either."));
  recipe->values[index] = x;
  recipe->values[index + 1] = y;
  return true;
}

bool
mw_recipe_check (const MwRecipe *recipe, GError **error)
{
  const MwGenerator *generator = recipe->generator;
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++) {
    int value = recipe->values[i], limit = mw_recipe_get_or (recipe, param->at_most, G_MAXINT);
    if (value < param->min || value > param->max)
      return mw_fail (error, MW_ERROR_USAGE, _ ("%s must be from %d to %d, not %d."), param->name,
                      param->min, param->max, value);
    if (value > limit)
      return mw_fail (error, MW_ERROR_USAGE, _ ("%s (%d) must not be greater than %s (%d)."),
                      param->name, value, param->at_most, limit);
  }
  return !generator->check || generator->check (recipe, error);
}

bool
mw_recipe_equal (const MwRecipe *a, const MwRecipe *b)
{
  return a->generator == b->generator && a->seed == b->seed
         && memcmp (a->values, b->values, sizeof a->values) == 0;
}
