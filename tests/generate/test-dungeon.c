/* Whole dungeon levels, judged by their tiles and things alone. */
#include "support/map-checks.h"
#include "support/plain-flood.h"
#include "support/recipes.h"

static const char *const styles[] = { "winding", "cave", "catacomb", "mixed" };

static bool
is_boundary (MwTile tile)
{
  return tile == MW_TILE_WALL_OUTER || tile == MW_TILE_WALL_SOLID;
}

static bool
is_rock (MwTile tile)
{
  return tile == MW_TILE_WALL || (!mw_tile_is_open (tile) && tile >= MW_TILE_MAGMA);
}

/* A way through one tile wide, between two walls. */
static bool
is_gap (const MwMap *map, MwPos pos)
{
  return mw_map_exits (map, pos) == 2
         && mw_map_is_open (map, pos - 1) == mw_map_is_open (map, pos + 1);
}

static bool
is_entrance (const MwMap *map, MwPos pos)
{
  const guint8 *tile = map->tiles + pos;
  return mw_tile_is_open (*tile) && !mw_tile_is_room (*tile)
         && (mw_tile_is_room (tile[-1]) != mw_tile_is_room (tile[1])
             || mw_tile_is_room (tile[-map->stride]) != mw_tile_is_room (tile[map->stride]));
}

static void
check_tile (const MwMap *map, MwPos pos)
{
  MwTile tile = map->tiles[pos];
  bool entrance = is_entrance (map, pos);
  EXPECT (map, !(entrance || mw_tile_is_door (tile)) || is_gap (map, pos));
  for (int way = 0; way < 4; way++) {
    MwPos side = pos + map->step[way], corner = side + map->step[(way + 1) % 4];
    EXPECT (map, !mw_tile_is_door (tile) || !mw_tile_is_door (map->tiles[side]));
    if (mw_tile_is_room (tile))
      EXPECT (map, !is_rock (map->tiles[side]) && !is_rock (map->tiles[corner]));
    if (entrance) {
      EXPECT (map, mw_map_is_open (map, side) || is_boundary (map->tiles[side]));
      EXPECT (map, map->tiles[side] != MW_TILE_WALL_OUTER);
      EXPECT (map, !is_entrance (map, side) && !is_entrance (map, corner));
    }
  }
}

static int
count_things (const MwMap *map, MwThingKind kind)
{
  int count = 0;
  for (guint i = 0; i < map->things->len; i++)
    count += g_array_index (map->things, MwThing, i).kind == kind;
  return count;
}

static void
check_things (const MwMap *map, bool goal_chosen, bool fair)
{
  int down = count_things (map, MW_THING_STAIRS_DOWN), up = count_things (map, MW_THING_STAIRS_UP);
  EXPECT (map, (fair ? down == 1 : down >= 3 && down <= 4) && up >= 1 && up <= 2);
  EXPECT (map, mw_tile_is_room (map->tiles[map->start]) && !mw_map_thing_at (map, map->start));
  const MwThing *goal = mw_map_thing_at (map, map->goal);
  EXPECT (map, goal && goal->kind == MW_THING_STAIRS_DOWN);
  g_autofree int *distances = plain_distances (map, map->start);
  for (guint i = 0; i < map->things->len; i++) {
    const MwThing *thing = &g_array_index (map->things, MwThing, i);
    EXPECT (map, !mw_tile_is_door (map->tiles[thing->pos]));
    if (thing->kind == MW_THING_MONSTER)
      EXPECT (map, thing->letter && strchr ("rbksgzwtd", thing->letter));
    if (thing->kind == MW_THING_STAIRS_DOWN && !goal_chosen)
      EXPECT (map, distances[thing->pos] >= distances[map->goal]);
  }
}

static void
check_level (const MwMap *map, const MwRecipe *recipe)
{
  check_map (map, recipe);
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1)
        EXPECT (map, mw_map_row (map, y)[x] == MW_TILE_WALL_PERMANENT);
      else if (mw_tile_is_open (mw_map_row (map, y)[x]))
        check_tile (map, mw_map_pos (map, x, y));
  check_things (map, mw_recipe_get (recipe, "goal-x") >= 0 || mw_recipe_get (recipe, "goal-y") >= 0,
                mw_recipe_get (recipe, "fair"));
  int asked = mw_recipe_get (recipe, "rooms"), placed = (int) map->rooms->len;
  EXPECT (map, placed == MIN (asked, (map->width / 11) * (map->height / 11)));
  EXPECT (map, (placed < asked) == (map->notice && g_str_has_prefix (map->notice, "Placed")));
}

static MwMap *
checked (MwRecipe recipe)
{
  MwMap *map = map_from (&recipe);
  check_level (map, &recipe);
  return map;
}

static void
test_styles (void)
{
  g_autoptr (GHashTable) kinds = g_hash_table_new (g_str_hash, g_str_equal);
  for (int seed = 0; seed < 60; seed++) {
    g_autoptr (MwMap) map =
      checked (recipe_from ("dungeon,seed=%d,tunnels=%s", seed, styles[seed % 4]));
    for (guint i = 0; i < map->rooms->len; i++)
      g_hash_table_add (kinds, (char *) g_array_index (map->rooms, MwRoom, i).kind);
  }
  g_assert_cmpuint (g_hash_table_size (kinds), ==, 6);
}

static void
test_any_setting (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  const MwGenerator *generator = recipe_from ("dungeon").generator;
  for (int i = 0; i < (g_test_thorough () ? 20000 : 200); i++) {
    MwRecipe recipe = random_recipe (generator, random);
    recipe.values[i % 2] += g_rand_int_range (random, 11, 100);
    mw_map_unref (checked (recipe));
  }
}

static void
test_districts (void)
{
  for (int i = 0; i < 4; i++)
    mw_map_unref (checked (
      recipe_from ("dungeon,width=400,height=280,rooms=%d,tunnels=%s", 20 + 300 * i, styles[i])));
}

static bool
same_things (const MwMap *a, const MwMap *b, MwThingKind but, MwThingKind nor)
{
  for (guint i = 0; i < a->things->len; i++) {
    const MwThing *thing = &g_array_index (a->things, MwThing, i);
    const MwThing *twin = mw_map_thing_at (b, thing->pos);
    if (thing->kind != but && thing->kind != nor
        && !(twin && twin->kind == thing->kind && twin->letter == thing->letter))
      return false;
  }
  return true;
}

static void
test_contents_sliders (void)
{
  static const struct {
    const char *name;
    MwThingKind kind, other;
  } sliders[] = { { "traps", MW_THING_TRAP, MW_THING_TRAP },
                  { "treasure", MW_THING_ITEM, MW_THING_GOLD },
                  { "monsters", MW_THING_MONSTER, MW_THING_MONSTER } };
  for (int seed = 0; seed < 12; seed++) {
    const char *name = sliders[seed % 3].name;
    MwThingKind kind = sliders[seed % 3].kind, other = sliders[seed % 3].other;
    g_autoptr (MwMap) none = checked (recipe_from ("dungeon,seed=%d,%s=0", seed, name));
    g_autoptr (MwMap) some = checked (recipe_from ("dungeon,seed=%d", seed));
    g_autoptr (MwMap) many = checked (recipe_from ("dungeon,seed=%d,%s=400", seed, name));
    EXPECT (none, count_things (none, kind) + count_things (none, other) == 0);
    EXPECT (many, count_things (many, kind) > 2 * count_things (some, kind));
    EXPECT (many, same_tiles (none, many) && none->start == many->start);
    EXPECT (many, same_things (none, many, kind, other) && same_things (many, none, kind, other));
  }
}

static void
test_every_parameter_matters (void)
{
  MwRecipe base = recipe_from ("dungeon,seed=3");
  g_autoptr (MwMap) usual = map_from (&base);
  for (int i = 2; base.generator->params[i].name; i++) {
    MwRecipe recipe = base;
    recipe.values[i] = base.generator->params[i].max;
    g_autoptr (MwMap) map = checked (recipe);
    EXPECT (map, !same_tiles (map, usual) || map->things->len != usual->things->len);
  }
}

static void
test_depth (void)
{
  int lit[2] = { 0 }, weak[2] = { 0 }, strong[2] = { 0 }, all[2] = { 0 };
  for (int seed = 0; seed < 20; seed++) {
    int deep = seed % 2;
    g_autoptr (MwMap) map =
      checked (recipe_from ("dungeon,seed=%d,depth=%d", seed / 2, 1 + 5 * deep));
    for (MwPos pos = 0; pos < map->size; pos++)
      lit[deep] += map->tiles[pos] == MW_TILE_ROOM_LIT;
    for (guint i = 0; i < map->things->len; i++) {
      char letter = g_array_index (map->things, MwThing, i).letter;
      all[deep] += letter != 0;
      weak[deep] += letter == 'r' || letter == 'b' || letter == 'k';
      strong[deep] += letter == 't' || letter == 'd';
    }
  }
  g_assert_cmpint (lit[1], <, lit[0]);
  g_assert_cmpint (weak[0], >, all[0] / 2);
  g_assert_cmpint (weak[1], ==, 0);
  g_assert_cmpint (strong[1], >, strong[0]);
  g_assert_cmpint (strong[1], <, all[1] / 8);
}

static void
test_places_on_stairs (void)
{
  g_autoptr (MwMap) map = checked (recipe_from ("dungeon,width=22,height=11,rooms=2"));
  for (guint i = 0; i < map->things->len; i++)
    for (int goal = 0; goal < 2; goal++) {
      MwPos pos = g_array_index (map->things, MwThing, i).pos;
      const char *which = goal ? "goal" : "start";
      g_autoptr (MwMap) moved =
        checked (recipe_from ("dungeon,width=22,height=11,rooms=2,%s-x=%d,%s-y=%d", which,
                              mw_map_x (map, pos), which, mw_map_y (map, pos)));
      EXPECT (moved,
              !mw_tile_is_room (map->tiles[pos]) || (goal ? moved->goal : moved->start) == pos);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dungeon/styles", test_styles);
  g_test_add_func ("/dungeon/any-setting", test_any_setting);
  g_test_add_func ("/dungeon/districts", test_districts);
  g_test_add_func ("/dungeon/contents-sliders", test_contents_sliders);
  g_test_add_func ("/dungeon/every-parameter-matters", test_every_parameter_matters);
  g_test_add_func ("/dungeon/depth", test_depth);
  g_test_add_func ("/dungeon/places-on-stairs", test_places_on_stairs);
  return g_test_run ();
}
