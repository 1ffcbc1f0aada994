/* Writing a file whole or not at all. g_file_replace() will not do: it writes a new file under its
 * final name, and overwrites in place a file that has links or a folder it cannot write to. */
#define _GNU_SOURCE /* for O_TMPFILE */

#include "core/save.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { MOST_LINKS = 40, BUFFER_SIZE = 1 << 15 };

bool
mw_fail_to_write (const char *path, GError **error)
{
  const char *reason = g_strerror (errno);
  if (!path)
    return mw_fail (error, MW_ERROR_OUTPUT, _ ("Cannot write to standard output: %s."), reason);
  g_autofree char *shown = g_filename_display_name (path);
  return mw_fail (error, MW_ERROR_OUTPUT, _ ("Cannot write “%s”: %s."), shown, reason);
}

void
mw_save_clear (MwSave *save)
{
  if (save->temporary)
    g_unlink (save->temporary);
  if (save->unnamed)
    close (save->holder);
  g_free (save->unnamed);
  g_free (save->temporary);
  g_free (save->target);
}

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

static bool
write_bytes (const MwSave *save, FILE *file, GError **error)
{
  size_t size;
  const void *data = g_bytes_get_data (save->data, &size);
  return size == 0 || fwrite (data, size, 1, file) == 1 || mw_fail_to_write (save->path, error);
}

/* Closes @descriptor in any case. With @sync, the data is on the disk when it returns. */
static bool
write_and_close (const MwSave *save, int descriptor, bool sync, GError **error)
{
  FILE *file = fdopen (descriptor, "wb");
  if (!file) {
    mw_fail_to_write (save->path, error);
    close (descriptor);
    return false;
  }
  char buffer[BUFFER_SIZE];
  (void) setvbuf (file, buffer, _IOFBF, BUFFER_SIZE);
  bool written = (save->write ? save->write : write_bytes) (save, file, error);
  /* EINVAL is a file system that has no way to sync. */
  if (written && (fflush (file) != 0 || (sync && fsync (descriptor) != 0 && errno != EINVAL)))
    written = mw_fail_to_write (save->path, error);
  if (fclose (file) != 0 && written)
    written = mw_fail_to_write (save->path, error);
  return written;
}

static bool
write_directly (const MwSave *save, GError **error)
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

bool
mw_save_find (MwSave *save, GError **error)
{
  save->exists = g_stat (save->path, &save->old) == 0;
  if (!save->exists && errno != ENOENT)
    return mw_fail_to_write (save->path, error);
  save->target = follow_links (save->path);
  save->direct =
    save->exists && (!S_ISREG (save->old.st_mode) || names_a_descriptor (save->target));
  return true;
}

/* A file with no name vanishes with the process, however that ends. Returns a descriptor, or -1
 * where the system or the file system has no such files. */
static int
open_unnamed (G_GNUC_UNUSED MwSave *save, G_GNUC_UNUSED const char *folder, G_GNUC_UNUSED int mode)
{
#ifdef O_TMPFILE
  save->holder = g_open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
  if (save->holder < 0)
    return -1;
  g_autofree char *path = g_strdup_printf ("/proc/self/fd/%d", save->holder);
  int descriptor = g_access (path, F_OK) == 0 ? fcntl (save->holder, F_DUPFD_CLOEXEC, 0) : -1;
  if (descriptor < 0)
    close (save->holder);
  else
    save->unnamed = g_steal_pointer (&path);
  return descriptor;
#else
  return -1;
#endif
}

static int
open_named (MwSave *save, const char *folder, int mode)
{
  g_autofree char *temporary = g_build_filename (folder, ".mazewright-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, mode);
  if (descriptor >= 0)
    save->temporary = g_steal_pointer (&temporary);
  return descriptor;
}

bool
mw_save_write (MwSave *save, GError **error)
{
  if (save->direct)
    return write_directly (save, error);
  /* A rename would replace a write-protected file without asking. */
  if (save->exists && g_access (save->target, W_OK) != 0)
    return mw_fail_to_write (save->path, error);

  g_autofree char *folder = g_path_get_dirname (save->target);
  bool careful = save->exists || save->stored;
  int mode = careful ? 0600 : 0666, descriptor = open_unnamed (save, folder, mode);
  if (descriptor < 0)
    descriptor = open_named (save, folder, mode);
  if (descriptor < 0)
    return mw_fail_to_write (save->path, error);
  if (save->exists)
    inherit_access (descriptor, &save->old);

  /* Syncing is slow, and matters only when a power cut could cost an older file. */
  return write_and_close (save, descriptor, careful, error);
}

/* A link cannot replace a file, so the finished file has a temporary name for a moment. */
static bool
give_name (MwSave *save, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (save->target), *unique = g_uuid_string_random ();
  g_autofree char *temporary = g_strconcat (folder, "/.mazewright-", unique, NULL);
  if (linkat (AT_FDCWD, save->unnamed, AT_FDCWD, temporary, AT_SYMLINK_FOLLOW) != 0)
    return mw_fail_to_write (save->path, error);
  save->temporary = g_steal_pointer (&temporary);
  return true;
}

bool
mw_save_commit (MwSave *save, GError **error)
{
  if (save->direct)
    return true;
  if (save->unnamed && !give_name (save, error))
    return false;
  if (g_rename (save->temporary, save->target) != 0)
    return mw_fail_to_write (save->path, error);
  g_clear_pointer (&save->temporary, g_free);
  return true;
}

bool
mw_bytes_save (GBytes *bytes, const char *path, GError **error)
{
  g_auto (MwSave) save = { .path = path, .data = bytes };
  return mw_save_find (&save, error) && mw_save_write (&save, error)
         && mw_save_commit (&save, error);
}
