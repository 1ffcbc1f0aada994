/* A layout for chips. */
#pragma once

#include <gtk/gtk.h>

/* From now on the children of @box stand in as many lines as they need, each against the far edge.
 */
void mw_box_wrap (GtkBox *box);
