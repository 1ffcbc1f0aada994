/* The one table of keys. The accelerators, the plain keys and the shortcuts window come from it. */
#pragma once

#include "map/steer.h"

#include <gtk/gtk.h>

/* The window's pages, as bits. */
typedef enum {
  MW_PAGE_DESIGN = 1 << 0,
  MW_PAGE_STUDY = 1 << 1,
  MW_PAGE_PLAY = 1 << 2
} MwWindowPage;

typedef enum {
  MW_KEY_CHORD, /* works whatever has the focus */
  MW_KEY_PLAIN, /* works unless the control with the focus takes it, as a text field does */
  MW_KEY_NOTE,  /* only listed: the steering keys */
} MwKeyKind;

typedef struct {
  const char *group, *title; /* marked with N_() */
  guint pages;               /* MwWindowPage: where it works */
  MwKeyKind kind;
  const char *accelerators; /* separated by spaces */
  const char *action;
} MwKey;

/* NULL past the last. */
const MwKey *mw_key_get (int index);

/* Turns on the chords of @page, and off all others. */
void mw_keys_set_accelerators (GtkApplication *application, MwWindowPage page);

/* The detailed action of a key of @kind on @page, or NULL. */
const char *mw_key_action (MwWindowPage page, MwKeyKind kind, guint keyval,
                           GdkModifierType modifiers);

/* What a key pressed under a non-Latin layout types in the user's first Latin one, or failing that
 * in the US layout. Under a Latin layout it is GDK_KEY_VoidSymbol, which matches nothing. */
guint mw_key_latin_keyval (GdkEvent *event);

/* Whether a key steers, and which way: arrows and the keypad by meaning, WASD and hjkl by position.
 * The corners of the keypad, and Q, E, Z and C, are the diagonals. */
bool mw_key_direction (MwWindowPage page, guint keyval, guint keycode, GdkModifierType modifiers,
                       int *way);

/* Whether a key belongs to a control, such as a slider, when that has the focus. */
bool mw_key_is_arrow (guint keyval);
