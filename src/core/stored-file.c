#include "core/stored-file.h"

#include "core/encoding.h"
#include "core/save.h"

enum { VERSION = 1 };

char *
mw_stored_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "mazewright", name, NULL);
}

GKeyFile *
mw_stored_new (void)
{
  GKeyFile *file = g_key_file_new ();
  g_key_file_set_integer (file, MW_STORED_HEADER, "Version", VERSION);
  return file;
}

bool
mw_stored_fail (const char *key, GError **error)
{
  return mw_fail (error, MW_ERROR_INPUT, _ ("It is damaged: “%s” is missing or wrong."), key);
}

bool
mw_stored_number (GKeyFile *file, const char *group, const char *key, gint64 least, gint64 most,
                  gint64 *number, GError **error)
{
  g_autofree char *text = g_key_file_get_value (file, group, key, NULL);
  return (text && g_ascii_string_to_signed (text, 10, least, most, number, NULL))
         || mw_stored_fail (key, error);
}

static guint
count_headings (const char *text, gsize length)
{
  guint count = 0;
  bool begun = false; /* the line has had something other than white space */
  for (gsize i = 0; i < length; i++) {
    count += !begun && text[i] == '[';
    begun = text[i] != '\n' && (begun || !g_ascii_isspace (text[i]));
  }
  return count;
}

/* GKeyFile merges two groups of one name and so loses the first, which the count of headings shows.
 */
static bool
parse (GKeyFile *file, const GString *read, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (read->str, read->len);
  g_autoptr (GBytes) decoded = mw_encoding_decode (bytes, error);
  if (!decoded)
    return false;
  gint64 version = 0;
  gsize length = g_bytes_get_size (decoded);
  const char *text = read->str + read->len - length;
  if (!g_key_file_load_from_data (file, text, length,
                                  G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    return mw_fail (error, MW_ERROR_INPUT, _ ("It is damaged: it is not a key file."));
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  if (g_strv_length (groups) != count_headings (text, length))
    return mw_fail (error, MW_ERROR_INPUT, _ ("It is damaged: two entries have the same heading."));
  return mw_stored_number (file, MW_STORED_HEADER, "Version", 1, G_MAXINT64, &version, error)
         && (version <= VERSION
             || mw_fail (error, MW_ERROR_INPUT, _ ("It comes from a newer Mazewright.")));
}

GKeyFile *
mw_stored_read (const char *path, const char *until, GError **error)
{
  g_autoptr (GIOChannel) channel = g_io_channel_new_file (path, "r", error);
  if (!channel)
    return NULL;
  g_io_channel_set_encoding (channel, NULL, NULL);
  g_autofree char *heading = until ? g_strdup_printf ("[%s]\n", until) : NULL;
  g_autoptr (GString) text = g_string_new (NULL), line = g_string_new (NULL);
  GIOStatus status;
  while ((status = g_io_channel_read_line_string (channel, line, NULL, error)) == G_IO_STATUS_NORMAL
         && g_strcmp0 (line->str, heading) != 0)
    g_string_append_len (text, line->str, (gssize) line->len);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  if (status == G_IO_STATUS_ERROR || !parse (file, text, error))
    return NULL;
  return g_steal_pointer (&file);
}

bool
mw_stored_write (GKeyFile *file, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  gsize length = 0;
  char *text = g_key_file_to_data (file, &length, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, length);
  g_auto (MwSave) save = { .path = path, .data = bytes, .stored = true };
  return (g_mkdir_with_parents (folder, 0700) == 0 || mw_fail_to_write (path, error))
         && mw_save_find (&save, error) && mw_save_write (&save, error)
         && mw_save_commit (&save, error);
}

char *
mw_stored_set_aside (const char *path, const GError *cause)
{
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *aside = g_strdup_printf ("%s.unreadable-%08x", path, g_random_int ());
  if (!g_error_matches (cause, MW_ERROR, MW_ERROR_INPUT) || g_file_test (aside, G_FILE_TEST_EXISTS)
      || g_rename (path, aside) != 0)
    return g_strdup_printf (_ ("Cannot use %s. %s"), shown, cause->message);
  g_autofree char *name = g_filename_display_basename (aside);
  return g_strdup_printf (_ ("Cannot use %s. %s It is kept as %s."), shown, cause->message, name);
}
