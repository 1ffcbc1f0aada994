/* Regions in the window: their tints on the map, and the chips that select and clear them. */
#pragma once

#include "render/painter.h"
#include "state/document/editor.h"

#include <adwaita.h>

MwColour mw_region_colour (int region);

/* Gives @widget the style class of the colour of @region, or none if that is not an index. */
void mw_widget_tint (void *widget, int region);

/* The regions of @editor's design. @unit is the number of device pixels to a point. */
void mw_regions_draw (cairo_t *cr, MwEditor *editor, const MwMap *map, const MwView *view,
                      double unit);

/* A button that begins a region, and once there is one, a chip for each and one for the rest. They
 * use the action win.region. Hidden where the generator takes no regions. */
#define MW_TYPE_REGION_CHIPS (mw_region_chips_get_type ())
G_DECLARE_FINAL_TYPE (MwRegionChips, mw_region_chips, MW, REGION_CHIPS, AdwBin)

GtkWidget *mw_region_chips_new (MwEditor *editor);
