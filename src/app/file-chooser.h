/* Asking for a file. It is the only place with a file chooser, which has no form common to old and
 * new GTK. */
#pragma once

#include <gtk/gtk.h>

/* Called with the window that asked, unless the user cancels or that window has gone. */
typedef void (*MwFileChosen) (void *parent, const char *path);

void mw_choose_file_to_write (GtkWindow *parent, const char *title, const char *suggested_name,
                              MwFileChosen chosen);
void mw_choose_file_to_read (GtkWindow *parent, const char *title, MwFileChosen chosen);
void mw_choose_folder (GtkWindow *parent, const char *title, MwFileChosen chosen);
