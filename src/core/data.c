#include "core/data.h"

#include <gio/gio.h>

GResource *mw_data_get_resource (void);
void mw_data_register_resource (void);

const char *
mw_data_text (const char *name)
{
  static gsize registered;
  if (g_once_init_enter (&registered)) {
    mw_data_register_resource ();
    g_once_init_leave (&registered, 1);
  }
  g_autofree char *path = g_strconcat ("/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (mw_data_get_resource (), path, 0, NULL);
  g_assert (bytes);
  /* Uncompressed resources point into the program's image and end in a NUL. */
  return g_bytes_get_data (bytes, NULL);
}

GKeyFile *
mw_data_key_file (const char *name)
{
  GKeyFile *file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_key_file_load_from_data (file, mw_data_text (name), -1, G_KEY_FILE_NONE, &error);
  g_assert_no_error (error);
  return file;
}
