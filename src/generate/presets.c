#include "generate/presets.h"

#include "core/data.h"
#include "core/words.h"
#include "generate/presets-own.h"
#include "generate/shape/shape.h"

static void
preset_free (void *data)
{
  MwPreset *preset = data;
  g_free (preset->name);
  g_free (preset->label);
  g_free (preset->blurb);
  mw_design_unref (preset->design);
  g_free (preset);
}

GPtrArray *
mw_presets_load (void)
{
  GPtrArray *presets = g_ptr_array_new_with_free_func (preset_free);
  g_autoptr (GKeyFile) file = mw_data_key_file ("presets.ini");
  g_auto (GStrv) names = g_key_file_get_groups (file, NULL);
  for (char **name = names; *name; name++) {
    g_autofree char *label = g_key_file_get_string (file, *name, "Name", NULL);
    g_autofree char *blurb = g_key_file_get_string (file, *name, "Comment", NULL);
    g_autofree char *recipe = g_key_file_get_string (file, *name, "Recipe", NULL);
    g_autoptr (GError) error = NULL;
    MwPreset *preset = g_new0 (MwPreset, 1);
    preset->name = g_strdup (*name);
    preset->label = g_strdup (_ (label));
    preset->blurb = g_strdup (_ (blurb));
    preset->retired = g_key_file_get_boolean (file, *name, "Retired", NULL);
    preset->design = mw_design_parse (recipe, NULL, &error);
    g_assert_no_error (error);
    g_ptr_array_add (presets, preset);
  }
  return presets;
}

GPtrArray *
mw_presets_load_all (char **problems)
{
  GPtrArray *presets = mw_presets_load ();
  g_autoptr (GString) lines = g_string_new (NULL);
  mw_own_presets_read (presets, lines);
  *problems = lines->len ? g_strndup (lines->str, lines->len - 1) : NULL;
  return presets;
}

const MwPreset *
mw_presets_find (const GPtrArray *presets, const char *name)
{
  for (guint i = presets->len; i-- > 0;)
    if (g_str_equal (((const MwPreset *) presets->pdata[i])->name, name))
      return presets->pdata[i];
  return NULL;
}

MwDesign *
mw_design_with_preset (const MwDesign *design, const MwDesign *preset, const MwRecipe *recipe)
{
  g_autoptr (MwDesign) edited =
    mw_design_with_recipe (preset->edits || preset->elsewhere ? preset : design, recipe);
  g_autoptr (MwDesign) shaped =
    mw_design_with_mask (edited, mw_design_shape (preset) ? preset->mask : design->mask);
  g_autoptr (MwDesign) tuned =
    mw_design_with_regions (shaped, preset->regions ? preset->regions : design->regions);
  g_autoptr (MwDesign) toned =
    mw_design_with_photo (tuned, preset->photo ? preset->photo : design->photo);
  return mw_design_with_mend (toned, !design->unmended && !preset->unmended);
}

/* The preset may be one that could not be read, so any @problems come first. */
static void
fail_unknown (const GPtrArray *presets, const char *name, const MwGenerator *generator,
              const char *problems, GError **error)
{
  g_autofree const char **names = g_new0 (const char *, presets->len + 1);
  for (guint i = 0, known = 0; i < presets->len; i++) {
    const MwPreset *preset = presets->pdata[i];
    if (preset->design->recipe.generator == generator)
      names[known++] = preset->name;
  }
  if (names[0])
    mw_fail_unknown (error, _ ("preset"), name, names);
  else
    mw_fail (error, MW_ERROR_USAGE, _ ("The generator %s has no presets."), generator->name);
  if (problems)
    g_prefix_error (error, "%s\n", problems);
}

MwDesign *
mw_preset_design (const char *name, const MwGenerator *generator, GError **error)
{
  g_autofree char *problems = NULL;
  g_autoptr (GPtrArray) presets = mw_presets_load_all (&problems);
  const MwPreset *preset = mw_presets_find (presets, name);
  if (!preset)
    fail_unknown (presets, name, generator, problems, error);
  else if (preset->design->recipe.generator != generator)
    mw_fail (error, MW_ERROR_USAGE, _ ("The preset “%s” is for the generator %s, not %s."), name,
             preset->design->recipe.generator->name, generator->name);
  else
    return mw_design_ref (preset->design);
  return NULL;
}
