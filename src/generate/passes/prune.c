/* Removes stubs: dead ends that are one step from a junction. Deleting in place leaves none, as a
 * junction that loses a stub still has two ways out and so never becomes a dead end itself.
 */
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SWITCH ("prune", N_ ("Prune stubs"), N_ ("Corridors"), true,
             N_ ("Remove dead ends that are only one step long"), .folded = true),
  { 0 },
};

#define LOW_BITS G_GUINT64_CONSTANT (0x0101010101010101)

/* Eight tiles, the first in the lowest byte: 1 for open and 0 for wall. */
static inline guint64
open_tiles (const guint8 *tile)
{
  guint64 word;
  memcpy (&word, tile, sizeof word);
  return GUINT64_FROM_LE (word) & LOW_BITS;
}

/* Eight tiles as in open_tiles(), with 1 for a dead end. Each byte of `exits` counts a tile's open
 * neighbours, and of 0 to 4 only 1 has bit 0 set and bit 1 clear. Few tiles are dead ends, so
 * testing eight at a time skips most of the map quickly. */
static inline guint64
dead_ends (const guint8 *tile, int stride)
{
  guint64 exits = open_tiles (tile - 1) + open_tiles (tile + 1) + open_tiles (tile - stride)
                  + open_tiles (tile + stride);
  return open_tiles (tile) & exits & ~(exits >> 1);
}

static inline bool
is_stub (const MwBuild *build, MwPos dead_end)
{
  const MwMap *map = build->map;
  const guint8 *tile = map->tiles + dead_end;
  MwPos neighbour = dead_end + (tile[1] & 1) - (tile[-1] & 1)
                    + ((tile[map->stride] & 1) - (tile[-map->stride] & 1)) * map->stride;
  if (G_UNLIKELY (build->symmetry) /* a junction on an axis would lose two stubs at once */
      && (mw_own_images (map, build->symmetry, neighbour) > 1
          || dead_end != mw_first_image (map, build->symmetry, dead_end)
          || dead_end == mw_first_image (map, build->symmetry, map->start)))
    return false;
  return mw_map_exits (map, neighbour) >= 3 && *tile == MW_TILE_PATH && dead_end != map->start;
}

static bool
prune (MwBuild *build)
{
  const MwMap *map = build->map;
  if (!mw_build_param (build, "prune"))
    return true;
  MwPos first = mw_map_pos (map, 1, 1), last = mw_map_pos (map, map->width - 2, map->height - 2);
  for (MwPos pos = first; pos <= last; pos += 8) {
    if ((pos - first) % MW_BUILD_STRIDE == 0 && !mw_build_progress (build, pos, last))
      return false;
    for (guint64 ends = dead_ends (map->tiles + pos, map->stride); ends; ends &= ends - 1) {
      MwPos end = pos + __builtin_ctzll (ends) / 8;
      if (is_stub (build, end))
        mw_build_set (build, end, MW_TILE_WALL);
    }
  }
  return true;
}

const MwPass mw_prune_pass = { params, prune, NULL };
