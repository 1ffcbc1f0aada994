/* What sets each classic generator apart. What they all owe is in test-registry.c. */
#include "support/map-checks.h"
#include "support/recipes.h"

static MwMap *
make (const char *text, int width, int height, int seed)
{
  MwRecipe recipe = recipe_from ("%s,width=%d,height=%d,seed=%d", text, width, height, seed);
  return map_from (&recipe);
}

static bool
is_open (const MwMap *map, int x, int y)
{
  return mw_map_row (map, y)[x] & 1;
}

/* Percentages of the cells of a maze, or of the tiles for `open`. */
typedef struct {
  double dead_ends, east, straight, open;
} Shares;

static Shares
measure (const char *text, int seeds)
{
  Shares shares = { 0 };
  double one = 100.0 / (100 * 100) / seeds;
  for (int seed = 0; seed < seeds; seed++) {
    g_autoptr (MwMap) map = make (text, 201, 201, seed);
    for (int y = 1; y < 201; y += 2)
      for (int x = 1; x < 201; x += 2) {
        int across = is_open (map, x - 1, y) + is_open (map, x + 1, y);
        int down = is_open (map, x, y - 1) + is_open (map, x, y + 1);
        shares.dead_ends += one * (across + down == 1);
        shares.straight += one * (across + down == 2 && across != 1);
        shares.east += one * is_open (map, x + 1, y);
        shares.open += one * is_open (map, x, y);
      }
  }
  return shares;
}

/* The figures are those of Walter Pullen's Daedalus 3.5. The mean of 40 mazes varies by 0.05, and
 * variants of Prim's algorithm differ by 0.2. */
static void
test_dead_ends (void)
{
  static const struct {
    const char *recipe;
    double share, tolerance;
  } table[] = {
    { "backtracker", 10.03, 0.15 },   { "growing-tree,newest=100", 10.03, 0.15 },
    { "hunt-and-kill", 10.20, 0.15 }, { "binary-tree", 25.01, 0.2 },
    { "sidewinder", 27.68, 0.2 },     { "wilson", 29.33, 0.2 },
    { "kruskal", 30.47, 0.2 },        { "prim", 35.40, 0.35 },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (table); i++) {
    double share = measure (table[i].recipe, 40).dead_ends;
    g_test_message ("%s: %.2f%%", table[i].recipe, share);
    g_assert_cmpfloat_with_epsilon (share, table[i].share, table[i].tolerance);
  }
}

/* Chi-square against equal odds for the 192 spanning trees of 3x3 cells, all of which must occur.
 */
static double
unevenness (const char *generator)
{
  enum { TREES = 192, EACH = 150 };
  int counts[1 << 12] = { 0 }, trees = 0;
  MwRecipe recipe = recipe_from ("%s,width=7,height=7,seed=0", generator);
  for (; recipe.seed < (guint64) TREES * EACH; recipe.seed++) {
    g_autoptr (MwMap) map = map_from (&recipe);
    int walls = 0;
    for (int i = 1; i < 25; i += 2)
      walls = 2 * walls + is_open (map, 1 + i % 5, 1 + i / 5);
    trees += counts[walls]++ == 0;
  }
  g_assert_cmpint (trees, ==, TREES);
  double sum = 0;
  for (size_t i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i])
      sum += (double) (counts[i] - EACH) * (counts[i] - EACH) / EACH;
  g_test_message ("%s: chi-square %.0f", generator, sum);
  return sum;
}

/* With 191 degrees of freedom, a fair generator passes 257 once in a thousand. Kruskal's algorithm
 * is only slightly unfair, and shows that the test can tell. */
static void
test_uniformity (void)
{
  g_assert_cmpfloat (unevenness ("wilson"), <, 257);
  g_assert_cmpfloat (unevenness ("kruskal"), >, 257);
}

static void
test_sliders (void)
{
  static const struct {
    const char *name;
    size_t share;
    int values[5]; /* in the order in which the share rises */
  } table[] = {
    { "backtracker,straightness", offsetof (Shares, straight), { 0, 20, 40, 60, 80 } },
    { "growing-tree,newest", offsetof (Shares, dead_ends), { 100, 90, 80, 70, 0 } },
    { "eller,runs", offsetof (Shares, east), { 0, 25, 50, 75, 100 } },
    { "sidewinder,runs", offsetof (Shares, east), { 0, 25, 50, 75, 100 } },
    { "binary-tree,bias", offsetof (Shares, east), { 0, 25, 50, 75, 100 } },
    { "division,bias", offsetof (Shares, east), { 0, 25, 50, 75, 100 } },
    { "cave,fill", offsetof (Shares, open), { 100, 55, 47, 40, 0 } },
    { "cave,birth", offsetof (Shares, open), { 3, 4, 5, 6, 8 } },
    { "cave,survival", offsetof (Shares, open), { 2, 3, 4, 5, 6 } },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (table); i++) {
    double last = -2;
    for (size_t j = 0; j < G_N_ELEMENTS (table[i].values); j++) {
      g_autofree char *text = g_strdup_printf ("%s=%d", table[i].name, table[i].values[j]);
      Shares shares = measure (text, 2);
      double share = G_STRUCT_MEMBER (double, &shares, table[i].share);
      g_test_message ("%s: %.1f%%", text, share);
      g_assert_cmpfloat (share, >, last + 1);
      last = share;
    }
  }
}

/* Eller's algorithm with a label on each set. At runs=100 a wall stands between two neighbours
 * exactly when they are connected already, which is all that the generator's lists decide. */
static void
test_eller_sets (void)
{
  enum { COLUMNS = 70, ROWS = 30 };
  for (int seed = 0; seed < 10; seed++) {
    g_autoptr (MwMap) map = make ("eller,runs=100", 2 * COLUMNS + 1, 2 * ROWS + 1, seed);
    int sets[COLUMNS] = { 0 }, labels = 0;
    for (int y = 1; y < map->height; y += 2) {
      for (int i = 0; i < COLUMNS; i++)
        if (!is_open (map, 2 * i + 1, y - 1))
          sets[i] = ++labels;
      for (int i = 1; i < COLUMNS; i++) {
        EXPECT (map, is_open (map, 2 * i, y) == (sets[i - 1] != sets[i]));
        for (int j = 0, old = sets[i]; j < COLUMNS; j++)
          if (sets[j] == old)
            sets[j] = sets[i - 1];
      }
    }
  }
}

typedef struct {
  MwPos pos;
  MwTile tile;
} Step;

static void
record_step (void *steps, MwPos pos, MwTile tile)
{
  Step step = { pos, tile };
  g_array_append_val (steps, step);
}

/* The steps, and a last one at MW_NOWHERE. */
static Step *
watch (const MwRecipe *recipe)
{
  GArray *steps = g_array_new (TRUE, FALSE, sizeof (Step));
  const MwObserver observer = { .step = record_step, .data = steps };
  g_autoptr (MwMap) map = mw_generate (recipe, &observer, NULL);
  g_assert_nonnull (map);
  return (Step *) g_array_free (steps, FALSE);
}

static void
test_division_builds_walls (void)
{
  MwRecipe recipe = recipe_from ("division,width=31,height=21,seed=1");
  g_autofree Step *steps = watch (&recipe);
  int count = 0;
  for (; steps[count].pos != MW_NOWHERE; count++)
    g_assert_cmpint (steps[count].tile, ==, count < 29 * 19 ? MW_TILE_PATH : MW_TILE_WALL);
  g_assert_cmpint (count, ==, 2 * 29 * 19 - (2 * 15 * 10 - 1));
}

/* Applies one round to @map a tile at a time, and expects the same changes from @step on. */
static const Step *
follow_round (MwMap *map, const Step *step, int birth, int survival)
{
  g_autofree guint8 *old = g_memdup2 (map->tiles, map->size);
  for (int y = 1; y < map->height - 1; y++)
    for (int x = 1; x < map->width - 1; x++) {
      int rock = 0;
      for (int i = 0; i < 9; i++)
        rock += i != 4 && old[mw_map_pos (map, x + i % 3 - 1, y + i / 3 - 1)] == MW_TILE_WALL;
      MwPos pos = mw_map_pos (map, x, y);
      map->tiles[pos] =
        rock >= (old[pos] == MW_TILE_WALL ? survival : birth) ? MW_TILE_WALL : MW_TILE_PATH;
      if (map->tiles[pos] != old[pos]) {
        g_assert_cmpint (step->pos, ==, pos);
        g_assert_cmpint (step->tile, ==, map->tiles[pos]);
        step++;
      }
    }
  return step;
}

static int
hollow_size (const MwMap *map, MwPos from)
{
  g_autofree bool *seen = g_new0 (bool, map->size);
  g_autofree MwPos *queue = g_new (MwPos, map->size);
  int count = 1;
  queue[0] = from;
  seen[from] = true;
  for (int i = 0; i < count; i++)
    for (int way = 0; way < 4; way++) {
      MwPos pos = queue[i] + map->step[way];
      if (mw_map_is_open (map, pos) && !seen[pos]) {
        seen[pos] = true;
        queue[count++] = pos;
      }
    }
  return count;
}

/* The scatter is read from the watcher. The rounds and the pockets then follow from the rules. */
static void
test_cave_rules (void)
{
  int filled = 0;
  for (int seed = 0; seed < 36; seed++) {
    int width = 25 + seed, birth = 4 + seed % 3, survival = 3 + seed / 3 % 3;
    int rounds = 1 + seed % 5, pocket = seed * 7 % 51;
    MwRecipe recipe =
      recipe_from ("cave,width=%d,height=20,seed=%d,birth=%d,survival=%d,rounds=%d,pocket=%d",
                   width, seed, birth, survival, rounds, pocket);
    g_autofree Step *steps = watch (&recipe);
    g_autoptr (MwMap) plain = mw_map_new (width, 20, NULL);
    g_autoptr (MwMap) cave = map_from (&recipe);
    const Step *step = steps;
    for (MwPos last = MW_NOWHERE; step->pos > last; last = step++->pos)
      plain->tiles[step->pos] = step->tile;
    for (int round = 0; round < rounds; round++)
      step = follow_round (plain, step, birth, survival);

    int small = 0;
    for (MwPos pos = 0; pos < plain->size; pos++)
      if (mw_map_is_open (plain, pos)) {
        bool is_pocket = hollow_size (plain, pos) <= pocket;
        small += is_pocket;
        EXPECT (cave, is_pocket || mw_map_is_open (cave, pos));
      }
    for (; step->pos != MW_NOWHERE && step->tile == MW_TILE_WALL; step++, small--, filled++)
      EXPECT (cave, hollow_size (plain, step->pos) <= pocket);
    EXPECT (cave, small == 0);
  }
  g_assert_cmpint (filled, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/classics/dead-ends", test_dead_ends);
  g_test_add_func ("/classics/uniformity", test_uniformity);
  g_test_add_func ("/classics/sliders", test_sliders);
  g_test_add_func ("/classics/eller-sets", test_eller_sets);
  g_test_add_func ("/classics/division-builds-walls", test_division_builds_walls);
  g_test_add_func ("/classics/cave-rules", test_cave_rules);
  return g_test_run ();
}
