/* Charts: their bins, what a click finds under the pixels that were drawn, and their files. */
#include "state/study/chart-file.h"
#include "support/recipes.h"
#include "views/chart/tally.h"

#include <math.h>

enum { WIDTH = 400, HEIGHT = 260, RED = 0xff0000 };

static MwSample *
sample_of (const char *text, int count)
{
  MwRecipe recipe = recipe_from ("%s", text);
  MwSample *sample = mw_sample_new (design_from (recipe), count, NULL);
  g_assert_true (mw_sample_fill (sample, &(MwWorkOptions){ 0 }, NULL));
  return sample;
}

static cairo_surface_t *
draw (const MwChart *chart, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);
  mw_chart_draw (chart, cr, width, height);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static guint32
pixel_at (cairo_surface_t *surface, int x, int y)
{
  const guint8 *row =
    cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface);
  return ((const guint32 *) row)[x] & 0xffffff;
}

/* Each row of the CSV holds as many maps as a plain count finds between its ends. */
static void
test_csv (void)
{
  g_autoptr (MwSample) sample = sample_of ("walker,width=31,height=21,rooms=2,braid=20", 500);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++) {
    MwChart chart = { .x = metric, .samples = { sample } };
    g_autoptr (GBytes) bytes = mw_chart_to_bytes (&chart, MW_CHART_CSV, 0, 0, NULL);
    g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
    g_assert_true (g_str_has_prefix (lines[0], mw_metric_info (metric)->name));
    int total = 0;
    for (int i = 1; lines[i]; i++) {
      g_auto (GStrv) cells = g_strsplit (lines[i], ",", -1);
      double from = g_ascii_strtod (cells[0], NULL), to = g_ascii_strtod (cells[1], NULL);
      int count = 0;
      for (int row = 0; row < 500; row++) {
        double value = mw_sample_metrics (sample, row)->values[metric];
        count += value >= from && (mw_metric_info (metric)->whole ? value <= to : value < to);
      }
      g_assert_cmpint (g_ascii_strtoll (cells[2], NULL, 10), ==, count);
      total += count;
    }
    g_assert_cmpint (total, ==, 500);
  }
}

/* Every way through a lattice has an even length. */
static void
test_no_comb (void)
{
  g_autoptr (MwSample) sample = sample_of ("prim,width=21,height=15", 2000);
  MwTally tally;
  mw_tally_count (&tally, &(MwChart){ .x = MW_METRIC_SOLUTION_LENGTH, .samples = { sample } });
  g_assert_cmpint (tally.x.count, >, 7);
  for (int x = 1; x + 1 < tally.x.count; x++) {
    int beside = MIN (tally.counts[0][x - 1][0], tally.counts[0][x + 1][0]);
    g_assert_true (beside < 30 || tally.counts[0][x][0] > beside / 2);
  }
}

/* Wherever the series' colour is drawn there is a hit, and hits rise along the axes. */
static void
test_hits (const void *kind)
{
  g_autoptr (MwSample) sample = sample_of ("walker,width=31,height=21", 200);
  MwChart chart = { .kind = GPOINTER_TO_INT (kind),
                    .x = MW_METRIC_SOLUTION_LENGTH,
                    .y = MW_METRIC_DEAD_ENDS,
                    .samples = { sample },
                    .colours.series = { RED } };
  cairo_surface_t *surface = draw (&chart, WIDTH, HEIGHT);
  int hits = 0;
  double above = INFINITY;
  for (int y = 30; y < HEIGHT; y += 5) {
    double before = 0, most = -1;
    for (int x = 0; x < WIDTH; x += 3) {
      MwChartHit hit;
      bool found = mw_chart_hit (&chart, WIDTH, HEIGHT, x + 0.5, y + 0.5, &hit);
      g_assert_true (found || !pixel_at (surface, x, y));
      if (!found)
        continue;
      const double *values = mw_sample_metrics (sample, hit.row)->values;
      g_assert_cmpfloat (values[chart.x], >=, before);
      g_assert_true (x >= hit.area.x && x < hit.area.x + hit.area.width);
      before = values[chart.x];
      most = MAX (most, values[chart.y]);
      hits += pixel_at (surface, x, y) != 0;
    }
    if (chart.kind == MW_CHART_DENSITY && most >= 0) {
      g_assert_cmpfloat (most, <=, above + 1);
      above = most;
    }
  }
  g_assert_cmpint (hits, >, 300);
  cairo_surface_destroy (surface);
}

static void
test_odd_samples_and_sizes (void)
{
  static const int sides[] = { 1, 45, 170, 900 };
  g_autoptr (MwSample) empty = sample_of ("prim", 0);
  g_autoptr (MwSample) one = sample_of ("prim", 1);
  const MwSample *samples[] = { NULL, empty, one };
  for (int i = 0; i < 2 * 9 * 16; i++) {
    MwChart chart = { .kind = i % 2,
                      .x = i % MW_METRIC_COUNT,
                      .y = MW_METRIC_MEAN_RUN,
                      .samples = { samples[i / 2 % 3], samples[i / 6 % 3] },
                      .names = { "<b>\n\xff" },
                      .current = mw_sample_metrics (one, 0) };
    int width = sides[i / 18 % 4], height = sides[i / 72];
    cairo_surface_destroy (draw (&chart, width, height));
    MwChartHit hit;
    if (mw_chart_hit (&chart, width, height, width / 2.0, height / 2.0, &hit))
      g_assert_true (chart.samples[hit.series] == one && hit.row == 0);
  }
}

/* From the fullest bar, the keyboard reaches every map's bar exactly once in each direction. */
static void
test_steps (void)
{
  g_autoptr (MwSample) sample = sample_of ("walker", 200);
  MwChart chart = { .x = MW_METRIC_SOLUTION_LENGTH, .samples = { sample } };
  MwChartHit fullest = { 0 }, hit = { 0 };
  double x = 0, y = 0;
  mw_chart_step (&chart, WIDTH, HEIGHT, 0, 0, &x, &y);
  g_assert_true (mw_chart_hit (&chart, WIDTH, HEIGHT, x, y, &fullest));
  int maps = fullest.count;
  for (int across = -1; across <= 1; across += 2) {
    double at = x;
    while (true) {
      double before = at;
      mw_chart_step (&chart, WIDTH, HEIGHT, across, 0, &at, &y);
      if (at == before)
        break;
      g_assert_true (mw_chart_hit (&chart, WIDTH, HEIGHT, at, y, &hit));
      g_assert_cmpint (hit.count, <=, fullest.count);
      maps += hit.count;
    }
  }
  g_assert_cmpint (maps, ==, 200);
}

static void
test_curve (void)
{
  MwCurve curve = { 5, { 0, 10, 20, 30, 40 }, { NAN, NAN, 0, 5, 10 } };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 80, 25);
  cairo_t *cr = cairo_create (surface);
  mw_chart_draw_curve (&curve, 0, 10, 30, RED, cr, 80, 25);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  g_assert_cmphex (pixel_at (surface, 60, 12), ==, RED);
  g_assert_cmphex (pixel_at (surface, 78, 3), >, RED / 2);
  g_assert_cmphex (pixel_at (surface, 45, 3), ==, 0);
  g_assert_cmphex (pixel_at (surface, 20, 23), ==, 0);
  cairo_surface_destroy (surface);
}

static void
test_files (void)
{
  static const char *const files[][2] = {
    { "chart.PNG", "\x89PNG" },
    { "chart.svg", "<?xml" },
    { "chart.csv", "open_tiles_from," },
  };
  g_autoptr (MwSample) sample = sample_of ("walker,width=21,height=21", 50);
  MwChart chart = { .samples = { sample }, .colours = mw_chart_colours (true) };
  MwChartFormat format;
  for (size_t i = 0; i < G_N_ELEMENTS (files); i++) {
    g_assert_true (mw_chart_format_for_path (files[i][0], &format, NULL));
    g_autoptr (GBytes) bytes = mw_chart_to_bytes (&chart, format, WIDTH, HEIGHT, NULL);
    g_assert_cmpmem (g_bytes_get_data (bytes, NULL), strlen (files[i][1]), files[i][1],
                     strlen (files[i][1]));
  }
  g_assert_false (mw_chart_format_for_path ("chart.pdf", &format, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chart/csv", test_csv);
  g_test_add_func ("/chart/no-comb", test_no_comb);
  g_test_add_data_func ("/chart/hits/histogram", GINT_TO_POINTER (MW_CHART_HISTOGRAM), test_hits);
  g_test_add_data_func ("/chart/hits/density", GINT_TO_POINTER (MW_CHART_DENSITY), test_hits);
  g_test_add_func ("/chart/odd-samples-and-sizes", test_odd_samples_and_sizes);
  g_test_add_func ("/chart/steps", test_steps);
  g_test_add_func ("/chart/curve", test_curve);
  g_test_add_func ("/chart/files", test_files);
  return g_test_run ();
}
