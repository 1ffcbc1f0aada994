/* A blank level on which one operation of the dungeon generator can be tried. */
#pragma once

#include "generate/dungeon/draft.h"
#include "support/plain-flood.h"
#include "support/recipes.h"

typedef struct {
  MwRecipe recipe;
  MwBuild build;
  MwDungeonDraft *draft;
  MwMap *map;
} Bench;

static inline Bench *
bench_new (int seed, const char *settings)
{
  Bench *bench = g_new0 (Bench, 1);
  bench->recipe = recipe_from ("dungeon,seed=%d%s", seed, settings);
  bench->map = mw_map_new (bench->recipe.values[0], bench->recipe.values[1], NULL);
  bench->build = (MwBuild){ .recipe = &bench->recipe, .map = bench->map };
  bench->draft = mw_draft_new (&bench->build);
  return bench;
}

static inline void
bench_free (Bench *bench)
{
  bench->build.free_shared (bench->draft);
  mw_map_unref (bench->map);
  g_free (bench);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Bench, bench_free)

#define AT(x, y) mw_map_pos (bench->map, (x), (y))
#define TILE(x, y) bench->map->tiles[AT (x, y)]
#define AREA(left, top, across, down)                                                              \
  ((MwRoom){ .x = (left), .y = (top), .width = (across), .height = (down) })
#define ASSERT_NEAR(value, expected, margin)                                                       \
  g_assert_cmpint (ABS ((value) - (expected)), <=, (margin))

static inline int
count_tiles (const Bench *bench, MwTile tile)
{
  int count = 0;
  for (MwPos pos = 0; pos < bench->map->size; pos++)
    count += bench->map->tiles[pos] == tile;
  return count;
}

static inline bool
is_connected (const Bench *bench, MwPos from)
{
  g_autofree int *distances = plain_distances (bench->map, from);
  for (MwPos pos = 0; pos < bench->map->size; pos++)
    if (mw_map_is_open (bench->map, pos) && distances[pos] < 0)
      return false;
  return true;
}
