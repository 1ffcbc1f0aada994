#include "state/opener.h"

#include "formats/load.h"
#include "state/jobs.h"

struct MwOpener {
  MwJobs *jobs;
  MwDocument *document;
  MwOpened opened;
  void *data;
};

typedef struct {
  char *path;
  GBytes *text;
  bool invert;
  MwMap *map;
} Job;

static bool
run (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Job *job = data;
  MwImport import = { .invert = job->invert, .cancellable = cancellable };
  job->map = job->path ? mw_load_path (job->path, &import, error)
                       : mw_load_bytes (job->text, &import, error);
  return job->map != NULL;
}

static void
finish (void *data, const GError *error, void *owner)
{
  Job *job = data;
  MwOpener *opener = owner;
  MwRecipe recipe;
  if (!error && job->map->recipe && mw_recipe_parse (job->map->recipe, &recipe, NULL, NULL))
    mw_document_set_recipe (opener->document, &recipe);
  else if (!error)
    mw_document_import (opener->document, job->map, job->path, job->invert);
  opener->opened (opener->data, job->path, error);
}

static void
free_job (void *data)
{
  Job *job = data;
  g_free (job->path);
  g_clear_pointer (&job->text, g_bytes_unref);
  g_clear_pointer (&job->map, mw_map_unref);
  g_free (job);
}

MwOpener *
mw_opener_new (MwDocument *document, MwOpened opened, void *data)
{
  static const MwJobClass class = { run, finish, free_job };
  MwOpener *opener = g_new (MwOpener, 1);
  *opener = (MwOpener){ mw_jobs_new (&class, opener), document, opened, data };
  return opener;
}

void
mw_opener_free (MwOpener *opener)
{
  mw_jobs_free (opener->jobs);
  g_free (opener);
}

void
mw_opener_open (MwOpener *opener, const char *path, bool invert)
{
  Job job = { .path = g_canonicalize_filename (path, NULL), .invert = invert };
  mw_jobs_submit (opener->jobs, g_memdup2 (&job, sizeof job));
}

void
mw_opener_paste (MwOpener *opener, const char *text)
{
  Job job = { .text = g_bytes_new (text, strlen (text)) };
  mw_jobs_submit (opener->jobs, g_memdup2 (&job, sizeof job));
}
