/* Straightening a scan. Angles are in radians, clockwise as the picture is seen. */
#pragma once

#include "formats/picture/raster.h"

enum { MW_MOST_TILT_DEGREES = 5 };

/* How far the picture's lines are turned from upright; 0 if too little to matter. */
double mw_raster_find_tilt (const MwRaster *raster);

/* Fills a zeroed @upright with @raster turned back by @tilt about its middle. It is a little
 * larger, so that no corner is lost. */
bool mw_raster_straighten (MwRaster *upright, const MwRaster *raster, double tilt,
                           GCancellable *cancellable, GError **error);

/* Changes a @point of @upright into the same point of @raster. */
void mw_raster_unstraighten (const MwRaster *upright, const MwRaster *raster, double tilt,
                             double point[MW_AXES]);
