/* The shared rooms pass, and the joining of regions behind it. */
#include "generate/passes/join.h"
#include "maze-checks.h"

static const char *const mazes[] = { "walker", "backtracker", "walker,strict=off,prune=off",
                                     "walker,regrow=off,forward=40,left=40" };

static MwRecipe
varied_recipe (int seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  MwRecipe recipe = recipe_from (mazes[seed % G_N_ELEMENTS (mazes)], seed);
  int least = g_rand_int_range (rand, 2, 8);
  set_param (&recipe, "width", g_rand_int_range (rand, 5, 60));
  set_param (&recipe, "height", g_rand_int_range (rand, 5, 45));
  set_param (&recipe, "rooms", g_rand_int_range (rand, 1, 25));
  set_param (&recipe, "room-min", least);
  set_param (&recipe, "room-max", least + g_rand_int_range (rand, 0, 7));
  return recipe;
}

/* How many tiles @value lies outside the @length tiles from @first. */
static int
beyond (int value, int first, int length)
{
  return MAX (0, MAX (first - value, value - (first + length - 1)));
}

static void
check_room (const MwMap *map, const MwRoom *room)
{
  int doorways = 0;
  g_assert_true (room->x >= 3 && room->x + room->width <= map->width - 3);
  g_assert_true (room->y >= 3 && room->y + room->height <= map->height - 3);
  for (int y = room->y - 2; y < room->y + room->height + 2; y++)
    for (int x = room->x - 2; x < room->x + room->width + 2; x++) {
      int dx = beyond (x, room->x, room->width), dy = beyond (y, room->y, room->height);
      int tile = tile_at (map, x, y);
      if (MAX (dx, dy) == 2) {
        g_assert_true (tile == MW_TILE_WALL || tile == MW_TILE_PATH);
      } else if (tile == MW_TILE_DOORWAY) {
        g_assert_cmpint (dx + dy, ==, 1);
        g_assert_cmpint (exits_at (map, x, y), ==, 2);
        doorways++;
      } else {
        g_assert_cmpint (tile, ==, dx + dy ? MW_TILE_WALL_OUTER : MW_TILE_ROOM);
      }
    }
  g_assert_true (doorways == 1 || doorways == 2);
}

static void
check_span (const MwRecipe *recipe, int place, int side)
{
  int least = mw_recipe_get (recipe, "room-min"), most = mw_recipe_get (recipe, "room-max");
  g_assert_true (side >= least && side <= most);
  if (recipe->generator->lattice)
    g_assert_true (place % 2 == 1 && (side % 2 == 1 || least == most));
}

static void
replay_step (void *tiles, MwPos pos, MwTile tile)
{
  ((guint8 *) tiles)[pos] = tile;
}

static void
test_rules (void)
{
  for (int seed = 0; seed < 1200; seed++) {
    MwRecipe recipe = varied_recipe (seed);
    g_autoptr (MwMap) map = make_map (&recipe);
    assert_connected (map);
    g_assert_cmpint (map->notice && strstr (map->notice, "Placed"), ==,
                     (int) map->rooms->len < mw_recipe_get (&recipe, "rooms"));
    for (guint i = 0; i < map->rooms->len; i++) {
      const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
      check_room (map, room);
      check_span (&recipe, room->x, room->width);
      check_span (&recipe, room->y, room->height);
    }
    for (int y = 0; y < map->height && recipe.generator->lattice; y += 2)
      for (int x = 0; x < map->width; x += 2)
        g_assert_cmpint (tile_at (map, x, y), !=, MW_TILE_PATH);

    g_autofree guint8 *replay = g_malloc0 (map->size);
    mw_map_unref (
      mw_generate (&recipe, &(MwObserver){ .step = replay_step, .data = replay }, NULL));
    g_assert_cmpmem (replay, map->size, map->tiles, map->size);
  }
}

/* The last resort of joining may leave a blemish, but hardly ever has to. */
static void
test_corridors_stay_tidy (void)
{
  int blemished = 0;
  for (int seed = 0; seed < 300; seed++) {
    MwRecipe recipe = recipe_from ("walker,rooms=12", seed);
    g_autoptr (MwMap) map = make_map (&recipe);
    Census census = take_census (map);
    g_assert_cmpint (map->rooms->len, ==, 12);
    blemished += census.squares + census.touches > 0;
  }
  g_test_message ("%d of 300 maps have a blemish", blemished);
  g_assert_cmpint (blemished, <, 10);
}

static void
test_one_more_room (void)
{
  int changed = 0, pairs = 0;
  for (int seed = 0; seed < 200; seed++, pairs++) {
    MwRecipe recipe = recipe_from (mazes[seed % 2], seed);
    int count = seed / 2 % 12;
    set_param (&recipe, "rooms", count);
    g_autoptr (MwMap) before = make_map (&recipe);
    set_param (&recipe, "rooms", count + 1);
    g_autoptr (MwMap) after = make_map (&recipe);
    g_assert_cmpint (after->rooms->len, ==, count + 1);

    const MwRoom *rooms = (const MwRoom *) after->rooms->data, *added = &rooms[count];
    for (int i = 0; i < count; i++)
      g_assert_cmpmem (&g_array_index (before->rooms, MwRoom, i), 4 * sizeof (int), &rooms[i],
                       4 * sizeof (int));
    for (int y = 0; y < after->height; y++)
      for (int x = 0; x < after->width; x++)
        if (beyond (x, added->x, added->width) > 6 || beyond (y, added->y, added->height) > 6)
          changed += tile_at (before, x, y) != tile_at (after, x, y);
  }
  g_test_message ("%.2f tiles change away from the new room", (double) changed / pairs);
  g_assert_cmpint (changed, <, 2 * pairs);
}

static void
test_full_map (void)
{
  MwRecipe recipe = recipe_from ("walker,width=9,height=9,rooms=10000", 1);
  g_autoptr (MwMap) map = make_map (&recipe);
  g_assert_cmpstr (map->notice, ==, "Placed 1 of 10000 rooms: no more would fit.");
}

/* From scattered specks to a nearly open field. Joining only ever opens tiles. */
static void
test_join_noise (void)
{
  for (int seed = 0; seed < 70; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (MwMap) map = mw_map_new (90, 60, NULL);
    for (int y = 1; y < map->height - 1; y++)
      for (int x = 1; x < map->width - 1; x++)
        mw_map_row (map, y)[x] = g_rand_int_range (rand, 0, 5000) < seed * seed;
    map->start = mw_map_pos (map, 1, 1);
    map->tiles[map->start] = mw_map_row (map, 58)[88] = MW_TILE_PATH;
    g_autofree guint8 *before = g_memdup2 (map->tiles, map->size);

    MwRecipe recipe = recipe_from ("walker", seed);
    g_assert_true (mw_join_regions (&(MwBuild){ .recipe = &recipe, .map = map }));
    assert_connected (map);
    for (MwPos pos = 0; pos < map->size; pos++)
      g_assert_cmpint (map->tiles[pos], >=, before[pos]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rooms/rules", test_rules);
  g_test_add_func ("/rooms/corridors-stay-tidy", test_corridors_stay_tidy);
  g_test_add_func ("/rooms/one-more-room", test_one_more_room);
  g_test_add_func ("/rooms/full-map", test_full_map);
  g_test_add_func ("/join/noise", test_join_noise);
  return g_test_run ();
}
