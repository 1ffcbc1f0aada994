/* Small things that several widgets need. */
#pragma once

#include "app/toast.h"
#include "core/error.h"

#include <adwaita.h>

#define MW_UI(name) "/org/mazewright/Mazewright/" name ".ui"

/* Shows @text in @label, or hides it for NULL. */
void mw_label_show (GtkLabel *label, const char *text);

/* Names @widget for screen readers. */
void mw_widget_name (void *widget, const char *name);

/* The toolkit builds menu buttons and drop-downs round an inner button, which takes the focus but
 * has no name. This gives each one under @widget the name or the tooltip of its owner. */
void mw_widget_name_inner_buttons (void *widget);

void mw_box_empty (GtkBox *box);

/* The box of @group's rows within @list, which is added at the end the first time. */
GtkBox *mw_group_box (GtkBox *list, const char *group);

/* Whether the desktop allows animations. */
bool mw_widget_animates (void *widget);

/* Minutes and seconds. The caller frees it. */
char *mw_format_time (gint64 microseconds);

/* Takes an ARGB32 @image, whose pixels the texture then uses without a copy. */
GdkTexture *mw_texture_take_image (cairo_surface_t *image);
