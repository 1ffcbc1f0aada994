/* Where a room's number stands. A place is the tile on whose top left corner it is centred. */
#pragma once

#include "map/map.h"

/* On floor in every shape of room, and clear of the doors. Release 1 put every number here. */
MwPos mw_number_usual_place (const MwMap *map, const MwRoom *room);

/* Near the usual place, with no symbol in the four tiles round it. */
MwPos mw_number_place (const MwMap *map, const MwRoom *room);
