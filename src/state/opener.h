/* Reads a file, or pasted text, into a document in the background. Until that has succeeded the
 * document stays as it was.
 */
#pragma once

#include "state/document.h"

typedef struct MwOpener MwOpener;

/* @path is NULL for pasted text, and @error NULL on success. */
typedef void (*MwOpened) (void *data, const char *path, const GError *error);

/* @document must outlive it. */
MwOpener *mw_opener_new (MwDocument *document, MwOpened opened, void *data);
void mw_opener_free (MwOpener *opener);

void mw_opener_open (MwOpener *opener, const char *path, bool invert);
void mw_opener_paste (MwOpener *opener, const char *text);
