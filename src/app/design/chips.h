/* A chip for each part of the design that overrides the sliders, with a button that clears it. */
#pragma once

#include "state/document/document.h"

#include <gtk/gtk.h>

#define MW_TYPE_CHIPS (mw_chips_get_type ())
G_DECLARE_FINAL_TYPE (MwChips, mw_chips, MW, CHIPS, GtkBox)

void mw_chips_set_document (MwChips *self, MwDocument *document);
