/* What the app remembers between runs, by the schema in data/. */
#pragma once

#include <gio/gio.h>

/* NULL if the schema is nowhere to be found: the app then starts with its defaults.
 * Values go to mazewright/settings.ini in the user's configuration folder, which needs no
 * settings daemon, unless GSETTINGS_BACKEND asks for something else. */
GSettings *mw_settings_open (void);
