#include "app/design/canvas/private.h"
#include "app/design/edit/overlay.h"
#include "app/design/findings.h"
#include "app/design/regions.h"
#include "app/widgets/widgets.h"
#include "views/game/exits.h"

#include <math.h>

G_DEFINE_FINAL_TYPE (MwCanvas, mw_canvas, GTK_TYPE_WIDGET)

enum { MARGIN = 10, READABLE_SCALE = 9, UNDERLAY_COLOUR = 0xd4145a };
static const double zoom_step = 1.5;

static void
settle_view (MwCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!self->scene)
    return;
  if (self->fitted || self->view.scale <= mw_view_fitting_scale (&self->view, self->scene->map)) {
    mw_view_fit (&self->view, self->scene->map);
    self->wanted = self->fitted ? self->view.scale : MAX (self->wanted, self->view.scale);
  }
  mw_view_constrain (&self->view, self->scene->map);
}

/* After the user has moved the view. */
static void
share_view (MwCanvas *self)
{
  MwCanvas *twin = self->twin;
  settle_view (self);
  if (!twin)
    return;
  twin->fitted = self->fitted;
  twin->wanted = self->wanted;
  twin->view.scale = self->view.scale;
  twin->view.x = self->view.x;
  twin->view.y = self->view.y;
  settle_view (twin);
}

static void
measure_view (MwCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double scale = mw_widget_scale (self);
  self->view.width = (int) (gtk_widget_get_width (widget) * scale);
  self->view.height = (int) (gtk_widget_get_height (widget) * scale);
  self->view.margin = (int) lround (MARGIN * scale);
  settle_view (self);
}

static void
mw_canvas_size_allocate (GtkWidget *widget, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
                         G_GNUC_UNUSED int baseline)
{
  MwCanvas *self = MW_CANVAS (widget);
  measure_view (self);
  if (self->menu)
    gtk_popover_present (GTK_POPOVER (self->menu));
}

/* The scale can change while the size and the whole scale factor stay. */
static void
mw_canvas_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mw_canvas_parent_class)->realize (widget);
  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::scale",
                           G_CALLBACK (measure_view), widget, G_CONNECT_SWAPPED);
}

/* Brings `player` up to date, and keeps it in view if it has walked or gone back to the start. */
static void
follow_player (MwCanvas *self)
{
  const MwMap *map = self->scene->map;
  MwMapPoint start = mw_place_centre (map, map->start);
  MwPlayerMarker player = { .x = start.x - 0.5, .y = start.y - 0.5 };
  if (self->game) {
    MwCamera camera = mw_motion_camera (self->motion);
    const GArray *trail = self->game->trail;
    player = (MwPlayerMarker){ (const MwPos *) trail->data, (int) trail->len - 1, camera.x - 0.5,
                               camera.y - 0.5, self->game->floor->keys };
  }
  bool moved = player.x != self->player.x || player.y != self->player.y;
  bool walked = player.steps > 0 || self->player.steps > 0;
  self->player = player;
  if (moved && walked && !self->fitted && !self->held) {
    mw_view_follow (&self->view, map, player.x, player.y);
    mw_view_constrain (&self->view, map);
  }
}

/* The map is paled, and the ink has a colour of its own, so that either shows where the other
 * lacks. */
static void
draw_underlay (MwCanvas *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, self->view.x, self->view.y);
  cairo_scale (cr, self->view.scale, self->view.scale);
  cairo_rectangle (cr, 0, 0, self->scene->map->width, self->scene->map->height);
  mw_colour_set_source (cr, self->scene->look.theme.inks[MW_INK_PATH], 0.55);
  cairo_fill (cr);
  mw_colour_set_source (cr, UNDERLAY_COLOUR, 0.7);
  cairo_mask (cr, self->underlay);
  cairo_restore (cr);
}

static void
draw_player (MwCanvas *self, cairo_t *cr, double least)
{
  const MwMap *map = self->scene->map;
  mw_markers_draw_with_player (cr, self->scene, &self->view, least, &self->player);
  if (map->cells && (!self->game || mw_motion_awaits_key (self->motion)))
    mw_exits_draw (cr, map, &self->view, &self->scene->look.theme,
                   self->game ? self->game->pos : map->start,
                   self->game ? mw_motion_aim (self->motion) : 0, least);
}

/* Everything is drawn into one image of device pixels, which the toolkit has only to copy. */
static void
mw_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwCanvas *self = MW_CANVAS (widget);
  if (!self->scene || self->view.width <= 0 || self->view.height <= 0)
    return;
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->view.width, self->view.height);
  if (cairo_surface_status (image) != CAIRO_STATUS_SUCCESS)
    return;
  follow_player (self);
  mw_painter_paint (self->painter, self->scene, &self->view, image);
  cairo_t *cr = cairo_create (image);
  double least = MW_LEAST_MARKER * mw_widget_scale (self);
  if (self->underlay && self->scene->look.show & MW_SHOW_UNDERLAY)
    draw_underlay (self, cr);
  if (self->editor)
    mw_regions_draw (cr, self->editor, self->scene->map, &self->view, mw_widget_scale (self));
  if (mw_canvas_is_editing (self))
    mw_edit_overlay_draw (cr, self->editor, self->scene, &self->view, mw_widget_scale (self),
                          !mw_widget_animates (self));
  if (self->motion && !mw_canvas_is_editing (self))
    draw_player (self, cr, least);
  else
    mw_markers_draw (cr, self->scene, &self->view, least);
  mw_findings_draw (cr, self->scene->map, &self->view, mw_widget_scale (self));
  cairo_destroy (cr);

  mw_widget_append_image (self, snapshot, image);
}

static void
mw_canvas_dispose (GObject *object)
{
  MwCanvas *self = MW_CANVAS (object);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_pointer (&self->scene, mw_scene_unref);
  self->view.drawing = NULL;
  g_clear_object (&self->editor);
  g_clear_pointer (&self->underlay, cairo_pattern_destroy);
  g_clear_pointer (&self->painter, mw_painter_free);
  G_OBJECT_CLASS (mw_canvas_parent_class)->dispose (object);
}

static void
mw_canvas_class_init (MwCanvasClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_canvas_dispose;
  widget->realize = mw_canvas_realize;
  widget->size_allocate = mw_canvas_size_allocate;
  widget->snapshot = mw_canvas_snapshot;
  gtk_widget_class_set_css_name (widget, "map-canvas");
  gtk_widget_class_set_accessible_role (widget, GTK_ACCESSIBLE_ROLE_IMG);
  mw_canvas_pointer_class_init (widget);
  mw_canvas_keys_class_init (widget);
}

static void
mw_canvas_init (MwCanvas *self)
{
  self->painter = mw_painter_new ();
  self->view.fills = true;
  self->fitted = true;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  mw_widget_name (self, _ ("Map"));
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (measure_view), NULL);
  mw_canvas_pointer_init (self);
}

void
mw_canvas_set_scene (MwCanvas *self, MwScene *scene)
{
  MwScene *old = g_steal_pointer (&self->scene);
  self->scene = mw_scene_ref (scene);
  self->view.drawing = &scene->drawing;
  if (old && (old->map->width != scene->map->width || old->map->height != scene->map->height))
    self->fitted = true;
  if (old && old->map != scene->map)
    self->player.steps = 0;
  bool became_text = old && scene->look.show & ~old->look.show & MW_SHOW_TEXT;
  g_clear_pointer (&old, mw_scene_unref);
  settle_view (self);
  for (int i = 0;
       became_text && i < 30 && self->view.scale < READABLE_SCALE * mw_widget_scale (self); i++)
    mw_canvas_zoom (self, 1);
}

void
mw_canvas_set_underlay (MwCanvas *self, cairo_pattern_t *underlay)
{
  cairo_pattern_reference (underlay);
  cairo_pattern_destroy (self->underlay);
  self->underlay = underlay;
}

void
mw_canvas_show_player (MwCanvas *self, const MwMotion *motion, const MwGame *game)
{
  self->motion = motion;
  self->game = game;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_flash_tick (GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, G_GNUC_UNUSED void *data)
{
  MwCanvas *self = MW_CANVAS (widget);
  gtk_widget_queue_draw (widget);
  if (!mw_editor_flashes (self->editor)->len)
    self->flashing = 0;
  return self->flashing != 0;
}

static void
on_editor_changed (MwCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!self->flashing && mw_editor_flashes (self->editor)->len)
    self->flashing = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_flash_tick, NULL, NULL);
}

void
mw_canvas_set_editor (MwCanvas *self, MwEditor *editor)
{
  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
}

void
mw_canvas_pair (MwCanvas *self, MwCanvas *twin)
{
  self->twin = twin;
  twin->twin = self;
}

void
mw_canvas_pan_to (MwCanvas *self, int x, int y)
{
  self->view.x = x;
  self->view.y = y;
  share_view (self);
}

void
mw_canvas_reveal (MwCanvas *self, int x, int y)
{
  mw_view_follow (&self->view, self->scene->map, x, y);
  share_view (self);
}

void
mw_canvas_zoom_about (MwCanvas *self, double factor, double x, double y)
{
  if (!self->scene)
    return;
  double least = mw_view_fitting_scale (&self->view, self->scene->map);
  self->wanted = CLAMP (self->wanted * factor, least, mw_view_largest_scale (self->scene->map));
  self->fitted = self->wanted <= least;
  mw_view_zoom (&self->view, self->scene->map, self->wanted, x, y);
  share_view (self);
}

void
mw_canvas_zoom (MwCanvas *self, int by)
{
  MwView *view = &self->view;
  MwMapPoint at = mw_view_point (view, self->player.x, self->player.y);
  double x = at.x, y = at.y;
  bool shown = self->motion && x >= 0 && y >= 0 && x < view->width && y < view->height;
  mw_canvas_zoom_about (self, pow (zoom_step, by), shown ? x : view->width / 2.0,
                        shown ? y : view->height / 2.0);
}

void
mw_canvas_fit (MwCanvas *self)
{
  self->fitted = true;
  share_view (self);
}
