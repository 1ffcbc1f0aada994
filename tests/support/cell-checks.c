#include "support/cell-checks.h"

#include "support/recipes.h"

int
count_exits (const MwMap *map, MwPos cell)
{
  return __builtin_popcount (map->cells->open[cell]);
}

int
count_cells (const MwMap *map)
{
  int count = 0;
  for (MwPos cell = 0; cell < map->size; cell++)
    count += map->cells->ground[cell] == MW_GROUND_FLOOR;
  return count;
}

int
count_cell_loops (const MwMap *map)
{
  int exits = 0;
  for (MwPos cell = 0; cell < map->size; cell++)
    exits += count_exits (map, cell);
  return exits / 2 - count_cells (map) + 1;
}

int *
cell_distances (const MwMap *map, MwPos from)
{
  int *distances = memset (g_new (int, map->size), 0xff, map->size * sizeof (int));
  g_autofree MwPos *queue = g_new (MwPos, map->size);
  distances[queue[0] = from] = 0;
  for (int head = 0, tail = 1; head < tail; head++)
    for (int side = 0; side < MW_MOST_SIDES; side++) {
      MwPos cell = queue[head], next = mw_mesh_next (map->cells->mesh, cell, side);
      if (map->cells->open[cell] >> side & 1 && distances[next] < 0)
        distances[queue[tail++] = next] = distances[cell] + 1;
    }
  return distances;
}

void
check_cells_sound (const MwMap *map)
{
  const MwCellMaze *maze = map->cells;
  const MwMesh *mesh = maze->mesh;
  for (MwPos cell = 0; cell < map->size; cell++) {
    for (int side = 0; side < MW_MOST_SIDES; side++)
      if (maze->open[cell] >> side & 1) {
        MwPos next = mw_mesh_next (mesh, cell, side);
        EXPECT (map, next && maze->ground[cell] == MW_GROUND_FLOOR);
        EXPECT (map, maze->open[next] >> mw_mesh_side_to (mesh, next, cell) & 1);
      }
    MwPos under = mw_mesh_under (mesh, cell);
    EXPECT (map, !under || (count_exits (map, cell) == 2 && count_exits (map, under) == 2));
  }
  EXPECT (map, map->start != map->goal);
  for (int end = 0; end < 2; end++) {
    MwPos cell = end ? map->goal : map->start;
    MwOpening gap = maze->openings[end];
    EXPECT (map, maze->ground[cell] == MW_GROUND_FLOOR && !mw_mesh_is_under (mesh, cell));
    EXPECT (map,
            !gap.cell || (gap.cell == cell && !maze->ground[mw_mesh_next (mesh, cell, gap.side)]));
  }
}

void
check_cells (const MwMap *map)
{
  check_cells_sound (map);
  const MwRecipe *recipe = mw_map_recipe (map);
  EXPECT (map, map->width == mw_recipe_side (recipe, "width"));
  EXPECT (map, map->height == mw_recipe_side (recipe, "height"));
  g_autofree int *distances = cell_distances (map, map->start);
  for (MwPos cell = 0; cell < map->size; cell++) {
    EXPECT (map, (distances[cell] >= 0) == (map->cells->ground[cell] == MW_GROUND_FLOOR));
    EXPECT (map, distances[cell] <= map->farthest_distance);
  }
  EXPECT (map, distances[map->farthest] == map->farthest_distance);
  EXPECT (map, mw_recipe_get (recipe, "braid") > 0 || count_cell_loops (map) == 0);
}

MwRecipe
grid_recipe (const MwGenerator *grid, int cells, guint64 seed, const char *more)
{
  MwRecipe recipe = recipe_from ("%s%s%s", grid->name, *more ? "," : "", more);
  bool rings = mw_generator_find_param (grid, "rings") >= 0;
  int side = 1;
  while ((rings ? 3 : 1) * side * side < cells)
    side++;
  recipe.seed = seed;
  recipe.values[0] = side;
  recipe.values[1] = rings ? recipe.values[1] : side;
  return recipe;
}
