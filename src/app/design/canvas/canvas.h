/* The map on screen, with the player's point: zoomed about the pointer, panned and fitted.
 *
 * Signals:
 *   place-moved (char *, int, int)  the user put "start" or "goal" on a tile; -1, -1 gives it back
 *   room-chosen (int)               the user wants to name the room with this index
 *   gesture (gboolean)              the drag of a marker began, or ended
 *   pointed (int)                   a click on a cell maze, in degrees from north of the point
 */
#pragma once

#include "app/play/motion.h"
#include "render/scene.h"
#include "state/document/editor.h"

#include <gtk/gtk.h>

#define MW_TYPE_CANVAS (mw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MwCanvas, mw_canvas, MW, CANVAS, GtkWidget)

/* Keeps a reference. The view stays as it is while the map keeps its size. */
void mw_canvas_set_scene (MwCanvas *self, MwScene *scene);

/* What MW_SHOW_UNDERLAY shows with the next scene, or NULL. */
void mw_canvas_set_underlay (MwCanvas *self, cairo_pattern_t *underlay);

/* Shows the player of @game where @motion has it, and follows it as it moves. Without a game the
 * point is on the start, and without a motion there is none. Both are borrowed. */
void mw_canvas_show_player (MwCanvas *self, const MwMotion *motion, const MwGame *game);

/* Once. While @editor is on, the pointer draws with its tool. The canvas keeps a reference. */
void mw_canvas_set_editor (MwCanvas *self, MwEditor *editor);

/* From now on the two zoom and pan together. They must be of one size, and live as long. */
void mw_canvas_pair (MwCanvas *self, MwCanvas *twin);

/* Pans as little as shows a tile. It needs a scene. */
void mw_canvas_reveal (MwCanvas *self, int x, int y);

/* One step in for 1, out for -1: about the point if it shows, else about the middle. */
void mw_canvas_zoom (MwCanvas *self, int by);
void mw_canvas_fit (MwCanvas *self);
