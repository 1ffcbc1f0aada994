/* Breadth-first floods over the open tiles, four ways, or over the cells of a cell maze.
 * Each starts on an open tile and can fail
 * only for want of memory or by being cancelled. Ask for the least that serves: they are listed
 * from the cheapest up.
 */
#pragma once

#include "map/map.h"

/* The steps between two open tiles, or -1 if there is no way. */
bool mw_flood_distance (const MwMap *map, MwPos from, MwPos to, int *distance,
                        GCancellable *cancellable, GError **error);

typedef struct {
  MwPos farthest; /* the first in reading order on a tie */
  int distance;
} MwReach;

bool mw_flood_reach (const MwMap *map, MwPos from, MwReach *reach, GCancellable *cancellable,
                     GError **error);

/* What a carver knows of a map that it has made a tree. While the map has only lost leaves since,
 * mw_flood_reach() from the root answers from this, without a flood. */
enum { MW_MOST_DEEPEST = 64 };
struct MwTree {
  MwPos root;
  int depth, count;               /* the greatest depth, and how many tiles lie at it */
  MwPos deepest[MW_MOST_DEEPEST]; /* all of them */
  guint8 tiles[];                 /* a layer: 1 for those that were open */
};

/* A layer of one byte a tile, for g_free(), that leads back to @from: see mw_trail_back().
 * The flood ends when it has reached @until, unless that is MW_NOWHERE; @reach, if given, then
 * holds the distance to it. */
guint8 *mw_flood_trail (const MwMap *map, MwPos from, MwPos until, MwReach *reach,
                        GCancellable *cancellable, GError **error);

static inline bool
mw_trail_reaches (const guint8 *trail, MwPos pos)
{
  return trail[pos] > 1;
}

/* The neighbour of a reached tile that is one step nearer the flood's origin; MW_NOWHERE there. */
MwPos mw_trail_back (const MwMap *map, const guint8 *trail, MwPos pos);

/* Tells @level of all the tiles at each distance in turn, in no particular order. */
typedef void (*MwFloodLevel) (void *data, const MwPos *tiles, size_t count, int distance);
bool mw_flood_levels (const MwMap *map, MwPos from, MwFloodLevel level, void *data, MwReach *reach,
                      GCancellable *cancellable, GError **error);

/* A layer, for g_free(), of each tile's distance plus one: 0 is wall or out of reach. */
guint32 *mw_flood_depths (const MwMap *map, MwPos from, GCancellable *cancellable, GError **error);
