/* bench-work WORK DESIGN: times one piece of work, ours or a peer's, on the design's map.
 * Prints the median CPU time in ns a tile, and an answer by which two works can be compared. */
#include "formats/io/load.h"
#include "generate/audit.h"
#include "map/flood.h"
#include "measure/metrics.h"
#include "render/markers.h"
#include "render/painter.h"
#include "state/document/document.h"
#include "views/first-person/first-person.h"
#include "views/playback.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <time.h>

enum {
  LEAST_RUNS = 3,
  MOST_RUNS = 2001,
  BUDGET_NS = 400000000,
  VIEW_WIDTH = 1280,
  VIEW_HEIGHT = 800
};

typedef struct {
  MwRecipe recipe; /* its seed changes from run to run */
  MwMap *map;      /* of the first seed */
  MwDocument *document;
  MwExport export;
  MwPainter *painter;
  MwFirstPerson *eye;
  cairo_surface_t *image;
  GBytes *file;
  TCOD_dijkstra_t dijkstra;
} Bench;

static gint64
flood (Bench *bench)
{
  MwReach reach;
  mw_flood_reach (bench->map, bench->map->start, &reach, NULL, NULL);
  return reach.distance;
}

static void
open_up (Bench *bench)
{
  MwMap *map = bench->map;
  for (int y = 1; y < map->height - 1; y++)
    memset (mw_map_row (map, y) + 1, MW_TILE_PATH, map->width - 2);

  map->start = mw_map_pos (map, map->width / 2, map->height / 2);
  map->farthest = mw_map_pos (map, 1, 1);
}

static void
prepare_tcod (Bench *bench)
{
  const MwMap *map = bench->map;
  TCOD_map_t grid = TCOD_map_new (map->width, map->height);
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      TCOD_map_set_properties (grid, x, y, false, mw_map_row (map, y)[x] & 1);
  bench->dijkstra = TCOD_dijkstra_new (grid, 0);
}

static void
prepare_open_tcod (Bench *bench)
{
  open_up (bench);
  prepare_tcod (bench);
}

static gint64
flood_tcod (Bench *bench)
{
  const MwMap *map = bench->map;
  TCOD_dijkstra_compute (bench->dijkstra, mw_map_x (map, map->start), mw_map_y (map, map->start));
  return (gint64) (TCOD_dijkstra_get_distance (bench->dijkstra, mw_map_x (map, map->farthest),
                                               mw_map_y (map, map->farthest))
                   + 0.5);
}

static gint64
carve (Bench *bench)
{
  g_autoptr (MwMap) map = mw_map_new (bench->map->width, bench->map->height, NULL);
  MwBuild build = { .design = bench->map->design, .recipe = &bench->recipe, .map = map };
  return bench->recipe.generator->carve (&build);
}

static gint64
generate (Bench *bench)
{
  g_autoptr (MwMap) map = mw_generate (&bench->recipe, NULL, NULL);
  return map->rooms->len;
}

static void
prepare_view (Bench *bench)
{
  bench->painter = mw_painter_new ();
  bench->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, VIEW_WIDTH, VIEW_HEIGHT);
}

static void
wait_for_map (Bench *bench)
{
  while (mw_document_busy (bench->document))
    g_main_context_iteration (NULL, TRUE);
}

static void
prepare_document (Bench *bench)
{
  prepare_view (bench);
  bench->document = mw_document_new (bench->map->design, &(MwLook){ .theme = bench->export.theme });
  wait_for_map (bench);
}

/* What the document and then the canvas do for a new @design. */
static gint64
show_design (Bench *bench, MwDesign *design)
{
  mw_document_edit (bench->document, design);
  wait_for_map (bench);
  MwScene *scene = mw_document_scene (bench->document);
  const MwMap *map = scene->map;
  MwView view = { .width = VIEW_WIDTH, .height = VIEW_HEIGHT };
  mw_view_fit (&view, map);
  mw_painter_paint (bench->painter, scene, &view, bench->image);
  cairo_t *cr = cairo_create (bench->image);
  mw_markers_draw (cr, scene, &view, MW_LEAST_MARKER);
  cairo_destroy (cr);
  return map->farthest_distance;
}

/* One position of the Forward slider, or the next seed where there is none. */
static gint64
slider_step (Bench *bench)
{
  MwRecipe recipe = bench->map->design->recipe;
  int forward = mw_generator_find_param (recipe.generator, "forward");
  if (forward >= 0)
    recipe.values[forward] += bench->recipe.seed % 2 ? 1 : -1;
  else
    recipe.seed = bench->recipe.seed + 1;
  g_autoptr (MwDesign) design = mw_design_with_recipe (bench->map->design, &recipe);
  return show_design (bench, design);
}

/* Twenty tiles across the middle, or one fewer. */
static MwDesign *
add_stroke (const Bench *bench, MwEditKind kind)
{
  MwEdit edit = { kind,
                  bench->map->width / 2 | 1,
                  bench->map->height / 2 | 1,
                  19 + (int) (bench->recipe.seed % 2),
                  1,
                  NULL };
  g_autoptr (GArray) edits = mw_edits_add (NULL, &edit, 1, NULL);
  return mw_design_with_edits (bench->map->design, edits);
}

static gint64
stroke (Bench *bench, MwEditKind kind)
{
  g_autoptr (MwDesign) design = add_stroke (bench, kind);
  return show_design (bench, design);
}

static void
prepare_audit (Bench *bench)
{
  g_autoptr (MwDesign) design = add_stroke (bench, MW_EDIT_DIG);
  g_autoptr (MwMap) unedited = bench->map;
  bench->map = mw_design_make (design, &(MwObserver){ .previous = unedited }, NULL);
}

/* The audit alone, where mending has left it the flood to do. */
static gint64
audit (Bench *bench)
{
  MwMap *map = bench->map;
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (MwEdit));
  MwBuild build = { .design = map->design, .recipe = &map->design->recipe, .map = map };
  map->farthest = MW_NOWHERE;
  mw_map_clear_findings (map);
  return mw_audit_edits (
    &(MwEditing){ &build, map, map->unedited, .route = route, .connected = true });
}

static gint64
dig_stroke (Bench *bench)
{
  return stroke (bench, MW_EDIT_DIG);
}

static gint64
block_stroke (Bench *bench)
{
  return stroke (bench, MW_EDIT_BLOCK);
}

static void
prepare_eye (Bench *bench)
{
  prepare_view (bench);
  bench->eye = mw_first_person_new ();
}

/* One frame of turning round at the start. */
static gint64
look_round (Bench *bench)
{
  const MwMap *map = bench->map;
  MwCamera camera = { mw_map_x (map, map->start) + 0.5, mw_map_y (map, map->start) + 0.5,
                      (bench->recipe.seed % 63) * 0.1 };
  MwFirstPersonScene scene = { map, map->tiles, camera, .theme = bench->export.theme };
  mw_first_person_paint (bench->eye, &scene, bench->image);
  return 0;
}

static gint64
measure (Bench *bench)
{
  MwMetrics metrics;
  return mw_metrics_measure (bench->map, MW_ALL_METRICS, &metrics, NULL, NULL);
}

/* Up to the last picture of the replay. */
static gint64
replay (const Bench *bench, MwSolver solver)
{
  g_autoptr (MwPlayback) playback =
    mw_playback_new (bench->map, &(MwLook){ .theme = bench->export.theme }, solver, NULL, NULL);
  return mw_playback_seek (playback, mw_playback_length (playback)).visited;
}

static gint64
replay_bfs (Bench *bench)
{
  return replay (bench, MW_SOLVER_BFS);
}

static gint64
replay_dfs (Bench *bench)
{
  return replay (bench, MW_SOLVER_DFS);
}

static gint64
replay_astar (Bench *bench)
{
  return replay (bench, MW_SOLVER_ASTAR);
}

static gint64
replay_wall (Bench *bench)
{
  return replay (bench, MW_SOLVER_WALL);
}

static gint64
replay_fill (Bench *bench)
{
  return replay (bench, MW_SOLVER_FILL);
}

static GBytes *
write_as (Bench *bench, const char *format, MwMap *map)
{
  return mw_format_to_bytes (mw_format_find (format, NULL), map, &bench->export, NULL);
}

static gint64
write_text (Bench *bench)
{
  g_autoptr (GBytes) text = write_as (bench, "ascii", bench->map);
  return (gint64) g_bytes_get_size (text);
}

static gint64
generate_png (Bench *bench)
{
  g_autoptr (MwMap) map = mw_generate (&bench->recipe, NULL, NULL);
  g_autoptr (GBytes) png = write_as (bench, "png", map);
  return (gint64) g_bytes_get_size (png);
}

static void
prepare_text (Bench *bench)
{
  bench->file = write_as (bench, "ascii", bench->map);
}

static void
prepare_foreign_png (Bench *bench)
{
  g_clear_pointer (&bench->map->recipe, g_free);
  bench->file = write_as (bench, "png", bench->map);
}

static gint64
read_file (Bench *bench)
{
  g_autoptr (MwMap) map = mw_load_bytes (bench->file, &(MwImport){ 0 }, NULL);
  return map->farthest_distance;
}

static cairo_status_t
read_for_cairo (void *stream, unsigned char *bytes, unsigned count)
{
  return g_input_stream_read (stream, bytes, count, NULL, NULL) == count ? CAIRO_STATUS_SUCCESS
                                                                         : CAIRO_STATUS_READ_ERROR;
}

/* The very pixels of our file. */
static void
prepare_cairo (Bench *bench)
{
  g_autoptr (GBytes) png = write_as (bench, "png", bench->map);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  bench->image = cairo_image_surface_create_from_png_stream (read_for_cairo, stream);
}

static cairo_status_t
count_for_cairo (void *total, G_GNUC_UNUSED const unsigned char *bytes, unsigned count)
{
  *(gint64 *) total += count;
  return CAIRO_STATUS_SUCCESS;
}

static gint64
write_cairo (Bench *bench)
{
  gint64 total = 0;
  cairo_surface_write_to_png_stream (bench->image, count_for_cairo, &total);
  return total;
}

typedef struct {
  const char *name;
  void (*prepare) (Bench *bench);
  gint64 (*run) (Bench *bench);
} Work;

static const Work works[] = {
  { "flood", NULL, flood },

  { "flood-open", open_up, flood },
  { "tcod", prepare_tcod, flood_tcod },
  { "tcod-open", prepare_open_tcod, flood_tcod },
  { "carve", NULL, carve },
  { "generate", NULL, generate },
  { "step", prepare_document, slider_step },
  { "dig", prepare_document, dig_stroke },
  { "block", prepare_document, block_stroke },
  { "audit", prepare_audit, audit },
  { "first-person", prepare_eye, look_round },
  { "metrics", NULL, measure },
  { "replay-bfs", NULL, replay_bfs },
  { "replay-dfs", NULL, replay_dfs },
  { "replay-astar", NULL, replay_astar },
  { "replay-wall", NULL, replay_wall },
  { "replay-fill", NULL, replay_fill },
  { "write-text", NULL, write_text },
  { "read-text", prepare_text, read_file },
  { "png", NULL, generate_png },
  { "read-png", prepare_foreign_png, read_file },
  { "cairo-png", prepare_cairo, write_cairo },
};

static gint64
cpu_time (void)
{
  struct timespec now;
  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * G_GINT64_CONSTANT (1000000000) + now.tv_nsec;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static void
time_work (const Work *work, Bench *bench)
{
  static gint64 times[MOST_RUNS];
  gint64 answer = 0, began = cpu_time ();
  int runs = 0;
  for (; runs < LEAST_RUNS || (runs < MOST_RUNS && cpu_time () - began < BUDGET_NS);
       runs++, bench->recipe.seed++) {
    gint64 before = cpu_time (), result = work->run (bench);
    times[runs] = cpu_time () - before;
    answer = runs == 0 ? result : answer;
  }
  qsort (times, runs, sizeof *times, compare_times);
  gint64 median = times[runs / 2];
  g_print ("%f %" G_GINT64_FORMAT "\n", (double) median / bench->map->width / bench->map->height,
           answer);
}

int
main (int argc, char **argv)
{
  mw_keep_freed_memory ();
  Bench bench = { .export = mw_export_default () };
  g_autoptr (GError) error = NULL;
  g_autoptr (MwDesign) design = argc == 3 ? mw_design_parse (argv[2], NULL, &error) : NULL;
  if (design) {
    bench.recipe = design->recipe;
    bench.map = mw_design_make (design, NULL, &error);
  }
  for (size_t i = 0; bench.map && i < G_N_ELEMENTS (works); i++)
    if (g_str_equal (works[i].name, argv[1])) {
      if (works[i].prepare)
        works[i].prepare (&bench);
      time_work (&works[i], &bench);
      return 0;
    }
  g_printerr ("%s\n", error ? error->message : "Usage: bench-work WORK DESIGN");
  return 2;
}
