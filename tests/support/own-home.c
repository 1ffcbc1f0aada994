#define _GNU_SOURCE /* for nftw() */
#include "support/own-home.h"

#include <ftw.h>
#include <glib/gstdio.h>

static int
remove_entry (const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int kind,
              G_GNUC_UNUSED struct FTW *place)
{
  return g_remove (path);
}

/* GLib asks for the user's folders only once, so every test gets the same name. */
static void
run_at_home (const void *run)
{
  static char *home;
  if (home) {
    g_assert_cmpint (g_mkdir (home, 0700), ==, 0);
  } else {
    home = g_dir_make_tmp ("mazewright-XXXXXX", NULL);
    g_assert_true (home && g_setenv ("HOME", home, TRUE) && g_setenv ("XDG_DATA_HOME", home, TRUE)
                   && g_setenv ("XDG_CONFIG_HOME", home, TRUE));
  }
  g_assert_cmpstr (g_get_user_data_dir (), ==, home);
  g_autofree char *before = g_get_current_dir ();
  g_assert_cmpint (g_chdir (home), ==, 0);
  (*(const GTestFunc *) run) ();
  g_assert_cmpint (g_chdir (before), ==, 0);
  g_assert_cmpint (nftw (home, remove_entry, 8, FTW_DEPTH | FTW_PHYS), ==, 0);
}

void
add_test_at_home (const char *path, GTestFunc run)
{
  g_test_add_data_func_full (path, g_memdup2 (&run, sizeof run), run_at_home, g_free);
}
