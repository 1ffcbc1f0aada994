#include "generate/generate.h"

#include "generate/audit.h"
#include "generate/cells/stages.h"
#include "generate/photo.h"
#include "generate/shape/shape.h"

static bool
run_stages (MwBuild *build)
{
  const MwGenerator *generator = build->recipe->generator;
  if (!generator->carve (build))
    return false;
  for (const MwPass *const *pass = generator->passes; *pass; pass++) {
    MwStage stage = generator->tiling ? (*pass)->on_cells : (*pass)->run;
    if (!mw_build_progress (build, 0, 1) || (stage && !stage (build)))
      return false;
  }
  return mw_build_find_farthest (build);
}

static MwMap *
make_from_recipe (const MwDesign *design, const MwObserver *observer, GError **error)
{
  const MwRecipe *recipe = &design->recipe;
  if (!mw_recipe_check (recipe, error))
    return NULL;
  g_autoptr (MwMap) map =
    recipe->generator->tiling
      ? mw_cells_new_map (recipe, observer->previous, error)
      : mw_map_new (mw_recipe_get (recipe, "width"), mw_recipe_get (recipe, "height"), error);
  if (!map)
    return NULL;
  map->style = recipe->generator->style;
  map->photo = mw_design_shows_photo (design) ? mw_photo_ref (design->photo) : NULL;

  g_autoptr (MwDesign) mirrored = design->regions && mw_recipe_symmetry (recipe)
                                    ? mw_design_with_region_images (design, map)
                                    : NULL;
  MwBuild build = { .design = mirrored ? mirrored : design,
                    .recipe = recipe,
                    .map = map,
                    .lattice = recipe->generator->lattice,
                    .observer = *observer,
                    .error = error };
  bool made = run_stages (&build);
  if (build.shared)
    build.free_shared (build.shared);
  if (!made)
    return NULL;

  if (design->mask && !mw_design_takes_shape (design))
    mw_map_add_notice (
      map, _ ("This generator cannot fill a shape. Yours comes back with a maze or the cave."));
  if (design->regions && !mw_recipe_takes_regions (recipe))
    mw_map_add_notice (map, _ ("Regions tune only Morph, on any grid. Yours come back with it."));
  if (design->photo && !map->photo)
    mw_map_add_notice (map, _ ("%s Yours comes back with another maze."),
                       mw_design_why_no_photo (design));
  mw_shape_note_placement (map, design);
  g_clear_pointer (&map->tree, g_free);
  mw_map_sort_things (map);
  map->recipe = mw_recipe_to_string (recipe);
  return g_steal_pointer (&map);
}

static bool
may_hold (const MwMap *map, MwPos pos, const void *taken)
{
  return mw_map_is_open (map, pos) && pos != *(const MwPos *) taken;
}

static void
move_place (const MwMap *map, MwPos *place, const int to[2], MwPos other)
{
  MwPos pos = to[0] < 0 ? MW_NOWHERE : mw_map_nearest (map, to[0], to[1], may_hold, &other);
  if (pos != MW_NOWHERE)
    *place = pos;
}

static MwMap *
make_from_import (const MwDesign *design, const MwObserver *observer, GError **error)
{
  g_autoptr (MwMap) map = mw_map_copy (design->imported, error);
  if (!map)
    return NULL;
  move_place (map, &map->start, design->places[0],
              design->places[1][0] < 0 ? map->goal : MW_NOWHERE);
  move_place (map, &map->goal, design->places[1], map->start);
  map->farthest = MW_NOWHERE;
  MwBuild build = { .map = map, .observer = *observer, .error = error };
  return mw_build_find_farthest (&build) && mw_audit (map, observer->cancellable, error)
           ? g_steal_pointer (&map)
           : NULL;
}

bool
mw_map_is_lattice (const MwMap *map)
{
  if (mw_map_recipe (map))
    return mw_map_recipe (map)->generator->lattice;
  for (int y = 0; y < map->height; y += 2)
    for (int x = 0; x < map->width; x += 2)
      if (mw_map_row (map, y)[x] == MW_TILE_PATH)
        return false;
  return true;
}

static MwMap *
make_with_edits (const MwDesign *design, const MwObserver *observer, GError **error)
{
  g_autoptr (MwDesign) bare = mw_design_with_edits (design, NULL);
  MwMap *known = observer->previous && observer->previous->unedited ? observer->previous->unedited
                                                                    : observer->previous;
  g_autoptr (MwDesign) of_known = known && !observer->step ? mw_design_of (known) : NULL;
  g_autoptr (MwMap) unedited = of_known && mw_design_equal (of_known, bare)
                                 ? mw_map_ref (known)
                                 : mw_design_make (bare, observer, error);
  return unedited ? mw_edited_map (design, unedited, observer, error) : NULL;
}

MwMap *
mw_design_make (MwDesign *design, const MwObserver *observer, GError **error)
{
  if (design->imported && mw_design_is_plain (design) && design->places[0][0] < 0
      && design->places[1][0] < 0)
    return mw_map_ref (design->imported);
  MwMap *map = (design->edits ? make_with_edits
                : design->imported
                  ? make_from_import
                  : make_from_recipe) (design, observer ? observer : &(MwObserver){ 0 }, error);
  if (map) {
    map->design = mw_design_ref (design);
    map->release_design = mw_design_unref;
  }
  return map;
}

MwMap *
mw_generate (const MwRecipe *recipe, const MwObserver *observer, GError **error)
{
  g_autoptr (MwDesign) design = mw_design_new (recipe);
  return mw_design_make (design, observer, error);
}
