#include "generate/design.h"

#include "map/findings.h"

static MwDesign *
copy (const MwDesign *design)
{
  if (design->imported)
    mw_map_ref (design->imported);
  if (design->mask)
    mw_mask_ref (design->mask);
  if (design->photo)
    mw_photo_ref (design->photo);
  if (design->regions)
    g_array_ref (design->regions);
  if (design->edits)
    g_array_ref (design->edits);
  if (design->elsewhere)
    g_ptr_array_ref (design->elsewhere);
  MwDesign *same = g_atomic_rc_box_new (MwDesign);
  *same = *design;
  return same;
}

MwDesign *
mw_design_new (const MwRecipe *recipe)
{
  return copy (&(MwDesign){ .recipe = *recipe });
}

MwDesign *
mw_design_of (MwMap *map)
{
  return map->design ? mw_design_ref (map->design)
                     : copy (&(MwDesign){ .imported = map, .places = { { -1, -1 }, { -1, -1 } } });
}

MwDesign *
mw_design_ref (MwDesign *design)
{
  return g_atomic_rc_box_acquire (design);
}

static void
clear (void *data)
{
  MwDesign *design = data;
  g_clear_pointer (&design->imported, mw_map_unref);
  g_clear_pointer (&design->mask, mw_mask_unref);
  g_clear_pointer (&design->photo, mw_photo_unref);
  g_clear_pointer (&design->regions, g_array_unref);
  g_clear_pointer (&design->edits, g_array_unref);
  g_clear_pointer (&design->elsewhere, g_ptr_array_unref);
}

void
mw_design_unref (MwDesign *design)
{
  g_atomic_rc_box_release_full (design, clear);
}

GArray *
mw_design_edits_on (const MwDesign *design, int floor)
{
  return floor == mw_design_floor (design) ? design->edits
         : design->elsewhere               ? design->elsewhere->pdata[floor - 1]
                                           : NULL;
}

static void
release_edits (void *edits)
{
  if (edits)
    g_array_unref (edits);
}

/* @design with the @edits of every floor, by its number less one. */
static MwDesign *
with_floors (MwDesign design, GArray *const edits[MW_MAX_FLOORS])
{
  g_autoptr (GPtrArray) elsewhere = g_ptr_array_new_full (MW_MAX_FLOORS, release_edits);
  int own = mw_design_floor (&design) - 1;
  design.edits = edits[own];
  design.elsewhere = NULL;
  for (int i = 0; i < MW_MAX_FLOORS; i++) {
    bool has = i != own && edits[i];
    g_ptr_array_add (elsewhere, has ? g_array_ref (edits[i]) : NULL);
    design.elsewhere = has ? elsewhere : design.elsewhere;
  }
  return copy (&design);
}

MwDesign *
mw_design_with_recipe (const MwDesign *design, const MwRecipe *recipe)
{
  g_assert (!design->imported);
  MwDesign changed = *design;
  changed.recipe = *recipe;
  if ((!design->edits && !design->elsewhere)
      || mw_design_floor (&changed) == mw_design_floor (design))
    return copy (&changed);
  GArray *edits[MW_MAX_FLOORS];
  for (int i = 0; i < MW_MAX_FLOORS; i++)
    edits[i] = mw_design_edits_on (design, i + 1);
  return with_floors (changed, edits);
}

MwDesign *
mw_design_with_seed (const MwDesign *design, guint64 seed)
{
  MwDesign *changed = copy (design);
  changed->recipe.seed = seed;
  return changed;
}

MwDesign *
mw_design_with_mask (const MwDesign *design, MwMask *mask)
{
  MwDesign changed = *design;
  changed.mask = mask;
  return copy (&changed);
}

MwDesign *
mw_design_with_photo (const MwDesign *design, MwPhoto *photo)
{
  MwDesign changed = *design;
  changed.photo = photo;
  return copy (&changed);
}

MwDesign *
mw_design_with_regions (const MwDesign *design, GArray *regions)
{
  MwDesign changed = *design;
  changed.regions = regions && regions->len ? regions : NULL;
  return copy (&changed);
}

MwDesign *
mw_design_with_edits (const MwDesign *design, GArray *edits)
{
  MwDesign changed = *design;
  changed.edits = edits && edits->len ? edits : NULL;
  return copy (&changed);
}

MwDesign *
mw_design_with_edits_on (const MwDesign *design, int floor, GArray *edits)
{
  GArray *all[MW_MAX_FLOORS];
  for (int i = 0; i < MW_MAX_FLOORS; i++)
    all[i] = mw_design_edits_on (design, i + 1);
  all[floor - 1] = edits && edits->len ? edits : NULL;
  return with_floors (*design, all);
}

MwDesign *
mw_design_with_mend (const MwDesign *design, bool mend)
{
  MwDesign *changed = copy (design);
  changed->unmended = !mend;
  return changed;
}

bool
mw_design_is_plain (const MwDesign *design)
{
  return !design->mask && !design->photo && !design->regions && !design->edits && !design->elsewhere
         && !design->unmended;
}

MwDesign *
mw_design_with_place (const MwDesign *design, const char *which, int x, int y, GError **error)
{
  g_autoptr (MwDesign) changed = copy (design);
  if (design->imported)
    memcpy (changed->places[g_str_equal (which, "goal")], (int[]){ x, y }, sizeof (int[2]));
  else if (!mw_recipe_place (&changed->recipe, which, x, y, error))
    return NULL;
  return g_steal_pointer (&changed);
}

/* The value of a parameter that only a generator of floors has, or 1. */
static int
floor_param (const MwDesign *design, const char *name)
{
  int index = design->imported ? -1 : mw_generator_find_param (design->recipe.generator, name);
  return index < 0 ? 1 : design->recipe.values[index];
}

int
mw_design_floor (const MwDesign *design)
{
  return floor_param (design, "level");
}

int
mw_design_floors (const MwDesign *design)
{
  return floor_param (design, "levels");
}

MwDesign *
mw_design_with_floor (const MwDesign *design, int floor)
{
  g_assert (floor >= 1 && floor <= mw_design_floors (design));
  MwRecipe recipe = design->recipe;
  if (floor == mw_design_floor (design))
    return copy (design);
  recipe.values[mw_generator_find_param (recipe.generator, "level")] = floor;
  return mw_design_with_recipe (design, &recipe);
}

bool
mw_design_pins (const MwDesign *design, const char *which)
{
  if (design->imported)
    return design->places[g_str_equal (which, "goal")][0] >= 0;
  const MwRecipe *recipe = &design->recipe;
  g_autofree char *column = g_strconcat (which, "-x", NULL);
  int index = mw_generator_find_param (recipe->generator, column);
  return index >= 0 && mw_recipe_uses (recipe, index)
         && (recipe->values[index] >= 0 || recipe->values[index + 1] >= 0);
}

bool
mw_design_equal (const MwDesign *a, const MwDesign *b)
{
  for (int floor = 1; (a->elsewhere || b->elsewhere) && floor <= MW_MAX_FLOORS; floor++)
    if (!mw_edits_equal (mw_design_edits_on (a, floor), mw_design_edits_on (b, floor)))
      return false;
  return a->imported == b->imported && memcmp (a->places, b->places, sizeof a->places) == 0
         && mw_recipe_equal (&a->recipe, &b->recipe) && mw_mask_equal (a->mask, b->mask)
         && mw_regions_equal (a->regions, b->regions) && mw_edits_equal (a->edits, b->edits)
         && a->unmended == b->unmended && mw_photo_equal (a->photo, b->photo);
}

bool
mw_design_same_setting (const MwDesign *a, const MwDesign *b)
{
  MwDesign reseeded = *a;
  reseeded.recipe.seed = b->recipe.seed;
  return !a->imported && mw_design_equal (&reseeded, b);
}

bool
mw_map_check_sound (const MwMap *map, GError **error)
{
  const MwFinding *broken = mw_map_broken (map);
  return !broken || !mw_map_recipe (map) || map->design->unmended
         || mw_fail (error, MW_ERROR_INPUT, "%s", broken->sentence);
}
