/* The recipe's controls, built from its generator's parameter table.
 *
 * Signals:
 *   steer   the user is done with a control, so the map should have the keyboard again
 */
#pragma once

#include "state/document/document.h"

#include <adwaita.h>

#define MW_TYPE_SIDEBAR (mw_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (MwSidebar, mw_sidebar, MW, SIDEBAR, AdwBin)

void mw_sidebar_set_document (MwSidebar *self, MwDocument *document);
