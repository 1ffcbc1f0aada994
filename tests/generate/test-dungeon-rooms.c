/* The operations on a dungeon's floor, rooms, doors, rock and contents, one at a time. */
#include "generate/dungeon/contents.h"
#include "generate/dungeon/rooms.h"
#include "test-dungeon-bench.h"

#define SMALL ",width=40,height=40"

static void
test_place_floor (void)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL);
  mw_draft_place_floor (bench->draft, AREA (2, 2, 4, 3), true);
  mw_draft_place_floor (bench->draft, AREA (9, 9, 2, 5), false);
  g_assert_cmpint (count_tiles (bench, MW_TILE_ROOM_LIT), ==, 12);
  g_assert_cmpint (count_tiles (bench, MW_TILE_ROOM), ==, 10);
  g_assert_cmpint (TILE (5, 4), ==, MW_TILE_ROOM_LIT);
  g_assert_cmpint (count_tiles (bench, MW_TILE_WALL_OUTER), ==, 0);
}

static void
test_place_room (void)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL);
  mw_draft_place_room (bench->draft, AREA (3, 3, 4, 3), false);
  g_assert_cmpint (count_tiles (bench, MW_TILE_ROOM), ==, 12);
  g_assert_cmpint (count_tiles (bench, MW_TILE_WALL_OUTER), ==, 18);
  g_assert_true (TILE (2, 2) == MW_TILE_WALL_OUTER && TILE (7, 6) == MW_TILE_WALL_OUTER);
}

static void
test_is_floor (void)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL);
  TILE (3, 3) = MW_TILE_PATH;
  TILE (4, 3) = MW_TILE_DOOR_OPEN;
  g_assert_true (mw_draft_is_floor (bench->draft, 3, 3));
  g_assert_false (mw_draft_is_floor (bench->draft, 4, 3) || mw_draft_is_floor (bench->draft, 5, 3));
  g_assert_false (mw_draft_is_floor (bench->draft, 3 + bench->map->stride, 2));
}

static void
test_make_floor (void)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL);
  mw_draft_place_room (bench->draft, AREA (3, 3, 4, 3), false);
  for (int y = -9; y < 50; y++)
    for (int x = -9; x < 50; x++)
      mw_draft_make_floor (bench->draft, x, y);
  g_assert_cmpint (count_tiles (bench, MW_TILE_PATH), ==, 38 * 38 - 6 * 5);
}

static void
test_any_door (void)
{
  g_autoptr (Bench) bench = bench_new (1, "");
  for (int i = 0; i < 10000; i++)
    mw_draft_place_any_door (bench->draft, AT (i % 190, i / 190));
  ASSERT_NEAR (count_tiles (bench, MW_TILE_DOOR_OPEN), 3000, 150);
  ASSERT_NEAR (count_tiles (bench, MW_TILE_DOOR_BROKEN), 1000, 150);
  ASSERT_NEAR (count_tiles (bench, MW_TILE_DOOR_SECRET), 2000, 150);
  ASSERT_NEAR (count_tiles (bench, MW_TILE_DOOR_CLOSED), 3000, 150);
}

static void
test_closed_door (void)
{
  g_autoptr (Bench) bench = bench_new (1, "");
  for (int i = 0; i < 10000; i++)
    mw_draft_place_closed_door (bench->draft, AT (i % 190, i / 190));
  ASSERT_NEAR (count_tiles (bench, MW_TILE_DOOR_CLOSED), 7500, 150);
  ASSERT_NEAR (count_tiles (bench, MW_TILE_DOOR_LOCKED), 2400, 150);
  ASSERT_NEAR (count_tiles (bench, MW_TILE_DOOR_JAMMED), 100, 35);
}

static void
test_shapes (void)
{
  void (*const shapes[]) (MwDungeonDraft *, MwRoom,
                          bool) = { mw_room_draw_pillared, mw_room_draw_cross,
                                    mw_room_draw_overlapping, mw_room_draw_inner };
  for (int seed = 0; seed < 200; seed++) {
    g_autoptr (Bench) bench = bench_new (seed, SMALL);
    shapes[seed % 4](bench->draft, AREA (3, 3, 23, 9), false);
    g_assert_true (mw_map_is_open (bench->map, AT (3, 7)) && is_connected (bench, AT (3, 7)));
    g_assert_cmpint (count_tiles (bench, MW_TILE_ROOM), <, 23 * 9);
    if (seed % 4 == 0)
      g_assert_cmpint (count_tiles (bench, MW_TILE_WALL_INNER), ==, 11 * 4);
    if (seed % 4 == 3)
      g_assert_cmpint (count_tiles (bench, MW_TILE_DOOR_SECRET), >, 0);
  }
}

static void
check_vault (const MwVault *vault, int orientation)
{
  g_autoptr (Bench) bench = bench_new (1, SMALL);
  MwPoint size = mw_vault_size (vault, orientation);
  g_assert_cmpint (MAX (size.x, size.y), <=, MW_MOST_FLOOR_WIDTH);
  mw_vault_draw (bench->draft, vault, orientation, AREA (3, 3, size.x, size.y), true);
  g_assert_true (is_connected (bench, AT (3, 3)));
  g_assert_cmpint (count_tiles (bench, MW_TILE_WALL_OUTER), ==, 2 * (size.x + size.y) + 4);
  int lots = 0;
  for (guint i = 0; i < bench->draft->placements->len; i++)
    lots |= 1 << g_array_index (bench->draft->placements, MwPlacement, i).lot;
  g_assert_cmpint (lots, ==, 1 << MW_LOT_TRAP | 1 << MW_LOT_TREASURE | 1 << MW_LOT_MONSTER);
}

static void
test_vaults (void)
{
  g_autoptr (GArray) vaults = mw_vaults_load ();
  g_assert_cmpuint (vaults->len, >=, 6);
  for (guint i = 0; i < vaults->len; i++) {
    const MwVault *vault = &g_array_index (vaults, MwVault, i);
    for (int row = 0; row < vault->height; row++)
      g_assert_cmpint (strspn (vault->text + row * (vault->width + 1), "#.+?$^mM"), ==,
                       vault->width);
    for (int orientation = 0; orientation < MW_VAULT_ORIENTATIONS; orientation++)
      check_vault (vault, orientation);
  }
}

static void
test_vein (void)
{
  g_autoptr (Bench) bench = bench_new (1, "");
  mw_draft_place_room (bench->draft, AREA (90, 28, 20, 8), false);
  for (int i = 0; i < 5; i++)
    mw_draft_add_vein (bench->draft, MW_TILE_MAGMA, MW_TILE_MAGMA_TREASURE);
  int plain = count_tiles (bench, MW_TILE_MAGMA),
      rich = count_tiles (bench, MW_TILE_MAGMA_TREASURE);
  g_assert_true (plain > 300 && rich > 0 && rich < plain / 10);
  g_assert_cmpint (count_tiles (bench, MW_TILE_ROOM), ==, 160);
  g_assert_cmpint (count_tiles (bench, MW_TILE_WALL_OUTER), ==, 60);
  g_assert_cmpint (count_tiles (bench, MW_TILE_WALL_PERMANENT), ==, 2 * (198 + 64));
}

static Bench *
hall_new (int seed)
{
  Bench *bench = bench_new (seed, SMALL);
  MwRoom hall = AREA (3, 3, 30, 30);
  mw_draft_place_room (bench->draft, hall, true);
  g_array_append_val (bench->map->rooms, hall);
  return bench;
}

/* Counts the things of @kind, and checks that all things lie so near to @x and @y. */
static int
count_near (const Bench *bench, MwThingKind kind, int x, int y, int columns, int rows)
{
  int count = 0;
  for (guint i = 0; i < bench->map->things->len; i++) {
    const MwThing *thing = &g_array_index (bench->map->things, MwThing, i);
    ASSERT_NEAR (mw_map_x (bench->map, thing->pos), x, columns);
    ASSERT_NEAR (mw_map_y (bench->map, thing->pos), y, rows);
    g_assert_true (mw_map_is_open (bench->map, thing->pos));
    count += thing->kind == kind;
  }
  return count;
}

static void
test_random_stairs (void)
{
  g_autoptr (Bench) bench = hall_new (1);
  for (int i = 0; i < 2 * 1600; i++)
    mw_draft_place_random_stairs (bench->draft, AT (i % 40, i / 40 % 40));
  g_assert_cmpuint (bench->map->things->len, ==, 900);
  ASSERT_NEAR (count_near (bench, MW_THING_STAIRS_UP, 18, 18, 15, 15), 450, 50);
}

static void
test_start (void)
{
  for (int seed = 0; seed < 10; seed++) {
    g_autoptr (Bench) bench = hall_new (seed);
    for (MwPos pos = 0; pos < bench->map->size; pos++)
      if (pos != AT (20, 9))
        bench->draft->marks[pos] |= pos % 2 ? MW_MARK_VAULT : MW_MARK_TAKEN;
    mw_draft_place_start (bench->draft);
    g_assert_cmpint (bench->map->start, ==, AT (20, 9));
  }
}

static void
test_objects (void)
{
  int items = 0, all = 0;
  for (int seed = 0; seed < 200; seed++) {
    g_autoptr (Bench) bench = hall_new (seed);
    mw_draft_place_objects (bench->draft, AT (4, 10), 3);
    items += count_near (bench, MW_THING_ITEM, 4, 10, 3, 2);
    all += (int) bench->map->things->len;
  }
  ASSERT_NEAR (all, 550, 50);
  ASSERT_NEAR (100 * items / all, 75, 6);
}

static void
test_trap (void)
{
  g_autoptr (Bench) bench = hall_new (1);
  mw_draft_place_trap (bench->draft, AT (36, 36), 2, 2);
  g_assert_cmpuint (bench->map->things->len, ==, 0);
  mw_draft_place_trap (bench->draft, AT (10, 10), 2, 2);
  g_assert_cmpint (count_near (bench, MW_THING_TRAP, 10, 10, 2, 2), ==, 1);
}

static void
test_traps (void)
{
  g_autoptr (Bench) bench = hall_new (1);
  mw_draft_place_traps (bench->draft, AT (15, 15), 9, 3, 5);
  g_assert_cmpint (count_near (bench, MW_THING_TRAP, 15, 15, 9, 3), ==, 5);
}

static void
test_monsters (void)
{
  g_autoptr (Bench) bench = hall_new (1);
  mw_draft_reserve (bench->draft, AT (15, 15), MW_LOT_MONSTER, 0);
  mw_draft_place_monsters (bench->draft, AT (15, 15), 20, 0);
  ASSERT_NEAR (count_near (bench, MW_THING_MONSTER, 15, 15, 1, 1), 5, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dungeon/place-floor", test_place_floor);
  g_test_add_func ("/dungeon/place-room", test_place_room);
  g_test_add_func ("/dungeon/is-floor", test_is_floor);
  g_test_add_func ("/dungeon/make-floor", test_make_floor);
  g_test_add_func ("/dungeon/any-door", test_any_door);
  g_test_add_func ("/dungeon/closed-door", test_closed_door);
  g_test_add_func ("/dungeon/shapes", test_shapes);
  g_test_add_func ("/dungeon/vaults", test_vaults);
  g_test_add_func ("/dungeon/vein", test_vein);
  g_test_add_func ("/dungeon/random-stairs", test_random_stairs);
  g_test_add_func ("/dungeon/start", test_start);
  g_test_add_func ("/dungeon/objects", test_objects);
  g_test_add_func ("/dungeon/trap", test_trap);
  g_test_add_func ("/dungeon/traps", test_traps);
  g_test_add_func ("/dungeon/monsters", test_monsters);
  return g_test_run ();
}
