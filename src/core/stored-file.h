/* Versioned key files for what the user stores: saved games, best results and presets.
 * An MW_ERROR_INPUT from here or from their readers means that the file itself is at fault. */
#pragma once

#include "core/error.h"

/* The group that holds the version. */
#define MW_STORED_HEADER "Mazewright"

/* Of @name in the program's data folder, for g_free(). */
char *mw_stored_path (const char *name);

/* Empty but for the version. */
GKeyFile *mw_stored_new (void);

/* Comments are kept. Unless it is NULL, the group called @until and all that follows are left
 * unread. */
GKeyFile *mw_stored_read (const char *path, const char *until, GError **error);

/* Atomically, making the folder if need be. */
bool mw_stored_write (GKeyFile *file, const char *path, GError **error);

/* A whole number from @least to @most. */
bool mw_stored_number (GKeyFile *file, const char *group, const char *key, gint64 least,
                       gint64 most, gint64 *number, GError **error);

/* Says that the value of @key is missing or wrong, and returns false. */
bool mw_stored_fail (const char *key, GError **error);

/* Renames the file, never over another, if @cause is the file's fault. Returns sentences that say
 * what is wrong and what was done, for g_free(). */
char *mw_stored_set_aside (const char *path, const GError *cause);
