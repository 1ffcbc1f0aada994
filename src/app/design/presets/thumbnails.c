#include "app/design/presets/thumbnails.h"

#include "app/widgets/widgets.h"
#include "generate/generate.h"
#include "render/painter.h"
#include "state/jobs.h"

enum {
  WIDTH = 126,
  HEIGHT = 84,
  SHARPNESS = 2,     /* pixels to a point, for dense screens */
  MOST_COLUMNS = 83, /* three pixels a tile: with fewer, a maze is only grey */
  MOST_ROWS = 55,
  SEED = 1,
};

typedef struct {
  MwRecipe recipe;
  MwLook look;
  cairo_surface_t *image; /* from the worker to the main thread */
  GdkTexture *texture;
  bool done;
  GSList *pictures; /* that wait for it, each with a reference */
} Thumbnail;

struct MwThumbnails {
  GHashTable *known; /* owns each Thumbnail, by its recipe and theme as text */
  GQueue waiting;    /* the first is being made */
  MwJobs *jobs;
};

static void
release_pictures (Thumbnail *thumbnail)
{
  for (GSList *link = thumbnail->pictures; link; link = link->next)
    gtk_picture_set_paintable (link->data, GDK_PAINTABLE (thumbnail->texture));
  g_clear_slist (&thumbnail->pictures, g_object_unref);
}

static void
thumbnail_free (void *data)
{
  Thumbnail *thumbnail = data;
  g_clear_pointer (&thumbnail->image, cairo_surface_destroy);
  g_clear_object (&thumbnail->texture);
  g_slist_free_full (thumbnail->pictures, g_object_unref);
  g_free (thumbnail);
}

static void
cap_side (MwRecipe *recipe, const char *name, int most)
{
  int *side = &recipe->values[mw_generator_find_param (recipe->generator, name)];
  *side = MIN (*side, most);
}

static bool
paint (void *job, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Thumbnail *thumbnail = job;
  MwRecipe recipe = thumbnail->recipe;
  recipe.seed = SEED;
  cap_side (&recipe, "width", MOST_COLUMNS);
  cap_side (&recipe, "height", MOST_ROWS);
  g_autoptr (MwMap) map = mw_generate (&recipe, &(MwObserver){ .cancellable = cancellable }, error);
  g_autoptr (MwScene) scene = map ? mw_scene_new (map, &thumbnail->look, cancellable, error) : NULL;
  if (!scene || !mw_scene_reduce (scene, cancellable, error))
    return false;
  thumbnail->image = mw_paint_thumbnail (scene, WIDTH * SHARPNESS, HEIGHT * SHARPNESS);
  return true;
}

/* A recipe that cannot be made so small stays without a picture. */
static void
finish (void *job, const GError *error, void *owner)
{
  MwThumbnails *thumbnails = owner;
  Thumbnail *thumbnail = job;
  if (!error)
    thumbnail->texture = mw_texture_take_image (g_steal_pointer (&thumbnail->image));
  thumbnail->done = true;
  release_pictures (thumbnail);
  g_queue_pop_head (&thumbnails->waiting);
  if (thumbnails->waiting.head)
    mw_jobs_submit (thumbnails->jobs, thumbnails->waiting.head->data);
}

/* The table owns the jobs. */
static void
keep (G_GNUC_UNUSED void *job)
{
}

MwThumbnails *
mw_thumbnails_new (void)
{
  static const MwJobClass class = { paint, finish, keep };
  MwThumbnails *thumbnails = g_new0 (MwThumbnails, 1);
  thumbnails->known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, thumbnail_free);
  thumbnails->jobs = mw_jobs_new (&class, thumbnails);
  return thumbnails;
}

void
mw_thumbnails_free (MwThumbnails *thumbnails)
{
  mw_jobs_free (thumbnails->jobs);
  g_queue_clear (&thumbnails->waiting);
  g_hash_table_unref (thumbnails->known);
  g_free (thumbnails);
}

GtkWidget *
mw_thumbnails_show (MwThumbnails *thumbnails, const MwRecipe *recipe, const MwTheme *theme)
{
  g_autofree char *what = mw_recipe_to_string (recipe), *how = mw_theme_to_string (theme);
  g_autofree char *key = g_strconcat (what, how, NULL);
  Thumbnail *thumbnail = g_hash_table_lookup (thumbnails->known, key);
  if (!thumbnail) {
    thumbnail = g_new (Thumbnail, 1);
    *thumbnail = (Thumbnail){ .recipe = *recipe, .look.theme = *theme };
    g_hash_table_insert (thumbnails->known, g_steal_pointer (&key), thumbnail);
    g_queue_push_tail (&thumbnails->waiting, thumbnail);
    if (thumbnails->waiting.length == 1)
      mw_jobs_submit (thumbnails->jobs, thumbnail);
  }
  /* An overlay is not measured, so the picture cannot ask for its full number of pixels. */
  GtkWidget *picture = gtk_picture_new ();
  GtkWidget *frame = g_object_new (GTK_TYPE_OVERLAY, "width-request", WIDTH, "height-request",
                                   HEIGHT, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (frame), picture);
  thumbnail->pictures = g_slist_prepend (thumbnail->pictures, g_object_ref (picture));
  if (thumbnail->done)
    release_pictures (thumbnail);
  return frame;
}
