#include "generate/generate.h"

#include "generate/build.h"

static bool
run_stages (MwBuild *build)
{
  const MwGenerator *generator = build->recipe->generator;
  if (!generator->carve (build))
    return false;
  for (const MwPass *const *pass = generator->passes; *pass; pass++)
    if (!mw_build_progress (build, 0, 1) || !(*pass)->run (build))
      return false;
  return mw_build_find_farthest (build);
}

MwMap *
mw_generate (const MwRecipe *recipe, const MwObserver *observer, GError **error)
{
  if (!mw_recipe_check (recipe, error))
    return NULL;
  g_autoptr (MwMap) map =
    mw_map_new (mw_recipe_get (recipe, "width"), mw_recipe_get (recipe, "height"), error);
  if (!map)
    return NULL;
  map->style = recipe->generator->style;

  MwBuild build = { .recipe = recipe, .map = map, .error = error };
  if (observer)
    build.observer = *observer;
  bool made = run_stages (&build);
  if (build.shared)
    build.free_shared (build.shared);
  if (!made)
    return NULL;

  mw_map_sort_things (map);
  map->recipe = mw_recipe_to_string (recipe);
  return g_steal_pointer (&map);
}
