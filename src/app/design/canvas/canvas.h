/* The map on screen, with the player's point: zoomed about the pointer, panned and fitted.
 *
 * Signals:
 *   place-moved (char *, int, int)  the user put "start" or "goal" on a tile; -1, -1 gives it back
 *   gesture (gboolean)              the drag of a marker began, or ended
 */
#pragma once

#include "app/play/motion.h"
#include "render/scene.h"

#include <gtk/gtk.h>

#define MW_TYPE_CANVAS (mw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MwCanvas, mw_canvas, MW, CANVAS, GtkWidget)

/* Keeps a reference. The view stays as it is while the map keeps its size. */
void mw_canvas_set_scene (MwCanvas *self, MwScene *scene);

/* Shows the player of @game where @motion has it, and follows it as it moves. Without a game the
 * point is on the start, and without a motion there is none. Both are borrowed. */
void mw_canvas_show_player (MwCanvas *self, const MwMotion *motion, const MwGame *game);

/* One step in for 1, out for -1: about the point if it shows, else about the middle. */
void mw_canvas_zoom (MwCanvas *self, int by);
void mw_canvas_fit (MwCanvas *self);
