/* A map being made: what generators and passes work on.
 *
 * Their rules, which keep a recipe's map the same everywhere: integers only; no globals and no
 * clock; no recursion that deepens with the map; no order taken from a hash table or a tied sort;
 * never two draws in one expression; every retry loop bounded, with a fallback.
 */
#pragma once

#include "core/random.h"
#include "generate/generate.h"
#include "generate/symmetry.h"
#include "map/findings.h"

struct MwBuild {
  const MwDesign *design;
  const MwRecipe *recipe; /* the design's */
  MwMap *map;
  bool lattice; /* the map's cells lie on odd coordinates, and no tile on even ones is corridor */
  MwSymmetry symmetry; /* that the map has by now, and that each change must keep */
  MwObserver observer;
  GError **error;
  void *shared; /* what a generator's carve leaves for its own passes, and how to free it */
  GDestroyNotify free_shared;
};

static inline int
mw_build_param (const MwBuild *build, const char *name)
{
  return mw_recipe_get (build->recipe, name);
}

/* A stream of its own for the pass @name, so that one pass's slider leaves the others alone. */
static inline MwRandom
mw_build_random (const MwBuild *build, const char *name)
{
  return mw_random_stream (build->recipe->seed, name);
}

/* What release 1 hashed to tell a tile from the others: its index in a grid with two tiles of
 * padding. Released maps depend on this number, whatever the layout of a map in memory becomes. New
 * code hashes coordinates instead, so that a wider map keeps its choices. */
static inline guint64
mw_frozen_place (MwPos pos)
{
  G_STATIC_ASSERT (MW_MAP_PADDING == 2); /* with another layout, work the old index out here */
  return pos;
}

/* Tells a watcher of a change that reaches the map some other way, such as a row at a time. */
static inline void
mw_build_show (const MwBuild *build, MwPos pos, MwTile tile)
{
  if (G_UNLIKELY (build->observer.step))
    build->observer.step (build->observer.data, pos, tile);
}

static inline void
mw_build_set_alone (MwBuild *build, MwPos pos, MwTile tile)
{
  build->map->tiles[pos] = tile;
  mw_build_show (build, pos, tile);
}

void mw_build_set_images (MwBuild *build, MwPos pos, MwTile tile);

/* Changes a tile, and in a symmetric map its images. */
static inline void
mw_build_set (MwBuild *build, MwPos pos, MwTile tile)
{
  mw_build_set_alone (build, pos, tile);
  if (G_UNLIKELY (build->symmetry))
    mw_build_set_images (build, pos, tile);
}

/* Tells a watcher of all in which @after differs from @before. */
void mw_build_show_changes (const MwBuild *build, const MwMap *before, const MwMap *after);

/* The value of one parameter in each part of the maze. */
typedef struct {
  const GArray *regions;           /* NULL if none sets it */
  int values[MW_MOST_REGIONS + 1]; /* outside all regions, and then in each */
  bool any;                        /* it is not 0 everywhere */
} MwLocalValues;

MwLocalValues mw_build_local_values (const MwBuild *build, MwLocal local);

/* The index in `values` for a tile. It is 0 in a region that does not set the parameter. */
static inline int
mw_local_part_at (const MwLocalValues *tuning, MwLocal local, int x, int y)
{
  int index = mw_regions_at (tuning->regions, x, y);
  return tuning->regions && index >= 0
             && g_array_index (tuning->regions, MwRegion, index).values[local] != MW_AS_ELSEWHERE
           ? index + 1
           : 0;
}

static inline int
mw_local_value_at (const MwLocalValues *tuning, int x, int y)
{
  return tuning->values[mw_regions_at (tuning->regions, x, y) + 1];
}

/* The tile of a place, as mw_place_locate() has it, but worked out in integers. */
void mw_build_locate (const MwBuild *build, MwPos pos, int *x, int *y);

/* Reports progress; false when cancelled. Call it every row, or every MW_BUILD_STRIDE steps. */
enum { MW_BUILD_STRIDE = 1 << 16 };
bool mw_build_progress (MwBuild *build, gint64 done, gint64 total);

/* For what the user asked for and cannot have: a notice, or under a strict observer a failure. */
bool mw_build_complain (MwBuild *build, const char *sentence);

/* Tells the user, if fewer rooms fitted than were @asked for. */
void mw_build_report_rooms (MwBuild *build, int asked);

/* Puts the rooms in the order in which a walk from the start first sets foot in them. With @stages,
 * one for each room, those of a lower stage come first. */
bool mw_build_number_rooms (MwBuild *build, const int *stages);

/* Sets the farthest tile, and the goal there if none was set. Does nothing once it is known. */
bool mw_build_find_farthest (MwBuild *build);
