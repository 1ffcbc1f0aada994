#include "state/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

/* Looks beside the program first, so that it works from a build folder and under any prefix. */
static GSettingsSchema *
find_schema (void)
{
  static const char *const beside_program[] = { "data", "../share/glib-2.0/schemas" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  for (size_t i = 0; program && i < G_N_ELEMENTS (beside_program); i++) {
    g_autofree char *folder = g_path_get_dirname (program);
    g_autofree char *path = g_build_filename (folder, beside_program[i], NULL);
    g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (path, NULL, FALSE, NULL);
    GSettingsSchema *schema =
      source ? g_settings_schema_source_lookup (source, MW_APP_ID, FALSE) : NULL;
    if (schema)
      return schema;
  }
  GSettingsSchemaSource *installed = g_settings_schema_source_get_default ();
  return installed ? g_settings_schema_source_lookup (installed, MW_APP_ID, TRUE) : NULL;
}

GSettings *
mw_settings_open (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();
  if (!schema)
    return NULL;
  if (g_getenv ("GSETTINGS_BACKEND"))
    return g_settings_new_full (schema, NULL, NULL);
  g_autofree char *path =
    g_build_filename (g_get_user_config_dir (), "mazewright", "settings.ini", NULL);
  g_autoptr (GSettingsBackend) backend =
    g_keyfile_settings_backend_new (path, "/org/mazewright/Mazewright/", "Mazewright");
  return g_settings_new_full (schema, backend, NULL);
}
