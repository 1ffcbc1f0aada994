/* The walker against a plain recursive version of its rule, and what each control promises. */
#include "core/random.h"
#include "maze-checks.h"

enum { SEEDS = 40 };

/* Whether the rule lets a step with @heading carve (@x, @y). */
static bool
may_carve (const MwMap *map, int x, int y, int heading, bool strict)
{
  if (x < 1 || y < 1 || x > map->width - 2 || y > map->height - 2 || open_at (map, x, y))
    return false;
  int dx = step_x[heading], dy = step_y[heading];
  if (open_at (map, x + dx, y + dy) || open_at (map, x + dy, y + dx)
      || open_at (map, x - dy, y - dx))
    return false;
  return !strict
         || !(open_at (map, x + dx + dy, y + dy + dx) || open_at (map, x + dx - dy, y + dy - dx));
}

typedef struct {
  int x, y, heading;
} Visit;

typedef struct {
  const MwRecipe *recipe;
  MwMap *map;
  MwRandom random;
  bool strict;
  GArray *visits;
} Plain;

static int
decision (const Plain *plain, Visit visit, int field)
{
  guint64 row = visit.y - plain->map->height / 2 + 16384;
  guint64 column = visit.x - plain->map->width / 2 + 16384;
  return mw_random_at (&plain->random, row << 17 | column << 2 | visit.heading) >> 16 * field
         & 0xffff;
}

static Visit
next_to (Visit visit, int heading)
{
  return (Visit){ visit.x + step_x[heading], visit.y + step_y[heading], heading };
}

static void
plain_step (Plain *plain, Visit visit) // NOLINT(misc-no-recursion): the rule as it is stated
{
  static const char *const names[] = { "forward", "left", "right" };
  static const int turns[] = { 0, 3, 1 };
  if (!may_carve (plain->map, visit.x, visit.y, visit.heading, plain->strict))
    return;
  mw_map_row (plain->map, visit.y)[visit.x] = MW_TILE_PATH;
  g_array_append_val (plain->visits, visit);
  for (int i = 0; i < 3; i++)
    if (decision (plain, visit, turns[i]) < mw_recipe_get (plain->recipe, names[i]) * 65536 / 100)
      plain_step (plain, next_to (visit, (visit.heading + turns[i]) % 4));
}

/* Forces one step from the newest tile that allows one. */
static bool
plain_force (Plain *plain)
{
  for (int i = (int) plain->visits->len - 1; i >= 0; i--) {
    Visit from = g_array_index (plain->visits, Visit, i), steps[4];
    int count = 0;
    for (int heading = 0; heading < 4; heading++) {
      steps[count] = next_to (from, heading);
      count += may_carve (plain->map, steps[count].x, steps[count].y, heading, plain->strict);
    }
    if (count > 0) {
      plain_step (plain, steps[decision (plain, from, 2) * 12 / 65536 % count]);
      return true;
    }
  }
  return false;
}

static bool
is_stub (const MwMap *map, int x, int y)
{
  if (!open_at (map, x, y) || exits_at (map, x, y) != 1 || mw_map_pos (map, x, y) == map->start)
    return false;
  int way = 0;
  while (!open_at (map, x + step_x[way], y + step_y[way]))
    way++;
  return exits_at (map, x + step_x[way], y + step_y[way]) >= 3;
}

static MwMap *
plain_walker (const MwRecipe *recipe)
{
  MwMap *map = mw_map_new (mw_recipe_get (recipe, "width"), mw_recipe_get (recipe, "height"), NULL);
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  Plain plain = { recipe, map, mw_random_stream (recipe->seed, "walker"),
                  mw_recipe_get (recipe, "strict"), visits };
  Visit first = { map->width / 2, map->height / 2, mw_random_at (&plain.random, 0) % 4 };
  map->start = mw_map_pos (map, first.x, first.y);
  plain_step (&plain, first);
  while (mw_recipe_get (recipe, "regrow") && plain_force (&plain))
    map->forced_steps++;
  if (visits->len == 1)
    map->tiles[map->start + map->step[first.heading]] = MW_TILE_PATH;
  if (mw_recipe_get (recipe, "prune"))
    for (int y = 0; y < map->height; y++)
      for (int x = 0; x < map->width; x++)
        if (is_stub (map, x, y))
          mw_map_row (map, y)[x] = MW_TILE_WALL;
  return map;
}

/* The lowest three bits of @seed set the switches. A third of the chances are 0 or 100. */
static MwRecipe
varied_recipe (int seed)
{
  static const char *const chances[] = { "forward", "left", "right" };
  static const char *const switches[] = { "strict", "regrow", "prune" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  MwRecipe recipe = recipe_from ("walker", seed);
  set_param (&recipe, "width", g_rand_int_range (rand, 5, 45));
  set_param (&recipe, "height", g_rand_int_range (rand, 5, 35));
  for (int i = 0; i < 3; i++) {
    int chance = g_rand_int_range (rand, -15, 135);
    set_param (&recipe, chances[i], CLAMP (chance, 0, 100));
    set_param (&recipe, switches[i], seed >> i & 1);
  }
  return recipe;
}

static void
test_plain_version (void)
{
  for (int seed = 0; seed < 600; seed++) {
    MwRecipe recipe = varied_recipe (seed);
    g_autoptr (MwMap) map = make_map (&recipe);
    g_autoptr (MwMap) plain = plain_walker (&recipe);
    g_assert_cmpmem (map->tiles, map->size, plain->tiles, plain->size);
    g_assert_cmpint (map->start, ==, plain->start);
    g_assert_cmpint (map->forced_steps, ==, plain->forced_steps);
  }
}

static bool
can_grow (const MwMap *map, int x, int y, bool strict)
{
  for (int way = 0; way < 4; way++)
    if (open_at (map, x, y) && may_carve (map, x + step_x[way], y + step_y[way], way, strict))
      return true;
  return false;
}

/* Each switch removes its blemish, and without the switch the blemish does occur. */
static void
test_switches (void)
{
  int touches[2] = { 0 }, growable[2] = { 0 }, stubs[2] = { 0 };
  for (int seed = 0; seed < 600; seed++) {
    MwRecipe recipe = varied_recipe (seed);
    bool strict = seed & 1, regrow = seed & 2, prune = seed & 4;
    g_autoptr (MwMap) map = make_map (&recipe);
    Census census = take_census (map);
    assert_connected (map);
    g_assert_cmpint (census.edges, ==, census.open - 1); /* so it is a tree */
    touches[strict] += census.touches;
    for (int y = 0; y < map->height; y++)
      for (int x = 0; x < map->width; x++) {
        growable[regrow] += !prune && can_grow (map, x, y, strict);
        stubs[prune] += is_stub (map, x, y);
      }
  }
  g_assert_true (touches[false] > 0 && growable[false] > 0 && stubs[false] > 0);
  g_assert_cmpint (touches[true], ==, 0);
  g_assert_cmpint (growable[true], ==, 0);
  g_assert_cmpint (stubs[true], ==, 0);
}

static void
test_no_growth (void)
{
  for (int seed = 0; seed < SEEDS; seed++) {
    MwRecipe recipe =
      recipe_from ("walker,width=5,height=5,forward=0,left=0,right=0,regrow=off", seed);
    g_autoptr (MwMap) map = make_map (&recipe);
    g_assert_cmpint (take_census (map).open, ==, 2);
  }
}

/* The percentage of the open tiles of @before that are open in @after, centre on centre. */
static double
share_kept (const char *before, const char *after)
{
  int open = 0, kept = 0;
  for (int seed = 0; seed < SEEDS; seed++) {
    MwRecipe recipes[] = { recipe_from (before, seed), recipe_from (after, seed) };
    g_autoptr (MwMap) old = make_map (&recipes[0]);
    g_autoptr (MwMap) new = make_map (&recipes[1]);
    int dx = new->width / 2 - old->width / 2, dy = new->height / 2 - old->height / 2;
    for (int y = 0; y < old->height; y++)
      for (int x = 0; x < old->width; x++) {
        open += open_at (old, x, y);
        kept += open_at (old, x, y) && open_at (new, x + dx, y + dy);
      }
  }
  g_test_message ("%s keeps %.1f%%", after, 100.0 * kept / open);
  return 100.0 * kept / open;
}

/* Two unrelated mazes share about half of their tiles. */
static void
test_sliders_keep_the_maze (void)
{
  g_assert_cmpfloat (share_kept ("walker", "walker,forward=76"), >, 70);
  g_assert_cmpfloat (share_kept ("walker", "walker,left=96"), >, 85);
  g_assert_cmpfloat (share_kept ("walker", "walker,width=83"), >, 55);
}

typedef struct {
  double carved; /* percent of the inside */
  double run;    /* steps in a straight stretch */
} Means;

static Means
measure (const char *text)
{
  int open = 0, steps = 0, runs = 0;
  for (int seed = 0; seed < SEEDS; seed++) {
    MwRecipe recipe = recipe_from (text, seed);
    g_autoptr (MwMap) map = make_map (&recipe);
    Census census = take_census (map);
    open += census.open;
    steps += census.edges;
    for (int y = 0; y < map->height; y++)
      for (int x = 0; x < map->width; x++)
        if (open_at (map, x, y))
          runs += (open_at (map, x + 1, y) && !open_at (map, x - 1, y))
                  + (open_at (map, x, y + 1) && !open_at (map, x, y - 1));
  }
  Means means = { 100.0 * open / (SEEDS * 79 * 49), (double) steps / runs };
  g_test_message ("%s carves %.1f%%, in runs of %.2f", text, means.carved, means.run);
  return means;
}

static void
test_character (void)
{
  Means usual = measure ("walker");
  g_assert_cmpfloat_with_epsilon (usual.carved, 46, 2);
  g_assert_cmpfloat_with_epsilon (usual.run, 3.2, 0.4);
  g_assert_cmpfloat (measure ("walker,forward=0").run, <, 1.5);
  g_assert_cmpfloat (measure ("walker,forward=100").run, >, 20);
  g_assert_cmpfloat (measure ("walker,forward=0,left=0,right=0").run, <, 2.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/walker/plain-version", test_plain_version);
  g_test_add_func ("/walker/switches", test_switches);
  g_test_add_func ("/walker/no-growth", test_no_growth);
  g_test_add_func ("/walker/sliders-keep-the-maze", test_sliders_keep_the_maze);
  g_test_add_func ("/walker/character", test_character);
  return g_test_run ();
}
