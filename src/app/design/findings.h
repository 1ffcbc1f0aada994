/* A map's findings in the window: a mark on each place, and a chip that opens their sentences. */
#pragma once

#include "render/painter.h"

#include <adwaita.h>

/* @unit is the number of device pixels to a point. */
void mw_findings_draw (cairo_t *cr, const MwMap *map, const MwView *view, double unit);

#define MW_TYPE_FINDINGS_CHIP (mw_findings_chip_get_type ())
G_DECLARE_FINAL_TYPE (MwFindingsChip, mw_findings_chip, MW, FINDINGS_CHIP, AdwBin)

/* The chip is hidden while there are none. */
void mw_findings_chip_show (MwFindingsChip *self, const MwMap *map);
