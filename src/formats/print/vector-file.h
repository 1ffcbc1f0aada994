/* What the PDF and chart writers share: cairo's way to a GOutputStream, and plain text. */
#pragma once

#include "formats/format.h"

typedef struct {
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *error; /* the first; nothing is written after it */
} MwVectorFile;

/* A cairo_write_func_t for an MwVectorFile. */
cairo_status_t mw_vector_file_write (void *data, const unsigned char *bytes, unsigned length);

/* Destroys @cr, finishes its surface, and hands over the first thing that went wrong. */
bool mw_vector_file_finish (MwVectorFile *file, cairo_t *cr, GError **error);

/* A user's @text as one line that XML can hold; NULL if it is NULL or blank. The caller frees it.
 */
char *mw_plain_line (const char *text);
