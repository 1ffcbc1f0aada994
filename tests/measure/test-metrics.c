#include "plain-metrics.h"

#include <math.h>

/* @drawing is rows of one length between slashes: # wall, + door, S start, G goal. */
static MwMap *
draw_map (const char *drawing)
{
  g_auto (GStrv) rows = g_strsplit (drawing, "/", -1);
  MwMap *map = mw_map_new ((int) strlen (rows[0]), (int) g_strv_length (rows), NULL);
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++) {
      char glyph = rows[y][x];
      MwPos pos = mw_map_pos (map, x, y);
      map->tiles[pos] = glyph == '+' ? MW_TILE_DOOR_SECRET : glyph != '#';
      map->start = glyph == 'S' ? pos : map->start;
      map->goal = glyph == 'G' ? pos : map->goal;
    }
  return map;
}

static double
measure_alone (const MwMap *map, MwMetric metric)
{
  MwMetrics metrics;
  g_assert_true (mw_metrics_measure (map, MW_METRIC_BIT (metric), &metrics, NULL, NULL));
  return metrics.values[metric];
}

#define COMB "S.....G/#.#.###/###.###/###.###"
#define FIELD "S.../..../...G"
#define APART "S.#G/###./.#+."

static void
test_plain_answers (void)
{
  static const struct {
    const char *drawing;
    MwMetric metric;
    double value;
  } cases[] = {
    { COMB, MW_METRIC_OPEN_TILES, 11 },
    { COMB, MW_METRIC_SOLUTION_LENGTH, 6 },
    { COMB, MW_METRIC_DEAD_ENDS, 4 },
    { COMB, MW_METRIC_JUNCTIONS, 2 },
    { COMB, MW_METRIC_STUBS, 1 },
    { COMB, MW_METRIC_LOOPS, 0 },
    { COMB, MW_METRIC_MEAN_RUN, (6 + 1 + 3) / 3.0 },
    { COMB, MW_METRIC_DECISIONS, 2 },
    { COMB, MW_METRIC_DIFFICULTY, 1 + 2 },
    { "S..G...", MW_METRIC_DIFFICULTY, 0 },
    { "..S..G...", MW_METRIC_EFFORT, 5 },
    { "S..G...", MW_METRIC_TURNS, 0 },
    { FIELD, MW_METRIC_JUNCTIONS, 0 },
    { FIELD, MW_METRIC_LOOPS, 0 },
    { FIELD, MW_METRIC_MEAN_RUN, 0 },
    { APART, MW_METRIC_COMPONENTS, 3 },
    { APART, MW_METRIC_SOLUTION_LENGTH, -1 },
    { APART, MW_METRIC_DOORS, 1 },
    { "S..../.#.#./....G", MW_METRIC_LOOPS, 2 },
    { "S.../.#../..#./...G", MW_METRIC_LOOPS, 1 },
    { "S../.#./.G#", MW_METRIC_LOOPS, 0 },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwMap) map = draw_map (cases[i].drawing);
    g_test_message ("%s of %s", mw_metric_info (cases[i].metric)->name, cases[i].drawing);
    g_assert_cmpfloat_with_epsilon (measure_alone (map, cases[i].metric), cases[i].value, 1e-9);
  }
}

static void
test_rooms (void)
{
  g_autoptr (MwMap) map = draw_map (FIELD);
  MwRoom room = { .width = 4, .height = 3 };
  g_array_append_val (map->rooms, room);
  g_assert_cmpfloat (measure_alone (map, MW_METRIC_ROOMS_PLACED), ==, 1);
}

/* Noise of every kind of tile, right up to the edges. */
static MwMap *
random_map (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  int most = seed % 4 ? 10 : PLAIN_MAX_SIDE;
  int width = g_rand_int_range (random, 1, most + 1);
  MwMap *map = mw_map_new (width, g_rand_int_range (random, 1, most + 1), NULL);
  double share = g_rand_double_range (random, 0.4, 0.9);
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < width; x++) {
      int kind = 2 * g_rand_int_range (random, 0, MW_TILE_DOOR_SECRET / 2 + 1);
      mw_map_row (map, y)[x] = kind + (g_rand_double (random) < share);
    }
  map->start = mw_map_pos (map, g_rand_int_range (random, 0, width), 0);
  map->goal = mw_map_pos (map, width / 2, g_rand_int_range (random, 0, map->height));
  map->tiles[map->start] = map->tiles[map->goal] = MW_TILE_PATH;
  return map;
}

static void
test_random_maps (void)
{
  int with_wrong_turns = 0;
  for (guint32 seed = 0; seed < 1500; seed++) {
    g_autoptr (MwMap) map = random_map (seed);
    MwMetrics plain, all;
    bool one_way = plain_measure (map, &plain);
    with_wrong_turns += one_way && plain.values[MW_METRIC_DIFFICULTY] > 0;
    g_assert_true (mw_metrics_measure (map, MW_ALL_METRICS, &all, NULL, NULL));
    for (int metric = 0; metric < MW_METRIC_COUNT; metric++) {
      g_assert_cmpfloat (measure_alone (map, metric), ==, all.values[metric]);
      if (!one_way
          && (metric == MW_METRIC_DECISIONS || metric == MW_METRIC_DIFFICULTY
              || metric == MW_METRIC_TURNS))
        continue;
      if (fabs (all.values[metric] - plain.values[metric]) > 1e-9)
        g_test_fail_printf ("seed %u: %s is %g, not %g", seed, mw_metric_info (metric)->name,
                            all.values[metric], plain.values[metric]);
    }
  }
  g_assert_cmpint (with_wrong_turns, >, 100);
}

static void
test_cancelling (void)
{
  g_autoptr (MwMap) map = draw_map (COMB);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  MwMetrics metrics;
  g_cancellable_cancel (cancellable);
  g_assert_false (mw_metrics_measure (map, MW_ALL_METRICS, &metrics, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/metrics/plain-answers", test_plain_answers);
  g_test_add_func ("/metrics/rooms", test_rooms);
  g_test_add_func ("/metrics/random-maps", test_random_maps);
  g_test_add_func ("/metrics/cancelling", test_cancelling);
  return g_test_run ();
}
