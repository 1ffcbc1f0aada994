#include "app/study/seed-grid/thumbnails.h"

#include "generate/generate.h"
#include "state/jobs.h"
#include "tune/threads.h"

enum { SIDE = 340, MOST_SPARE = 100 };

typedef struct {
  MwRecipe recipe;
  MwLook look;
  int row;
  GdkTexture *texture;
} Job;

struct MwSeedThumbnails {
  GtkWidget *owner;
  MwJobs *jobs;
  MwRecipe first; /* of row 0 */
  MwLook look;
  GArray *wanted;    /* rows */
  GHashTable *known; /* a texture by its row; NULL for a map that could not be made */
  int making;
};

static bool
paint (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Job *job = data;
  if (mw_recipe_is_heavy (&job->recipe))
    mw_threads_give_way ();
  g_autoptr (MwMap) map =
    mw_generate (&job->recipe, &(MwObserver){ .cancellable = cancellable }, error);
  g_autoptr (MwScene) scene = map ? mw_scene_new (map, &job->look, cancellable, error) : NULL;
  if (!scene || !mw_scene_reduce (scene, cancellable, error))
    return false;
  job->texture = mw_scene_texture (scene, SIDE);
  return true;
}

static void
make_next (MwSeedThumbnails *thumbnails)
{
  for (guint i = 0; i < thumbnails->wanted->len && !mw_jobs_busy (thumbnails->jobs); i++) {
    int row = g_array_index (thumbnails->wanted, int, i);
    if (g_hash_table_contains (thumbnails->known, &row))
      continue;
    Job *job = g_new (Job, 1);
    *job = (Job){ thumbnails->first, thumbnails->look, row, NULL };
    job->recipe.seed += row;
    thumbnails->making = row;
    mw_jobs_submit (thumbnails->jobs, job);
  }
}

static void
finish (void *data, G_GNUC_UNUSED const GError *error, void *owner)
{
  MwSeedThumbnails *thumbnails = owner;
  Job *job = data;
  g_hash_table_insert (thumbnails->known, g_memdup2 (&job->row, sizeof job->row),
                       g_steal_pointer (&job->texture));
  make_next (thumbnails);
  gtk_widget_queue_draw (thumbnails->owner);
}

static void
free_texture (void *texture)
{
  if (texture)
    g_object_unref (texture);
}

static void
free_job (void *job)
{
  free_texture (((Job *) job)->texture);
  g_free (job);
}

static gboolean
is_out_of_view (void *row, G_GNUC_UNUSED void *texture, void *data)
{
  const GArray *wanted = data;
  for (guint i = 0; i < wanted->len; i++)
    if (g_array_index (wanted, int, i) == *(int *) row)
      return FALSE;
  return TRUE;
}

MwSeedThumbnails *
mw_seed_thumbnails_new (GtkWidget *owner)
{
  static const MwJobClass class = { paint, finish, free_job };
  MwSeedThumbnails *thumbnails = g_new0 (MwSeedThumbnails, 1);
  thumbnails->owner = owner;
  thumbnails->jobs = mw_jobs_new (&class, thumbnails);
  thumbnails->wanted = g_array_new (FALSE, FALSE, sizeof (int));
  thumbnails->known = g_hash_table_new_full (g_int_hash, g_int_equal, g_free, free_texture);
  return thumbnails;
}

void
mw_seed_thumbnails_free (MwSeedThumbnails *thumbnails)
{
  mw_jobs_free (thumbnails->jobs);
  g_array_unref (thumbnails->wanted);
  g_hash_table_unref (thumbnails->known);
  g_free (thumbnails);
}

void
mw_seed_thumbnails_want (MwSeedThumbnails *thumbnails, const MwSample *sample, const MwLook *look,
                         const int *rows, int count)
{
  if (!mw_recipe_equal (&sample->design->recipe, &thumbnails->first)
      || memcmp (look, &thumbnails->look, sizeof *look) != 0) {
    mw_jobs_cancel (thumbnails->jobs);
    g_hash_table_remove_all (thumbnails->known);
    thumbnails->first = sample->design->recipe;
    thumbnails->look = *look;
  }
  g_array_append_vals (g_array_set_size (thumbnails->wanted, 0), rows, count);
  if (is_out_of_view (&thumbnails->making, NULL, thumbnails->wanted))
    mw_jobs_cancel (thumbnails->jobs);
  if (g_hash_table_size (thumbnails->known) > (guint) count + MOST_SPARE)
    g_hash_table_foreach_remove (thumbnails->known, is_out_of_view, thumbnails->wanted);
  make_next (thumbnails);
}

void
mw_seed_thumbnails_pause (MwSeedThumbnails *thumbnails)
{
  mw_jobs_cancel (thumbnails->jobs);
}

GdkTexture *
mw_seed_thumbnails_get (MwSeedThumbnails *thumbnails, int row)
{
  return g_hash_table_lookup (thumbnails->known, &row);
}
