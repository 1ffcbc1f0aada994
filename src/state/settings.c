#include "state/settings.h"

#include "core/installed.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

/* The program's own copy comes first: it needs no XDG_DATA_DIRS, and is never of another version.
 */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *folder = mw_installed_schemas ();
  g_autoptr (GSettingsSchemaSource) own =
    g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  if (own)
    return g_settings_schema_source_lookup (own, MW_APP_ID, FALSE);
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
