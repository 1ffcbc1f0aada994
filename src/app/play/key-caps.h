/* Shows controls with their keys, which it takes from the table of keys. */
#pragma once

#include <gtk/gtk.h>

/* A small picture of the first key of the detailed @action, which must have one. */
GtkWidget *mw_key_cap_new (const char *action);

/* Gives @button a @title, and that cap after it. */
void mw_key_cap_label (GtkButton *button, const char *title, const char *action);

/* Goes through the buttons under @widget. None takes the focus when clicked. One with the style
 * class "keyed" gets a cap after its label, and any other has its key added to its tooltip. */
void mw_key_caps_add (GtkWidget *widget);
