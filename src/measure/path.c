#include "measure/path.h"

#include "map/flood.h"

MwPath *
mw_path_find (const MwMap *map, MwPos from, MwPos to, GCancellable *cancellable, GError **error)
{
  MwReach reach;
  g_autofree guint8 *trail = mw_flood_trail (map, from, to, &reach, cancellable, error);
  if (!trail)
    return NULL;
  int length = mw_trail_reaches (trail, to) ? reach.distance : -1;
  MwPath *path = mw_alloc_raw (sizeof *path + (length + 1) * sizeof (MwPos), 1, error);
  if (!path)
    return NULL;
  path->length = length;
  for (int i = length; i >= 0; i--) {
    path->tiles[i] = to;
    to = mw_trail_back (map, trail, to);
  }
  return path;
}
