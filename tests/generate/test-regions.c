/* Regions, `grain`, `trails` and `visit-rooms`, over many seeds. */
#include "map/place.h"
#include "support/cell-checks.h"
#include "support/map-checks.h"
#include "support/plain-flood.h"
#include "support/recipes.h"

enum { SEEDS = 8 };

static int *
distances_from (const MwMap *map, MwPos from)
{
  return map->cells ? cell_distances (map, from) : plain_distances (map, from);
}

static int
loops_of (const MwMap *map)
{
  return map->cells ? count_cell_loops (map) : count_loops (map);
}

static int
count_ways (const MwMap *map, MwPos pos)
{
  MwPos exits[MW_MOST_SIDES];
  return mw_place_is_open (map, pos) ? mw_place_exits (map, pos, exits) : 0;
}

/* A layer: the place lies on a shortest way. It also checks that the map is in one piece. */
static bool *
solution_of (const MwMap *map)
{
  g_autofree int *out = distances_from (map, map->start), *back = distances_from (map, map->goal);
  bool *solution = g_new0 (bool, map->size);
  for (MwPos pos = 1; pos < map->size; pos++) {
    EXPECT (map, out[pos] >= 0 || !mw_place_is_open (map, pos));
    solution[pos] = out[pos] >= 0 && out[pos] + back[pos] == out[map->goal];
  }
  return solution;
}

/* The percentage of the passages of @a, from the column @left on, that @b has too. */
static double
percent_kept (const MwMap *a, const MwMap *b, int left)
{
  int all = 0, kept = 0;
  for (MwPos pos = 1; pos < a->size; pos++) {
    int x, y;
    mw_place_locate (a, pos, &x, &y);
    if (x >= left && a->cells) {
      all += __builtin_popcount (a->cells->open[pos]);
      kept += __builtin_popcount (a->cells->open[pos] & b->cells->open[pos]);
    } else if (x >= left && (x + y) % 2 && mw_map_is_open (a, pos)) {
      all++;
      kept += mw_map_is_open (b, pos);
    }
  }
  return 100.0 * kept / all;
}

static double
mean_kept (const char *recipe, const char *one, const char *other, int left)
{
  double sum = 0;
  for (int seed = 1; seed <= SEEDS; seed++) {
    g_autoptr (MwMap) a = map_of ("%s,seed=%d%s", recipe, seed, one);
    g_autoptr (MwMap) b = map_of ("%s,seed=%d%s", recipe, seed, other);
    sum += percent_kept (a, b, left);
  }
  return sum / SEEDS;
}

static void
check_nudges (const char *recipe, const char *name, int least, int kept)
{
  for (int value = least; value < 100; value += 11) {
    g_autofree char *one = g_strdup_printf (",%s=%d", name, value);
    g_autofree char *other = g_strdup_printf (",%s=%d", name, value + 1);
    g_assert_cmpfloat (mean_kept (recipe, one, other, 0), >=, kept);
  }
}

/* Of the passages between two columns, the percentage that stay in their row or ring. */
static double
percent_level (const MwMap *map, int left, int right)
{
  int all = 0, level = 0;
  for (MwPos pos = 1; pos < map->size; pos++) {
    MwPos exits[MW_MOST_SIDES];
    int x, y;
    mw_place_locate (map, pos, &x, &y);
    if (x < left || x >= right || !count_ways (map, pos) || (!map->cells && !(x & y & 1)))
      continue;
    for (int i = 0, count = mw_place_exits (map, pos, exits); i < count; i++, all++)
      level += map->cells
                 ? map->cells->mesh->places[pos] >> 16 == map->cells->mesh->places[exits[i]] >> 16
                 : ABS (exits[i] - pos) == 1;
  }
  return 100.0 * level / all;
}

static void
test_grain (const void *data)
{
  const char *recipe = data;
  double level[9] = { 0 };
  for (int i = 0; i < 9; i++) {
    for (int seed = 1; seed <= SEEDS; seed++) {
      g_autoptr (MwMap) map = map_of ("%s,seed=%d,grain=%d", recipe, seed, 25 * i - 100);
      g_free (solution_of (map));
      EXPECT (map, loops_of (map) == 0);
      level[i] += percent_level (map, 0, G_MAXINT) / SEEDS;
    }
    g_test_message ("%d: %.0f%% level", 25 * i - 100, level[i]);
    g_assert_true (i == 0 || level[i] > level[i - 1]);
  }
  g_assert_cmpfloat (level[8], >,
                     g_str_has_prefix (recipe, "weave") ? 65 : 88); /* crossings go both ways */
  g_assert_cmpfloat (level[8] - level[0], >, 40);
  check_nudges (recipe, "grain", -100, 94);
}

typedef struct {
  int twigs;              /* dead ends of one cell */
  int turns, short_turns; /* wrong turns, and those that end within three cells */
} Trails;

/* How many steps one can go from @from by way of @pos without turning back, up to @most + 1. */
static int
depth_beyond (const MwMap *map, MwPos from, MwPos pos, int most)
{
  typedef struct {
    MwPos from, pos;
    int depth;
  } Step;
  Step stack[8 * MW_MOST_SIDES] = { { from, pos, 1 } };
  int deepest = 0;
  for (int count = 1; count > 0;) {
    Step step = stack[--count];
    MwPos exits[MW_MOST_SIDES];
    deepest = MAX (deepest, step.depth);
    for (int i = step.depth > most ? 0 : mw_place_exits (map, step.pos, exits); i-- > 0;)
      if (exits[i] != step.from)
        stack[count++] = (Step){ step.pos, exits[i], step.depth + 1 };
  }
  return deepest;
}

static void
count_trails (const MwMap *map, const bool *solution, Trails *trails)
{
  int cell = map->cells ? 1 : 2;
  for (MwPos pos = 1; pos < map->size; pos++) {
    MwPos exits[MW_MOST_SIDES];
    int count = count_ways (map, pos) ? mw_place_exits (map, pos, exits) : 0;
    for (int i = 0; i < count && (count > 2 || solution[pos]); i++) {
      int depth = solution[exits[i]] ? G_MAXINT : depth_beyond (map, pos, exits[i], 3 * cell);
      trails->twigs += depth <= cell;
      trails->turns += solution[pos] && !solution[exits[i]];
      trails->short_turns += solution[pos] && depth <= 3 * cell;
    }
  }
}

static void
test_trails (const void *data)
{
  const char *recipe = data;
  Trails trails[5] = { 0 };
  for (int seed = 1; seed <= SEEDS; seed++) {
    g_autoptr (MwMap) plain = map_of ("%s,seed=%d", recipe, seed);
    g_autofree bool *before = solution_of (plain);
    for (int i = 0; i < 5; i++) {
      g_autoptr (MwMap) map = map_of ("%s,seed=%d,trails=%d", recipe, seed, 25 * i);
      g_autofree bool *solution = solution_of (map);
      EXPECT (map, map->start == plain->start && map->goal == plain->goal
                     && loops_of (map) == loops_of (plain)
                     && memcmp (solution, before, map->size * sizeof *before) == 0);
      EXPECT (map, mw_map_count_open (map) >= mw_map_count_open (plain));
      count_trails (map, solution, &trails[i]);
    }
  }
  for (int i = 0; i < 5; i++) {
    g_test_message ("%d: %.1f dead ends of one cell, %.1f of %.1f wrong turns short", 25 * i,
                    (double) trails[i].twigs / SEEDS, (double) trails[i].short_turns / SEEDS,
                    (double) trails[i].turns / SEEDS);
    g_assert_true (i == 0 || trails[i].short_turns < trails[i - 1].short_turns);
  }
  if (g_str_equal (recipe, "morph")) {
    g_assert_cmpint (trails[4].twigs, <=, 13 * SEEDS);
    g_assert_cmpint (trails[4].short_turns, <=, 2 * SEEDS);
  }
  check_nudges (recipe, "trails", 0, 97);
}

static void
test_a_region_leaves_the_rest (const void *data)
{
  const char *recipe = data;
  static const char *const settings[] = { "forward=100,turn=0", "forward=0,turn=100", "grain=100",
                                          "trails=100", "braid=100" };
  g_autoptr (MwMap) plain = map_of ("%s", recipe);
  int half = plain->width / 2, cell = plain->cells ? (int) plain->cells->mesh->pitch : 2;
  for (size_t i = 0; i < G_N_ELEMENTS (settings); i++) {
    g_autofree char *region = g_strdup_printf (";region=0,0,%d,999:%s", half, settings[i]);
    double beyond = mean_kept (recipe, "", region, half + 4 * cell);
    g_test_message ("%s keeps %.1f%%", settings[i], beyond);
    g_assert_cmpfloat (beyond, >=, 97);
    g_autoptr (MwMap) map = map_of ("%s%s", recipe, region);
    EXPECT (map, !mw_map_looks_same (map, plain) && (loops_of (map) > 0) == (i == 4));
    /* A region over everything is the same as the recipe's own setting. */
    g_autoptr (MwMap) all = map_of ("%s;region=0,0,999,999:%s", recipe, settings[i]);
    g_autoptr (MwMap) own = map_of ("%s,%s", recipe, settings[i]);
    EXPECT (all, mw_map_looks_same (all, own));
  }
}

static void
test_the_later_region_wins (void)
{
  g_autoptr (MwMap) map =
    map_of ("morph;region=0,0,81,51:grain=100;region=0,0,80,51,4,1,abab:grain=-100");
  for (int band = 0; band < 4; band++)
    EXPECT (map, ABS (percent_level (map, 20 * band, 20 * band + 20) - (band % 2 ? 0 : 100)) < 15);
  g_autofree char *text = mw_design_to_string (map->design);
  g_assert_cmpstr (strchr (text, ';'), ==,
                   ";region=0,0,81,51:grain=100;region=0,0,80,51,4,1,abab:grain=-100");
  g_autoptr (MwMap) other = map_of ("prim;region=0,0,40,51:braid=100");
  EXPECT (other, count_loops (other) == 0 && strstr (other->notice, "only Morph"));
}

static void
test_refused_regions (void)
{
  static const char *const cases[][2] = {
    { "1,2,3", "written like" },       { "0,0,0,5:turn=1", "width" },
    { "0,0,5,5:detour=1", "forward" }, { "0,0,5,5:turn=101", "100" },
    { "0,0,5,5:turn", "turn" },        { "0,0,5,5:turn=1,turn=2", "twice" },
    { "0,0,5,5,2,2,4a", "empty" },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autofree char *text = g_strconcat ("morph;region=", cases[i][0], NULL);
    g_assert_null (mw_design_parse (text, NULL, &error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
  g_autoptr (GString) many = g_string_new ("morph");
  for (int i = 0; i <= MW_MOST_REGIONS; i++)
    g_string_append (many, ";region=0,0,5,5");
  g_assert_null (mw_design_parse (many->str, NULL, NULL));
}

/* A room is missed only with a word, and seldom. */
static void
test_visits (const void *design)
{
  int seeds = g_test_thorough () ? 1000 : 60, rooms = 0, missed = 0;
  g_auto (GStrv) parts = g_strsplit (design, ";", 2);
  for (int seed = 1; seed <= seeds; seed++) {
    g_autoptr (MwMap) map = map_of ("%s,visit-rooms=on,seed=%d%s%s", parts[0], seed,
                                    parts[1] ? ";" : "", parts[1] ? parts[1] : "");
    g_autofree bool *solution = solution_of (map);
    int before = missed;
    for (guint i = 0; i < map->rooms->len; i++, rooms++) {
      const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
      bool entered = false;
      for (int k = 0; k < room->width * room->height; k++)
        entered |= solution[mw_map_pos (map, room->x + k % room->width, room->y + k / room->width)];
      missed += !entered;
    }
    EXPECT (map, (missed > before) == (map->notice && strstr (map->notice, "the room at")));
    EXPECT (map,
            (count_loops (map) > 0) == (strstr (design, "braid") != NULL) && !mw_map_broken (map));
  }
  g_test_message ("%d of %d rooms missed", missed, rooms);
  g_assert_cmpint (missed * 50, <=, rooms);
}

static void
add_each (const char *name, GTestDataFunc run, const char *const *recipes)
{
  for (; *recipes; recipes++) {
    g_autofree char *path = g_strdup_printf ("/%s/%s", name, *recipes);
    g_test_add_data_func (path, *recipes, run);
  }
}

int
main (int argc, char **argv)
{
  static const char *const morphs[] = { "morph",    "round,rings=16", "hex,columns=40,rows=25",
                                        "triangle", "weave",          NULL };
  static const char *const others[] = { "walker", "prim,shape=heart,entrances=on",
                                        "kruskal,rooms=5,detour=30", "wilson,braid=30", NULL };
  static const char *const roomy[] = { "morph,rooms=3",
                                       "morph,rooms=12,entrances=on,detour=50,trails=100",
                                       "walker,rooms=8",
                                       "backtracker,rooms=6,braid=60,keys=2",
                                       "prim,rooms=4,shape=heart,entrances=on,sparse=50",
                                       "kruskal,rooms=30,room-max=5",
                                       "morph,rooms=4,keys=2;room=41,21,5,5;block=40,1",
                                       NULL };
  g_test_init (&argc, &argv, NULL);
  add_each ("grain", test_grain, morphs);
  add_each ("region", test_a_region_leaves_the_rest, morphs);
  add_each ("trails", test_trails, morphs);
  add_each ("trails", test_trails, others);
  add_each ("visit", test_visits, roomy);
  g_test_add_func ("/regions/later-wins", test_the_later_region_wins);
  g_test_add_func ("/regions/refused", test_refused_regions);
  return g_test_run ();
}
