/* The window that lists the table of keys. */
#pragma once

#include <gtk/gtk.h>

void mw_shortcuts_window_show (GtkWindow *parent);
