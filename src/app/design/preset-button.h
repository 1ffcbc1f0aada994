/* Names the preset that the document's recipe matches, and offers the others as a grid of
 * thumbnails, where the user's own can be saved, renamed and deleted.
 *
 * Signals:
 *   chosen   a preset was applied
 */
#pragma once

#include "state/document/document.h"

#include <adwaita.h>

#define MW_TYPE_PRESET_BUTTON (mw_preset_button_get_type ())
G_DECLARE_FINAL_TYPE (MwPresetButton, mw_preset_button, MW, PRESET_BUTTON, AdwBin)

void mw_preset_button_set_document (MwPresetButton *self, MwDocument *document);
