/* The play view in first person, with its compass and minimap. */
#include "app/play/view/private.h"

#include <math.h>

/* A larger picture is drawn at a half or a third of the size and stretched, to keep the pace. */
enum { MOST_PIXELS = 1920 * 1200 };
enum { INSET = 14, MINIMAP_TILES = 25, COMPASS_RADIUS = 30 };

typedef struct {
  MwFirstPerson *eye;
  MwTheme theme;
} Preparation;

static bool
prepare (void *data, G_GNUC_UNUSED GCancellable *cancellable, G_GNUC_UNUSED int *progress,
         G_GNUC_UNUSED GError **error)
{
  Preparation *job = data;
  mw_first_person_prepare (job->eye, &job->theme);
  return true;
}

static void
on_prepared (void *data, G_GNUC_UNUSED const GError *error, void *owner)
{
  MW_PLAY_VIEW (owner)->eye = g_steal_pointer (&((Preparation *) data)->eye);
  gtk_widget_queue_draw (owner);
}

static void
free_preparation (void *data)
{
  Preparation *job = data;
  g_clear_pointer (&job->eye, mw_first_person_free);
  g_free (job);
}

void
mw_play_view_init_inside (MwPlayView *self)
{
  static const MwJobClass class = { prepare, on_prepared, free_preparation };
  self->minimap = mw_painter_new ();
  self->preparing = mw_jobs_new (&class, self);
}

static bool
is_ready (MwPlayView *self)
{
  if (!self->eye && !mw_jobs_busy (self->preparing)) {
    Preparation job = { mw_first_person_new (), self->look.theme };
    mw_jobs_submit (self->preparing, g_memdup2 (&job, sizeof job));
  }
  if (!self->inside)
    self->inside = mw_inside_new (mw_session_game (self->session), NULL);
  return self->eye && self->inside;
}

/* The minimap and the compass are drawn into the picture, which the toolkit has only to copy. */
static void
draw_instruments (MwPlayView *self, const MwAbove *above, cairo_surface_t *image, double factor)
{
  int width = cairo_image_surface_get_width (image),
      height = cairo_image_surface_get_height (image);
  int scale = (int) CLAMP (MIN (width, height) * 0.3 / MINIMAP_TILES, 4, 9 * factor);
  int side = scale * MINIMAP_TILES, inset = (int) (INSET * factor), left = width - inset - side;
  cairo_surface_t *minimap = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  mw_above_paint_minimap (self->minimap, above, scale, minimap);

  cairo_t *cr = cairo_create (image);
  cairo_arc (cr, left + side / 2.0, inset + side / 2.0, side / 2.0, 0, 2 * G_PI);
  cairo_set_source_surface (cr, minimap, left, inset);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.35);
  cairo_set_line_width (cr, 1.5 * factor);
  cairo_stroke (cr);
  double radius = COMPASS_RADIUS * factor;
  mw_compass_draw (cr, inset + radius, inset + radius, radius, above->player.angle);
  cairo_destroy (cr);
  cairo_surface_destroy (minimap);
}

void
mw_play_view_draw_inside (MwPlayView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, width, height);
  if (!is_ready (self)) {
    gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.05F, 0.06F, 0.09F, 1 }, &bounds);
    return;
  }
  double factor = gtk_widget_get_scale_factor (widget);
  factor /= ceil (factor * sqrt ((double) width * height / MOST_PIXELS));
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, (int) ceil (width * factor), (int) ceil (height * factor));
  if (cairo_surface_status (image) != CAIRO_STATUS_SUCCESS)
    return;
  MwAbove above = mw_play_view_frame (self);
  MwFirstPersonScene scene = mw_inside_look (self->inside, above.player, &self->look.theme);
  mw_first_person_paint (self->eye, &scene, image);
  draw_instruments (self, &above, image, factor);
  mw_snapshot_take_image (snapshot, image, &bounds);
}
