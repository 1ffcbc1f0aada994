/* Under the map: its legend, its figures, and the moves and time of the walk. */
#pragma once

#include "state/document/document.h"

#include <gtk/gtk.h>

#define MW_TYPE_STATUS_BAR (mw_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwStatusBar, mw_status_bar, MW, STATUS_BAR, GtkBox)

void mw_status_bar_set_document (MwStatusBar *self, MwDocument *document);

void mw_status_bar_show_walk (MwStatusBar *self, int moves, gint64 microseconds);

/* Hides all word of walking while the arrows do something else. */
void mw_status_bar_offer_walk (MwStatusBar *self, bool offered);
