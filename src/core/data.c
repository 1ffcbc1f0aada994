#include "core/data.h"

#include <gio/gio.h>

GResource *mw_data_get_resource (void);
void mw_data_register_resource (void);

const char *
mw_data_text (const char *name)
{
  /* Fetched once, too: while one thread makes the first call, GLib gives any other NULL. */
  static GResource *resource;
  if (g_once_init_enter (&resource)) {
    mw_data_register_resource ();
    g_once_init_leave (&resource, mw_data_get_resource ());
  }
  g_autofree char *path = g_strconcat ("/org/mazewright/data/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (resource, path, 0, NULL);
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
