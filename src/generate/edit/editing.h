/* Applying a design's edits to its map: apply.c stamps them, route.c lays the route, and mend.c
 * repairs the rest round them. They work on tiles, so they serve any map of tiles. A cell
 * maze has cells.h.
 */
#pragma once

#include "generate/build.h"

enum {
  MW_EDITED_FIXED = 1,    /* the user chose this tile, and no repair may change it */
  MW_EDITED_NEAR = 2,     /* a wall that must close does so here if it can, where the user looks */
  MW_EDITED_DOORSTEP = 4, /* the wall of a room placed by hand, which a door may pierce */
  MW_EDITED_TRAIL = 8,    /* a side opening of the route, which closes only if nothing else can */
};

typedef struct {
  MwBuild *build;
  MwMap *map;
  const MwMap *unedited;
  guint8 *marks;           /* a layer */
  bool connected, perfect; /* as the map was before the edits */
} MwEditing;

/* Changes the build's map, a copy of @unedited, by the edits of the build's design. */
bool mw_edits_apply (MwBuild *build, const MwMap *unedited);

/* Moves a start or a goal that has been walled up to the nearest floor. For cell mazes too. */
bool mw_editing_free_ends (const MwEditing *editing);

/* Lays the solution through the edits of the kind MW_EDIT_VIA, and walls it off from the rest. */
bool mw_editing_route (const MwEditing *editing);

/* Gives the rooms their names and notes, which stay the design's. */
void mw_editing_describe_rooms (const MwEditing *editing);

/* Sets `connected` and `perfect`. */
bool mw_editing_survey (MwEditing *editing);

/* Joins what the edits have parted, and in a perfect maze closes the loops that they have made. */
bool mw_editing_mend (const MwEditing *editing);

/* Sets the map's farthest tile, and notes what cannot be reached. For cell mazes too. */
bool mw_editing_report (const MwEditing *editing);

/* route.c: why a leg of a route, on any grid, could not be laid. */
const char *mw_route_failure (const MwDesign *design, bool last_leg);
