#include "generate/passes/dead-ends.h"

enum { RANKS = 1024 };

/* Gives a dead end the next slot of its rank, and writes it there if there is a @list. */
static inline void
deal_one (MwPos pos, guint64 hash, int *slots, MwPos *list)
{
  int slot = slots[mw_scale_bits (hash, RANKS)]++;
  if (list)
    list[slot] = pos;
}

static bool
deal (MwBuild *build, const MwRandom *random, int *slots, MwPos *list)
{
  const MwMap *map = build->map;
  for (MwPos cell = 0; map->cells && cell < map->size; cell++)
    if (mw_is_dead_cell (map, cell))
      deal_one (cell, mw_random_at (random, map->cells->mesh->places[cell]), slots, list);
  for (int y = 0; !map->cells && y < map->height; y++) {
    for (MwPos pos = mw_map_pos (map, 0, y), end = pos + map->width; pos < end; pos++)
      if (mw_is_dead_end (map, pos) && mw_first_image (map, build->symmetry, pos) == pos)
        deal_one (pos, mw_random_at (random, mw_frozen_place (pos)), slots, list);
    if (!mw_build_progress (build, y, map->height))
      return false;
  }
  return true;
}

/* A counting sort: one scan sizes the ranks, and a second fills them. */
MwPos *
mw_list_dead_ends (MwBuild *build, const MwRandom *random, int *count)
{
  int slots[RANKS + 1] = { 0 };
  g_autofree MwPos *list = mw_alloc_raw (build->map->size, sizeof (MwPos), build->error);
  if (!list || !deal (build, random, slots + 1, NULL))
    return NULL;
  for (int rank = 0; rank < RANKS; rank++)
    slots[rank + 1] += slots[rank];
  *count = slots[RANKS];
  return deal (build, random, slots, list) ? g_steal_pointer (&list) : NULL;
}
