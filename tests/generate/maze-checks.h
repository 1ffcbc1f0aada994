/* What the tests of the walker and of the rooms share. It reads maps by row and column only. */
#pragma once

#include "generate/generate.h"

static const int step_x[] = { 0, 1, 0, -1 }, step_y[] = { -1, 0, 1, 0 };

static inline MwRecipe
recipe_from (const char *text, int seed)
{
  MwRecipe recipe;
  g_assert_true (mw_recipe_parse (text, &recipe, NULL, NULL));
  recipe.seed = seed;
  return recipe;
}

static inline void
set_param (MwRecipe *recipe, const char *name, int value)
{
  recipe->values[mw_generator_find_param (recipe->generator, name)] = value;
}

static inline MwMap *
make_map (const MwRecipe *recipe)
{
  MwMap *map = mw_generate (recipe, NULL, NULL);
  g_assert_nonnull (map);
  return map;
}

static inline int
tile_at (const MwMap *map, int x, int y)
{
  return mw_map_row (map, y)[x];
}

static inline bool
open_at (const MwMap *map, int x, int y)
{
  return mw_tile_is_open (tile_at (map, x, y));
}

static inline int
exits_at (const MwMap *map, int x, int y)
{
  return open_at (map, x - 1, y) + open_at (map, x + 1, y) + open_at (map, x, y - 1)
         + open_at (map, x, y + 1);
}

typedef struct {
  int open, edges; /* open tiles, and pairs of them side by side */
  int squares;     /* 2x2 blocks of open tiles outside rooms */
  int touches;     /* 2x2 blocks that are open on one diagonal only */
} Census;

static inline Census
take_census (const MwMap *map)
{
  Census census = { 0 };
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++) {
      bool here = open_at (map, x, y), east = open_at (map, x + 1, y);
      bool south = open_at (map, x, y + 1), across = open_at (map, x + 1, y + 1);
      census.open += here;
      census.edges += (here && east) + (here && south);
      census.squares += tile_at (map, x, y) == MW_TILE_PATH && east && south && across;
      census.touches += here == across && east == south && here != east;
    }
  return census;
}

/* Every open tile is inside the border and can be reached from the start. */
static inline void
assert_connected (const MwMap *map)
{
  int width = map->width, count = 1;
  g_autofree int *queue = g_new (int, width * map->height);
  g_autofree bool *seen = g_new0 (bool, width * map->height);
  queue[0] = mw_map_y (map, map->start) * width + mw_map_x (map, map->start);
  seen[queue[0]] = true;
  for (int i = 0; i < count; i++) {
    int x = queue[i] % width, y = queue[i] / width;
    g_assert_true (open_at (map, x, y) && x > 0 && y > 0 && x < width - 1 && y < map->height - 1);
    for (int way = 0; way < 4; way++) {
      int next = queue[i] + step_y[way] * width + step_x[way];
      if (!seen[next] && open_at (map, x + step_x[way], y + step_y[way])) {
        seen[next] = true;
        queue[count++] = next;
      }
    }
  }
  g_assert_cmpint (count, >=, 2);
  g_assert_cmpint (count, ==, take_census (map).open);
}
