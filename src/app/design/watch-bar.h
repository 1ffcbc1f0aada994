/* Plays, pauses, steps and scrubs through the carving of the document's map, a solver's work on it,
 * or a race of two. It works only while it is visible, and hides itself if the map cannot be
 * recorded.
 *
 * Signals:
 *   frame (MwScene *, MwScene *)  the picture to show now, and in a race the one beside it
 *   steer                         a choice was made, and the map should have the keys again
 */
#pragma once

#include "state/document/document.h"

#include <gtk/gtk.h>

#define MW_TYPE_WATCH_BAR (mw_watch_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwWatchBar, mw_watch_bar, MW, WATCH_BAR, GtkBox)

void mw_watch_bar_set_document (MwWatchBar *self, MwDocument *document);

/* Pauses, and goes @by steps. */
void mw_watch_bar_step (MwWatchBar *self, int by);

void mw_watch_bar_toggle_playing (MwWatchBar *self);
