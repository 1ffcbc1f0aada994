/* The document: what its reader and its writer share. docs/formats.md lists the members. */
#pragma once

#include "formats/document/scan.h"
#include "formats/io/load.h"

extern const MwFormat mw_json_format;

/* Whether @bytes are one of our documents, and not just any JSON that holds a map. */
bool mw_json_is_document (GBytes *bytes);

/* Whether the member "format" names this program, in any case. */
bool mw_json_is_ours (MwJson format);

enum {
  MW_JSON_VERSION = 3,   /* the one that is written; all are read */
  MW_JSON_CORRECTED = 3, /* before it, a map that is now `corrected` may have been saved wrong */
  MW_JSON_LOOKS = 3,     /* from it on, a document that names no look has the plain one */
};

bool mw_json_write (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error);
MwMap *mw_json_read (GBytes *text, const MwImport *import, GError **error);
