/* The installed files that the programs use: settings schema and translations. They are found from
 * the running program, so it works from its build folder, under any prefix, and after being moved.
 */
#pragma once

#include <glib.h>

/* The folder that holds the program's own gschemas.compiled, for g_free(). */
char *mw_installed_schemas (void);

/* Takes the user's locale, and binds the text domain with UTF-8. It concerns the whole process, so
 * a library must not call it. */
void mw_use_translations (void);
