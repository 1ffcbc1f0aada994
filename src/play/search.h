/* A breadth-first search that costs only the tiles that it reaches, where those of map/flood.h
 * cost the whole map. Its memory is kept from one search to the next, and touched as needed. */
#pragma once

#include "play/game.h"

typedef struct {
  guint8 *stamps; /* a layer: 0, or 1 plus the distance modulo 3 */
  MwPos *reached; /* the nearest first */
  int count;
} MwWaySearch;

typedef bool (*MwTileTest) (const MwGame *game, MwPos pos);

typedef struct {
  MwTileTest passes;         /* must be false in the padding */
  MwTileTest wanted;         /* or NULL */
  MwPos target;              /* wanted too; or MW_NOWHERE */
  int most_steps;            /* or 0 for no limit */
  GCancellable *cancellable; /* or NULL */
} MwQuery;

bool mw_way_search_init (MwWaySearch *search, const MwMap *map, GError **error);
void mw_way_search_clear (MwWaySearch *search);

/* Spreads from the player, and returns the nearest wanted tile; or MW_NOWHERE if there is none, or
 * it was cancelled. */
MwPos mw_way_search_run (MwWaySearch *search, const MwGame *game, MwQuery query);

/* Whether @next, a neighbour of the reached tile @pos, is a step nearer the player. */
static inline bool
mw_way_search_leads_back (const MwWaySearch *search, MwPos pos, MwPos next)
{
  return search->stamps[next] == (search->stamps[pos] + 1) % 3 + 1;
}
