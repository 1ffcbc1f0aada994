/* Pictures of cell mazes against the mazes themselves: a wall shows where a side is closed, and
 * nowhere else. */
#include "formats/format.h"
#include "generate/generate.h"
#include "measure/path.h"
#include "render/painter.h"
#include "render/vector.h"
#include "support/recipes.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

static const char *const recipes[] = {
  "round,rings=7",
  "round,rings=4,hub=3,braid=60",
  "hex,columns=9,rows=7,entrances=on",
  "triangle,columns=15,rows=6,braid=40",
  "weave,columns=11,rows=8,crossings=100,entrances=on",
  "hex,columns=20,rows=18,shape=heart",
};

enum { SCALE = 16, SEEDS = 3 };

static MwScene *
scene_of (const char *text, int seed, guint show)
{
  MwRecipe recipe = recipe_from ("%s", text);
  recipe.seed = seed;
  g_autoptr (MwMap) map = mw_generate (&recipe, NULL, NULL);
  MwLook look = { .theme = mw_theme_default (),
                  .show = show | MW_SHOW_STEPPED,
                  .thickness = MW_USUAL_THICKNESS };
  return mw_scene_new (map, &look, NULL, NULL);
}

static cairo_surface_t *
paint (MwPainter *painter, const MwScene *scene, MwView view)
{
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view.width, view.height);
  memset (cairo_image_surface_get_data (image), 0x55, (size_t) 4 * view.width * view.height);
  cairo_surface_mark_dirty (image);
  mw_painter_paint (painter, scene, &view, image);
  return image;
}

static cairo_surface_t *
on_screen (const MwScene *scene)
{
  g_autoptr (MwPainter) painter = mw_painter_new ();
  return paint (painter, scene,
                (MwView){ scene->map->width * SCALE, scene->map->height * SCALE, .scale = SCALE });
}

static cairo_surface_t *
on_paper (const MwScene *scene)
{
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, scene->map->width * SCALE, scene->map->height * SCALE);
  cairo_t *cr = cairo_create (image);
  cairo_scale (cr, SCALE, SCALE);
  mw_vector_draw (cr, scene, mw_vector_whole (scene->map));
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static GBytes *
write_file (const MwScene *scene, const char *format)
{
  MwExport export = mw_export_default ();
  export.options[MW_OPTION_SCALE] = SCALE;
  export.options[MW_OPTION_MARKERS] = false;
  export.options[MW_OPTION_OUTLINE] = MW_OUTLINE_STEPPED;
  export.options[MW_OPTION_SOLUTION] = scene->solution != NULL;
  return mw_format_to_bytes (mw_format_find (format, NULL), scene->map, &export, NULL);
}

static guint32 *
row_of (cairo_surface_t *image, int y)
{
  return (guint32 *) (cairo_image_surface_get_data (image)
                      + (size_t) y * cairo_image_surface_get_stride (image));
}

static cairo_surface_t *
in_png (const MwScene *scene)
{
  g_autoptr (GBytes) bytes = write_file (scene, "png");
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new_from_stream (stream, NULL, NULL);
  int width = gdk_pixbuf_get_width (picture), height = gdk_pixbuf_get_height (picture);
  g_assert_cmpint (width, ==, scene->map->width * SCALE);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  for (int y = 0; y < height; y++) {
    const guint8 *at = gdk_pixbuf_read_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture);
    for (int x = 0; x < width; x++, at += 4)
      row_of (image, y)[x] = (guint32) at[3] << 24 | at[0] << 16 | at[1] << 8 | at[2];
  }
  return image;
}

static double
number (char **at)
{
  return g_ascii_strtod (*at, at);
}

/* Follows SVG's rule for the centre of an arc of a circle. */
static void
follow_arc (cairo_t *cr, char **at)
{
  double radius = number (at), x, y;
  g_assert_cmpfloat (number (at), ==, radius);
  g_assert_cmpfloat (number (at), ==, 0);
  bool large = number (at), clockwise = number (at);
  double dx = number (at), dy = number (at), chord = hypot (dx, dy);
  double off = sqrt (MAX (radius * radius - chord * chord / 4, 0)) / chord;
  off *= large == clockwise ? -1 : 1;
  cairo_get_current_point (cr, &x, &y);
  double cx = x + dx / 2 - dy * off, cy = y + dy / 2 + dx * off;
  (clockwise ? cairo_arc : cairo_arc_negative) (cr, cx, cy, radius, atan2 (y - cy, x - cx),
                                                atan2 (y + dy - cy, x + dx - cx));
}

static bool
take_colour (cairo_t *cr, const char *element, const char *attribute)
{
  const char *found = strstr (element, attribute);
  if (found)
    mw_colour_set_source (cr, g_ascii_strtoull (found + strlen (attribute), NULL, 16), 1);
  return found != NULL;
}

static cairo_surface_t *
in_svg (const MwScene *scene)
{
  g_autoptr (GBytes) bytes = write_file (scene, "svg");
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) elements = g_strsplit (text, "<path", -1);
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, scene->map->width * SCALE, scene->map->height * SCALE);
  cairo_t *cr = cairo_create (image);
  cairo_scale (cr, SCALE, SCALE);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (char **element = elements + 1; *element; element++) {
    cairo_new_path (cr);
    for (char *at = strstr (*element, " d=\"") + 4, command; (command = *at++) != '"';) {
      double x = strchr ("Mlh", command) ? number (&at) : 0;
      double y = strchr ("Mlv", command) ? number (&at) : 0;
      g_assert_nonnull (strchr ("Mlhva", command));
      if (command == 'a')
        follow_arc (cr, &at);
      else
        (command == 'M' ? cairo_move_to : cairo_rel_line_to) (cr, x, y);
    }
    if (take_colour (cr, *element, "fill=\"#"))
      cairo_fill_preserve (cr);
    if (take_colour (cr, *element, "stroke=\"#")) {
      cairo_set_line_width (cr, g_ascii_strtod (strstr (*element, "width=\"") + 7, NULL));
      cairo_stroke (cr);
    }
  }
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static cairo_surface_t *(*const media[]) (const MwScene *) = { on_screen, on_paper, in_png,
                                                               in_svg };

/* Whether @ink shows anywhere on the line from the centre of @cell to the middle of its @side. */
static bool
meets (cairo_surface_t *image, const MwMesh *mesh, MwPos cell, int side, MwColour ink)
{
  MwMapPoint from = mw_mesh_centre (mesh, cell), to = mw_mesh_side_middle (mesh, cell, side);
  for (int i = 0; i <= 200; i++) {
    int x = (int) (SCALE * (from.x + (to.x - from.x) * i / 200));
    int y = (int) (SCALE * (from.y + (to.y - from.y) * i / 200));
    if (row_of (image, y)[x] == (0xff000000 | ink))
      return true;
  }
  return false;
}

/* At a crossing it is the passage on top that shows, with its two walls across the other. */
static void
test_walls_match_passages (const void *recipe)
{
  for (int run = 0; run < SEEDS * (int) G_N_ELEMENTS (media); run++) {
    g_autoptr (MwScene) scene = scene_of (recipe, run / (int) G_N_ELEMENTS (media), 0);
    const MwCellMaze *maze = scene->map->cells;
    cairo_surface_t *image = media[run % G_N_ELEMENTS (media)](scene);
    for (MwPos cell = 1; cell < maze->mesh->row_starts[maze->mesh->rows]; cell++) {
      MwMapPoint centre = mw_mesh_centre (maze->mesh, cell);
      if (maze->ground[cell] == MW_GROUND_NONE)
        g_assert_cmphex (row_of (image, (int) (centre.y * SCALE))[(int) (centre.x * SCALE)], ==, 0);
      for (int side = 0; maze->ground[cell] && side < mw_mesh_form (maze->mesh, cell)->sides;
           side++)
        g_assert_cmpint (meets (image, maze->mesh, cell, side, scene->look.theme.inks[MW_INK_WALL]),
                         ==, !(mw_cell_maze_gaps (maze, cell) >> side & 1));
    }
    cairo_surface_destroy (image);
  }
}

static void
test_solution_crosses_its_passages (const void *recipe)
{
  for (size_t medium = 0; medium < G_N_ELEMENTS (media); medium++) {
    g_autoptr (MwScene) scene = scene_of (recipe, (int) medium, MW_SHOW_SOLUTION);
    const MwMap *map = scene->map;
    const MwMesh *mesh = map->cells->mesh;
    g_autofree MwPath *path = mw_path_find (map, map->start, map->goal, NULL, NULL);
    g_autofree int *steps = g_new0 (int, map->size);
    for (int i = 0; i <= path->length; i++)
      steps[path->tiles[i]] = i + 2;
    cairo_surface_t *image = media[medium](scene);
    for (MwPos cell = 1; cell < map->size; cell++)
      MW_EACH_SIDE (side, map->cells->open[cell]) {
        MwMapPoint door = mw_mesh_side_middle (mesh, cell, (int) side);
        bool seen = false; /* near the middle, since a triangle's way cuts its corners */
        for (int i = 0; i < 25; i++)
          seen |=
            (row_of (image, (int) (door.y * SCALE) + i / 5 - 2)[(int) (door.x * SCALE) + i % 5 - 2]
             & 0xffffff)
            == scene->look.theme.inks[MW_INK_SOLUTION];
        g_assert_cmpint (seen, ==,
                         ABS (steps[cell] - steps[mw_mesh_next (mesh, cell, (int) side)]) == 1);
      }
    cairo_surface_destroy (image);
  }
}

static int
count_unlike (cairo_surface_t *a, cairo_surface_t *b)
{
  int count = 0;
  for (int y = 0; y < cairo_image_surface_get_height (a); y++)
    for (int x = 0; x < cairo_image_surface_get_width (a); x++)
      count += ABS ((int) (row_of (a, y)[x] & 0xff) - (int) (row_of (b, y)[x] & 0xff)) > 8;
  return count;
}

/* Both ways of painting: a large maze is sketched while its cells are small. */
static void
test_a_pan_shows_what_a_new_painter_would (void)
{
  static const char *const large[] = { "round,rings=110", "weave,columns=170,rows=160" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MwPainter) painter = mw_painter_new ();
  for (int round = 0; round < 16; round++) {
    g_autoptr (MwScene) scene = scene_of (large[round % 2], round, MW_SHOW_SOLUTION | MW_SHOW_HEAT);
    MwView view = { 200, 150, .scale = 0.25 + (round >> 2) * 1.25 };
    for (int pan = 0; pan < 6; pan++) {
      g_autoptr (MwPainter) fresh = mw_painter_new ();
      cairo_surface_t *kept = paint (painter, scene, view), *anew = paint (fresh, scene, view);
      g_assert_cmpint (count_unlike (kept, anew), <=, 4);
      cairo_surface_destroy (kept);
      cairo_surface_destroy (anew);
      view.x += pan < 5 ? g_rand_int_range (random, -150, 40) : 0;
      view.y += pan < 5 ? g_rand_int_range (random, -150, 40) : 0;
    }
    cairo_surface_destroy (paint (painter, scene, (MwView){ 200, 150, .scale = view.scale }));
  }
}

/* At four pixels a cell, a weave's sides lie between known pixels. */
static void
test_a_sketch_has_the_walls (void)
{
  g_autoptr (MwScene) scene = scene_of ("weave,columns=170,rows=160,crossings=0", 1, 0);
  const MwMap *map = scene->map;
  g_autoptr (MwPainter) painter = mw_painter_new ();
  cairo_surface_t *image =
    paint (painter, scene, (MwView){ 2 * map->width, 2 * map->height, .scale = 2 });
  for (MwPos cell = 1; cell <= 170 * 160; cell++) {
    int x = 4 * ((cell - 1) % 170) + 2, y = 4 * ((cell - 1) / 170) + 2;
    guint32 floor = 0xff000000 | scene->look.theme.inks[MW_INK_PATH];
    g_assert_cmphex (row_of (image, y)[x], ==, floor);
    g_assert_cmpint (row_of (image, y)[x + 2] == floor, ==, map->cells->open[cell] >> MW_EAST & 1);
    g_assert_cmpint (row_of (image, y + 2)[x] == floor, ==, map->cells->open[cell] >> MW_SOUTH & 1);
  }
  cairo_surface_destroy (image);
}

static double
length_of (const MwMeshSide *line)
{
  return line->radius > 0 ? line->radius * fabs (line->to_angle - line->from_angle)
                          : hypot (line->to.x - line->from.x, line->to.y - line->from.y);
}

static void
measure_run (void *total, const MwMeshSide *lines, int count)
{
  for (int i = 0; i < count; i++) {
    *(double *) total += length_of (lines + i);
    if (i > 0)
      g_assert_cmpfloat (
        hypot (lines[i].from.x - lines[i - 1].to.x, lines[i].from.y - lines[i - 1].to.y), <, 1e-3);
  }
}

static void
test_runs_are_joined_and_hold_each_wall_once (void)
{
  static const char *const large[] = { "round,rings=90", "hex,columns=150,rows=120",
                                       "triangle,columns=300,rows=150" };
  for (size_t i = 0; i < G_N_ELEMENTS (large); i++) {
    g_autoptr (MwScene) scene = scene_of (large[i], 1, 0);
    const MwCellMaze *maze = scene->map->cells;
    double traced = 0, expected = 0;
    mw_drawing_trace (&scene->drawing, MW_STROKES_WALLS, mw_drawing_whole (&scene->drawing), NULL,
                      measure_run, &traced);
    for (MwPos cell = 1; cell < maze->mesh->size; cell++)
      for (int side = 0; side < mw_mesh_form (maze->mesh, cell)->sides; side++) {
        MwMeshSide line = mw_mesh_side (maze->mesh, cell, side);
        bool shared = mw_mesh_next (maze->mesh, cell, side) != MW_NOWHERE;
        shared |= cell == maze->mesh->hub || line.to_angle < line.from_angle; /* round the hub */
        if (!(mw_cell_maze_gaps (maze, cell) >> side & 1))
          expected += length_of (&line) / (shared ? 2 : 1);
      }
    g_assert_cmpfloat_with_epsilon (traced, expected, 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (recipes); i++) {
    g_autofree char *walls = g_strconcat ("/cells/walls/", recipes[i], NULL);
    g_autofree char *solution = g_strconcat ("/cells/solution/", recipes[i], NULL);
    g_test_add_data_func (walls, recipes[i], test_walls_match_passages);
    g_test_add_data_func (solution, recipes[i], test_solution_crosses_its_passages);
  }
  g_test_add_func ("/cells/pan", test_a_pan_shows_what_a_new_painter_would);
  g_test_add_func ("/cells/sketch", test_a_sketch_has_the_walls);
  g_test_add_func ("/cells/runs", test_runs_are_joined_and_hold_each_wall_once);
  return g_test_run ();
}
