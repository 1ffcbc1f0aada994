#include "state/entry.h"

#include "core/flood.h"

MwEntry
mw_entry_of_map (MwMap *map, const MwRecipe *replaced)
{
  MwEntry entry = { 0 };
  if (map->recipe && mw_recipe_parse (map->recipe, &entry.recipe, NULL, NULL))
    return entry;
  return (MwEntry){ *replaced, map, { { -1, -1 }, { -1, -1 } } };
}

MwEntry
mw_entry_copy (const MwEntry *entry)
{
  if (entry->imported)
    mw_map_ref (entry->imported);
  return *entry;
}

void
mw_entry_clear (MwEntry *entry)
{
  g_clear_pointer (&entry->imported, mw_map_unref);
}

bool
mw_entry_equal (const MwEntry *a, const MwEntry *b)
{
  if (a->imported || b->imported)
    return a->imported == b->imported && memcmp (a->places, b->places, sizeof a->places) == 0;
  return mw_recipe_equal (&a->recipe, &b->recipe);
}

static bool
may_hold (const MwMap *map, MwPos pos, const void *taken)
{
  return mw_map_is_open (map, pos) && pos != *(const MwPos *) taken;
}

static void
move_place (const MwMap *map, MwPos *place, const int to[2], MwPos other)
{
  MwPos pos = to[0] < 0 ? MW_NOWHERE : mw_map_nearest (map, to[0], to[1], may_hold, &other);
  if (pos != MW_NOWHERE)
    *place = pos;
}

MwMap *
mw_entry_make_map (const MwEntry *entry, const MwObserver *observer, GError **error)
{
  if (!entry->imported)
    return mw_generate (&entry->recipe, observer, error);
  if (entry->places[0][0] < 0 && entry->places[1][0] < 0)
    return mw_map_ref (entry->imported);

  g_autoptr (MwMap) map = mw_map_copy (entry->imported, error);
  if (!map)
    return NULL;
  move_place (map, &map->start, entry->places[0], entry->places[1][0] < 0 ? map->goal : MW_NOWHERE);
  move_place (map, &map->goal, entry->places[1], map->start);
  MwReach reach;
  if (!mw_flood_reach (map, map->start, &reach, observer->cancellable, error))
    return NULL;
  map->farthest = reach.farthest;
  map->farthest_distance = reach.distance;
  return g_steal_pointer (&map);
}
