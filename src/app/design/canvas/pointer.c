/* The pointer on the canvas: drag a marker or the map, draw with an editing tool, zoom by wheel or
 * pinch, a menu, and a tooltip. */
#include "app/design/canvas/private.h"
#include "app/widgets/widgets.h"
#include "render/describe.h"
#include "render/markers.h"

#include <math.h>

static bool
is_over (MwCanvas *self, MwPos pos)
{
  const MwMap *map = self->scene->map;
  MwMapPoint at = mw_view_place (&self->view, map, pos);
  double reach =
    MAX (mw_view_place_size (&self->view, map), MW_LEAST_MARKER * 1.2 * mw_widget_scale (self)) / 2;
  return fabs (at.x - self->pointer_x) <= reach && fabs (at.y - self->pointer_y) <= reach;
}

/* A route or a region is often drawn from the start, so their tools take no marker. */
static const char *
marker_under_pointer (MwCanvas *self)
{
  if (!self->scene
      || (mw_canvas_is_editing (self)
          && (mw_editor_grip (self->editor)->tool == MW_TOOL_ROUTE
              || mw_editor_is_brushing (self->editor))))
    return NULL;
  return is_over (self, self->scene->map->start)  ? "start"
         : is_over (self, self->scene->map->goal) ? "goal"
                                                  : NULL;
}

/* The nearest tile of the map, or that which names the cell there; false if the pointer is not over
 * the map. */
static bool
tile_under_pointer (MwCanvas *self, int *x, int *y)
{
  const MwMap *map = self->scene->map;
  mw_view_tile_at (&self->view, self->pointer_x, self->pointer_y, x, y);
  bool inside = mw_map_contains (map, *x, *y);
  *x = CLAMP (*x, 0, map->width - 1);
  *y = CLAMP (*y, 0, map->height - 1);
  MwPos place = mw_view_place_at (&self->view, map, self->pointer_x, self->pointer_y);
  if (place != MW_NOWHERE)
    mw_place_locate (map, place, x, y);
  return inside;
}

/* A stroke begun by the keys is left to them. A region may begin beside the map. */
static void
point_tool (MwCanvas *self, bool over_marker)
{
  MwMapPoint under = mw_view_locate (&self->view, self->pointer_x, self->pointer_y);
  MwSpot at = { under.x - 0.5, under.y - 0.5 };
  int column, row;
  if (mw_editor_is_drawing (self->editor) && !self->stroking)
    return;
  if (self->stroking || mw_editor_is_brushing (self->editor)
      || (!over_marker && tile_under_pointer (self, &column, &row)))
    mw_editor_point (self->editor, at);
  else
    mw_editor_leave (self->editor);
}

static void
move_pointer (MwCanvas *self, double x, double y)
{
  self->pointer_x = x * mw_widget_scale (self);
  self->pointer_y = y * mw_widget_scale (self);
  bool over_marker = !self->stroking && marker_under_pointer (self);
  bool editing = self->scene && mw_canvas_is_editing (self);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->held    ? "grabbing"
                                                      : over_marker ? "grab"
                                                      : editing     ? "crosshair"
                                                                    : NULL);
  if (editing)
    point_tool (self, over_marker || self->held);
}

/* The toolkit reports a pointer at rest again, which must not take the cursor from the keys. */
static void
on_motion (MwCanvas *self, double x, double y)
{
  if (x * mw_widget_scale (self) != self->pointer_x
      || y * mw_widget_scale (self) != self->pointer_y)
    move_pointer (self, x, y);
}

static void
on_leave (MwCanvas *self)
{
  if (mw_canvas_is_editing (self))
    mw_editor_leave (self->editor);
}

/* The first button draws while editing, unless it takes a marker. The middle one always pans. */
static void
on_drag_begin (MwCanvas *self, double x, double y, GtkGestureSingle *drag)
{
  bool first = gtk_gesture_single_get_button (drag) == GDK_BUTTON_PRIMARY;
  bool focused = gtk_widget_is_focus (GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self));
  move_pointer (self, x, y);
  self->held = first ? marker_under_pointer (self) : NULL;
  /* The click that only gives the map the keys does not steer. */
  self->pointing = first && focused && !self->held && self->motion && self->scene
                   && self->scene->map->cells && !mw_canvas_is_editing (self);
  self->stroking = first && !self->held && self->scene && mw_canvas_is_editing (self);
  self->grip_x = self->view.x;
  self->grip_y = self->view.y;
  if (self->editor)
    mw_editor_cancel (self->editor);
  if (self->held)
    g_signal_emit_by_name (self, "gesture", TRUE);
  if (self->stroking) {
    move_pointer (self, x, y);
    mw_editor_press (self->editor,
                     gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag))
                       & GDK_SHIFT_MASK);
  }
}

static void
on_drag_update (MwCanvas *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;
  if (!self->scene || !gtk_gesture_drag_get_start_point (drag, &x, &y) || (dx == 0 && dy == 0))
    return;
  on_motion (self, x + dx, y + dy);
  self->pointing &= !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy);
  if (self->stroking)
    return;
  if (self->held) {
    int column, row;
    tile_under_pointer (self, &column, &row);
    g_signal_emit_by_name (self, "place-moved", self->held, column, row);
    return;
  }
  mw_canvas_pan_to (self, self->grip_x + (int) lround (dx * mw_widget_scale (self)),
                    self->grip_y + (int) lround (dy * mw_widget_scale (self)));
}

static void
on_drag_end (MwCanvas *self)
{
  if (g_steal_pointer (&self->held))
    g_signal_emit_by_name (self, "gesture", FALSE);
  if (self->stroking && self->editor)
    mw_editor_release (self->editor);
  if (self->pointing)
    g_signal_emit_by_name (self, "pointed",
                           mw_view_degrees (&self->view, self->player.x, self->player.y,
                                            self->pointer_x, self->pointer_y));
  self->stroking = self->pointing = false;
}

static gboolean
on_scroll (MwCanvas *self, G_GNUC_UNUSED double dx, double dy, GtkEventControllerScroll *scroll)
{
  double notches =
    gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? dy : dy / 25;
  mw_canvas_zoom_about (self, pow (1.3, -notches), self->pointer_x, self->pointer_y);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (MwCanvas *self)
{
  self->pinch = 1;
}

static void
on_pinch (MwCanvas *self, double scale, GtkGesture *pinch)
{
  double x, y;
  if (scale > 0 && gtk_gesture_get_bounding_box_center (pinch, &x, &y)) {
    mw_canvas_zoom_about (self, scale / self->pinch, x * mw_widget_scale (self),
                          y * mw_widget_scale (self));
    self->pinch = scale;
  }
}

void
mw_canvas_open_menu (MwCanvas *self, int x, int y)
{
  self->menu_x = x;
  self->menu_y = y;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "canvas.choose-room",
                                 mw_map_room_at (self->scene->map, x, y) >= 0);
  if (!self->menu) {
    g_autoptr (GMenu) menu = g_menu_new ();
    g_menu_append (menu, _ ("Move _Start Here"), "canvas.place::start");
    g_menu_append (menu, _ ("Move _Goal Here"), "canvas.place::goal");
    g_menu_append (menu, _ ("_Reset Start and Goal"), "canvas.reset-places");
    g_autoptr (GMenuItem) notes = g_menu_item_new (_ ("_Name and Note…"), "canvas.choose-room");
    g_menu_item_set_attribute (notes, "hidden-when", "s", "action-disabled");
    g_menu_append_item (menu, notes);
    self->menu = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
    gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  }
  MwMapPoint pixel = mw_view_point (&self->view, x, y);
  GdkRectangle at = { (int) (pixel.x / mw_widget_scale (self)),
                      (int) (pixel.y / mw_widget_scale (self)), 1, 1 };
  at.x = CLAMP (at.x, 0, gtk_widget_get_width (GTK_WIDGET (self)) - 1);
  at.y = CLAMP (at.y, 0, gtk_widget_get_height (GTK_WIDGET (self)) - 1);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &at);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
on_menu_click (MwCanvas *self, G_GNUC_UNUSED int presses, double x, double y)
{
  int column, row;
  on_motion (self, x, y);
  if (self->scene && tile_under_pointer (self, &column, &row))
    mw_canvas_open_menu (self, column, row);
}

static void
place (GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *which)
{
  MwCanvas *self = MW_CANVAS (widget);
  g_signal_emit_by_name (self, "place-moved", g_variant_get_string (which, NULL), self->menu_x,
                         self->menu_y);
}

static void
reset_places (GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *unused)
{
  g_signal_emit_by_name (widget, "gesture", TRUE);
  g_signal_emit_by_name (widget, "place-moved", "start", -1, -1);
  g_signal_emit_by_name (widget, "place-moved", "goal", -1, -1);
  g_signal_emit_by_name (widget, "gesture", FALSE);
}

static void
choose_room (GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *unused)
{
  MwCanvas *self = MW_CANVAS (widget);
  g_signal_emit_by_name (self, "room-chosen",
                         mw_map_room_at (self->scene->map, self->menu_x, self->menu_y));
}

/* A plain maze's tiles need no words, and a tooltip would only cover the way. */
static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  MwCanvas *self = MW_CANVAS (widget);
  if (!self->scene || by_keyboard || self->held || self->stroking)
    return FALSE;
  const MwMap *map = self->scene->map;
  int column, row;
  mw_view_tile_at (&self->view, x * mw_widget_scale (self), y * mw_widget_scale (self), &column,
                   &row);
  const char *marker = marker_under_pointer (self);
  if (!marker && (!mw_map_has_symbols (map) || !mw_map_contains (map, column, row)))
    return FALSE;
  g_autofree char *what = mw_describe_tile (map, !marker ? mw_map_pos (map, column, row)
                                                 : g_str_equal (marker, "start") ? map->start
                                                                                 : map->goal);
  g_autofree char *text = g_strconcat (what, marker ? "\n" : NULL, _ ("Drag to move it"), NULL);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

void
mw_canvas_pointer_class_init (GtkWidgetClass *class)
{
  class->query_tooltip = query_tooltip;
  g_signal_new ("place-moved", MW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                3, G_TYPE_STRING, G_TYPE_INT, G_TYPE_INT);
  g_signal_new ("gesture", MW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_BOOLEAN);
  g_signal_new ("pointed", MW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
  g_signal_new ("room-chosen", MW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT);
  gtk_widget_class_install_action (class, "canvas.choose-room", NULL, choose_room);
  gtk_widget_class_install_action (class, "canvas.place", "s", place);
  gtk_widget_class_install_action (class, "canvas.reset-places", NULL, reset_places);
}

static void *
attach (MwCanvas *self, void *controller, const char *signal, GCallback callback)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  g_signal_connect_swapped (controller, signal, callback, self);
  return controller;
}

void
mw_canvas_pointer_init (MwCanvas *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  void *motion =
    attach (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  attach (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
          G_CALLBACK (on_scroll));
  void *click = attach (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (on_menu_click));
  gtk_gesture_single_set_button (click, GDK_BUTTON_SECONDARY);
  void *pinch = attach (self, gtk_gesture_zoom_new (), "begin", G_CALLBACK (on_pinch_begin));
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  for (guint button = GDK_BUTTON_PRIMARY; button <= GDK_BUTTON_MIDDLE; button++) {
    void *drag = attach (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (on_drag_begin));
    g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
    g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
    gtk_gesture_single_set_button (drag, button);
  }
}
