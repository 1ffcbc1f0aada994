#include "generate/presets-own.h"

#include "core/stored-file.h"
#include "core/words.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { LONGEST_NAME = 60 };

static char *
file_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "mazewright", "presets.ini", NULL);
}

/* A file that is missing or empty holds no presets. */
static GKeyFile *
open_file (GError **error)
{
  g_autofree char *path = file_path (), *shown = g_filename_display_name (path);
  GStatBuf info;
  if (g_stat (path, &info) == 0 ? info.st_size == 0 : errno == ENOENT)
    return mw_stored_new ();
  g_autoptr (GError) cause = NULL;
  GKeyFile *file = mw_stored_read (path, NULL, &cause);
  if (!file)
    mw_fail (error, MW_ERROR_INPUT, _ ("Cannot use your presets in %s. Mend or move the file. %s"),
             shown, cause->message);
  return file;
}

static bool
write_file (GKeyFile *file, GError **error)
{
  g_autofree char *path = file_path ();
  return mw_stored_write (file, path, error);
}

static bool
check_name (const char *name, const GPtrArray *presets, bool is_new, GError **error)
{
  if (!name || !*name)
    return mw_fail (error, MW_ERROR_USAGE, _ ("A preset needs a name."));
  bool plain = g_utf8_validate (name, -1, NULL) && g_utf8_strlen (name, -1) <= LONGEST_NAME;
  for (const char *at = name; plain && *at; at = g_utf8_next_char (at))
    plain = !g_unichar_iscntrl (g_utf8_get_char (at));
  if (!plain)
    return mw_fail (error, MW_ERROR_USAGE, _ ("A name is one line of at most %d characters."),
                    LONGEST_NAME);
  const MwPreset *same = mw_presets_find (presets, name);
  return !same || !(is_new || same->own)
         || mw_fail (error, MW_ERROR_USAGE, _ ("There is already a preset called “%s”."), name);
}

static bool
read_entry (GKeyFile *file, const char *group, GPtrArray *presets, GError **error)
{
  g_autofree char *name = g_key_file_get_string (file, group, "Name", NULL);
  g_autofree char *text = g_key_file_get_string (file, group, "Recipe", NULL);
  g_autoptr (MwDesign) design = check_name (name, presets, false, error)
                                  ? mw_design_parse (text ? text : "", NULL, error)
                                  : NULL;
  if (!design || !mw_recipe_check (&design->recipe, error))
    return false;
  MwPreset preset = { .own = true, .design = mw_design_with_seed (design, 0) };
  preset.name = g_strdup (name);
  preset.label = g_strdup (name);
  preset.blurb = g_strdup (_ ("Your own preset"));
  g_ptr_array_add (presets, g_memdup2 (&preset, sizeof preset));
  return true;
}

void
mw_own_presets_read (GPtrArray *presets, GString *problems)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GKeyFile) file = open_file (&error);
  if (error) {
    g_string_append_printf (problems, "%s\n", error->message);
    return;
  }
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  for (char **group = groups; *group; group++) {
    if (g_str_equal (*group, MW_STORED_HEADER) || read_entry (file, *group, presets, &error))
      continue;
    g_autofree char *path = file_path (), *shown = g_filename_display_name (path);
    g_autofree char *entry = mw_excerpt (*group);
    g_string_append_printf (problems, _ ("Skipped [%s] in %s. %s"), entry, shown, error->message);
    g_string_append_c (problems, '\n');
    g_clear_error (&error);
  }
}

/* The group of the preset @name: the first usable entry so called. The caller frees it. */
static char *
find_group (GKeyFile *file, const char *name, GError **error)
{
  g_autoptr (GPtrArray) presets = mw_presets_load ();
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  for (char **group = groups; *group; group++)
    if (read_entry (file, *group, presets, NULL)
        && mw_presets_find (presets, name) == presets->pdata[presets->len - 1])
      return g_strdup (*group);
  g_autofree char *shown = mw_excerpt (name);
  mw_fail (error, MW_ERROR_USAGE, _ ("You have no preset called “%s”."), shown);
  return NULL;
}

/* @old_name is the one name in use that may be given again, or NULL. */
static bool
set_name (GKeyFile *file, const char *group, const char *typed, const char *old_name,
          GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (typed)), *problems = NULL;
  g_autoptr (GPtrArray) presets = mw_presets_load_all (&problems);
  if (g_strcmp0 (name, old_name) != 0 && !check_name (name, presets, true, error))
    return false;
  g_key_file_set_string (file, group, "Name", name);
  return true;
}

bool
mw_own_preset_save (const char *name, const MwDesign *design, GError **error)
{
  g_autoptr (GKeyFile) file = open_file (error);
  if (!file || !mw_recipe_check (&design->recipe, error))
    return false;
  char group[32];
  int number = 0;
  do
    g_snprintf (group, sizeof group, "preset %d", ++number);
  while (g_key_file_has_group (file, group));
  if (!set_name (file, group, name, NULL, error))
    return false;

  g_autoptr (MwDesign) unseeded = mw_design_with_seed (design, 0);
  g_autofree char *full = mw_design_to_string (unseeded);
  g_autoptr (GString) text = g_string_new (full);
  g_string_replace (text, ",seed=0", "", 1);
  g_key_file_set_string (file, group, "Recipe", text->str);
  return write_file (file, error);
}

bool
mw_own_preset_rename (const char *name, const char *new_name, GError **error)
{
  g_autoptr (GKeyFile) file = open_file (error);
  g_autofree char *group = file ? find_group (file, name, error) : NULL;
  return group && set_name (file, group, new_name, name, error) && write_file (file, error);
}

bool
mw_own_preset_delete (const char *name, GError **error)
{
  g_autoptr (GKeyFile) file = open_file (error);
  g_autofree char *group = file ? find_group (file, name, error) : NULL;
  return group && g_key_file_remove_group (file, group, error) && write_file (file, error);
}
