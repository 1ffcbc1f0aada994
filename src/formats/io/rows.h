/* For the formats that are nothing but the map's rows, all of one length. */
#pragma once

#include "formats/format.h"

/* For a format of walls and open ground alone: warns if @map has more. */
void mw_warn_walls_only (const MwMap *map, const MwExport *export);

/* Fills every byte of row @y. Rows are asked for from the top down. */
typedef void (*MwRowFiller) (const MwMap *map, int y, guint8 *row, void *data);

/* Writes @row_size bytes for each row, with progress and cancelling. */
bool mw_write_rows (const MwMap *map, const MwExport *export, size_t row_size, MwRowFiller fill,
                    void *data, GOutputStream *stream, GError **error);
