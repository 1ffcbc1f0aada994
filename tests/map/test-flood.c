/* The tuned floods and shortest paths, against the textbook search. */
#include "map/flood.h"
#include "measure/path.h"
#include "support/plain-flood.h"
#include "support/recipes.h"

static MwPos
random_open_tile (const MwMap *map, GRand *random)
{
  MwPos pos = g_rand_int_range (random, 0, map->size);
  while (!mw_map_is_open (map, pos))
    pos = (pos + 1) % map->size;
  return pos;
}

static bool
are_neighbours (const MwMap *map, MwPos a, MwPos b)
{
  return ABS (mw_map_x (map, a) - mw_map_x (map, b)) + ABS (mw_map_y (map, a) - mw_map_y (map, b))
         == 1;
}

static void
check_layers (const MwMap *map, MwPos from, const int *distances)
{
  g_autofree guint32 *depths = mw_flood_depths (map, from, NULL, NULL);
  g_autofree guint8 *trail = mw_flood_trail (map, from, MW_NOWHERE, NULL, NULL, NULL);
  for (MwPos pos = 0; pos < map->size; pos++) {
    g_assert_cmpint (depths[pos], ==, distances[pos] + 1);
    g_assert_cmpint (mw_trail_reaches (trail, pos), ==, distances[pos] >= 0);
    if (distances[pos] > 0) {
      MwPos back = mw_trail_back (map, trail, pos);
      g_assert_true (are_neighbours (map, pos, back));
      g_assert_cmpint (distances[back], ==, distances[pos] - 1);
    }
  }
  g_assert_cmpint (mw_trail_back (map, trail, from), ==, MW_NOWHERE);
}

static void
check_path (const MwMap *map, MwPos from, MwPos to, const int *distances)
{
  g_autofree MwPath *path = mw_path_find (map, from, to, NULL, NULL);
  g_assert_cmpint (path->length, ==, distances[to]);
  int distance;
  g_assert_true (mw_flood_distance (map, from, to, &distance, NULL, NULL));
  g_assert_cmpint (distance, ==, distances[to]);
  for (int i = 0; i <= path->length; i++) {
    g_assert_cmpint (distances[path->tiles[i]], ==, i);
    g_assert_true (i == path->length ? path->tiles[i] == to
                                     : are_neighbours (map, path->tiles[i], path->tiles[i + 1]));
  }
}

static void
check_floods (const MwMap *map, GRand *random)
{
  MwPos from = random_open_tile (map, random);
  g_autofree int *distances = plain_distances (map, from);
  MwReach reach;
  g_assert_true (mw_flood_reach (map, from, &reach, NULL, NULL));
  g_assert_cmpint (reach.farthest, ==, plain_farthest (map, distances));
  g_assert_cmpint (reach.distance, ==, distances[reach.farthest]);
  check_layers (map, from, distances);
  check_path (map, from, from, distances);
  check_path (map, from, random_open_tile (map, random), distances);
}

/* Open up to its edges, with tiles of every kind, and in many parts when @open_share is low. */
static MwMap *
scattered_map (int width, int height, int open_share, GRand *random)
{
  MwMap *map = mw_map_new (width, height, NULL);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++) {
      int kind = g_rand_int_range (random, 0, MW_TILE_DOOR_SECRET / 2 + 1);
      mw_map_row (map, y)[x] = 2 * kind + (g_rand_int_range (random, 0, 100) < open_share);
    }
  mw_map_row (map, 0)[0] = MW_TILE_PATH;
  return map;
}

static void
test_lattice_mazes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int seed = 0; seed < 200; seed++) {
    MwRecipe recipe =
      recipe_from ("backtracker,seed=%d,width=%d,height=%d", seed, 5 + seed % 37, 5 + seed % 23);
    g_autoptr (MwMap) map = map_from (&recipe);
    /* Each round flips a tile: first come loops and parts cut off, then no lattice at all. */
    for (int round = 0; round < 12; round++) {
      for (int i = 0; i < 4; i++)
        check_floods (map, random);
      int x = g_rand_int_range (random, 1, map->width - 2);
      int y = g_rand_int_range (random, 1, map->height - 2);
      if (round < 8 ? (x + y) % 2 : true)
        mw_map_row (map, y - (round == 11))[x] ^= 1;
    }
  }
}

static void
test_scattered_maps (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  for (int i = 0; i < 600; i++) {
    g_autoptr (MwMap) map = scattered_map (1 + i % 41, 1 + i % 29, 30 + i % 71, random);
    check_floods (map, random);
  }
}

/* Wide enough that the frontier outgrows its first buffer. */
static void
test_open_field (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (MwMap) map = scattered_map (600, 600, 100, random);
  check_floods (map, random);
}

static void
test_cancellation (void)
{
  MwRecipe recipe = recipe_from ("backtracker,width=701,height=701");
  g_autoptr (MwMap) map = map_from (&recipe);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_cancellable_cancel (cancellable);
  GError *errors[3] = { NULL };
  MwReach reach;
  g_assert_false (mw_flood_reach (map, map->start, &reach, cancellable, &errors[0]));
  g_assert_null (mw_flood_depths (map, map->start, cancellable, &errors[1]));
  g_assert_null (mw_path_find (map, map->start, map->goal, cancellable, &errors[2]));
  for (size_t i = 0; i < G_N_ELEMENTS (errors); i++) {
    g_assert_error (errors[i], G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_error_free (errors[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flood/lattice-mazes", test_lattice_mazes);
  g_test_add_func ("/flood/scattered-maps", test_scattered_maps);
  g_test_add_func ("/flood/open-field", test_open_field);
  g_test_add_func ("/flood/cancellation", test_cancellation);
  return g_test_run ();
}
