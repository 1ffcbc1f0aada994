/* The operations that dig a dungeon's tunnels, one at a time. */
#include "generate/dungeon/rooms.h"
#include "generate/dungeon/tunnel.h"
#include "test-dungeon-bench.h"

#define SMALL ",width=90,height=40,room-doors=0"

static void
test_heading_toward (void)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL);
  int counts[4] = { 0 };
  for (int i = 0; i < 1000; i++) {
    counts[mw_draft_heading_toward (bench->draft, AT (9, 9), AT (30, 8))]++;
    g_assert_cmpint (mw_draft_heading_toward (bench->draft, AT (9, 9), AT (2, 9)), ==, MW_WEST);
    g_assert_cmpint (mw_draft_heading_toward (bench->draft, AT (9, 9), AT (9, 20)), ==, MW_SOUTH);
  }
  g_assert_cmpint (counts[MW_NORTH] + counts[MW_EAST], ==, 1000);
  ASSERT_NEAR (counts[MW_NORTH], 500, 60);
}

static void
test_any_heading (void)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL);
  int counts[4] = { 0 };
  for (int i = 0; i < 1000; i++)
    counts[mw_draft_any_heading (bench->draft)]++;
  for (int way = 0; way < 4; way++)
    ASSERT_NEAR (counts[way], 250, 50);
}

static void
test_may_pierce (void)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL);
  mw_draft_place_room (bench->draft, AREA (10, 10, 5, 5), false);
  TILE (10, 13) = MW_TILE_WALL_INNER;
  g_assert_true (mw_tunnel_may_pierce (bench->draft, AT (9, 11), MW_EAST));
  g_assert_false (mw_tunnel_may_pierce (bench->draft, AT (9, 9), MW_EAST));
  g_assert_false (mw_tunnel_may_pierce (bench->draft, AT (9, 13), MW_EAST));
  g_assert_false (mw_tunnel_may_pierce (bench->draft, AT (9, 13), MW_WEST));
}

static void
test_add_tile (void)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL);
  mw_draft_place_room (bench->draft, AREA (10, 10, 5, 5), false);
  TILE (11, 12) = MW_TILE_WALL_INNER;
  MwTunnel tunnel = mw_tunnel_begin (bench->draft, AT (7, 12));
  g_assert_cmpint (mw_tunnel_add_tile (&tunnel, MW_EAST), ==, MW_STEP_MOVED);
  g_assert_cmpint (mw_tunnel_add_tile (&tunnel, MW_EAST), ==, MW_STEP_MOVED);
  g_assert_cmpint (tunnel.at, ==, AT (10, 12));
  g_assert_cmpint (mw_tunnel_add_tile (&tunnel, MW_WEST), ==, MW_STEP_BLOCKED);
  g_assert_cmpint (mw_tunnel_add_tile (&tunnel, MW_EAST), ==, MW_STEP_MOVED);
  g_assert_cmpint (count_tiles (bench, MW_TILE_PATH), ==, 0);
  mw_tunnel_apply (bench->draft);
  g_assert_cmpint (count_tiles (bench, MW_TILE_PATH), ==, 2);
  g_assert_true (TILE (9, 11) == MW_TILE_WALL_SOLID && TILE (9, 13) == MW_TILE_WALL_SOLID);
  g_assert_cmpint (TILE (11, 12), ==, MW_TILE_WALL_INNER);
}

static void
test_offer_detour (void)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL);
  mw_draft_place_room (bench->draft, AREA (10, 10, 5, 5), false);
  TILE (9, 12) = TILE (9, 13) = MW_TILE_WALL_SOLID;
  MwTunnel tunnel = mw_tunnel_begin (bench->draft, AT (8, 12));
  g_assert_cmpint (mw_tunnel_add_tile (&tunnel, MW_EAST), ==, MW_STEP_BLOCKED);
  g_assert_cmpint (mw_tunnel_offer_detour (&tunnel, MW_EAST), ==, AT (8, 11));
  tunnel.at = AT (1, 20);
  g_assert_cmpint (mw_tunnel_offer_detour (&tunnel, MW_WEST), ==, MW_NOWHERE);
}

static void
dig_line (Bench *bench, MwPos from, MwPos to)
{
  MwTunnel tunnel = mw_tunnel_begin (bench->draft, from);
  mw_tunnel_dig_line (&tunnel, to);
  mw_tunnel_apply (bench->draft);
}

static void
test_line (void)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL);
  dig_line (bench, AT (5, 5), AT (5, 15));
  g_assert_cmpint (count_tiles (bench, MW_TILE_PATH), ==, 10);
  g_assert_true (TILE (5, 15) == MW_TILE_PATH && is_connected (bench, AT (5, 15)));
}

static void
test_legs (void)
{
  for (int seed = 0; seed < 8; seed++) {
    g_autoptr (Bench) bench = bench_new (seed, SMALL);
    MwTunnel tunnel = mw_tunnel_begin (bench->draft, AT (5, 5));
    g_assert_true (mw_tunnel_dig_legs (&tunnel, AT (15, 25), seed % 2));
    mw_tunnel_apply (bench->draft);
    g_assert_true (TILE (5, 25) != TILE (15, 5) && is_connected (bench, AT (15, 25)));
    /* Niches add two tiles for every two steps, and one beyond the end. */
    g_assert_cmpint (count_tiles (bench, MW_TILE_PATH), ==, seed % 2 ? 61 : 30);
  }
}

static void
test_junction_doors (void)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL ",junction-doors=100,secret-doors=100");
  dig_line (bench, AT (5, 10), AT (15, 10));
  dig_line (bench, AT (10, 5), AT (10, 15));
  g_assert_cmpuint (bench->draft->junctions->len, ==, 1);
  mw_draft_place_junction_doors (bench->draft);
  g_assert_cmpint (count_tiles (bench, MW_TILE_DOOR_SECRET), ==, 4);
  g_assert_cmpint (TILE (9, 10), ==, MW_TILE_DOOR_SECRET);
}

/* Two rooms, with one between them that cannot be pierced. */
static Bench *
obstacle_new (int seed, const char *settings)
{
  Bench *bench = bench_new (seed, settings);
  mw_draft_place_room (bench->draft, AREA (30, 8, 31, 20), false);
  for (MwPos pos = 0; pos < bench->map->size; pos++)
    if (bench->map->tiles[pos] == MW_TILE_WALL_OUTER || mw_map_is_open (bench->map, pos))
      bench->map->tiles[pos] = MW_TILE_WALL_SOLID;
  mw_draft_place_room (bench->draft, AREA (4, 16, 3, 3), false);
  mw_draft_place_room (bench->draft, AREA (80, 16, 3, 3), false);
  return bench;
}

static void
test_winding (void)
{
  for (int seed = 0; seed < 90; seed++) {
    g_autofree char *settings =
      g_strdup_printf (SMALL ",turn=%d,wander=%d", seed % 3 * 50, seed / 3 % 3 * 50);
    g_autoptr (Bench) bench = obstacle_new (seed, settings);
    mw_tunnel_dig_winding (bench->draft, AT (5, 17), AT (81, 17));
    g_assert_true (is_connected (bench, AT (5, 17)));
  }
}

static void
test_subdivided (void)
{
  for (int seed = 0; seed < 90; seed++) {
    g_autoptr (Bench) bench = obstacle_new (seed, SMALL);
    mw_tunnel_dig_subdivided (bench->draft, AT (5, 17), AT (81, 17),
                              seed % 2 ? MW_TUNNELS_CAVE : MW_TUNNELS_CATACOMB);
    g_assert_true (is_connected (bench, AT (5, 17)));
  }
}

static void
test_shortest (void)
{
  g_autoptr (Bench) bench = obstacle_new (1, SMALL);
  MwTunnel tunnel = mw_tunnel_begin (bench->draft, AT (5, 17));
  mw_tunnel_dig_shortest (&tunnel, AT (81, 17));
  g_assert_true (is_connected (bench, AT (5, 17)));
  g_assert_cmpint (count_tiles (bench, MW_TILE_PATH), <=, 76 + 2 * 11);
}

static void
test_repair (void)
{
  for (int seed = 0; seed < 10; seed++) {
    g_autoptr (Bench) bench = bench_new (seed, ",special-rooms=60");
    g_assert_true (mw_draft_place_rooms (bench->draft) && mw_draft_repair (bench->draft));
    g_assert_cmpint (bench->draft->repairs, ==, 39);
    g_assert_true (is_connected (bench, g_array_index (bench->draft->centres, MwPos, 0)));
  }
}

static void
test_tunnels_need_no_repair (void)
{
  int fallbacks = 0;
  for (int seed = 0; seed < 40; seed++) {
    g_autoptr (Bench) bench = bench_new (seed, seed % 2 ? "" : ",tunnels=mixed");
    g_assert_true (mw_draft_place_rooms (bench->draft) && mw_draft_dig_tunnels (bench->draft));
    g_assert_true (is_connected (bench, g_array_index (bench->draft->centres, MwPos, 0)));
    fallbacks += bench->draft->fallbacks;
  }
  g_assert_cmpint (fallbacks, <, 40 * 40 / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dungeon/heading-toward", test_heading_toward);
  g_test_add_func ("/dungeon/any-heading", test_any_heading);
  g_test_add_func ("/dungeon/may-pierce", test_may_pierce);
  g_test_add_func ("/dungeon/add-tile", test_add_tile);
  g_test_add_func ("/dungeon/offer-detour", test_offer_detour);
  g_test_add_func ("/dungeon/line", test_line);
  g_test_add_func ("/dungeon/legs", test_legs);
  g_test_add_func ("/dungeon/junction-doors", test_junction_doors);
  g_test_add_func ("/dungeon/winding", test_winding);
  g_test_add_func ("/dungeon/subdivided", test_subdivided);
  g_test_add_func ("/dungeon/shortest", test_shortest);
  g_test_add_func ("/dungeon/repair", test_repair);
  g_test_add_func ("/dungeon/tunnels-need-no-repair", test_tunnels_need_no_repair);
  return g_test_run ();
}
