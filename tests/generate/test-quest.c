/* The guarantees of `quest`, read from the finished map. With -m thorough, over 10,000 seeds. */
#include "generate/registry.h"
#include "support/map-checks.h"
#include "support/plain-flood.h"
#include "support/plain-keys.h"
#include "support/recipes.h"

enum { ROCK = -1, UNLABELLED = -2 };

/* The map, with each open tile labelled by its room, or from `rooms` up by its corridor. */
typedef struct {
  const MwMap *map;
  const MwRecipe *recipe;
  int rooms;
  int *labels;
  GArray *corridors; /* int[2]: the rooms that each joins */
} Chart;

static const MwRoom *
room_at (const Chart *chart, int index)
{
  return &g_array_index (chart->map->rooms, MwRoom, index);
}

static void
label_rooms (Chart *chart)
{
  const MwMap *map = chart->map;
  for (MwPos pos = 0; pos < map->size; pos++)
    chart->labels[pos] = mw_map_is_open (map, pos) ? UNLABELLED : ROCK;
  for (int i = 0; i < chart->rooms; i++) {
    const MwRoom *room = room_at (chart, i);
    EXPECT (map, MIN (room->width, room->height) >= mw_recipe_get (chart->recipe, "room-min"));
    EXPECT (map, MAX (room->width, room->height) <= mw_recipe_get (chart->recipe, "room-max"));
    for (int n = 0; n < room->width * room->height; n++) {
      MwPos pos = mw_map_pos (map, room->x + n % room->width, room->y + n / room->width);
      EXPECT (map, !mw_map_is_open (map, pos)
                     || (mw_tile_is_room (map->tiles[pos]) && chart->labels[pos] == UNLABELLED));
      if (mw_map_is_open (map, pos))
        chart->labels[pos] = i;
    }
  }
}

static bool
is_open_square (const MwMap *map, MwPos corner, int side)
{
  for (int n = 0; n < side * side; n++)
    if (!mw_map_is_open (map, corner + n % side + n / side * map->stride))
      return false;
  return true;
}

static bool
lies_in_square (const MwMap *map, MwPos pos, int side)
{
  for (int n = 0; n < side * side; n++)
    if (is_open_square (map, pos - n % side - n / side * map->stride, side))
      return true;
  return false;
}

/* Takes in diagonal neighbours too, so two corridors that touch would be one with four ends. */
static void
label_corridor (Chart *chart, MwPos first)
{
  const MwMap *map = chart->map;
  int label = chart->rooms + (int) chart->corridors->len, ends[2] = { -1, -1 }, mouths = 0;
  int width = mw_recipe_get (chart->recipe, "corridor-width");
  g_autoptr (GArray) tiles = g_array_new (false, false, sizeof (MwPos));
  g_array_append_val (tiles, first);
  chart->labels[first] = label;
  for (guint i = 0; i < tiles->len; i++) {
    MwPos pos = g_array_index (tiles, MwPos, i);
    int mouths_before = mouths;
    for (int n = 0; n < 9; n++) {
      MwPos near = pos + (n / 3 - 1) * map->stride + n % 3 - 1;
      int other = chart->labels[near];
      if (other == UNLABELLED) {
        chart->labels[near] = label;
        g_array_append_val (tiles, near);
      } else if (other >= 0 && other < chart->rooms && n % 2) {
        int end = ends[0] >= 0 && ends[0] != other;
        EXPECT (map, ends[end] < 0 || ends[end] == other);
        ends[end] = other;
        mouths++;
      }
    }
    EXPECT (map, map->tiles[pos] == MW_TILE_PATH
                   || (mw_tile_is_door (map->tiles[pos]) && mouths > mouths_before));
    EXPECT (map, width == 1 ? mw_map_exits (map, pos) == 2 : lies_in_square (map, pos, width));
  }
  EXPECT (map, ends[1] >= 0 && mouths == 2 * width);
  g_array_append_vals (chart->corridors, ends, 1);
}

/* Whether the rooms before @end, but for @avoided, give a way from the first room to room @end. */
static bool
is_reached_in_order (const Chart *chart, int end, int avoided)
{
  g_autofree bool *reached = g_new0 (bool, chart->rooms);
  reached[0] = true;
  for (bool grew = true; grew && !reached[end];) {
    grew = false;
    for (guint i = 0; i < 2 * chart->corridors->len; i++) {
      int from = ((int *) chart->corridors->data)[i], to = ((int *) chart->corridors->data)[i ^ 1];
      if (reached[from] && !reached[to] && to <= end && to != avoided)
        grew = reached[to] = true;
    }
  }
  return reached[end];
}

static int
count_exits (const Chart *chart, int room)
{
  int count = 0;
  for (guint i = 0; i < 2 * chart->corridors->len; i++)
    count += ((int *) chart->corridors->data)[i] == room;
  return count;
}

static void
check_order (const Chart *chart)
{
  const MwMap *map = chart->map;
  int last = chart->rooms - 1;
  EXPECT (map, chart->labels[map->start] == 0 && chart->labels[map->goal] == last);
  EXPECT (map, count_exits (chart, last) == 1);
  for (int i = 0; i < last; i++) {
    EXPECT (map, is_reached_in_order (chart, i + 1, -1));
    EXPECT (map, room_at (chart, i)->width * room_at (chart, i)->height
                   <= room_at (chart, last)->width * room_at (chart, last)->height);
  }
  /* A key's room comes before the room behind its gate. */
  for (guint i = 0; i < map->gates->len; i++) {
    MwPos gate = g_array_index (map->gates, MwPos, i);
    const int *ends = (int *) chart->corridors->data + 2 * (chart->labels[gate] - chart->rooms);
    EXPECT (map, chart->labels[map->keys[(map->tiles[gate] - MW_TILE_GATE) / 2]]
                   < MAX (ends[0], ends[1]));
  }
}

static void
check_contents (const Chart *chart)
{
  static const char ranks[] = "rbksgzwtd";
  const MwMap *map = chart->map;
  int last = chart->rooms - 1, stairs = 0,
      strongest[2] = { -1, -1 }; /* elsewhere, and in the last room */
  g_autofree bool *rewarded = g_new0 (bool, chart->rooms);
  g_autofree int *from_start = plain_distances (map, map->start),
                 *from_goal = plain_distances (map, map->goal);
  for (guint i = 0; i < map->things->len; i++) {
    const MwThing *thing = &g_array_index (map->things, MwThing, i);
    int room = chart->labels[thing->pos];
    EXPECT (map, room < chart->rooms && (room > 0 || thing->pos == map->start));
    if (thing->kind == MW_THING_STAIRS_UP || thing->kind == MW_THING_STAIRS_DOWN) {
      EXPECT (map, thing->pos == (thing->kind == MW_THING_STAIRS_UP ? map->start : map->goal));
      stairs++;
    } else if (thing->kind == MW_THING_MONSTER) {
      strongest[room == last] =
        MAX (strongest[room == last], strchr (ranks, thing->letter) - ranks);
    } else if (thing->kind != MW_THING_TRAP) {
      rewarded[room] = true;
    }
    if (thing->kind >= MW_THING_KEY) {
      EXPECT (map, from_start[thing->pos] + from_goal[thing->pos] > from_start[map->goal]);
      EXPECT (map, is_reached_in_order (chart, last, room));
    }
  }
  EXPECT (map, stairs == 2);
  EXPECT (map, mw_recipe_get (chart->recipe, "monsters") ? strongest[1] > strongest[0]
                                                         : strongest[0] + strongest[1] == -2);
  for (int i = 1; i < last && mw_recipe_get (chart->recipe, "treasure"); i++)
    EXPECT (map, rewarded[i] || count_exits (chart, i) > 1);
}

/* Returns whether all that was asked for is there. */
static bool
check_quest (const MwRecipe *recipe)
{
  g_autoptr (MwMap) map = map_from (recipe);
  check_map (map, recipe);
  int keys = count_keys (map);
  bool all_keys = keys == mw_recipe_get (recipe, "keys");
  bool all_rooms = (int) map->rooms->len == mw_recipe_get (recipe, "rooms");
  EXPECT (map, all_keys == !(map->notice && strstr (map->notice, " keys: ")));
  EXPECT (map, all_rooms == !(map->notice && strstr (map->notice, " rooms: ")));
  check_locks (map, keys);

  g_autofree int *labels = g_new (int, map->size);
  g_autoptr (GArray) corridors = g_array_new (false, false, sizeof (int[2]));
  Chart chart = { map, recipe, (int) map->rooms->len, labels, corridors };
  label_rooms (&chart);
  for (MwPos pos = 0; pos < map->size; pos++)
    if (labels[pos] == UNLABELLED)
      label_corridor (&chart, pos);
  check_order (&chart);
  check_contents (&chart);
  if (mw_recipe_get (recipe, "loops") + mw_recipe_get (recipe, "secrets") == 0)
    EXPECT (map, (int) corridors->len == chart.rooms - 1
                   && !memchr (map->tiles, MW_TILE_DOOR_SECRET, map->size));
  return all_keys && all_rooms;
}

static void
test_defaults (void)
{
  for (int seed = 0; seed < (g_test_thorough () ? 10000 : 300); seed++) {
    MwRecipe recipe = recipe_from ("quest,seed=%d,level=%d", seed, seed % 3 + 1);
    if (!check_quest (&recipe))
      g_error ("Something was left out of %s", mw_recipe_to_string (&recipe));
  }
}

static void
test_ends (void)
{
  const MwGenerator *quest = mw_registry_find ("quest", NULL);
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (quest, i)); i++)
    for (int seed = 0; seed < (g_test_thorough () ? 200 : 12); seed++) {
      MwRecipe recipe = mw_recipe_default (quest, seed);
      mw_recipe_push (&recipe, i, seed % 2 ? param->min : i < 2 && seed ? 301 : param->max);
      if (!mw_recipe_check (&recipe, NULL))
        recipe_set (&recipe, "width", 101);
      check_quest (&recipe);
    }
}

static void
test_combinations (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int made = 0; made < (g_test_thorough () ? 10000 : 300);) {
    MwRecipe recipe = random_recipe (mw_registry_find ("quest", NULL), random);
    if (made % 2)
      recipe_set (&recipe, "room-min", 3);
    if (mw_recipe_check (&recipe, NULL)) {
      check_quest (&recipe);
      made++;
    }
  }
}

/* The least sizes that are not refused have just enough space. */
static void
test_smallest (void)
{
  for (int least = 3; least <= 31; least += g_test_thorough () ? 1 : 4)
    for (int n = 0; n < 3 * 8 * 4; n++) {
      int lane = n % 3 + 1, along = MAX (2 * least + 6 + lane, 15) + n / 3 % 8;
      int across = n / 24 % 2 ? along : MAX (least + 4, 15);
      MwRecipe recipe = recipe_from (
        "quest,seed=%d,room-min=%d,room-max=%d,corridor-width=%d,width=%d,height=%d", n, least,
        n % 5 ? 31 : least, lane, n < 48 ? along : across, n < 48 ? across : along);
      check_quest (&recipe);
    }
}

static void
test_floors_line_up (void)
{
  for (int seed = 0; seed < 40; seed++) {
    MwDesign *top =
      design_from (recipe_from ("quest,seed=%d,levels=5,width=%d", seed, 21 + 2 * seed));
    g_autoptr (MwMap) above = mw_design_make (top, NULL, NULL);
    for (int floor = 2; floor <= mw_design_floors (top); floor++) {
      g_autoptr (MwDesign) design = mw_design_with_floor (top, floor);
      MwMap *map = mw_design_make (design, NULL, NULL);
      EXPECT (map, mw_design_floor (map->design) == floor);
      EXPECT (map, map->start == above->goal && !same_tiles (map, above));
      mw_map_unref (above);
      above = map;
    }
  }
}

/* Of the tiles that are open before or after, the percentage open in both, when @change is made. */
static int
percent_kept (const char *change)
{
  int open = 0, kept = 0;
  for (int seed = 0; seed < 100; seed++) {
    MwRecipe plain = recipe_from ("quest,seed=%d", seed),
             nudged = recipe_from ("quest,seed=%d,%s", seed, change);
    g_autoptr (MwMap) a = map_from (&plain), b = map_from (&nudged);
    for (int y = 0; y < a->height; y++)
      for (int x = 0; x < a->width; x++) {
        open += (mw_map_row (a, y)[x] | mw_map_row (b, y)[x]) & 1;
        kept += mw_map_row (a, y)[x] & mw_map_row (b, y)[x] & 1;
      }
  }
  g_test_message ("%s keeps %d%%", change, 100 * kept / open);
  return 100 * kept / open;
}

/* Two unrelated levels share about 36%. */
static void
test_nudges (void)
{
  static const struct {
    const char *change;
    int least;
  } cases[] = {
    { "rooms=13", 85 },    { "width=63", 62 },         { "height=43", 62 }, { "room-min=5", 80 },
    { "room-max=12", 80 }, { "corridor-width=2", 62 }, { "keys=3", 95 },    { "loops=60", 95 },
    { "secrets=50", 95 },  { "monsters=200", 100 },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (percent_kept (cases[i].change), >=, cases[i].least);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/quest/defaults", test_defaults);
  g_test_add_func ("/quest/ends", test_ends);
  g_test_add_func ("/quest/combinations", test_combinations);
  g_test_add_func ("/quest/smallest", test_smallest);
  g_test_add_func ("/quest/floors-line-up", test_floors_line_up);
  g_test_add_func ("/quest/nudges", test_nudges);
  return g_test_run ();
}
