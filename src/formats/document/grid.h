/* Another program's JSON: its longest list of rows, and the members that name its ends. */
#pragma once

#include "formats/document/scan.h"
#include "formats/io/load.h"

/* @root is the whole of @text. */
MwMap *mw_json_read_grid (GBytes *text, MwJson root, const MwImport *import, GError **error);
