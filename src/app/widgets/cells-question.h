/* Asks how many cells a picture has, for when the search for its grid has failed. */
#pragma once

#include "state/document/history.h"

#include <gtk/gtk.h>

typedef void (*MwCellsGiven) (void *parent, const char *path, const MwPictureHints *hints);

/* Begins from @hints. @given is not called if the user cancels. */
void mw_ask_for_cells (GtkWindow *parent, const char *path, const MwPictureHints *hints,
                       MwCellsGiven given);
