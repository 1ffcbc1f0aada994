#include "play/fov.h"

enum { SIDE = 17, RADIUS = 9 };

typedef struct {
  const MwMap *map;
  bool *seen;
} Look;

static bool
is_clear (void *look, MwPos pos)
{
  return mw_map_is_open (((Look *) look)->map, pos);
}

static void
see (void *look, MwPos pos)
{
  ((Look *) look)->seen[pos] = true;
}

/* Row a of the table holds what is seen from a. Open tiles reach the map's very edge. */
static bool *
see_from_everywhere (MwMap *map, GRand *random, int wall_percent)
{
  bool *table = g_new0 (bool, (size_t) map->size * map->size);
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      mw_map_row (map, y)[x] = g_rand_int_range (random, 0, 100) >= wall_percent;
  for (MwPos pos = 0; pos < map->size; pos++)
    if (mw_map_is_open (map, pos))
      mw_fov_cast (
        &(MwFov){ map, pos, RADIUS, is_clear, see, &(Look){ map, table + pos * map->size } });
  return table;
}

/* Of two tiles in one row, column or diagonal: whether a wall stands between them. */
static bool
has_wall_between (const MwMap *map, MwPos from, int across, int down)
{
  int steps = MAX (ABS (across), ABS (down));
  for (int i = 1; i < steps; i++)
    if (!mw_map_is_open (map, from + i * (across / steps + down / steps * map->stride)))
      return true;
  return false;
}

static void
test_random_maps (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MwMap) map = mw_map_new (SIDE, SIDE, NULL);
  for (int round = 0; round < 60; round++) {
    g_autofree bool *sees = see_from_everywhere (map, random, round);
    for (MwPos a = 0; a < map->size; a++)
      for (MwPos b = 0; mw_map_is_open (map, a) && b < map->size; b++) {
        int across = mw_map_x (map, b) - mw_map_x (map, a);
        int down = mw_map_y (map, b) - mw_map_y (map, a);
        bool seen = sees[a * map->size + b];
        bool near = 4 * (across * across + down * down) < (2 * RADIUS + 1) * (2 * RADIUS + 1);
        if (!near || !mw_map_contains (map, mw_map_x (map, b), mw_map_y (map, b)))
          g_assert_false (seen);
        else if (round == 0)
          g_assert_true (seen);
        else if (across == 0 || down == 0
                 || (ABS (across) == ABS (down) && mw_map_is_open (map, b)))
          g_assert_cmpint (seen, ==, !has_wall_between (map, a, across, down));
        if (mw_map_is_open (map, b))
          g_assert_cmpint (seen, ==, sees[b * map->size + a]);
      }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fov/random-maps", test_random_maps);
  return g_test_run ();
}
