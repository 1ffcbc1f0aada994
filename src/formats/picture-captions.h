/* Titles, labels and arrows around a maze, which would spoil the search for its grid. */
#pragma once

#include "formats/picture-raster.h"

/* Erases what blank paper parts from a maze with an outer wall. Returns whether there was any. */
bool mw_raster_erase_captions (MwRaster *raster);
