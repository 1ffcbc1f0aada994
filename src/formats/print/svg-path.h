/* SVG path data for runs of segments and arcs. Cairo would write several times as much, and keep
 * it all in memory first. */
#pragma once

#include "formats/format.h"
#include "map/cells/mesh.h"

/* Appends a move and then @lines, to a thousandth of a unit. */
void mw_svg_append_run (GString *text, const MwMeshSide *lines, int count);

/* Writes a drawing of a cell maze, one unit a tile, up to its markers and its closing tag. */
bool mw_svg_write_cells (const MwScene *scene, const MwExport *export, GOutputStream *stream,
                         GError **error);
