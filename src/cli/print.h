/* Text for the terminal: data on standard output, messages on standard error, and help's layout. */
#pragma once

#include "core/param.h"

/* Writes and flushes @text, so that a full or closed standard output is noticed at once. */
bool mw_print (const char *text, GError **error);

/* One line on standard error, after the program's name. */
void mw_print_message (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A blank line and @heading. */
void mw_append_heading (GString *text, const char *heading);

/* A row of two columns. The second is wrapped to fit a terminal. */
void mw_append_entry (GString *text, const char *term, const char *meaning);

/* The row of a parameter's flag, with its range and default. */
void mw_append_param (GString *text, const MwParam *param);
