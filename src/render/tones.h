/* How dark a map's photograph is at each point, as its walls are to show it. */
#pragma once

#include "map/place.h"

typedef struct MwTones MwTones;

/* @map has a photo. @brightness and @contrast run from -100 to 100. */
MwTones *mw_tones_new (const MwMap *map, int brightness, int contrast);
void mw_tones_free (MwTones *tones);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTones, mw_tones_free)

/* From 0 for white to 1 for black, averaged over about a cell. @point may lie off the map. */
double mw_tones_at (const MwTones *tones, MwMapPoint point);
