#include "app/play/view/private.h"
#include "app/widgets/widgets.h"
#include "render/describe.h"

#include <math.h>

G_DEFINE_FINAL_TYPE (MwPlayView, mw_play_view, GTK_TYPE_WIDGET)

/* Confetti bursts from the player, slows, sinks and fades while @left goes from 1 to 0. */
static void
draw_confetti (MwPlayView *self, GtkSnapshot *snapshot, float width, float height, float left)
{
  enum { PIECES = 90 };
  static const GdkRGBA colours[] = { { 0.96F, 0.76F, 0.07F, 1 },
                                     { 0.93F, 0.2F, 0.23F, 1 },
                                     { 0.21F, 0.52F, 0.89F, 1 },
                                     { 0.2F, 0.82F, 0.48F, 1 },
                                     { 0.75F, 0.38F, 0.8F, 1 } };
  const MwGame *game = mw_session_game (self->session);
  MwMapPoint at = mw_view_place (&self->view, game->map, game->pos);
  double factor = mw_widget_scale (self);
  bool inside = mw_session_view (self->session) == MW_VIEW_FIRST_PERSON;
  float x = inside ? width / 2 : (float) (at.x / factor),
        y = inside ? height / 2 : (float) (at.y / factor);
  float spread = (1 - left * left * left) * MIN (width, height) * 0.55F, age = 1 - left;
  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  for (int i = 0; i < PIECES; i++) {
    float angle = (float) i * 2.4F, reach = spread * sqrtf ((float) (i * 37 % PIECES + 1) / PIECES);
    GdkRGBA colour = colours[i % G_N_ELEMENTS (colours)];
    colour.alpha = MIN (left * 3, 1);
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (x + reach * cosf (angle),
                                      y + reach * sinf (angle) + age * age * height / 5));
    gtk_snapshot_rotate (snapshot, (float) i * 40 + age * 500);
    gtk_snapshot_append_color (snapshot, &colour, &GRAPHENE_RECT_INIT (-5, -3, 10, 6));
    gtk_snapshot_restore (snapshot);
  }
  gtk_snapshot_pop (snapshot);
}

static void
mw_play_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwPlayView *self = MW_PLAY_VIEW (widget);
  float width = (float) gtk_widget_get_width (widget),
        height = (float) gtk_widget_get_height (widget);
  if (!self->session || !mw_session_game (self->session) || width <= 0 || height <= 0)
    return;
  if (mw_session_view (self->session) == MW_VIEW_FIRST_PERSON)
    mw_play_view_draw_inside (self, snapshot);
  else
    mw_play_view_draw_above (self, snapshot);

  if (mw_motion_cheer (self->motion) > 0)
    draw_confetti (self, snapshot, width, height, (float) mw_motion_cheer (self->motion));

  float pain = (float) mw_motion_pain (self->motion);
  GdkRGBA red = { 0.88F, 0.1F, 0.14F, pain * 0.6F };
  if (pain > 0)
    gtk_snapshot_append_border (snapshot, &GSK_ROUNDED_RECT_INIT (0, 0, width, height),
                                (float[]){ 10, 10, 10, 10 }, (GdkRGBA[]){ red, red, red, red });
}

/* For a screen reader. It tells only what the player knows, so a secret door stays one. */
static void
describe_place (MwPlayView *self)
{
  static const char *const views[MW_VIEW_COUNT] = { N_ ("Whole map"), N_ ("Fog"),
                                                    N_ ("First person") };
  const MwGame *game = mw_session_game (self->session);
  if (!game)
    return;
  MwMap known = *game->floor->map;
  known.tiles = game->floor->tiles;
  g_autofree char *ways = mw_describe_ways (&known, game->pos);
  g_autoptr (GString) name = g_string_new (NULL);
  g_string_printf (name, _ ("%s. %s Facing %s."), _ (views[mw_session_view (self->session)]), ways,
                   mw_side_label (game->map, game->pos, (int) game->facing));
  for (guint i = 0; i < game->monsters->len; i++) {
    const MwMonster *monster = game->monsters->pdata[i];
    g_string_append_printf (name, _ (" A %s at column %d, row %d."), _ (monster->kind->name),
                            mw_map_x (game->map, monster->pos), mw_map_y (game->map, monster->pos));
  }
  mw_widget_name (self, name->str);
}

static void
on_began (MwPlayView *self)
{
  const MwGame *game = mw_session_game (self->session);
  if (game && self->scene
      && (self->scene->map->width != game->map->width
          || self->scene->map->height != game->map->height))
    memset (self->zooms, 0, sizeof self->zooms);
  g_clear_pointer (&self->inside, mw_inside_free);
  self->view.scale = 0;
}

static void
mw_play_view_dispose (GObject *object)
{
  MwPlayView *self = MW_PLAY_VIEW (object);
  g_clear_pointer (&self->reducing, mw_jobs_free);
  g_clear_pointer (&self->preparing, mw_jobs_free);
  g_clear_pointer (&self->motion, mw_motion_free);
  g_clear_pointer (&self->scene, mw_scene_unref);
  g_clear_pointer (&self->painter, mw_painter_free);
  g_clear_pointer (&self->minimap, mw_painter_free);
  g_clear_pointer (&self->inside, mw_inside_free);
  g_clear_pointer (&self->eye, mw_first_person_free);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (mw_play_view_parent_class)->dispose (object);
}

static void
mw_play_view_class_init (MwPlayViewClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_play_view_dispose;
  widget->snapshot = mw_play_view_snapshot;
  gtk_widget_class_set_css_name (widget, "map-canvas");
  gtk_widget_class_set_accessible_role (widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mw_play_view_init (MwPlayView *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  mw_widget_name (self, _ ("Game"));
  mw_play_view_init_above (self);
  mw_play_view_init_inside (self);
}

void
mw_play_view_set_session (MwPlayView *self, MwSession *session)
{
  self->session = g_object_ref (session);
  self->motion = mw_motion_new (GTK_WIDGET (self), session);
  g_signal_connect_object (session, "began", G_CALLBACK (on_began), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (describe_place), self,
                           G_CONNECT_SWAPPED);
}

void
mw_play_view_set_look (MwPlayView *self, const MwLook *look)
{
  self->look = *look;
  mw_jobs_cancel (self->reducing);
  g_clear_pointer (&self->scene, mw_scene_unref);
  self->view.drawing = NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const MwMotion *
mw_play_view_motion (MwPlayView *self)
{
  return self->motion;
}
