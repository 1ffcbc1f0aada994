/* What speaks against a reading of a picture: as a number, to choose by, and in words. */
#pragma once

#include "formats/picture/tiles.h"

/* What the tiles round a rectangle are like. */
typedef struct {
  int length, open;
  int changes; /* between open and wall, on the way round */
  bool has_open_side;
} MwTileRing;

/* The ring that lies @inset tiles inside the map's border; all zero if there is no room for it. */
MwTileRing mw_tile_ring_at (const MwMap *map, int inset);

/* Whether @tracing has a map that agrees with the picture well enough to be offered at all. */
bool mw_tracing_convinces (const MwTracing *tracing);

/* 0 for a reading with nothing against it, and very many for none at all. */
gint64 mw_tracing_count_doubts (const MwTracing *tracing);

/* Adds a sentence for each kind of doubt to the map's notice. */
void mw_tracing_tell_doubts (const MwTracing *tracing);
