/* A window's steering keys and plain keys. It repeats held keys itself, on the frame clock, and
 * ignores the system's repeats: a held key runs smoothly, and stops the moment that it is let go.
 */
#pragma once

#include "app/keys/keys.h"

typedef struct {
  /* The page whose keys are in force. */
  MwWindowPage (*page) (void *data);
  /* Whether @focus is a map, which takes the arrows. Letters steer from anywhere. */
  bool (*is_map) (void *data, GtkWidget *focus);
  /* False if the way is blocked, in which case another held key is tried. */
  bool (*steer) (void *data, int way, MwSteer how);
  /* Whether the action of a held plain key should be activated again now. */
  bool (*repeats) (void *data, const char *action);
} MwKeyboardClass;

/* Lasts as long as @window. */
void mw_keyboard_attach (GtkWindow *window, const MwKeyboardClass *class, void *data);
