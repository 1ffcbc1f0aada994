/* Asking for a file. It is the only place with a file chooser, which has no form common to old and
 * new GTK. */
#pragma once

#include <gtk/gtk.h>

/* Called with the window that asked, unless that has gone. @path is NULL if the user cancels. */
typedef void (*MwFileChosen) (void *parent, const char *path);

void mw_choose_file_to_write (GtkWindow *parent, const char *title, const char *suggested_name,
                              MwFileChosen chosen);
void mw_choose_file_to_read (GtkWindow *parent, const char *title, MwFileChosen chosen);
void mw_choose_folder (GtkWindow *parent, const char *title, MwFileChosen chosen);
