/* Keys for what the pointer does on the canvas: pan, move a marker, and open the menu. */
#include "app/design/canvas/private.h"

/* A quarter of the view at a time. */
static gboolean
pan (GtkWidget *widget, GVariant *step, G_GNUC_UNUSED void *data)
{
  MwCanvas *self = MW_CANVAS (widget);
  int dx, dy;
  g_variant_get (step, "(ii)", &dx, &dy);
  if (self->scene)
    mw_canvas_pan_to (self, self->view.x - dx * self->view.width / 4,
                      self->view.y - dy * self->view.height / 4);
  return GDK_EVENT_STOP;
}

/* To the next open tile or cell that way, over any walls. */
static gboolean
move_marker (GtkWidget *widget, GVariant *step, G_GNUC_UNUSED void *data)
{
  MwCanvas *self = MW_CANVAS (widget);
  if (!self->scene)
    return GDK_EVENT_STOP;
  const MwMap *map = self->scene->map;
  const char *which;
  int dx, dy;
  g_variant_get (step, "(&sii)", &which, &dx, &dy);
  MwPos from = g_str_equal (which, "start") ? map->start : map->goal;
  int x, y;
  for (mw_place_locate (map, from, &x, &y); mw_map_contains (map, x, y); x += dx, y += dy) {
    MwPos pos = mw_place_at (map, x + 0.5, y + 0.5);
    if (mw_place_is_open (map, pos) && pos != map->start && pos != map->goal) {
      mw_place_locate (map, pos, &x, &y);
      mw_canvas_reveal (self, x, y);
      g_signal_emit_by_name (self, "place-moved", which, x, y);
      break;
    }
  }
  return GDK_EVENT_STOP;
}

static gboolean
open_menu (GtkWidget *widget, G_GNUC_UNUSED GVariant *unused, G_GNUC_UNUSED void *data)
{
  MwCanvas *self = MW_CANVAS (widget);
  if (self->motion) {
    int x = (int) (self->player.x + 0.5), y = (int) (self->player.y + 0.5);
    mw_canvas_reveal (self, x, y);
    mw_canvas_open_menu (self, x, y);
  }
  return GDK_EVENT_STOP;
}

void
mw_canvas_keys_class_init (GtkWidgetClass *class)
{
  static const struct {
    guint key;
    int dx, dy;
  } arrows[] = {
    { GDK_KEY_Up, 0, -1 },
    { GDK_KEY_Right, 1, 0 },
    { GDK_KEY_Down, 0, 1 },
    { GDK_KEY_Left, -1, 0 },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (arrows); i++) {
    guint key = arrows[i].key;
    int dx = arrows[i].dx, dy = arrows[i].dy;
    gtk_widget_class_add_binding (class, key, GDK_CONTROL_MASK, pan, "(ii)", dx, dy);
    gtk_widget_class_add_binding (class, key, GDK_ALT_MASK, move_marker, "(sii)", "goal", dx, dy);
    gtk_widget_class_add_binding (class, key, GDK_ALT_MASK | GDK_SHIFT_MASK, move_marker, "(sii)",
                                  "start", dx, dy);
  }
  gtk_widget_class_add_binding (class, GDK_KEY_Menu, 0, open_menu, NULL);
  gtk_widget_class_add_binding (class, GDK_KEY_F10, GDK_SHIFT_MASK, open_menu, NULL);
}
