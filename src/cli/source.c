#include "cli/source.h"

#include "cli/by-hand.h"
#include "cli/print.h"
#include "core/words.h"
#include "formats/io/load.h"
#include "generate/generate.h"
#include "generate/presets.h"
#include "generate/registry.h"
#include "generate/shape/shape.h"

#include <stdio.h>

/* No recipe has a slash, and a dot in one can only be a slip in a value. */
bool
mw_names_file (const char *word)
{
  const char *dot = strrchr (word, '.');
  return g_str_equal (word, "-") || strchr (word, '/')
         || (dot && (!strchr (word, '=') || g_ascii_isalpha (dot[1])))
         || (g_file_test (word, G_FILE_TEST_EXISTS) && !g_file_test (word, G_FILE_TEST_IS_DIR));
}

static void
replace_design (MwSource *source, MwDesign *design)
{
  mw_design_unref (source->design);
  source->design = design;
}

/* Only that in which the preset departs from the defaults, so that a design keeps the rest. */
static bool
overlay_preset (MwSource *source, const char *name, GError **error)
{
  MwRecipe recipe = source->design->recipe;
  g_autoptr (MwDesign) preset = mw_preset_design (name, recipe.generator, error);
  if (!preset)
    return false;
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (recipe.generator, i)); i++)
    if (preset->recipe.values[i] != param->initial)
      recipe.values[i] = preset->recipe.values[i];
  replace_design (source, mw_design_with_preset (source->design, preset, &recipe));
  return true;
}

/* Gives the parameter @name a value, unless it has a flag of its own. */
static void
imply (MwRecipe *recipe, const MwArguments *arguments, const char *name, const char *value)
{
  if (!mw_arguments_has (arguments, name))
    mw_recipe_set_text (recipe, name, value, NULL);
}

/* A flag that places an opening turns the entrances on. A place along a side needs a side too. */
static void
imply_entrances (MwRecipe *recipe, const MwArguments *arguments)
{
  static const struct {
    const char *side, *along, *usual;
  } ends[] = { { "entrance", "entrance-at", "top" }, { "exit", "exit-at", "bottom" } };
  for (size_t i = 0; i < G_N_ELEMENTS (ends); i++) {
    int along = mw_generator_find_param (recipe->generator, ends[i].along);
    bool placed = along >= 0 && mw_arguments_has (arguments, ends[i].along);
    if (placed || mw_arguments_has (arguments, ends[i].side))
      imply (recipe, arguments, "entrances", "on");
    if (placed && !mw_recipe_uses (recipe, along))
      imply (recipe, arguments, ends[i].side, ends[i].usual);
  }
}

/* The index of the parameter that leaves the one at @index without effect; or -1. */
static int
find_hindrance (const MwRecipe *recipe, int index)
{
  for (bool used = true; used && index >= 0;) {
    const MwParam *param = mw_generator_param (recipe->generator, index);
    const char *name = mw_recipe_get_or (recipe, param->unless, 0) ? param->unless : param->needs;
    used = mw_recipe_uses (recipe, index);
    index = name ? mw_generator_find_param (recipe->generator, name) : -1;
  }
  return index;
}

/* It is no error, since a ramp, a sweep or the tuner may still move the other parameter. */
static void
warn_of_idle_flags (const MwRecipe *recipe, const MwArguments *arguments)
{
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (recipe->generator, i)); i++) {
    int index = mw_arguments_has (arguments, param->name) ? find_hindrance (recipe, i) : -1;
    if (index < 0)
      continue;
    const MwParam *other = mw_generator_param (recipe->generator, index);
    g_autofree char *value = mw_param_format (other, recipe->values[index]);
    mw_print_message (_ ("--%s has no effect while --%s is %s."), param->name, other->name, value);
  }
}

static bool
take_recipe (MwSource *source, bool has_seed, MwArguments *arguments, GError **error)
{
  const char *preset = mw_arguments_take (arguments, "preset");
  const char *seed = mw_arguments_take (arguments, "seed");
  if (preset && !overlay_preset (source, preset, error))
    return false;
  MwRecipe recipe = source->design->recipe;
  if (seed && !mw_parse_seed (seed, &recipe.seed, error))
    return false;
  source->seed_drawn = !has_seed && !seed;
  if (source->seed_drawn)
    recipe.seed = g_random_int ();

  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (recipe.generator, i)); i++)
    if (!mw_arguments_take_param (arguments, param, &recipe.values[i], error))
      return false;
  imply_entrances (&recipe, arguments);
  warn_of_idle_flags (&recipe, arguments);
  replace_design (source, mw_design_with_recipe (source->design, &recipe));
  return true;
}

static bool
take_flags (MwSource *source, bool has_seed, MwArguments *arguments, GError **error)
{
  if (!source->design->imported && !take_recipe (source, has_seed, arguments, error))
    return false;
  source->strict = mw_by_hand_given (arguments);
  source->own_edits = source->design->edits ? source->design->edits->len : 0;
  MwDesign *design = mw_by_hand_take (source->design, source->loaded != NULL, arguments, error);
  if (design)
    replace_design (source, design);
  if (design && !design->photo && mw_arguments_has (arguments, "follow"))
    mw_print_message (_ ("--follow has no effect without --photo."));
  return design != NULL;
}

/* The name of a flag that was given and changes the recipe of some generator; or NULL. */
static const char *
recipe_flag (const MwArguments *arguments)
{
  const MwGenerator *generator;
  const MwParam *param;
  for (int i = 0; (generator = mw_registry_get (i)); i++)
    for (int k = 0; (param = mw_generator_param (generator, k)); k++)
      if (mw_arguments_has (arguments, param->name))
        return param->name;
  return mw_arguments_has (arguments, "seed")     ? "seed"
         : mw_arguments_has (arguments, "preset") ? "preset"
                                                  : NULL;
}

bool
mw_source_flags_given (const MwArguments *arguments)
{
  return recipe_flag (arguments) || mw_by_hand_given (arguments);
}

bool
mw_source_take_map (MwSource *source, MwMap *map, MwArguments *arguments, GError **error)
{
  source->loaded = mw_map_ref (map);
  source->design = mw_design_of (map);
  const char *flag = source->design->imported ? recipe_flag (arguments) : NULL;
  if (source->design->imported && map->notice)
    mw_print_message ("%s", map->notice);
  return flag ? mw_fail (error, MW_ERROR_USAGE,
                         _ ("The file holds no recipe, so there is no --%s to change."), flag)
              : take_flags (source, true, arguments, error);
}

static bool
take_file (MwSource *source, MwArguments *arguments, GError **error)
{
  g_autoptr (MwMap) map =
    mw_load_path (arguments->operand, &(MwImport){ .look = &source->look }, error);
  if (!map || mw_map_recipe (map))
    return map && mw_source_take_map (source, map, arguments, error);
  if (map->notice)
    mw_print_message ("%s", map->notice);
  mw_fail (error, MW_ERROR_INPUT,
           _ ("It holds a map but no recipe. “convert”, “stats” and “solve” take such a file."));
  mw_load_name_error (arguments->operand, error);
  return false;
}

bool
mw_source_take (MwSource *source, MwArguments *arguments, GError **error)
{
  if (!arguments->operand)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("Name a generator or give a recipe, such as %s,seed=42. "
                       "“mazewright-cli list” shows the generators."),
                    mw_registry_get (0)->name);
  bool has_seed, file = mw_names_file (arguments->operand);
  source->design = mw_design_parse (arguments->operand, &has_seed, file ? NULL : error);
  if (source->design ? !take_flags (source, has_seed, arguments, error)
                     : !file || !take_file (source, arguments, error))
    return false;
  return mw_arguments_has (arguments, "mask") || !mw_arguments_has (arguments, "invert")
         || g_strcmp0 (mw_arguments_take (arguments, "invert"), "off") == 0
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("--invert is for files, not for a recipe, unless it has a --mask."));
}

void
mw_source_clear (MwSource *source)
{
  g_clear_pointer (&source->design, mw_design_unref);
  g_clear_pointer (&source->loaded, mw_map_unref);
}

/* The edits of the flags are checked against the map without edits, which is then used again. */
MwMap *
mw_source_make (const MwSource *source, MwDesign *design, GError **error)
{
  if (source->loaded && source->loaded->design && mw_design_equal (source->loaded->design, design))
    return mw_map_ref (source->loaded); /* with what its reader had to say */
  MwObserver observer = { .strict = source->strict, .previous = source->loaded };
  g_autoptr (MwMap) unedited = NULL;
  if (design->edits && design->edits->len > source->own_edits) {
    g_autoptr (MwDesign) bare = mw_design_with_edits (design, NULL);
    if (!(observer.previous = unedited = mw_design_make (bare, &observer, error)))
      return NULL;
    for (guint i = source->own_edits; i < design->edits->len; i++)
      if (!mw_edit_fits (&g_array_index (design->edits, MwEdit, i), unedited, error))
        return NULL;
  }
  return mw_design_make (design, &observer, error);
}

void
mw_source_tell (const MwSource *source, const MwMap *map)
{
  if (source->seed_drawn)
    (void) fprintf (stderr, "%s\n", map->recipe);
  g_autofree char *floor = mw_floor_name (map);
  if (map->notice && map->recipe)
    mw_print_message ("seed=%" G_GUINT64_FORMAT ": %s%s%s", mw_map_recipe (map)->seed,
                      floor ? floor : "", floor ? ": " : "", map->notice);
  else if (map->notice && map != source->loaded)
    mw_print_message ("%s", map->notice);
}

MwMap *
mw_source_load (const MwSource *source, GError **error)
{
  MwMap *map = mw_source_make (source, source->design, error);
  if (map)
    mw_source_tell (source, map);
  return map;
}

bool
mw_source_check (const MwSource *source, guint64 seed, GError **error)
{
  g_autoptr (MwDesign) design = mw_design_with_seed (source->design, seed);
  g_autoptr (MwMap) map = source->strict ? mw_source_make (source, design, error) : NULL;
  return map || !source->strict;
}

bool
mw_source_help (const MwArguments *arguments, GString *text, GError **error)
{
  mw_append_heading (text, _ ("The map"));
  mw_append_entry (text, "--seed N",
                   _ ("Which map to make. Without a seed one is drawn, and the "
                      "recipe is printed on standard error"));
  return mw_source_help_settings (arguments, text, error);
}

bool
mw_source_help_settings (const MwArguments *arguments, GString *text, GError **error)
{
  mw_append_entry (text, "--preset NAME",
                   _ ("Take the settings of a preset, built in or saved in the app"));
  bool named = arguments->operand && !mw_names_file (arguments->operand);
  g_autoptr (MwDesign) design =
    arguments->operand ? mw_design_parse (arguments->operand, NULL, named ? error : NULL) : NULL;
  if (!design)
    mw_append_entry (text, "--PARAMETER VALUE",
                     _ ("Put a generator’s name before --help to see its parameters"));
  mw_by_hand_help (text);
  if (!design)
    return !named;

  const MwGenerator *generator = design->recipe.generator;
  g_autofree char *heading = g_strdup_printf (_ ("Parameters of %s"), generator->name);
  mw_append_heading (text, heading);
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++)
    mw_append_param (text, param);
  return true;
}
