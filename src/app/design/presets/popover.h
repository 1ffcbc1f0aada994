/* The presets as a grid of thumbnails, and the saving, renaming and deleting of the user's own.
 *
 * Signals:
 *   chosen    a preset was applied to the document
 *   changed   the list was read again
 */
#pragma once

#include "generate/presets.h"
#include "state/document/document.h"

#include <gtk/gtk.h>

#define MW_TYPE_PRESET_POPOVER (mw_preset_popover_get_type ())
G_DECLARE_FINAL_TYPE (MwPresetPopover, mw_preset_popover, MW, PRESET_POPOVER, GtkPopover)

MwPresetPopover *mw_preset_popover_new (MwDocument *document);

/* The preset that the document's recipe matches, the user's own before a built-in one; or NULL. */
const MwPreset *mw_preset_popover_match (MwPresetPopover *self);
