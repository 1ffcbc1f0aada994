/* Text holds less than a map can. Its writers tell the user when that matters. */
#pragma once

#include "formats/io/rows.h"

/* mw_write_rows(), and then a warning if those rows would not open as the same map. */
bool mw_write_text_rows (const MwMap *map, const MwExport *export, size_t row_size,
                         MwRowFiller fill, void *data, GOutputStream *stream, GError **error);
