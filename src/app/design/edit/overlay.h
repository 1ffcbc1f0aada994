/* What editing draws over the map. @unit is the view's pixels to one of the widget's. */
#pragma once

#include "render/view.h"
#include "state/document/editor.h"

/* The design's edits, faintly; the walls that moved, fading unless @still; and the tool's preview.
 */
void mw_edit_overlay_draw (cairo_t *cr, MwEditor *editor, const MwScene *scene, const MwView *view,
                           double unit, bool still);
