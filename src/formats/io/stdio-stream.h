/* A GOutputStream onto a FILE. Unlike GIO's own streams it words a failure for the user, with the
 * file's name and the system's reason. */
#pragma once

#include "core/save.h"

#define MW_TYPE_STDIO_STREAM (mw_stdio_stream_get_type ())
G_DECLARE_FINAL_TYPE (MwStdioStream, mw_stdio_stream, MW, STDIO_STREAM, GOutputStream)

/* It borrows @file and @path, and leaves flushing and closing to the caller. @path is for messages,
 * and NULL for standard output. */
GOutputStream *mw_stdio_stream_new (FILE *file, const char *path);
