/* Each running copy of the program writes its drafts into a folder of its own, and holds a lock on
 * that. The system lets go of the lock however the program ends, so the drafts in a folder that is
 * not locked are the ones to offer.
 *
 * A map with a recipe is kept as the text of its design, so no map has to be made for its draft. */
#include "state/drafts.h"

#include "core/stored-file.h"
#include "formats/document/json.h"
#include "state/jobs.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define FOLDER "unsaved"
#define SUFFIX ".draft"
#define HEAD "Draft"
#define WORK "Work"

/* The delay counts from the first change and not the last, so continuous work is written too. */
enum { DELAY_MS = 500, RETRY_MS = 3000 };

MwWorkDraft *
mw_work_draft_new (MwWorkDraft fields)
{
  return g_atomic_rc_box_dup (sizeof fields, &fields);
}

static void
clear_draft (void *data)
{
  MwWorkDraft *draft = data;
  g_free (draft->name);
  g_free (draft->file);
  g_free (draft->stamp);
  g_free (draft->path);
  g_clear_pointer (&draft->design, mw_design_unref);
  g_clear_pointer (&draft->book, mw_book_free);
}

void
mw_work_draft_unref (MwWorkDraft *draft)
{
  g_atomic_rc_box_release_full (draft, clear_draft);
}

static bool
write_draft (const MwWorkDraft *draft, const char *path, GError **error)
{
  g_autofree char *folder = draft->file ? g_path_get_dirname (draft->file) : NULL;
  g_autofree char *uri = draft->file ? g_filename_to_uri (draft->file, NULL, NULL) : NULL;
  g_autofree char *text = draft->is_book ? mw_book_to_text (draft->book, folder, error)
                                         : mw_design_to_line (draft->design, error);
  if (!text)
    return false;
  g_autoptr (GKeyFile) file = mw_stored_new ();
  g_key_file_set_string (file, HEAD, "Name", draft->name);
  g_key_file_set_boolean (file, HEAD, "Book", draft->is_book);
  if (uri) {
    g_key_file_set_string (file, HEAD, "File", uri);
    g_key_file_set_boolean (file, HEAD, "Document", draft->is_document);
  }
  if (draft->stamp)
    g_key_file_set_string (file, HEAD, "Stamp", draft->stamp);
  g_key_file_set_string (file, WORK, "Text", text);
  g_autofree char *look = draft->look.thickness ? mw_look_to_string (&draft->look) : NULL;
  if (look)
    g_key_file_set_string (file, WORK, "Look", look);
  return mw_stored_write (file, path, error);
}

/* All but the work. Without a @file to read, the draft goes by its own name. */
static MwWorkDraft *
describe (const char *path, GKeyFile *file)
{
  GStatBuf status = { 0 };
  g_stat (path, &status);
  MwWorkDraft draft = { .path = g_strdup (path),
                        .time = status.st_mtime,
                        .is_book = g_str_has_suffix (path, ".book") };
  if (file) {
    g_autofree char *uri = g_key_file_get_string (file, HEAD, "File", NULL);
    draft.name = g_key_file_get_string (file, HEAD, "Name", NULL);
    draft.file = uri ? g_filename_from_uri (uri, NULL, NULL) : NULL;
    draft.stamp = g_key_file_get_string (file, HEAD, "Stamp", NULL);
    draft.is_book = g_key_file_get_boolean (file, HEAD, "Book", NULL);
    draft.is_document = draft.file && g_key_file_get_boolean (file, HEAD, "Document", NULL);
  }
  if (!draft.name)
    draft.name = g_filename_display_basename (path);
  return mw_work_draft_new (draft);
}

/* Release 2 left plain documents and books in the folder. Such a map goes by the name of its
 * copy, which Save does not write to. */
static MwWorkDraft *
load_plain (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (MwWorkDraft) draft = describe (path, NULL);
  g_autoptr (MwMap) map = NULL;
  if (draft->is_book)
    draft->book = mw_book_load (path, cancellable, error);
  else if ((map = mw_load_path (path, &(MwImport){ .cancellable = cancellable }, error)))
    draft->design = mw_design_of (map);
  draft->file = map ? g_strdup (path) : NULL;
  return draft->book || draft->design ? g_steal_pointer (&draft) : NULL;
}

MwWorkDraft *
mw_work_draft_load (const char *path, GCancellable *cancellable, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS)) {
    mw_fail (error, MW_ERROR_INPUT, _ ("That work was restored or discarded in another window."));
    return NULL;
  }
  if (!g_str_has_suffix (path, SUFFIX))
    return load_plain (path, cancellable, error);
  g_autoptr (GKeyFile) file = mw_stored_read (path, NULL, error);
  g_autoptr (MwWorkDraft) draft = describe (path, file);
  g_autofree char *text = file ? g_key_file_get_string (file, WORK, "Text", NULL) : NULL;
  g_autofree char *folder = draft->file ? g_path_get_dirname (draft->file) : NULL;
  if (text && draft->is_book)
    draft->book = mw_book_parse (text, folder, cancellable, error);
  else if (text)
    draft->design = mw_design_from_line (text, cancellable, error);
  else if (file)
    mw_stored_fail ("Text", error);
  g_autofree char *look = draft->design ? g_key_file_get_string (file, WORK, "Look", NULL) : NULL;
  if ((draft->book || draft->design)
      && (!look || mw_look_parse (look, NULL, &draft->look, NULL, error)))
    return g_steal_pointer (&draft);
  mw_load_name_error (path, error);
  return NULL;
}

bool
mw_work_draft_discard (const char *path, GError **error)
{
  if (g_unlink (path) != 0 && errno != ENOENT)
    return mw_fail (error, MW_ERROR_OUTPUT, _ ("The draft cannot be removed: %s."),
                    g_strerror (errno));
  g_autofree char *folder = g_path_get_dirname (path);
  g_rmdir (folder); /* which fails unless it is empty */
  return true;
}

static bool
is_locked (const char *folder)
{
  int file = open (folder, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return false;
  bool locked = flock (file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  close (file);
  return locked;
}

static int
compare_times (const void *a, const void *b)
{
  const MwWorkDraft *first = *(MwWorkDraft *const *) a, *second = *(MwWorkDraft *const *) b;
  return first->time == second->time  ? strcmp (first->path, second->path)
         : first->time < second->time ? -1
                                      : 1;
}

/* One that cannot be read is listed too, and restoring it says why. */
static void
find_in (const char *folder, GPtrArray *found, GPtrArray *folders)
{
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);
  for (const char *name; names && (name = g_dir_read_name (names));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    bool is_draft = g_str_has_suffix (name, SUFFIX);
    g_autoptr (GKeyFile) file = is_draft ? mw_stored_read (path, WORK, NULL) : NULL;
    if (is_draft || g_str_has_suffix (name, ".maze") || g_str_has_suffix (name, ".book"))
      g_ptr_array_add (found, describe (path, file));
    else if (folders && g_file_test (path, G_FILE_TEST_IS_DIR) && !is_locked (path))
      g_ptr_array_add (folders, g_steal_pointer (&path));
  }
}

GPtrArray *
mw_drafts_find (void)
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_work_draft_unref);
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *top = mw_stored_path (FOLDER);
  find_in (top, found, folders);
  for (guint i = 0; i < folders->len; i++)
    find_in (folders->pdata[i], found, NULL);
  g_ptr_array_sort (found, compare_times);
  return found;
}

struct _MwDrafts {
  GObject parent;
  GHashTable *kept;    /* key to MwWorkDraft */
  GPtrArray *restored; /* paths */
  bool behind;         /* those two have changed since the last job began */
  guint timer;
  MwJobs *lane;

  /* The worker's alone while a job runs. */
  GHashTable *written; /* key to the MwWorkDraft that is on the disk */
  char *folder;
  int lock; /* that folder, open; -1 while there is none */
};

G_DEFINE_FINAL_TYPE (MwDrafts, mw_drafts, G_TYPE_OBJECT)

typedef struct {
  MwDrafts *drafts;
  GHashTable *kept;
  GPtrArray *restored;
} Job;

static GHashTable *
new_table (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) mw_work_draft_unref);
}

static Job *
new_job (MwDrafts *self)
{
  Job job = { self, new_table (), g_ptr_array_new_with_free_func (g_free) };
  GHashTableIter each;
  g_hash_table_iter_init (&each, self->kept);
  for (void *key, *draft; g_hash_table_iter_next (&each, &key, &draft);)
    g_hash_table_insert (job.kept, key, g_atomic_rc_box_acquire (draft));
  for (guint i = 0; i < self->restored->len; i++)
    g_ptr_array_add (job.restored, g_strdup (self->restored->pdata[i]));
  self->behind = false;
  return g_memdup2 (&job, sizeof job);
}

static void
free_job (void *data)
{
  Job *job = data;
  g_hash_table_unref (job->kept);
  g_ptr_array_unref (job->restored);
  g_free (job);
}

static char *
path_of (const MwDrafts *self, const void *key)
{
  return g_strdup_printf ("%s/%06u" SUFFIX, self->folder, GPOINTER_TO_UINT (key));
}

/* If the folder cannot be made, writing into it says why. */
static void
lock_folder (MwDrafts *self)
{
  if (self->lock < 0 && g_mkdir_with_parents (self->folder, 0700) == 0
      && (self->lock = open (self->folder, O_RDONLY | O_CLOEXEC)) >= 0)
    flock (self->lock, LOCK_EX);
}

static void
unlock_folder (MwDrafts *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

/* Work can pass from one draft to another, so none is removed until all are written. */
static bool
run (void *data, G_GNUC_UNUSED GCancellable *cancellable, G_GNUC_UNUSED int *progress,
     GError **error)
{
  Job *job = data;
  MwDrafts *self = job->drafts;
  bool whole = true;
  GHashTableIter each;
  g_hash_table_iter_init (&each, job->kept);
  for (void *key, *draft; g_hash_table_iter_next (&each, &key, &draft);) {
    if (g_hash_table_lookup (self->written, key) == draft)
      continue;
    g_autofree char *path = path_of (self, key);
    lock_folder (self);
    if (write_draft (draft, path, whole ? error : NULL))
      g_hash_table_insert (self->written, key, g_atomic_rc_box_acquire (draft));
    else
      whole = false;
  }
  g_hash_table_iter_init (&each, self->written);
  for (void *key; whole && g_hash_table_iter_next (&each, &key, NULL);) {
    g_autofree char *path = path_of (self, key);
    if (!g_hash_table_contains (job->kept, key) && mw_work_draft_discard (path, NULL))
      g_hash_table_iter_remove (&each);
  }
  for (guint i = 0; whole && i < job->restored->len; i++)
    mw_work_draft_discard (job->restored->pdata[i], NULL);
  if (g_hash_table_size (self->written) == 0)
    unlock_folder (self);
  return whole;
}

static void
start_job (MwDrafts *self)
{
  if (self->behind && !self->timer && !mw_jobs_busy (self->lane))
    mw_jobs_submit (self->lane, new_job (self));
}

static void
on_timer (void *data)
{
  MW_DRAFTS (data)->timer = 0;
  start_job (data);
}

static void
fall_behind (MwDrafts *self, guint milliseconds)
{
  if (!self->behind)
    self->timer = g_timeout_add_once (milliseconds, on_timer, self);
  self->behind = true;
}

static void
finish (void *data, const GError *error, void *owner)
{
  MwDrafts *self = owner;
  if (error)
    fall_behind (self, RETRY_MS);
  else
    g_ptr_array_remove_range (self->restored, 0, ((Job *) data)->restored->len);
  start_job (self);
  g_signal_emit_by_name (self, "written", error);
}

static const MwJobClass job_class = { run, finish, free_job };

static bool
is_same (const MwWorkDraft *a, const MwWorkDraft *b)
{
  return a && b && a->design && a->design == b->design && mw_look_equal (&a->look, &b->look)
         && g_strcmp0 (a->file, b->file) == 0 && g_strcmp0 (a->stamp, b->stamp) == 0;
}

void
mw_drafts_keep (MwDrafts *self, guint key, MwWorkDraft *draft)
{
  const MwWorkDraft *last = g_hash_table_lookup (self->kept, GUINT_TO_POINTER (key));
  if (last == draft || is_same (last, draft)) {
    g_clear_pointer (&draft, mw_work_draft_unref);
    return;
  }
  if (draft)
    g_hash_table_insert (self->kept, GUINT_TO_POINTER (key), draft);
  else
    g_hash_table_remove (self->kept, GUINT_TO_POINTER (key));
  fall_behind (self, DELAY_MS);
}

void
mw_drafts_take_over (MwDrafts *self, const char *path)
{
  g_ptr_array_add (self->restored, g_strdup (path));
  fall_behind (self, DELAY_MS);
}

/* Freeing a lane is the way to wait for its job. */
bool
mw_drafts_flush (MwDrafts *self, GError **error)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  mw_jobs_free (self->lane);
  self->lane = mw_jobs_new (&job_class, self);
  Job *job = new_job (self);
  bool written = run (job, NULL, NULL, error);
  free_job (job);
  return written;
}

static void
mw_drafts_finalize (GObject *object)
{
  MwDrafts *self = MW_DRAFTS (object);
  g_clear_handle_id (&self->timer, g_source_remove);
  mw_jobs_free (self->lane);
  unlock_folder (self);
  g_hash_table_unref (self->kept);
  g_hash_table_unref (self->written);
  g_ptr_array_unref (self->restored);
  g_free (self->folder);
  G_OBJECT_CLASS (mw_drafts_parent_class)->finalize (object);
}

static void
mw_drafts_class_init (MwDraftsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = mw_drafts_finalize;
  g_signal_new ("written", MW_TYPE_DRAFTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
mw_drafts_init (MwDrafts *self)
{
  g_autofree char *top = mw_stored_path (FOLDER), *name = g_uuid_string_random ();
  self->folder = g_build_filename (top, name, NULL);
  self->lock = -1;
  self->kept = new_table ();
  self->written = new_table ();
  self->restored = g_ptr_array_new_with_free_func (g_free);
  self->lane = mw_jobs_new (&job_class, self);
}

MwDrafts *
mw_drafts_new (void)
{
  return g_object_new (MW_TYPE_DRAFTS, NULL);
}
