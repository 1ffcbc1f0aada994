/* The map on screen, with the player's point: zoomed about the pointer, panned and fitted.
 *
 * Signals:
 *   place-moved (char *, int, int)  the user put "start" or "goal" on a tile; -1, -1 gives it back
 *   gesture (gboolean)              the drag of a marker began, or ended
 */
#pragma once

#include "play/walk.h"
#include "render/scene.h"

#include <gtk/gtk.h>

#define MW_TYPE_CANVAS (mw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MwCanvas, mw_canvas, MW, CANVAS, GtkWidget)

/* Keeps a reference. The view stays as it is while the map keeps its size. */
void mw_canvas_set_scene (MwCanvas *self, MwScene *scene);

/* Shows the point @moves along the borrowed @walk, and follows it once it has moved. NULL for none.
 */
void mw_canvas_show_walk (MwCanvas *self, const MwWalk *walk, double moves);

/* One step in for 1, out for -1: about the point if it shows, else about the middle. */
void mw_canvas_zoom (MwCanvas *self, int by);
void mw_canvas_fit (MwCanvas *self);
