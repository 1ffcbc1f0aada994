/* The one check of a finished map. It adds what it finds to the map's findings (map/findings.h).
 * A design without edits is right by its generator's guarantees, and is not checked. */
#pragma once

#include "generate/edit/editing.h"

/* For a map that was read from a file: the way to the goal, and the locks. */
bool mw_audit (MwMap *map, GCancellable *cancellable, GError **error);

/* For a map with edits: those too, and whether it still is what its design asks for. It sets the
 * map's farthest tile, and the `locks` of @editing. */
bool mw_audit_edits (MwEditing *editing);

/* The part of that which checks the solution against a route, and against `visit-rooms`. */
bool mw_audit_route (MwEditing *editing);
