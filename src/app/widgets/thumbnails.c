#include "app/widgets/thumbnails.h"

#include "app/widgets/widgets.h"
#include "generate/generate.h"
#include "render/painter.h"
#include "state/jobs.h"
#include "state/study/study.h"
#include "tune/threads.h"

#include <math.h>

enum { MOST_SPARE = 100 }; /* pictures kept beyond those in view */

/* A job while it is being made. */
typedef struct {
  MwDesign *design;
  MwLook look;
  int width, height;
  GdkTexture *texture;
} Thumbnail;

struct MwThumbnails {
  void (*show) (GtkWidget *owner);
  GtkWidget *owner;
  MwJobs *jobs;
  Thumbnail latest;  /* the look and size of all; its design is the running job's */
  GPtrArray *wanted; /* MwDesign */
  GPtrArray *known;  /* Thumbnail */
};

GdkTexture *
mw_scene_texture (const MwScene *scene, int width, int height)
{
  const MwMap *map = scene->map;
  double scale = mw_view_fitting_scale (&(MwView){ .width = width, .height = height }, map);
  return mw_texture_take_image (
    mw_paint_thumbnail (scene, (int) ceil (map->width * scale), (int) ceil (map->height * scale)));
}

static bool
paint (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Thumbnail *job = data;
  if (mw_recipe_is_heavy (&job->design->recipe))
    mw_threads_give_way ();
  g_autoptr (MwMap) map =
    mw_design_make (job->design, &(MwObserver){ .cancellable = cancellable }, error);
  g_autoptr (MwScene) scene = map ? mw_scene_new (map, &job->look, cancellable, error) : NULL;
  if (!scene || !mw_scene_reduce (scene, cancellable, error))
    return false;
  job->texture = mw_scene_texture (scene, job->width, job->height);
  return true;
}

static void
free_thumbnail (void *data)
{
  Thumbnail *thumbnail = data;
  g_clear_pointer (&thumbnail->design, mw_design_unref);
  g_clear_object (&thumbnail->texture);
  g_free (thumbnail);
}

static const Thumbnail *
find (MwThumbnails *thumbnails, const MwDesign *design)
{
  for (guint i = 0; i < thumbnails->known->len; i++) {
    const Thumbnail *thumbnail = thumbnails->known->pdata[i];
    if (mw_design_equal (thumbnail->design, design))
      return thumbnail;
  }
  return NULL;
}

static bool
is_wanted (MwThumbnails *thumbnails, const Thumbnail *thumbnail)
{
  for (guint i = 0; i < thumbnails->wanted->len; i++)
    if (mw_design_equal (thumbnails->wanted->pdata[i], thumbnail->design))
      return true;
  return false;
}

static void
make_next (MwThumbnails *thumbnails)
{
  for (guint i = 0; i < thumbnails->wanted->len && !mw_jobs_busy (thumbnails->jobs); i++)
    if (!find (thumbnails, thumbnails->wanted->pdata[i])) {
      thumbnails->latest.design = mw_design_ref (thumbnails->wanted->pdata[i]);
      mw_jobs_submit (thumbnails->jobs, g_memdup2 (&thumbnails->latest, sizeof (Thumbnail)));
    }
}

static void
finish (void *job, G_GNUC_UNUSED const GError *error, void *data)
{
  MwThumbnails *thumbnails = data;
  g_ptr_array_add (thumbnails->known, g_memdup2 (job, sizeof (Thumbnail)));
  *(Thumbnail *) job = (Thumbnail){ 0 };
  make_next (thumbnails);
  thumbnails->show (thumbnails->owner);
}

MwThumbnails *
mw_thumbnails_new (int width, int height, void (*show) (GtkWidget *owner), GtkWidget *owner)
{
  static const MwJobClass class = { paint, finish, free_thumbnail };
  MwThumbnails *thumbnails = g_new (MwThumbnails, 1);
  *thumbnails = (MwThumbnails){ show,
                                owner,
                                mw_jobs_new (&class, thumbnails),
                                { .width = width, .height = height },
                                g_ptr_array_new (),
                                g_ptr_array_new_with_free_func (free_thumbnail) };
  return thumbnails;
}

void
mw_thumbnails_free (MwThumbnails *thumbnails)
{
  mw_jobs_free (thumbnails->jobs);
  g_ptr_array_unref (thumbnails->wanted);
  g_ptr_array_unref (thumbnails->known);
  g_free (thumbnails);
}

void
mw_thumbnails_want (MwThumbnails *thumbnails, GPtrArray *designs, const MwLook *look)
{
  GPtrArray *known = thumbnails->known;
  g_ptr_array_unref (thumbnails->wanted);
  thumbnails->wanted = g_ptr_array_ref (designs);
  if (memcmp (look, &thumbnails->latest.look, sizeof *look) != 0) {
    mw_jobs_cancel (thumbnails->jobs);
    g_ptr_array_set_size (known, 0);
    thumbnails->latest.look = *look;
  }
  if (mw_jobs_busy (thumbnails->jobs) && !is_wanted (thumbnails, &thumbnails->latest))
    mw_jobs_cancel (thumbnails->jobs);
  for (guint i = 0; known->len > designs->len + MOST_SPARE;)
    if (is_wanted (thumbnails, known->pdata[i]))
      i++;
    else
      g_ptr_array_remove_index (known, i);
  make_next (thumbnails);
}

void
mw_thumbnails_pause (MwThumbnails *thumbnails)
{
  mw_jobs_cancel (thumbnails->jobs);
}

GdkTexture *
mw_thumbnails_get (MwThumbnails *thumbnails, const MwDesign *design)
{
  const Thumbnail *thumbnail = find (thumbnails, design);
  return thumbnail ? thumbnail->texture : NULL;
}
