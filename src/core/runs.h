/* Small numbers as a line of text. A run of one number is its letter, a for 0 and A for 26, and
 * before that how often it comes, unless that is once: "3ab2a" is 0 0 0 1 0 0.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Each value is below 52. The caller frees the text. */
char *mw_runs_write (const guint8 *values, size_t count);

/* False unless @text holds exactly @count values. */
bool mw_runs_read (const char *text, guint8 *values, size_t count);
