/* SVG for cutters and plotters: bare paths, a named layer for each kind, and no background. */
#pragma once

#include "formats/format.h"
#include "render/cutter/cutting.h"

/* The paths that the options ask for, with any warnings about them. */
MwCutting *mw_export_cutting (const MwScene *scene, const MwExport *export, GError **error);

bool mw_svg_write_cutting (const MwScene *scene, const MwExport *export, GOutputStream *stream,
                           GError **error);
