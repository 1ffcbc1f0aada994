/* The walk on the Design page: the point that is always there to steer, with its glide, its timer
 * and its "Solved" message. A move counts at once, and the drawn point catches up.
 */
#pragma once

#include "app/design/canvas/canvas.h"
#include "app/design/status-bar.h"
#include "app/window/keyboard.h"

typedef struct MwStroll MwStroll;

/* All three must outlive it. */
MwStroll *mw_stroll_new (MwDocument *document, MwCanvas *canvas, MwStatusBar *status);
void mw_stroll_free (MwStroll *stroll);

/* Puts the point on the start of the document's map, unless it is on that map already. */
void mw_stroll_follow_map (MwStroll *stroll);

void mw_stroll_restart (MwStroll *stroll);
bool mw_stroll_steer (MwStroll *stroll, MwDirection way, MwSteer how);
