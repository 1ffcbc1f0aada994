/* The play view from above: its scale, what it follows, and the pointer. */
#include "app/play/view/private.h"
#include "app/widgets/widgets.h"
#include "render/markers.h"

#include <math.h>

/* In pixels of the screen. A map that would fit only below PLAYABLE_SCALE is shown in part. */
enum { MARGIN = 10, PLAYABLE_SCALE = 4, READABLE_SCALE = 9, CLOSE_SCALE = 24, LARGEST_FIT = 64 };
static const double zoom_step = 1.5;

typedef struct {
  MwMap *level;
  MwLook look;
  MwScene *scene;
} Reduction;

static bool
reduce (void *data, GCancellable *cancellable, G_GNUC_UNUSED int *progress, GError **error)
{
  Reduction *job = data;
  job->scene = mw_above_scene_new (job->level, &job->look, false);
  return mw_scene_reduce (job->scene, cancellable, error);
}

static void
on_reduced (void *data, const GError *error, void *owner)
{
  Reduction *job = data;
  MwPlayView *self = owner;
  if (error) {
    self->zooms[MW_VIEW_MAP] = 1;
  } else if (self->scene && self->scene->map == job->level && !self->foggy) {
    mw_scene_unref (self->scene);
    self->scene = g_steal_pointer (&job->scene);
    self->view.drawing = &self->scene->drawing;
  }
  gtk_widget_queue_draw (owner);
}

static void
free_reduction (void *data)
{
  Reduction *job = data;
  g_clear_pointer (&job->scene, mw_scene_unref);
  mw_map_unref (job->level);
  g_free (job);
}

static bool
is_from_above (MwPlayView *self)
{
  return mw_session_game (self->session) && mw_session_view (self->session) != MW_VIEW_FIRST_PERSON;
}

static double
least_scale (MwPlayView *self, const MwAbove *above)
{
  double fitting = mw_view_fitting_scale (&self->view, above->game->map);
  return above->fog ? MAX (fitting, 1) : fitting;
}

static double
wanted_scale (MwPlayView *self, const MwAbove *above)
{
  double factor = mw_widget_scale (self);
  double least = least_scale (self, above), chosen = self->zooms[mw_session_view (self->session)];
  /* The sizes are those for a square maze, whose cells are two tiles apart. */
  factor *= 2 / mw_map_pitch (above->game->map);
  int playable = above->scene->look.show & MW_SHOW_TEXT ? READABLE_SCALE : PLAYABLE_SCALE;
  if (above->game->map->hides_picture && above->game->outcome == MW_WON)
    playable = 0; /* the picture is shown whole */
  if (chosen > 0)
    return MAX (chosen, MIN (least, LARGEST_FIT * factor));
  if (above->fog)
    return CLAMP (least, CLOSE_SCALE * factor, LARGEST_FIT * factor);
  return least >= playable * factor ? MIN (least, LARGEST_FIT * factor) : READABLE_SCALE * factor;
}

/* Below a pixel a tile the picture needs reductions, which a worker makes when first wanted. */
static double
drawable_scale (MwPlayView *self, double scale)
{
  if (!self->scene->drawing.tiled)
    return scale;
  if (scale >= 1 || self->scene->reduction_count > 0)
    return scale < 1 ? scale : round (scale);
  if (!mw_jobs_busy (self->reducing)) {
    Reduction job = { mw_map_ref (self->scene->map), self->look, NULL };
    mw_jobs_submit (self->reducing, g_memdup2 (&job, sizeof job));
  }
  return 1;
}

/* The origin on one axis that has the player in the middle, as far as the map's edges allow. */
static int
centre (double player, double from, double to, int room, int margin)
{
  if (to - from <= room - 2 * margin)
    return (int) lround ((room - to - from) / 2);
  return (int) lround (CLAMP (room / 2.0 - player, room - margin - to, margin - from));
}

static void
settle_view (MwPlayView *self, const MwAbove *above)
{
  GtkWidget *widget = GTK_WIDGET (self);
  MwView *view = &self->view;
  double factor = mw_widget_scale (self);
  view->width = (int) (gtk_widget_get_width (widget) * factor);
  view->height = (int) (gtk_widget_get_height (widget) * factor);
  view->margin = (int) (MARGIN * factor);
  view->scale = drawable_scale (self, wanted_scale (self, above));
  MwMeshArea sheet = mw_drawing_sheet (view->drawing, above->game->map);
  view->x = centre (above->player.x * view->scale, sheet.left * view->scale,
                    sheet.right * view->scale, view->width, view->margin);
  view->y = centre (above->player.y * view->scale, sheet.top * view->scale,
                    sheet.bottom * view->scale, view->height, view->margin);
}

void
mw_play_view_draw_above (MwPlayView *self, GtkSnapshot *snapshot)
{
  MwAbove above = mw_play_view_frame (self);
  settle_view (self, &above);
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->view.width, self->view.height);
  if (cairo_surface_status (image) != CAIRO_STATUS_SUCCESS)
    return;
  mw_above_paint (self->painter, &above, &self->view, image);
  graphene_rect_t place = mw_widget_place_image (self, self->view.width, self->view.height);
  mw_snapshot_take_image (snapshot, image, &place);
}

void
mw_play_view_zoom (MwPlayView *self, int by)
{
  if (!is_from_above (self))
    return;
  MwAbove above = mw_play_view_frame (self);
  double scale = by ? wanted_scale (self, &above) * pow (zoom_step, by) : 0;
  self->zooms[mw_session_view (self->session)] =
    CLAMP (scale, least_scale (self, &above), mw_view_largest_scale (above.game->map));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static MwPos
tile_under (MwPlayView *self, double x, double y)
{
  if (!is_from_above (self) || self->view.scale <= 0)
    return MW_NOWHERE;
  const MwMap *map = mw_session_game (self->session)->map;
  double factor = mw_widget_scale (self);
  return mw_view_place_at (&self->view, map, x * factor, y * factor);
}

static void
on_click (MwPlayView *self, G_GNUC_UNUSED int presses, double x, double y)
{
  MwPos pos = tile_under (self, x, y);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (is_from_above (self) && mw_session_game (self->session)->map->cells) {
    MwCamera player = mw_game_camera (mw_session_game (self->session));
    double factor = mw_widget_scale (self);
    mw_session_request (
      self->session, MW_REQUEST_TOWARD,
      mw_view_degrees (&self->view, player.x - 0.5, player.y - 0.5, x * factor, y * factor));
  } else if (pos != MW_NOWHERE)
    mw_session_request (self->session, MW_REQUEST_TRAVEL, pos);
}

static gboolean
on_scroll (MwPlayView *self, G_GNUC_UNUSED double across, double down)
{
  if (down != 0)
    mw_play_view_zoom (self, down < 0 ? 1 : -1);
  return GDK_EVENT_STOP;
}

static gboolean
on_tooltip (MwPlayView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  MwPos pos = by_keyboard ? MW_NOWHERE : tile_under (self, x, y);
  if (pos == MW_NOWHERE)
    return FALSE;
  MwAbove above = mw_play_view_frame (self);
  g_autofree char *text = mw_above_describe (&above, pos);
  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

void
mw_play_view_init_above (MwPlayView *self)
{
  static const MwJobClass class = { reduce, on_reduced, free_reduction };
  GtkWidget *widget = GTK_WIDGET (self);
  self->painter = mw_painter_new ();
  self->reducing = mw_jobs_new (&class, self);

  GtkGesture *click = gtk_gesture_click_new ();
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_click), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  GtkEventController *scroll = gtk_event_controller_scroll_new (
    GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_set_has_tooltip (widget, TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_tooltip), NULL);
}

MwAbove
mw_play_view_frame (MwPlayView *self)
{
  const MwGame *game = mw_session_game (self->session);
  bool fog = mw_session_view (self->session) != MW_VIEW_MAP;
  if (!self->scene || self->scene->map != game->floor->map || self->foggy != fog) {
    g_clear_pointer (&self->scene, mw_scene_unref);
    self->scene = mw_above_scene_new (game->floor->map, &self->look, self->foggy = fog);
    self->view.scale = 0;
  }
  self->view.drawing = &self->scene->drawing;
  return (MwAbove){
    .game = game,
    .scene = self->scene,
    .fog = fog,
    .player = mw_motion_camera (self->motion),
    .least = MW_LEAST_MARKER * mw_widget_scale (self),
    .steered = mw_motion_awaits_key (self->motion),
    .aim = mw_motion_aim (self->motion),
  };
}

void
mw_snapshot_take_image (GtkSnapshot *snapshot, cairo_surface_t *image,
                        const graphene_rect_t *bounds)
{
  g_autoptr (GdkTexture) texture = mw_texture_take_image (image);
  gtk_snapshot_append_texture (snapshot, texture, bounds);
}
