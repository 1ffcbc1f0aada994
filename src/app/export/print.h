/* The system's print dialog, for the pages that a PDF would have. */
#pragma once

#include "formats/format.h"

#include <gtk/gtk.h>

/* Returns at once, having copied what it needs. The pages are laid out for the paper chosen in the
 * dialog. A failure is shown as a toast in @parent, which is the main window. */
void mw_print_dialog_show (GtkWindow *parent, MwMap *map, const MwExport *export);
