/* Symmetric maps. The checks read tiles by column and row, and share no code with the passes. */
#include "generate/registry.h"
#include "support/map-checks.h"
#include "support/plain-flood.h"
#include "support/recipes.h"

enum { MIRROR = 1, QUARTERS, HALF_TURN };
static const char *const names[] = { "none", "mirror", "quarters", "half-turn" };

static int
tile_at (const MwMap *map, int x, int y)
{
  return mw_map_row (map, y)[x];
}

static int
last_of (int length)
{
  return length - 2 + length % 2;
}

/* Gates aside, and an opening with its depth of the outer wall. */
static bool
are_alike (const MwMap *map, int x, int y, int other_x, int other_y)
{
  int a = tile_at (map, x, y), b = tile_at (map, other_x, other_y);
  if (a == b || (a & b & 1 && (MAX (a, b) >= MW_TILE_GATE || map->unedited)))
    return true;
  MwPos open = a & 1 ? mw_map_pos (map, x, y) : mw_map_pos (map, other_x, other_y);
  x = mw_map_x (map, open);
  y = mw_map_y (map, open);
  return mw_recipe_get (mw_map_recipe (map), "entrances")
         && (!mw_map_is_inner (map, open) || x == last_of (map->width)
             || y == last_of (map->height));
}

static bool
has_room (const MwMap *map, int x, int y, const MwRoom *like)
{
  for (guint i = 0; i < map->rooms->len; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    if (room->x == x && room->y == y && room->width == like->width && room->height == like->height)
      return true;
  }
  return false;
}

static void
check_symmetric (const MwMap *map, int symmetry)
{
  int right = last_of (map->width), bottom = last_of (map->height);
  for (int y = 0; y <= bottom; y++)
    for (int x = 0; x <= right; x++) {
      EXPECT (map, symmetry == HALF_TURN || are_alike (map, x, y, right - x, y));
      EXPECT (map, symmetry == MIRROR || are_alike (map, x, y, right - x, bottom - y));
    }
  for (guint i = 0; i < map->rooms->len; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    int x = right + 1 - room->x - room->width, y = bottom + 1 - room->y - room->height;
    EXPECT (map, symmetry == HALF_TURN || has_room (map, x, room->y, room));
    EXPECT (map, symmetry == MIRROR || has_room (map, x, y, room));
  }
}

/* Each room's floor is whole, and no tile of floor is in two rooms or in none. */
static void
check_rooms (const MwMap *map)
{
  int floor = 0;
  for (MwPos pos = 0; pos < map->size; pos++)
    floor += map->tiles[pos] == MW_TILE_ROOM;
  for (guint i = 0; i < map->rooms->len; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    for (int n = 0; n < room->width * room->height; n++) {
      int tile = tile_at (map, room->x + n % room->width, room->y + n / room->width);
      EXPECT (map, tile == MW_TILE_ROOM || tile >= MW_TILE_GATE);
      floor -= tile == MW_TILE_ROOM;
    }
  }
  EXPECT (map, floor == 0);
}

static bool
is_cave (const MwGenerator *generator)
{
  return g_str_equal (generator->name, "cave");
}

/* One, round a centre that is a post. */
static int
loops_forced (const MwMap *map, int symmetry)
{
  return mw_map_recipe (map)->generator->lattice && symmetry != MIRROR
         && last_of (map->width) % 4 == 0 && last_of (map->height) % 4 == 0;
}

static void
test_any_recipe (const void *generator)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int i = 0; i < (g_test_slow () ? 3000 : 36); i++) {
    MwRecipe recipe = random_recipe (generator, random);
    recipe_set (&recipe, "symmetry", 1 + i % 3);
    g_autoptr (MwMap) map = map_from (&recipe);
    check_map (map, &recipe);
    check_symmetric (map, 1 + i % 3);
    check_rooms (map);
  }
}

/* No open square of four, and no paths that touch at a corner. */
static bool
is_tidy (const MwMap *map)
{
  for (MwPos pos = 0; pos < map->size - map->stride - 1; pos++) {
    bool here = mw_map_is_open (map, pos), east = mw_map_is_open (map, pos + 1);
    if ((here || east) && here == mw_map_is_open (map, pos + map->stride + 1)
        && east == mw_map_is_open (map, pos + map->stride))
      return false;
  }
  return true;
}

static void
test_perfect (const void *data)
{
  const MwGenerator *generator = data;
  static const char *const passes[] = { "", ",trails=100", ",sparse=60,keys=2",
                                        ",entrances=on,trails=50",
                                        ",entrances=on,entrance=left,exit=top,sparse=100" };
  int count = g_test_slow () ? 6000 : 300, untidy = 0;
  for (int i = 0; i < count; i++) {
    int symmetry = 1 + i % 3;
    MwRecipe recipe = recipe_from ("%s,seed=%d,width=%d,height=%d,symmetry=%s%s", generator->name,
                                   i, 5 + i % 37, 5 + i % 23, names[symmetry], passes[i % 5]);
    g_autoptr (MwMap) map = map_from (&recipe);
    check_map (map, mw_map_recipe (map));
    check_symmetric (map, symmetry);
    EXPECT (map, count_loops (map) == loops_forced (map, symmetry));
    untidy += !is_tidy (map);
  }
  /* As with rooms and shapes, joining the walker's pieces has an untidy last resort. */
  g_test_message ("%d of %d are untidy", untidy, count);
  g_assert_cmpint (untidy, <=, generator->lattice ? 0 : count / 100);
}

/* A lopsided shape is widened, one far from the middle gets a neck, and a hole forces a loop. */
static void
test_shapes (const void *data)
{
  const MwGenerator *generator = data;
  for (int i = 0; i < 36; i++) {
    static const char *const shapes[] = { ",shape=circle", ",shape=ring", ",shape=fish",
                                          ";mask=8,8,2b6a2b54a" };
    int symmetry = 1 + i % 3, shape = i % 4;
    g_autoptr (MwMap) map = map_of ("%s,seed=%d,width=%d,height=%d,symmetry=%s%s", generator->name,
                                    i, 45 + i % 5, 39 + i % 7, names[symmetry], shapes[shape]);
    check_map (map, mw_map_recipe (map));
    check_symmetric (map, symmetry);
    bool corridor_on_axis = generator->lattice && last_of (map->width) % 4;
    if (shape < 2 && !is_cave (generator))
      EXPECT (map,
              count_loops (map)
                == (shape ? symmetry != MIRROR || corridor_on_axis : loops_forced (map, symmetry)));
  }
}

static void
test_rooms_and_loops (const void *data)
{
  const MwGenerator *generator = data;
  for (int i = 0; i < 48; i++) {
    int symmetry = 1 + i % 3, rooms = i % 8;
    g_autoptr (MwMap) map = map_of ("%s,seed=%d,width=%d,height=%d,symmetry=%s,rooms=%d%s",
                                    generator->name, i, 61 + i % 5, 45 + i % 7, names[symmetry],
                                    rooms, is_cave (generator) ? "" : ",braid=100");
    check_symmetric (map, symmetry);
    check_rooms (map);
    EXPECT (map, (int) map->rooms->len == rooms && !map->notice);
    for (MwPos pos = 0; generator->lattice && pos < map->size; pos++)
      EXPECT (map, !mw_map_is_open (map, pos) || mw_map_exits (map, pos) > 1);
  }
}

static void
test_edits (const void *data)
{
  const MwGenerator *generator = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int count = g_test_slow () ? 3000 : 180, told = 0;
  for (int i = 0; i < count; i++) {
    static const char *const edits[][2] = { { "dig", "3,1" },          { "block", "1,3" },
                                            { "room", "5,3" },         { "keep", "5,3,5b4a6b" },
                                            { "place", "1,1,closed" }, { "place", "1,1,gold" } };
    int symmetry = 1 + i / 6 % 3, kind = i % 6;
    int x = 2 * g_rand_int_range (random, 1, 16) + 1, y = 2 * g_rand_int_range (random, 1, 11) + 1;
    g_autoptr (MwMap) map = map_of ("%s,seed=%d,width=%d,height=%d,symmetry=%s%s;%s=%d,%d,%s",
                                    generator->name, i, 39 + i % 5, 27 + i % 7, names[symmetry],
                                    i % 11 || is_cave (generator) ? "" : ",keys=2,entrances=on",
                                    edits[kind][0], x, y, edits[kind][1]);
    check_symmetric (map, symmetry);
    EXPECT (map, (tile_at (map, x, y) & 1) == (kind != 1));
    if (kind == 2)
      check_rooms (map);
    if (kind == 4)
      EXPECT (map, tile_at (map, last_of (map->width) - x,
                            symmetry == MIRROR ? y : last_of (map->height) - y)
                     == MW_TILE_DOOR_CLOSED);
    g_autofree int *distances = plain_distances (map, map->start);
    for (MwPos pos = 0; pos < map->size; pos++)
      EXPECT (map, !mw_map_is_open (map, pos) || distances[pos] >= 0);
    bool loops = map->notice && strstr (map->notice, "make a loop");
    EXPECT (map,
            is_cave (generator) || loops == (count_loops (map) > loops_forced (map, symmetry)));
    told += loops;
  }
  g_assert_cmpint (told, <, count / 10); /* only an edit on an axis can force one */
}

static void
test_nudge (void)
{
  for (int symmetry = MIRROR; symmetry <= HALF_TURN; symmetry++) {
    int closed = 0;
    for (int i = 0; i < 40; i++) {
      g_autoptr (MwMap) a = map_of ("morph,seed=%d,width=%d,symmetry=%s,forward=%d", i,
                                    81 + i % 2 * 2, names[symmetry], 30 + i);
      g_autoptr (MwMap) b = map_of ("morph,seed=%d,width=%d,symmetry=%s,forward=%d", i,
                                    81 + i % 2 * 2, names[symmetry], 31 + i);
      closed += count_changed_tiles (a, b) / 2;
    }
    g_test_message ("%s: %d of 40,000 passages moved", names[symmetry], closed);
    g_assert_cmpint (closed, >, 0);
    g_assert_cmpint (closed, <, 40 * 1000 * 3 / 100);
  }
}

/* It does not matter on which side a region is drawn. */
static void
test_regions (void)
{
  g_autoptr (MwMap) plain = map_of ("morph,symmetry=quarters");
  g_autoptr (MwMap) first = map_of ("morph,symmetry=quarters;region=0,0,20,15:grain=100,braid=100");
  g_autoptr (MwMap) last =
    map_of ("morph,symmetry=quarters;region=61,36,20,15:grain=100,braid=100");
  check_symmetric (last, QUARTERS);
  g_assert_true (same_tiles (first, last));
  g_assert_cmpint (count_loops (last), >, count_loops (plain));
}

static void
test_lopsided (void)
{
  static const char *const settings[] = { ",detour=30", ",visit-rooms=on", ";via=11,11;via=21,11" };
  g_autoptr (MwMap) plain = map_of ("morph,symmetry=mirror,rooms=2,braid=20");
  for (size_t i = 0; i < G_N_ELEMENTS (settings); i++) {
    g_autoptr (MwMap) map = map_of ("morph,symmetry=mirror,rooms=2,braid=20%s", settings[i]);
    g_assert_true (same_tiles (map, plain));
    g_assert_nonnull (strstr (map->notice, "lopsided"));
    g_autoptr (GError) error = NULL;
    g_assert_null (mw_design_make (map->design, &(MwObserver){ .strict = true }, &error));
    g_assert_nonnull (strstr (error->message, "lopsided"));
  }
}

static void
add_for (const MwGenerator *generator, const char *name, GTestDataFunc run)
{
  g_autofree char *path = g_strdup_printf ("/symmetry/%s/%s", generator->name, name);
  g_test_add_data_func (path, generator, run);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  const MwGenerator *generator;
  for (int i = 0; (generator = mw_registry_get (i)); i++) {
    if (mw_generator_find_param (generator, "symmetry") < 0)
      continue;
    add_for (generator, "any-recipe", test_any_recipe);
    if (!is_cave (generator))
      add_for (generator, "perfect", test_perfect);
    add_for (generator, "shapes", test_shapes);
    add_for (generator, "rooms-and-loops", test_rooms_and_loops);
    add_for (generator, "edits", test_edits);
  }
  g_test_add_func ("/symmetry/nudge", test_nudge);
  g_test_add_func ("/symmetry/regions", test_regions);
  g_test_add_func ("/symmetry/lopsided", test_lopsided);
  return g_test_run ();
}
