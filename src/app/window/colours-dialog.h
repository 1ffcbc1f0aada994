/* The editor of the user's own colours, which the map follows as they change. It is the only place
 * with a colour chooser, which has no form common to old and new GTK.
 */
#pragma once

#include "render/theme.h"

#include <gtk/gtk.h>

typedef void (*MwThemeChanged) (const MwTheme *theme, void *data);

/* Calls @changed at every change. It closes with @parent. */
void mw_colours_dialog_show (GtkWindow *parent, const MwTheme *theme, MwThemeChanged changed,
                             void *data);
