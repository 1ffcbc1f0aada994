/* The user's own presets. Each case begins without a file, in a temporary folder. */
#include "generate/presets-own.h"
#include "maze-checks.h"

#include <glib/gstdio.h>

static char *
file_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "mazewright", "presets.ini", NULL);
}

static void
put_file (const char *text)
{
  g_autofree char *path = file_path (), *folder = g_path_get_dirname (path);
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static char *
get_file (void)
{
  g_autofree char *path = file_path ();
  char *text = NULL;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

/* The width that the walker's preset @name gives, or 0 if there is none. */
static int
width_of (const char *name)
{
  MwRecipe recipe = recipe_from ("walker", 0);
  g_autoptr (MwDesign) design = mw_preset_design (name, recipe.generator, NULL);
  return design ? mw_recipe_get (&design->recipe, "width") : 0;
}

static bool
save (const char *name, int width)
{
  MwRecipe recipe = recipe_from ("walker", 7);
  set_param (&recipe, "width", width);
  g_autoptr (MwDesign) design = mw_design_new (&recipe);
  return mw_own_preset_save (name, design, NULL);
}

static void
test_life (void)
{
  g_assert_true (save (" one ", 11) && save ("two", 13));
  g_assert_false (save ("one", 15) || mw_own_preset_rename ("two", "one", NULL));
  g_assert_true (mw_own_preset_rename ("one", "one", NULL));
  g_assert_true (mw_own_preset_rename ("one", "three", NULL));
  g_assert_true (width_of ("one") == 0 && width_of ("two") == 13 && width_of ("three") == 11);
  g_assert_true (mw_own_preset_delete ("three", NULL) && save ("four", 17));
  g_assert_true (width_of ("three") == 0 && width_of ("two") == 13 && width_of ("four") == 17);
  g_assert_false (mw_own_preset_delete ("three", NULL) || mw_own_preset_delete ("original", NULL));
}

static void
test_names (void)
{
  const char *good[] = { "[a]", "a=b;c", "# <b>&amp;", "%s\\n", "../x", "迷路", "Mazewright" };
  const char *bad[] = { "", "  ", "a\nb", "\033[2J", "\xff", "original" };
  for (int i = 0; i < (int) G_N_ELEMENTS (good); i++)
    g_assert_true (save (good[i], 11 + i));
  for (int i = 0; i < (int) G_N_ELEMENTS (good); i++)
    g_assert_cmpint (width_of (good[i]), ==, 11 + i);
  for (size_t i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (save (bad[i], 11));
}

static void
test_stored_design (void)
{
  g_autofree char *text = NULL;
  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "..", "stored", "presets-design-1.ini", NULL), &text, NULL,
    NULL));
  put_file (text);
  g_autoptr (MwDesign) design = mw_preset_design ("Card", recipe_from ("morph", 0).generator, NULL);
  g_assert_true (design && design->mask && design->edits);
  g_autofree char *whole = mw_design_to_string (design);
  g_assert_true (g_str_has_suffix (g_strchomp (text), strchr (whole, ';')));
}

static void
test_damaged_file (void)
{
  const char *texts[] = {
    "not a key file",
    "\xff\xfe",
    "[preset 1]\nName=a\nRecipe=walker\n",
    "[Mazewright]\nVersion=2\n",
    "[Mazewright]\nVersion=1\n[p]\nName=a\nRecipe=walker\n[p]\nName=b\nRecipe=walker\n",
  };
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++) {
    put_file (texts[i]);
    g_autofree char *problems = NULL;
    g_autoptr (GPtrArray) presets = mw_presets_load_all (&problems);
    g_assert_true (problems && strstr (problems, "presets.ini"));
    g_assert_nonnull (mw_presets_find (presets, "original"));
    g_assert_false (save ("new", 11) || mw_own_preset_delete ("a", NULL));
    g_autofree char *after = get_file ();
    g_assert_cmpstr (after, ==, texts[i]);
  }
}

static void
test_damaged_entry (void)
{
  const char *entry = "[preset 1]\n# mine\nName=a\nRecipe=walker,width=2\n";
  g_autofree char *text = g_strconcat ("[Mazewright]\nVersion=1\n", entry, NULL), *problems = NULL;
  put_file (text);
  g_assert_true (save ("a", 11));
  g_assert_cmpint (width_of ("a"), ==, 11);
  g_assert_true (mw_own_preset_delete ("a", NULL));
  g_ptr_array_unref (mw_presets_load_all (&problems));
  g_assert_true (problems && strstr (problems, "[preset 1]") && strstr (problems, "width"));
  g_autofree char *after = get_file ();
  g_assert_nonnull (strstr (after, entry));
}

static void
run_and_tidy (const void *test)
{
  (*(const GTestFunc *) test) ();
  g_autofree char *path = file_path (), *folder = g_path_get_dirname (path);
  g_assert_cmpint (g_remove (path), ==, 0);
  g_assert_cmpint (g_rmdir (folder), ==, 0); /* no temporary file was left */
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    GTestFunc run;
  } cases[] = { { "/life", test_life },
                { "/names", test_names },
                { "/stored-design", test_stored_design },
                { "/damaged-file", test_damaged_file },
                { "/damaged-entry", test_damaged_entry } };
  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks inside GLib. */
  g_autofree char *config = g_dir_make_tmp ("mazewright-XXXXXX", NULL);
  g_assert_true (config && g_setenv ("XDG_CONFIG_HOME", config, TRUE));
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i].run, run_and_tidy);
  int status = g_test_run ();
  g_rmdir (config);
  return status;
}
