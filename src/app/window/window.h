/* The main window: the pages, the header bar and the actions that they share. */
#pragma once

#include "state/document/document.h"

#include <adwaita.h>

#define MW_TYPE_WINDOW (mw_window_get_type ())
G_DECLARE_FINAL_TYPE (MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

/* With @design, or for NULL the one from last time. */
MwWindow *mw_window_new (GtkApplication *application, MwDesign *design);

/* Reads the file in the background. A failure is shown, and the map stays. A book opens in its own
 * window, which takes the keys, so present this one first. */
void mw_window_open (MwWindow *self, const char *path);

/* Shows the Play page, in the MwViewKind @view unless that is -1. */
void mw_window_play (MwWindow *self, int view);

/* Closes the window without a question: unsaved work stays in its drafts. It still waits for
 * files that are being written, unless it is called again. */
void mw_window_end (MwWindow *self);
