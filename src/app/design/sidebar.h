/* The recipe's controls, built from its generator's parameter table.
 *
 * Signals:
 *   steer   the user is done with a control, so the map should have the keyboard again
 */
#pragma once

#include "state/document/editor.h"

#include <adwaita.h>

#define MW_TYPE_SIDEBAR (mw_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (MwSidebar, mw_sidebar, MW, SIDEBAR, AdwBin)

/* Once. The sliders tune the document of @editor, or the region that it has selected. */
void mw_sidebar_set_editor (MwSidebar *self, MwEditor *editor);

/* Beside the Study page they always tune the rest, and the map's notices show under them. */
void mw_sidebar_set_studying (MwSidebar *self, bool studying);
