/* The editing tools above the map, or the brush for regions. The editor is on while the bar is
 * visible.
 *
 * Signals:
 *   steer   the map should have the keyboard
 */
#pragma once

#include "state/document/editor.h"

#include <gtk/gtk.h>

#define MW_TYPE_EDIT_BAR (mw_edit_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwEditBar, mw_edit_bar, MW, EDIT_BAR, GtkBox)

/* Once each, in this order. The bar keeps a reference; the actions are "edit", "edit-…" and
 * "region". */
void mw_edit_bar_set_editor (MwEditBar *self, MwEditor *editor);
void mw_edit_bar_add_actions (MwEditBar *self, GActionMap *actions);
