/* The reading hooks of the png format, which also take JPEG and the other usual pictures. */
#pragma once

#include "formats/io/load.h"

bool mw_picture_recognises (GBytes *bytes);

/* By its recipe if it has one and still shows that map; otherwise by its pixels. */
MwMap *mw_picture_read (GBytes *bytes, const MwImport *import, GError **error);
