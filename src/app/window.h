/* The main window: the pages, the header bar and the actions that they share. */
#pragma once

#include "app/toast.h"
#include "state/document.h"

#include <adwaita.h>

#define MW_TYPE_WINDOW (mw_window_get_type ())
G_DECLARE_FINAL_TYPE (MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

/* With @recipe, or for NULL the one from last time. */
MwWindow *mw_window_new (GtkApplication *application, const MwRecipe *recipe);

/* NULL once the window is closing. */
MwToast *mw_window_toast (MwWindow *self);

/* Reads the file in the background. A failure is shown, and the map stays. */
void mw_window_open (MwWindow *self, const char *path);

/* Shows the Play page, in the MwViewKind @view unless that is -1. */
void mw_window_play (MwWindow *self, int view);

/* Closes the window as its button does, but whatever may fail. */
void mw_window_end (MwWindow *self);
