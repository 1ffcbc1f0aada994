#include "state/document/files.h"

#include "formats/document/json.h"
#include "formats/io/load.h"
#include "formats/picture/photo.h"
#include "generate/generate.h"
#include "state/jobs.h"

#include <glib/gstdio.h>
#include <stdint.h>

struct MwFiles {
  MwDocument *document;
  MwDrafts *drafts;
  GArray *kept; /* Kept */
  const MwFilesListener *listener;
  void *owner;
  MwJobs *opening, *restoring, *saving;
  GQueue saves; /* Saving: those that wait, since a lane would keep only the newest */
};

char *
mw_file_stamp (const char *path)
{
  GStatBuf status;
  if (g_stat (path, &status) != 0)
    return NULL;
  return g_strdup_printf ("%ju %jd %jd.%ld", (uintmax_t) status.st_ino, (intmax_t) status.st_size,
                          (intmax_t) status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

bool
mw_file_check_stamp (const char *path, const char *stamp, GError **error)
{
  g_autofree char *found = mw_file_stamp (path);
  if (!found || g_strcmp0 (found, stamp) == 0)
    return true;
  g_autofree char *name = g_filename_display_basename (path);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
               _ ("“%s” has changed on the disk since it was opened."), name);
  return false;
}

/* A step that has a draft. */
typedef struct {
  MwStep step; /* first, so that mw_step_clear() serves */
  guint key;
} Kept;

static MwWorkDraft *
new_draft (const MwStep *step, bool undone)
{
  const MwOrigin *origin = step->origin;
  g_autofree char *name = origin ? mw_step_name (step) : mw_step_stem (step);
  return mw_work_draft_new (
    (MwWorkDraft){ .name = g_strdup_printf (undone ? _ ("%s, before Undo") : "%s", name),
                   .file = g_strdup (origin ? origin->path : NULL),
                   .stamp = g_strdup (origin ? origin->stamp : NULL),
                   .is_document = origin && origin->is_document,
                   .design = mw_design_ref (step->design),
                   .look = step->look });
}

/* Whether @step has dropped out of the history with its whole lineage, and so with its work. */
static bool
has_dropped_out (const MwHistory *history, const MwStep *step)
{
  for (guint i = 0; i < history->steps->len; i++)
    if (g_array_index (history->steps, MwStep, i).lineage == step->lineage)
      return false;
  return step->origin || !mw_same_hand_work (step->design, mw_history_current (history)->design);
}

/* Brings the drafts in line with the history. One whose step has dropped out of that was neither
 * saved nor discarded, so it stays for the next start. */
static void
keep_drafts (MwFiles *files)
{
  const MwHistory *history = mw_document_history (files->document);
  const MwStep *current = mw_history_current (history);
  g_autoptr (GPtrArray) steps = mw_history_list_unsaved (history);
  g_autoptr (GHashTable) keys = g_hash_table_new (NULL, NULL);
  guint before = files->kept->len;
  for (guint i = 0; i < steps->len; i++) {
    const MwStep *step = steps->pdata[i];
    bool undone = step > current && step->lineage == current->lineage;
    Kept kept = { mw_step_copy (step), mw_work_draft_key (step->lineage, undone) };
    g_array_append_val (files->kept, kept);
    g_hash_table_add (keys, GUINT_TO_POINTER (kept.key));
    mw_drafts_keep (files->drafts, kept.key, new_draft (step, undone));
  }
  for (guint i = 0; i < before; i++) {
    const Kept *old = &g_array_index (files->kept, Kept, i);
    if (!g_hash_table_contains (keys, GUINT_TO_POINTER (old->key))
        && !has_dropped_out (history, &old->step))
      mw_drafts_keep (files->drafts, old->key, NULL);
  }
  g_array_remove_range (files->kept, 0, before);
}

void
mw_files_give_up (MwFiles *files)
{
  for (guint i = 0; i < files->kept->len; i++) {
    const Kept *kept = &g_array_index (files->kept, Kept, i);
    if (kept->step.lineage <= mw_document_current (files->document)->lineage)
      mw_drafts_keep (files->drafts, kept->key, NULL);
  }
}

typedef struct {
  char *path;
  MwWorkDraft *draft;
  MwMap *map; /* NULL if it cannot be made, which must not keep the design from its user */
} Restoring;

static bool
run_restoring (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Restoring *job = data;
  if (!(job->draft = mw_work_draft_load (job->path, cancellable, error)))
    return false;
  job->map = mw_design_make (job->draft->design, &(MwObserver){ .cancellable = cancellable }, NULL);
  return true;
}

/* It has no content, so its steps count as changed until they are saved. */
static MwOrigin *
origin_of (const MwWorkDraft *draft)
{
  if (!draft->file && !draft->design->imported)
    return NULL;
  MwOrigin *origin = mw_origin_new (draft->file);
  origin->is_document = draft->is_document;
  origin->stamp = g_strdup (draft->stamp);
  return origin;
}

static void
finish_restoring (void *data, const GError *error, void *owner)
{
  const Restoring *job = data;
  MwFiles *files = owner;
  if (!error) {
    MwHistory *history = mw_document_history (files->document);
    g_autoptr (MwOrigin) origin = origin_of (job->draft);
    MwLook look = *mw_document_look (files->document);
    if (job->draft->look.thickness)
      mw_look_take (&look, &job->draft->look);
    g_clear_pointer (&history->given, mw_design_unref);
    if (job->map) {
      mw_document_open (files->document, job->map, origin, &look);
    } else {
      mw_document_replace (files->document, job->draft->design);
      mw_document_set_look (files->document, &look);
      mw_history_set_origin (history, mw_history_current (history)->lineage, origin);
    }
    keep_drafts (files);
    mw_drafts_take_over (files->drafts, job->path);
  }
  files->listener->opened (files->owner, NULL, error);
}

static void
free_restoring (void *data)
{
  Restoring *job = data;
  g_free (job->path);
  g_clear_pointer (&job->draft, mw_work_draft_unref);
  g_clear_pointer (&job->map, mw_map_unref);
  g_free (job);
}

void
mw_files_restore (MwFiles *files, const char *draft_path)
{
  mw_jobs_submit (files->restoring,
                  g_memdup2 (&(Restoring){ .path = g_strdup (draft_path) }, sizeof (Restoring)));
}

typedef struct {
  MwOrigin *origin; /* nothing else has it until the job has finished */
  GBytes *bytes;
  char *stamp;
  MwMap *map;
  MwLook look; /* all 0 if the file keeps none */
  enum { AS_MAP, AS_EITHER, AS_PHOTO } wanted;
  MwPhoto *photo;
} Opening;

/* The stamp is taken first, so that a change during the reading counts as a change. */
static bool
run_opening (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Opening *job = data;
  const char *path = job->origin->path;
  if (path) {
    job->stamp = mw_file_stamp (path);
    job->bytes = mw_load_file_bytes (path, cancellable, error);
  }
  MwPictureHints hints = job->origin->hints;
  MwImport import = { .invert = hints.invert,
                      .columns = hints.columns,
                      .rows = hints.rows,
                      .placement = &(MwGridPlacement){ 0 },
                      .underlay = &job->origin->underlay,
                      .look = &job->look,
                      .cancellable = cancellable };
  job->map =
    job->bytes && job->wanted != AS_PHOTO ? mw_load_bytes (job->bytes, &import, error) : NULL;
  if (job->bytes
      && (job->wanted == AS_PHOTO
          || (job->wanted == AS_EITHER && g_error_matches (*error, MW_ERROR, MW_ERROR_NO_GRID)))) {
    g_clear_error (error);
    if ((job->photo = mw_photo_from_bytes (job->bytes, cancellable, error)))
      return true;
  }
  job->origin->is_document = job->map && path && mw_json_is_document (job->bytes);
  if (!job->map && path)
    mw_load_name_error (path, error);
  else if (!job->map)
    g_prefix_error (error, "%s ", _ ("The clipboard holds no recipe and no map."));
  return job->map != NULL;
}

static void
finish_opening (void *data, const GError *error, void *owner)
{
  Opening *job = data;
  MwFiles *files = owner;
  if (job->photo) {
    mw_document_take_photo (files->document, job->photo);
  } else if (!error) {
    g_autoptr (MwDesign) design = mw_design_of (job->map);
    const MwLook *look = job->look.thickness ? &job->look : mw_document_look (files->document);
    mw_origin_record (job->origin, job->stamp, design, look);
    mw_document_open (files->document, job->map,
                      job->origin->path || design->imported ? job->origin : NULL, look);
  }
  files->listener->opened (files->owner, job->photo ? NULL : job->origin->path, error);
}

static void
free_opening (void *data)
{
  Opening *job = data;
  mw_origin_unref (job->origin);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  g_clear_pointer (&job->photo, mw_photo_unref);
  g_free (job->stamp);
  g_clear_pointer (&job->map, mw_map_unref);
  g_free (job);
}

void
mw_files_open (MwFiles *files, const char *path, const MwPictureHints *hints)
{
  Opening job = { .origin = mw_origin_new (path) };
  if (hints)
    job.origin->hints = *hints;
  mw_jobs_submit (files->opening, g_memdup2 (&job, sizeof job));
}

void
mw_files_open_photo (MwFiles *files, const char *path, bool unless_map)
{
  Opening job = { .origin = mw_origin_new (path), .wanted = unless_map ? AS_EITHER : AS_PHOTO };
  mw_jobs_submit (files->opening, g_memdup2 (&job, sizeof job));
}

void
mw_files_paste (MwFiles *files, const char *text)
{
  g_autofree char *line = g_strstrip (g_strdup (text));
  if (strchr (line, '\n') || strchr ("[{", *line)) {
    Opening job = { .origin = mw_origin_new (NULL), .bytes = g_bytes_new (text, strlen (text)) };
    mw_jobs_submit (files->opening, g_memdup2 (&job, sizeof job));
    return;
  }
  g_autoptr (GError) error = NULL;
  bool has_seed;
  g_autoptr (MwDesign) design = mw_design_parse (line, &has_seed, &error);
  if (design && mw_recipe_check (&design->recipe, &error)) {
    g_autoptr (MwDesign) seeded = mw_design_with_seed (
      design, has_seed ? design->recipe.seed : mw_document_recipe (files->document)->seed);
    mw_document_replace (files->document, seeded);
  }
  g_prefix_error (&error, "%s ", _ ("The clipboard holds no usable recipe."));
  files->listener->opened (files->owner, NULL, error);
}

typedef struct {
  MwStep step;    /* as it was when the save was asked for */
  MwMap *map;     /* the step's, once it is known */
  MwOrigin *file; /* only its path is read on the worker */
  const MwFormat *format;
  MwExport export;
  bool checked; /* the file must have the stamp, or be gone */
  char *stamp;  /* and afterwards the new one */
} Saving;

static bool
run_saving (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Saving *job = data;
  const char *path = job->file->path;
  job->export.cancellable = cancellable;
  if (!job->map)
    job->map =
      mw_design_make (job->step.design, &(MwObserver){ .cancellable = cancellable }, error);
  if (!job->map)
    return false;
  if (job->checked && !mw_file_check_stamp (path, job->stamp, error))
    return false;
  if (!mw_format_save (job->format, job->map, &job->export, path, error))
    return false;
  g_free (job->stamp);
  job->stamp = mw_file_stamp (path);
  return true;
}

/* The stamp to expect is known only when the saves before this one have ended. */
static void
start_next_save (MwFiles *files)
{
  Saving *job = mw_jobs_busy (files->saving) ? NULL : g_queue_pop_head (&files->saves);
  if (!job)
    return;
  job->stamp = g_strdup (job->file->stamp);
  mw_jobs_submit (files->saving, job);
}

static void
finish_saving (void *data, const GError *error, void *owner)
{
  Saving *job = data;
  MwFiles *files = owner;
  MwHistory *history = mw_document_history (files->document);
  if (error) {
    mw_history_replace_origin (history, job->file, job->step.origin);
  } else {
    mw_origin_record (job->file, job->stamp, job->step.design, &job->step.look);
    mw_history_forget_others (history, job->file);
  }
  keep_drafts (files);
  start_next_save (files);
  files->listener->saved (files->owner, job->file->path, job->step.lineage, error);
}

static void
free_saving (void *data)
{
  Saving *job = data;
  mw_step_clear (&job->step);
  g_clear_pointer (&job->map, mw_map_unref);
  mw_origin_unref (job->file);
  g_free (job->stamp);
  g_free (job);
}

/* What is saved is the step, and not the map on screen, which may still be the one before. */
static void
queue_save (MwFiles *files, const MwStep *step, MwOrigin *file, const MwFormat *format,
            bool checked)
{
  MwScene *scene = mw_document_scene (files->document);
  Saving job = { .step = mw_step_copy (step),
                 .file = mw_origin_ref (file),
                 .format = format,
                 .export = mw_export_default (),
                 .checked = checked };
  if (scene && mw_design_equal (step->design, mw_document_shown_design (files->document))) {
    job.map = mw_map_ref (scene->map);
    job.export = mw_export_like (format, scene);
  }
  if (format == &mw_json_format)
    mw_export_take_look (format, NULL, &step->look, &job.export);
  g_queue_push_tail (&files->saves, g_memdup2 (&job, sizeof job));
  start_next_save (files);
}

bool
mw_files_save (MwFiles *files, guint lineage, bool insist)
{
  const MwStep *step = mw_history_latest (mw_document_history (files->document), lineage);
  if (!step || !step->origin || !step->origin->is_document)
    return false;
  queue_save (files, step, step->origin, &mw_json_format, !insist);
  return true;
}

void
mw_files_save_as (MwFiles *files, guint lineage, const char *path)
{
  MwHistory *history = mw_document_history (files->document);
  const MwStep *step = mw_history_latest (history, lineage);
  const MwFormat *format = mw_format_for_path (path, NULL);
  g_autoptr (MwOrigin) file = mw_origin_new (path);
  if (!step || g_str_has_suffix (path, ".book")) {
    g_autoptr (GError) error = NULL;
    mw_fail (&error, MW_ERROR_OUTPUT, "%s",
             step ? _ ("A name that ends in .book is for a book. End the map’s name in .maze.")
                  : _ ("The map to save is no longer open."));
    files->listener->saved (files->owner, file->path, lineage, error);
    return;
  }
  file->is_document = !format || format == &mw_json_format;
  queue_save (files, step, file, format ? format : &mw_json_format, false);
  if (file->is_document)
    mw_history_set_origin (history, lineage, file);
}

MwFiles *
mw_files_new (MwDocument *document, MwDrafts *drafts, const MwFilesListener *listener, void *owner)
{
  static const MwJobClass opening = { run_opening, finish_opening, free_opening };
  static const MwJobClass restoring = { run_restoring, finish_restoring, free_restoring };
  static const MwJobClass saving = { run_saving, finish_saving, free_saving };
  MwFiles *files = g_new (MwFiles, 1);
  *files = (MwFiles){ .document = document,
                      .drafts = drafts,
                      .kept = g_array_new (FALSE, FALSE, sizeof (Kept)),
                      .listener = listener,
                      .owner = owner,
                      .opening = mw_jobs_new (&opening, files),
                      .restoring = mw_jobs_new (&restoring, files),
                      .saving = mw_jobs_new (&saving, files) };
  g_array_set_clear_func (files->kept, (GDestroyNotify) mw_step_clear);
  g_signal_connect_swapped (document, "recipe-changed", G_CALLBACK (keep_drafts), files);
  g_signal_connect_swapped (document, "look-changed", G_CALLBACK (keep_drafts), files);
  return files;
}

void
mw_files_free (MwFiles *files)
{
  g_signal_handlers_disconnect_by_data (files->document, files);
  g_array_unref (files->kept);
  mw_jobs_free (files->opening);
  mw_jobs_free (files->restoring);
  mw_jobs_free (files->saving);
  g_queue_clear_full (&files->saves, free_saving);
  g_free (files);
}

bool
mw_files_opening (const MwFiles *files)
{
  return mw_jobs_busy (files->opening) || mw_jobs_busy (files->restoring);
}

bool
mw_files_saving (const MwFiles *files)
{
  return mw_jobs_busy (files->saving);
}
