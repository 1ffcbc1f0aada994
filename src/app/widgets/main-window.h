/* What a page or a dialog may ask of the main window without knowing its type. In each of these,
 * @widget is any widget in that window or in one of its dialogs. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* NULL if @widget is in no window. */
GtkWindow *mw_main_window (void *widget);

/* The window stays open from a hold to its release, which it learns of by its signals "held" and
 * "released". A release after a failure calls off a closing that was waiting, so that the error can
 * be read. */
GtkWindow *mw_window_hold (void *widget);
void mw_window_release (GtkWindow *window, bool went_well);
