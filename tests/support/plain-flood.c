#include "support/plain-flood.h"

int *
plain_distances (const MwMap *map, MwPos from)
{
  static const int moves[4][2] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  int *distances = g_new (int, map->size);
  g_autofree MwPos *queue = g_new (MwPos, map->size);
  memset (distances, -1, map->size * sizeof *distances);
  distances[from] = 0;
  queue[0] = from;
  for (int head = 0, tail = 1; head < tail; head++)
    for (int i = 0; i < 4; i++) {
      int x = mw_map_x (map, queue[head]) + moves[i][0];
      int y = mw_map_y (map, queue[head]) + moves[i][1];
      MwPos pos = mw_map_pos (map, x, y);
      if (mw_map_contains (map, x, y) && mw_map_is_open (map, pos) && distances[pos] < 0) {
        distances[pos] = distances[queue[head]] + 1;
        queue[tail++] = pos;
      }
    }
  return distances;
}

MwPos
plain_farthest (const MwMap *map, const int *distances)
{
  MwPos farthest = 0;
  for (MwPos pos = 0; pos < map->size; pos++)
    if (distances[pos] > distances[farthest])
      farthest = pos;
  return farthest;
}
