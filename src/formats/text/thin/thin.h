/* Thin-wall text: posts on a regular pitch, with walls of `-` and `|` between them. Its w by h
 * cells are 2w+1 by 2h+1 tiles. */
#pragma once

#include "formats/io/load.h"

bool mw_thin_recognises (GBytes *text);
MwMap *mw_thin_read (GBytes *text, const MwImport *import, GError **error);
