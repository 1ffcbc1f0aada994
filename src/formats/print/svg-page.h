/* What every SVG file of a map begins with, and its real size. */
#pragma once

#include "formats/format.h"
#include "map/cells/mesh.h"

/* Reads a width such as 150mm, 15cm or 6in. */
bool mw_svg_parse_size (const char *text, double *millimetres, GError **error);

/* The opening tag with the title and the recipe, for a drawing that covers @view. Unless the export
 * has a real width, a unit of that is @pixels wide. */
GString *mw_svg_page_open (const MwMap *map, const MwExport *export, MwMeshArea view, int pixels);
