/* The game on screen, in the session's view. From above it follows the player, zooms, and travels
 * to a tile that is clicked.
 */
#pragma once

#include "app/play/motion.h"
#include "render/scene.h"

#define MW_TYPE_PLAY_VIEW (mw_play_view_get_type ())
G_DECLARE_FINAL_TYPE (MwPlayView, mw_play_view, MW, PLAY_VIEW, GtkWidget)

/* Once, and after the look. The view keeps a reference. */
void mw_play_view_set_session (MwPlayView *self, MwSession *session);

void mw_play_view_set_look (MwPlayView *self, const MwLook *look);

const MwMotion *mw_play_view_motion (MwPlayView *self);

/* One step in for 1, out for -1, and for 0 as much of the map as can be shown. */
void mw_play_view_zoom (MwPlayView *self, int by);
