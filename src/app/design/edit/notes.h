/* The dialog in which rooms get their names and notes. What is typed goes into the design at once,
 * as one undo step a room. */
#pragma once

#include "state/document/document.h"

#include <adwaita.h>

#define MW_TYPE_NOTES_DIALOG (mw_notes_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwNotesDialog, mw_notes_dialog, MW, NOTES_DIALOG, AdwWindow)

/* Opens at the room with index @room, or does nothing if the document's map has none such. */
void mw_notes_dialog_show (GtkWidget *owner, MwDocument *document, int room);
