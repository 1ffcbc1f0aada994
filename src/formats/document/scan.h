/* Walking JSON text in place. A tree of a large document would take many times the map's memory,
 * and json-glib aborts when that runs out.
 *
 * A value is a pointer to its first character, in text that mw_json_check() has passed. Every
 * function takes NULL as a value that is missing.
 */
#pragma once

#include "core/error.h"

enum { MW_JSON_MOST_DEPTH = 64 };

typedef const char *MwJson;

/* The object or array that is the whole of @text, which is UTF-8; or an error with line and column.
 */
MwJson mw_json_check (GBytes *text, GError **error);

/* The entries of an array: NULL past the last, or for anything else. */
MwJson mw_json_first (MwJson array);
MwJson mw_json_next (MwJson entry);

/* Fills @values with the members of @object that have the @count @names. */
void mw_json_members (MwJson object, const char *const *names, int count, MwJson *values);

bool mw_json_is_array (MwJson value);
bool mw_json_is_absent (MwJson value); /* missing or null */

/* False for anything but a whole number from @min to @max. */
bool mw_json_int (MwJson value, int min, int max, int *number);

/* Unescapes into @text, ends it with a NUL, and returns its length. -1 for anything but a string
 * that fits in @size bytes and has no NUL of its own. */
int mw_json_string (MwJson value, char *text, int size);

/* The index of a string among @count @names, of which some may be NULL; or -1. */
int mw_json_choice (MwJson value, const char *const *names, int count);
