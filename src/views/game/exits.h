/* The small arrows round the player's point in a cell maze. Each lies toward an exit, and points as
 * the arrow key that takes it. */
#pragma once

#include "render/theme.h"
#include "render/view.h"

/* While there is an @aim (see map/steer.h), only its exits are shown. @least is the least size of
 * a marker. */
void mw_exits_draw (cairo_t *cr, const MwMap *map, const MwView *view, const MwTheme *theme,
                    MwPos cell, unsigned aim, double least);
