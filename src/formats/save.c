/* Writing a file whole or not at all. g_file_replace() will not do: it writes a new file under its
 * final name, and overwrites in place a file that has links or a folder it cannot write to. */
#include "formats/format.h"
#include "formats/stdio-stream.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { MOST_LINKS = 40, BUFFER_SIZE = 1 << 15 };

typedef struct {
  const MwFormat *format;
  MwMap *map;
  const MwExport *export;
  const char *path; /* as the user gave it */
} Save;

/* Such a name, where /dev/stdout leads too, stands for a file that is already open. Renaming over
 * that file would cut off whoever opened it. */
static bool
names_a_descriptor (const char *path)
{
  return g_str_has_prefix (path, "/proc/") || g_str_has_prefix (path, "/dev/fd/");
}

/* Where @path leads, whether or not a file is there yet. The caller frees it. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);
  for (int i = 0; i < MOST_LINKS && !names_a_descriptor (target); i++) {
    g_autofree char *link = g_file_read_link (target, NULL);
    if (!link)
      break;
    g_autofree char *folder = g_path_get_dirname (target);
    g_free (target);
    target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  }
  return target;
}

/* Closes @descriptor in any case. With @sync, the data is on the disk when it returns. */
static bool
write_and_close (const Save *save, int descriptor, bool sync, GError **error)
{
  FILE *file = fdopen (descriptor, "wb");
  if (!file) {
    mw_fail_to_write (save->path, error);
    close (descriptor);
    return false;
  }
  char buffer[BUFFER_SIZE];
  (void) setvbuf (file, buffer, _IOFBF, BUFFER_SIZE);
  g_autoptr (GOutputStream) stream = mw_stdio_stream_new (file, save->path);
  bool written = save->format->write (save->map, save->export, stream, error);
  /* EINVAL is a file system that has no way to sync. */
  if (written && (fflush (file) != 0 || (sync && fsync (descriptor) != 0 && errno != EINVAL)))
    written = mw_fail_to_write (save->path, error);
  if (fclose (file) != 0 && written)
    written = mw_fail_to_write (save->path, error);
  return written;
}

static bool
write_directly (const Save *save, GError **error)
{
  int descriptor = g_open (save->path, O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC, 0);
  return descriptor < 0 ? mw_fail_to_write (save->path, error)
                        : write_and_close (save, descriptor, false, error);
}

/* As far as we are allowed: only root can give a file away, and FAT has no permissions. */
static void
inherit_access (int descriptor, const GStatBuf *old)
{
  G_GNUC_UNUSED bool owned = fchown (descriptor, old->st_uid, old->st_gid) == 0
                             || fchown (descriptor, (uid_t) -1, old->st_gid) == 0;
  (void) fchmod (descriptor, old->st_mode & 0777);
}

/* @old describes the file at @target, and is NULL if there is none. */
static bool
write_and_rename (const Save *save, const char *target, const GStatBuf *old, GError **error)
{
  /* A rename would replace a write-protected file without asking. */
  if (old && g_access (target, W_OK) != 0)
    return mw_fail_to_write (save->path, error);

  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (folder, ".mazewright-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
  if (descriptor < 0)
    return mw_fail_to_write (save->path, error);
  if (old)
    inherit_access (descriptor, old);

  /* Syncing is slow, and matters only when a power cut could cost an older file. */
  bool saved = write_and_close (save, descriptor, old != NULL, error)
               && (g_rename (temporary, target) == 0 || mw_fail_to_write (save->path, error));
  if (!saved)
    g_unlink (temporary);
  return saved;
}

bool
mw_format_save (const MwFormat *format, MwMap *map, const MwExport *export, const char *path,
                GError **error)
{
  const Save save = { format, map, export, path };
  GStatBuf old;
  bool exists = g_stat (path, &old) == 0;
  if (!exists && errno != ENOENT)
    return mw_fail_to_write (path, error);

  g_autofree char *target = follow_links (path);
  if (exists && (!S_ISREG (old.st_mode) || names_a_descriptor (target)))
    return write_directly (&save, error);
  return write_and_rename (&save, target, exists ? &old : NULL, error);
}
