#include "map/zones.h"

enum { FLOOD_STRIDE = 1 << 16 }; /* tiles between two looks for a cancellation */

void
mw_zones_clear (MwZones *zones)
{
  g_free (zones->of);
  mw_sets_clear (&zones->joined);
}

bool
mw_zones_find (MwZones *zones, const MwMap *map, GCancellable *cancellable, GError **error)
{
  *zones = (MwZones){ map, mw_alloc (map->size, sizeof (int), error), .count = 1 };
  g_autofree MwPos *queue = zones->of ? mw_alloc_raw (map->size, sizeof *queue, error) : NULL;
  if (!queue)
    return false;
  int *of = zones->of, tail = 0;
  const guint8 *tiles = map->tiles;
  for (guint i = 0; i < map->gates->len; i++)
    of[g_array_index (map->gates, MwPos, i)] = zones->count++;
  for (MwPos first = 0, size = map->size; first < size; first++) {
    if (G_LIKELY (!(tiles[first] & !of[first])))
      continue;
    int zone = of[first] = zones->count++, head = tail;
    for (queue[tail++] = first; head < tail; head++) {
      for (int way = 0; way < 4; way++) { /* without a branch, which a maze would mispredict */
        MwPos next = queue[tail] = queue[head] + map->step[way];
        int fresh = tiles[next] & !of[next];
        of[next] |= zone & -fresh;
        tail += fresh;
      }
      if (head % FLOOD_STRIDE == 0 && g_cancellable_set_error_if_cancelled (cancellable, error))
        return false;
    }
  }
  return mw_sets_init (&zones->joined, zones->count, error);
}

bool
mw_zones_reached (const MwZones *zones, MwPos pos)
{
  return mw_sets_find (zones->joined, zones->of[pos])
         == mw_sets_find (zones->joined, zones->of[zones->map->start]);
}

static bool
lets_through (const MwMap *map, MwPos pos, guint held)
{
  return mw_map_is_open (map, pos)
         && (pos == map->start || !(mw_tiles[map->tiles[pos]].needs & ~held));
}

guint
mw_zones_explore (MwZones *zones, guint spurned)
{
  const MwMap *map = zones->map;
  for (int zone = 0; zone < zones->count; zone++) {
    zones->joined.parents[zone] = zone;
    zones->joined.ranks[zone] = 0;
  }
  for (guint held = 0;;) {
    for (guint i = 0; i < map->gates->len; i++) {
      MwPos gate = g_array_index (map->gates, MwPos, i);
      for (int way = 0; way < 4 && lets_through (map, gate, held); way++)
        if (lets_through (map, gate + map->step[way], held))
          mw_sets_join (zones->joined, zones->of[gate], zones->of[gate + map->step[way]]);
    }
    guint found = 0;
    for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
      found |= (guint) mw_zones_reached (zones, map->keys[lock]) << lock;
    if ((found & ~spurned) == held)
      return held;
    held = found & ~spurned;
  }
}

bool
mw_locks_survey (const MwMap *map, MwLockSurvey *survey, GCancellable *cancellable, GError **error)
{
  g_auto (MwZones) zones = { 0 };
  if (!mw_zones_find (&zones, map, cancellable, error))
    return false;
  guint held = mw_zones_explore (&zones, 0);
  *survey = (MwLockSurvey){ .solvable = mw_zones_reached (&zones, map->goal) };
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++) {
    guint bit = map->locks & 1u << lock;
    if (!(held & bit)) {
      *(map->keys[lock] == MW_NOWHERE ? &survey->keyless : &survey->out_of_reach) |= bit;
      continue;
    }
    mw_zones_explore (&zones, bit);
    survey->needless |= mw_zones_reached (&zones, map->goal) ? bit : 0;
  }
  return true;
}

MwPos
mw_locks_first_gate (const MwMap *map, int lock)
{
  for (guint i = 0; i < map->gates->len; i++)
    if (map->tiles[g_array_index (map->gates, MwPos, i)] == mw_gate_tile (lock))
      return g_array_index (map->gates, MwPos, i);
  return MW_NOWHERE;
}
