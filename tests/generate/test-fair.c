/* The `fair` switch of `dungeon`. */
#include "generate/registry.h"
#include "support/map-checks.h"
#include "support/plain-flood.h"
#include "support/plain-keys.h"
#include "support/recipes.h"

static bool
holds (const MwMap *map, guint index, MwPos pos)
{
  const MwRoom *room = &g_array_index (map->rooms, MwRoom, index);
  int x = mw_map_x (map, pos) - room->x, y = mw_map_y (map, pos) - room->y;
  return x >= 0 && y >= 0 && x < room->width && y < room->height;
}

static void
check_numbers (const MwMap *map)
{
  g_autofree int *distances = plain_distances (map, map->start);
  int before = 0;
  for (guint i = 0; i < map->rooms->len; i++) {
    int nearest = G_MAXINT;
    for (MwPos pos = 0; pos < map->size; pos++)
      if (mw_tile_is_room (map->tiles[pos]) && holds (map, i, pos))
        nearest = MIN (nearest, distances[pos]);
    EXPECT (map, nearest >= before);
    before = nearest;
  }
}

static void
check_fair (MwRecipe recipe)
{
  recipe_set (&recipe, "fair", false);
  g_autoptr (MwMap) chance = map_from (&recipe);
  recipe_set (&recipe, "fair", true);
  g_autoptr (MwMap) map = map_from (&recipe);
  check_map (map, &recipe);
  check_numbers (map);
  bool chosen = mw_recipe_get (&recipe, "goal-x") >= 0 || mw_recipe_get (&recipe, "goal-y") >= 0;
  EXPECT (map, holds (map, 0, map->start) && map->start == chance->start);
  EXPECT (map, chosen ? map->goal == chance->goal : holds (map, map->rooms->len - 1, map->goal));
  EXPECT (map, plain_play (map, (PlainRules){ .no_secrets = true }).length > 0);
  EXPECT (map, mw_map_thing_at (map, map->goal)->kind == MW_THING_STAIRS_DOWN);
  for (guint i = 0; i < map->things->len; i++) {
    const MwThing *thing = &g_array_index (map->things, MwThing, i);
    EXPECT (map, thing->kind != MW_THING_STAIRS_DOWN || thing->pos == map->goal);
    EXPECT (map, !holds (map, 0, thing->pos)
                   || (thing->kind != MW_THING_MONSTER && thing->kind != MW_THING_TRAP));
  }
  for (MwPos pos = 0; pos < map->size; pos++)
    EXPECT (map,
            map->tiles[pos] == chance->tiles[pos] || chance->tiles[pos] == MW_TILE_DOOR_SECRET);
}

static void
test_fair (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int seed = 0; seed < (g_test_thorough () ? 3000 : 150); seed++) {
    check_fair (recipe_from (
      "dungeon,seed=%d,width=51,height=39,rooms=8,secret-doors=%d,monsters=300", seed, seed % 101));
    MwRecipe recipe = random_recipe (mw_registry_find ("dungeon", NULL), random);
    if (mw_recipe_check (&recipe, NULL))
      check_fair (recipe);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fair", test_fair);
  return g_test_run ();
}
