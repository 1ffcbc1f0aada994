/* The one table of keys. The accelerators, the plain keys and the shortcuts window come from it. */
#pragma once

#include "core/map.h"

#include <gtk/gtk.h>

typedef enum {
  MW_KEY_CHORD, /* works everywhere in the window */
  MW_KEY_PLAIN, /* works unless the control with the focus takes it, as a text field does */
  MW_KEY_NOTE,  /* only listed: the steering keys */
} MwKeyKind;

typedef struct {
  const char *group, *title; /* marked with N_() */
  MwKeyKind kind;
  const char *accelerators; /* separated by spaces */
  const char *action;
} MwKey;

/* NULL past the last. */
const MwKey *mw_key_get (int index);

void mw_keys_set_accelerators (GtkApplication *application);

/* The action of a plain key, or NULL. */
const char *mw_key_action (guint keyval, GdkModifierType modifiers);

/* Whether a key steers, and which way: arrows and the keypad by meaning, WASD and hjkl by position.
 */
bool mw_key_direction (guint keyval, guint keycode, GdkModifierType modifiers, MwDirection *way);

/* Whether a key belongs to a control, such as a slider, when that has the focus. */
bool mw_key_is_arrow (guint keyval);
