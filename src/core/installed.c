#include "core/installed.h"

#include "core/installed-folders.h"

#include <libintl.h>
#include <locale.h>

/* Both are relative to the program's folder, unless they are absolute. */
static char *
find_folder (const char *in_build, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program ? g_path_get_dirname (program) : g_strdup (MW_BINDIR);
  g_autofree char *sign = g_build_filename (folder, "data", "gschemas.compiled", NULL);
  return g_canonicalize_filename (g_file_test (sign, G_FILE_TEST_EXISTS) ? in_build : installed,
                                  folder);
}

char *
mw_installed_schemas (void)
{
  return find_folder ("data", MW_PKGDATADIR);
}

void
mw_use_translations (void)
{
  (void) setlocale (LC_ALL, "");
  g_autofree char *folder = find_folder ("data/po", MW_LOCALEDIR);
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
