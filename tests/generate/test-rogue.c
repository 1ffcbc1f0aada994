/* Every rule of a rogue level, read from its text as a player would see it. */
#include "map/glyph.h"
#include "support/map-checks.h"
#include "support/plain-flood.h"
#include "support/recipes.h"

typedef struct {
  const MwRecipe *recipe;
  const MwMap *map;
  const char *text;
  int *owner; /* of each character: the number, from 1, of the room whose floor or wall it is */
  int rooms;
} Level;

/* A room's walls, as found in the text. */
typedef struct {
  int left, top, right, bottom;
} Box;

static char
at (const Level *level, int x, int y)
{
  return mw_map_contains (level->map, x, y) ? level->text[y * level->map->width + x] : ' ';
}

static int
owner_at (const Level *level, int x, int y)
{
  return mw_map_contains (level->map, x, y) ? level->owner[y * level->map->width + x] : 0;
}

static bool
is_floor (char c)
{
  return c == '.' || c == '<' || c == '>';
}

static int
count_beside (const Level *level, int x, int y, char c)
{
  return (at (level, x - 1, y) == c) + (at (level, x + 1, y) == c) + (at (level, x, y - 1) == c)
         + (at (level, x, y + 1) == c);
}

/* Returns whether the tile is a door. */
static bool
check_room_tile (const Level *level, Box box, int x, int y)
{
  const MwMap *map = level->map;
  int out_x = (x == box.right) - (x == box.left), out_y = (y == box.bottom) - (y == box.top);
  char c = at (level, x, y);
  if (!out_x && !out_y) {
    EXPECT (map, is_floor (c));
  } else if (c != '+') {
    EXPECT (map, c == (out_y ? '-' : '|'));
  } else {
    EXPECT (map, !out_x || !out_y);
    EXPECT (map, count_beside (level, x, y, '+') == 0);
    EXPECT (map, at (level, x + out_x, y + out_y) == '#');
  }
  return c == '+';
}

/* Whether (@x, @y) is corridor, or rock through which one can be reached. */
static bool
leads_to_corridor (const Level *level, int x, int y)
{
  g_autoptr (MwMap) rock = mw_map_new (level->map->width, level->map->height, NULL);
  for (int row = 1; row < rock->height - 1; row++)
    for (int column = 1; column < rock->width - 1; column++)
      mw_map_row (rock, row)[column] = strchr (" #", at (level, column, row)) != NULL;
  if (!mw_map_is_open (rock, mw_map_pos (rock, x, y)))
    return false;
  g_autofree int *distances = plain_distances (rock, mw_map_pos (rock, x, y));
  for (MwPos pos = 0; pos < rock->size; pos++)
    if (distances[pos] >= 0 && at (level, mw_map_x (rock, pos), mw_map_y (rock, pos)) == '#')
      return true;
  return false;
}

static bool
could_start_a_door (const Level *level, Box box)
{
  for (int y = box.top; y <= box.bottom; y++)
    for (int x = box.left; x <= box.right; x++) {
      int out_x = (x == box.right) - (x == box.left), out_y = (y == box.bottom) - (y == box.top);
      if (!out_x != !out_y && at (level, x, y) != '+' && count_beside (level, x, y, '+') == 0
          && leads_to_corridor (level, x + out_x, y + out_y))
        return true;
    }
  return false;
}

static void
check_listed (const Level *level, Box box, int doors)
{
  const MwMap *map = level->map;
  for (guint i = 0; i < map->rooms->len; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    if (room->x != box.left + 1 || room->y != box.top + 1)
      continue;
    EXPECT (map, room->x + room->width == box.right && room->y + room->height == box.bottom);
    EXPECT (map, room->doors_started == 1 || room->doors_started == 2);
    EXPECT (map, doors >= room->doors_started);
    if (mw_recipe_get (level->recipe, "second-door") == 100 && room->doors_started == 1)
      EXPECT (map, doors == 1 && !could_start_a_door (level, box));
    return;
  }
  fail_on_map (map, G_STRLOC, "every room to be listed");
}

/* The room whose floor begins at (@first_x, @first_y). */
static void
check_room (Level *level, int first_x, int first_y)
{
  const MwMap *map = level->map;
  Box box = { first_x - 1, first_y - 1, first_x, first_y };
  while (is_floor (at (level, box.right, first_y)))
    box.right++;
  while (is_floor (at (level, first_x, box.bottom)))
    box.bottom++;
  EXPECT (map, box.right - first_x >= mw_recipe_get (level->recipe, "room-min-width"));
  EXPECT (map, box.right - first_x <= mw_recipe_get (level->recipe, "room-max-width"));
  EXPECT (map, box.bottom - first_y >= mw_recipe_get (level->recipe, "room-min-height"));
  EXPECT (map, box.bottom - first_y <= mw_recipe_get (level->recipe, "room-max-height"));

  for (int y = box.top - 1; y <= box.bottom + 1; y++)
    for (int x = box.left - 1; x <= box.right + 1; x++)
      EXPECT (map, owner_at (level, x, y) == 0);

  int doors = 0;
  level->rooms++;
  for (int y = box.top; y <= box.bottom; y++)
    for (int x = box.left; x <= box.right; x++) {
      doors += check_room_tile (level, box, x, y);
      level->owner[y * map->width + x] = level->rooms;
    }
  check_listed (level, box, doors);
}

static void
check_between_rooms (const Level *level)
{
  const MwMap *map = level->map;
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++) {
      if (owner_at (level, x, y) || at (level, x, y) == ' ')
        continue;
      EXPECT (map, at (level, x, y) == '#');
      EXPECT (map, count_beside (level, x, y, '#') + count_beside (level, x, y, '+') >= 2);
    }
}

static void
check_stairs (const Level *level)
{
  const MwMap *map = level->map;
  int start_x = mw_map_x (map, map->start), start_y = mw_map_y (map, map->start);
  EXPECT (map, at (level, start_x, start_y) == '<');
  EXPECT (map, at (level, mw_map_x (map, map->goal), mw_map_y (map, map->goal)) == '>');
  EXPECT (map, strchr (level->text, '<') == strrchr (level->text, '<'));
  EXPECT (map, strchr (level->text, '>') == strrchr (level->text, '>'));
  if (mw_recipe_get (level->recipe, "goal-x") >= 0)
    return;

  g_autofree int *distances = plain_distances (map, map->start);
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (!is_floor (at (level, x, y))
          || owner_at (level, x, y) == owner_at (level, start_x, start_y))
        distances[mw_map_pos (map, x, y)] = -1;
  EXPECT (map, map->goal == plain_farthest (map, distances));
}

static MwMap *
checked_level (MwRecipe recipe)
{
  MwMap *map = map_from (&recipe);
  check_map (map, &recipe);
  g_autofree char *text = g_malloc0 (map->width * map->height + 1);
  g_autofree int *owner = g_new0 (int, map->width * map->height);
  for (int y = 0; y < map->height; y++)
    mw_glyph_row (map, y, text + y * map->width);

  Level level = { &recipe, map, text, owner, 0 };
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (is_floor (at (&level, x, y)) && !owner_at (&level, x, y))
        check_room (&level, x, y);
  int asked = mw_recipe_get (&recipe, "rooms");
  EXPECT (map, level.rooms >= 2 && level.rooms <= asked && level.rooms == (int) map->rooms->len);
  EXPECT (map, (level.rooms < asked) == (map->notice != NULL));
  check_between_rooms (&level);
  check_stairs (&level);
  return map;
}

static int
second_doors (const MwMap *map)
{
  int count = 0;
  for (guint i = 0; i < map->rooms->len; i++)
    count += g_array_index (map->rooms, MwRoom, i).doors_started - 1;
  return count;
}

static void
test_defaults (void)
{
  guint32 widths = 0, heights = 0;
  for (int seed = 0; seed < 500; seed++) {
    g_autoptr (MwMap) map = checked_level (recipe_from ("rogue,seed=%d", seed));
    EXPECT (map, map->width == 78 && map->height == 24 && map->rooms->len == 8);
    for (guint i = 0; i < map->rooms->len; i++) {
      widths |= 1u << g_array_index (map->rooms, MwRoom, i).width;
      heights |= 1u << g_array_index (map->rooms, MwRoom, i).height;
    }
  }
  g_assert_cmphex (widths, ==, (1u << 21) - (1u << 2));
  g_assert_cmphex (heights, ==, (1u << 6) - (1u << 2));
}

static void
test_second_door_share (void)
{
  for (int chance = 0; chance <= 100; chance += 25) {
    int count = 0;
    for (int seed = 0; seed < 250; seed++) {
      g_autoptr (MwMap) map =
        checked_level (recipe_from ("rogue,seed=%d,second-door=%d", seed, chance));
      count += second_doors (map);
    }
    g_assert_cmpint (ABS (count - 20 * chance), <=, chance % 100 ? 80 : 0);
  }
}

static void
test_second_doors_at_any_count (void)
{
  for (int seed = 0; seed < 600; seed++) {
    g_autoptr (MwMap) map =
      checked_level (recipe_from ("rogue,seed=%d,rooms=%d,second-door=100", seed, 2 + seed % 30));
    EXPECT (map, second_doors (map) == 2 + seed % 30);
  }
}

static void
test_small_maps (void)
{
  for (int width = 5; width <= 16; width++)
    for (int height = 5; height <= 16; height++)
      for (int seed = 0; seed < 20; seed++) {
        MwRecipe recipe = recipe_from ("rogue,seed=%d,width=%d,height=%d", seed, width, height);
        if (width >= 9 || height >= 9) {
          mw_map_unref (checked_level (recipe));
          continue;
        }
        g_autoptr (GError) error = NULL;
        g_assert_null (mw_generate (&recipe, NULL, &error));
        g_assert_nonnull (strstr (error->message, "9x5 or 5x9"));
      }
}

static void
test_combinations (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int seed = 0; seed < (g_test_thorough () ? 200000 : 1500); seed++) {
    MwRecipe recipe = recipe_from ("rogue,seed=%d,second-door=%d", seed, seed % 3 * 50);
    int columns = g_rand_int_range (random, 2, 6), rows = g_rand_int_range (random, 2, 5);
    recipe_set (&recipe, "width", g_rand_int_range (random, 2 * columns + 5, 70));
    recipe_set (&recipe, "height", g_rand_int_range (random, rows + 3, 40));
    recipe_set (&recipe, "rooms", g_rand_int_range (random, 2, 60));
    recipe_set (&recipe, "room-min-width", columns);
    recipe_set (&recipe, "room-min-height", rows);
    recipe_set (&recipe, "room-max-width", g_rand_int_range (random, columns, 25));
    recipe_set (&recipe, "room-max-height", g_rand_int_range (random, rows, 12));
    recipe_set (&recipe, "start-x", seed % 4 ? -1 : seed % 70);
    recipe_set (&recipe, "goal-x", seed % 5 ? -1 : seed % 60);
    mw_map_unref (checked_level (recipe));
  }
}

static void
test_many_rooms (void)
{
  g_autoptr (MwMap) map = checked_level (recipe_from ("rogue,width=801,height=601,rooms=3000"));
  g_assert_cmpuint (map->rooms->len, ==, 3000);
}

static void
test_too_many_rooms (void)
{
  g_autoptr (MwMap) map = checked_level (recipe_from ("rogue,width=19,height=14,rooms=20"));
  g_assert_nonnull (strstr (map->notice, "12 of 20"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rogue/defaults", test_defaults);
  g_test_add_func ("/rogue/second-door-share", test_second_door_share);
  g_test_add_func ("/rogue/second-doors-at-any-count", test_second_doors_at_any_count);
  g_test_add_func ("/rogue/small-maps", test_small_maps);
  g_test_add_func ("/rogue/combinations", test_combinations);
  g_test_add_func ("/rogue/many-rooms", test_many_rooms);
  g_test_add_func ("/rogue/too-many-rooms", test_too_many_rooms);
  return g_test_run ();
}
