#include "cli/source.h"

#include "cli/print.h"
#include "core/words.h"
#include "generate/generate.h"
#include "generate/presets.h"
#include "generate/registry.h"

#include <stdio.h>

/* Only the values in which the preset departs from the defaults, so that a recipe keeps the rest.
 */
static bool
overlay_preset (const char *name, MwRecipe *recipe, GError **error)
{
  MwRecipe preset = *recipe;
  if (!mw_preset_apply (name, &preset, error))
    return false;
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (recipe->generator, i)); i++)
    if (preset.values[i] != param->initial)
      recipe->values[i] = preset.values[i];
  return true;
}

bool
mw_source_take (MwSource *source, MwArguments *arguments, GError **error)
{
  MwRecipe parsed, *recipe = &parsed;
  if (!arguments->operand)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("Name a generator or give a recipe, such as %s,seed=42. "
                       "“mazewright-cli list” shows the generators."),
                    mw_registry_get (0)->name);
  bool has_seed;
  if (!mw_recipe_parse (arguments->operand, recipe, &has_seed, error))
    return false;

  const char *preset = mw_arguments_take (arguments, "preset");
  const char *seed = mw_arguments_take (arguments, "seed");
  if ((preset && !overlay_preset (preset, recipe, error))
      || (seed && !mw_parse_seed (seed, &recipe->seed, error)))
    return false;
  source->seed_drawn = !has_seed && !seed;
  if (source->seed_drawn)
    recipe->seed = g_random_int ();

  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (recipe->generator, i)); i++)
    if (!mw_arguments_take_param (arguments, param, &recipe->values[i], error))
      return false;
  source->design = mw_design_new (recipe);
  return true;
}

void
mw_source_clear (MwSource *source)
{
  g_clear_pointer (&source->design, mw_design_unref);
}

MwMap *
mw_source_load (const MwSource *source, GError **error)
{
  MwMap *map = mw_design_make (source->design, NULL, error);
  if (map && source->seed_drawn)
    (void) fprintf (stderr, "%s\n", map->recipe);
  if (map && map->notice)
    mw_print_message ("seed=%" G_GUINT64_FORMAT ": %s", source->design->recipe.seed, map->notice);
  return map;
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
  if (!arguments->operand) {
    mw_append_entry (text, "--PARAMETER VALUE",
                     _ ("Put a generator’s name before --help to see its parameters"));
    return true;
  }

  MwRecipe recipe;
  if (!mw_recipe_parse (arguments->operand, &recipe, NULL, error))
    return false;
  g_autofree char *heading = g_strdup_printf (_ ("Parameters of %s"), recipe.generator->name);
  mw_append_heading (text, heading);
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (recipe.generator, i)); i++)
    mw_append_param (text, param);
  return true;
}
