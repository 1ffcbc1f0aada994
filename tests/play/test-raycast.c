/* Rays against a marcher that creeps along them. */
#include "play/raycast.h"

#include <math.h>

#define CREEP 0.0005

static int
tile_at (const MwMap *map, int x, int y)
{
  return mw_map_contains (map, x, y) ? mw_map_row (map, y)[x] : MW_TILE_WALL;
}

static bool
is_wall (const MwMap *map, int x, int y)
{
  return tile_at (map, x, y) == MW_TILE_WALL || tile_at (map, x, y) == MW_TILE_DOOR_SECRET;
}

static bool
is_leaf (const MwMap *map, int x, int y)
{
  return tile_at (map, x, y) == MW_TILE_DOOR_LOCKED || tile_at (map, x, y) == MW_TILE_DOOR_OPEN;
}

static MwRayHit
march (const MwMap *map, const MwRay *ray, double reach)
{
  for (int step = 1; step * CREEP <= reach; step++) {
    double far = step * CREEP, x = ray->x + ray->dx * far, y = ray->y + ray->dy * far;
    MwRayHit hit = { MW_RAY_SPENT, far, (int) floor (x), (int) floor (y), false };
    int i = hit.x, j = hit.y;
    if (i == (int) ray->x && j == (int) ray->y)
      continue;
    if (is_wall (map, i, j))
      hit.end = mw_map_contains (map, i, j) ? MW_RAY_WALL : MW_RAY_EDGE;
    else if (tile_at (map, i, j) == MW_TILE_DOOR_LOCKED) {
      int walls = is_wall (map, i - 1, j) + is_wall (map, i + 1, j) - is_wall (map, i, j - 1)
                  - is_wall (map, i, j + 1);
      int leaves = is_leaf (map, i - 1, j) + is_leaf (map, i + 1, j) - is_leaf (map, i, j - 1)
                   - is_leaf (map, i, j + 1);
      bool wide = walls ? walls > 0 : leaves >= 0;
      double now = wide ? y - j - 0.5 : x - i - 0.5,
             before = now - CREEP * (wide ? ray->dy : ray->dx);
      hit.end = now * before <= 0 ? MW_RAY_DOOR : MW_RAY_SPENT;
    }
    if (hit.end != MW_RAY_SPENT)
      return hit;
  }
  return (MwRayHit){ .distance = reach };
}

static void
test_rays_end_where_a_marcher_does (void)
{
  static const guint8 tiles[] = { MW_TILE_WALL, MW_TILE_DOOR_SECRET, MW_TILE_DOOR_LOCKED,
                                  MW_TILE_DOOR_OPEN };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int ends[4] = { 0 };
  for (int round = 0; round < 100; round++) {
    int width = g_rand_int_range (random, 1, 20), height = g_rand_int_range (random, 1, 20);
    g_autoptr (MwMap) map = mw_map_new (width, height, NULL);
    for (int i = 0; i < width * height; i++) {
      int lot = g_rand_int_range (random, 0, 16);
      mw_map_row (map, i / width)[i % width] = lot < 4 ? tiles[lot] : MW_TILE_PATH;
    }
    for (int i = 0; i < 20; i++) {
      double angle = g_rand_double (random) * 2 * G_PI;
      MwRay ray = { g_rand_double (random) * width, 0, cos (angle), sin (angle) };
      ray.y = g_rand_double (random) * height;
      if (i < 4) {
        ray.dx = (i == 0) - (i == 1);
        ray.dy = (i == 2) - (i == 3);
      }
      MwRayHit hit = mw_ray_cast (map, map->tiles, &ray, 5), expected = march (map, &ray, 5);
      g_assert_cmpfloat_with_epsilon (hit.distance, expected.distance, 2 * CREEP);
      /* At a tile's corner, one creep crosses two lines. */
      if (hypot (remainder (ray.x + ray.dx * hit.distance, 1),
                 remainder (ray.y + ray.dy * hit.distance, 1))
          < CREEP)
        continue;
      g_assert_cmpint (hit.end, ==, expected.end);
      g_assert_cmpint (hit.x, ==, expected.x);
      g_assert_cmpint (hit.y, ==, expected.y);
      ends[hit.end]++;
    }
  }
  for (int end = 0; end < 4; end++)
    g_assert_cmpint (ends[end], >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/raycast/marcher", test_rays_end_where_a_marcher_does);
  return g_test_run ();
}
