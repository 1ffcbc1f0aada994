/* What canvas.c, which draws, shares with pointer.c and keys.c, which listen. */
#pragma once

#include "app/design/canvas/canvas.h"
#include "render/markers.h"
#include "render/painter.h"

struct _MwCanvas {
  GtkWidget parent;
  MwScene *scene;
  MwPainter *painter;
  MwCanvas *twin;            /* or NULL */
  cairo_pattern_t *underlay; /* or NULL */
  const MwMotion *motion;
  const MwGame *game;
  MwEditor *editor;      /* or NULL */
  guint flashing;        /* the tick that redraws while a moved wall flashes */
  MwPlayerMarker player; /* as last drawn */
  MwView view;           /* in device pixels */
  bool fitted;           /* the view follows the size of the widget and of the map */
  double wanted;         /* the scale before rounding, so that small zooms add up */

  double pointer_x, pointer_y; /* in device pixels */
  const char *held;            /* "start" or "goal" while its marker is dragged */
  bool pointing;               /* the press may yet be a click that steers */
  bool stroking;               /* the drag draws with the editor's tool */
  int grip_x, grip_y;          /* the view's origin when a pan began */
  double pinch;                /* how far a pinch has zoomed so far */
  GtkWidget *menu;
  int menu_x, menu_y; /* the tile that it was opened on */
};

static inline bool
mw_canvas_is_editing (MwCanvas *self)
{
  return self->editor && mw_editor_is_on (self->editor);
}

void mw_canvas_zoom_about (MwCanvas *self, double factor, double x, double y);

/* These two need a scene. The first takes the view's origin, the other a tile. */
void mw_canvas_pan_to (MwCanvas *self, int x, int y);
void mw_canvas_open_menu (MwCanvas *self, int x, int y);

void mw_canvas_keys_class_init (GtkWidgetClass *class);
void mw_canvas_pointer_class_init (GtkWidgetClass *class);
void mw_canvas_pointer_init (MwCanvas *self);
