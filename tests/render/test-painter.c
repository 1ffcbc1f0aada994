/* The painter against the map itself, and the PNG writer against the painter. */
#include "formats/io/load.h"
#include "generate/generate.h"
#include "render/describe.h"
#include "render/numbers.h"
#include "render/painter.h"
#include "render/vector.h"
#include "support/recipes.h"

static MwScene *
scene_of (const MwRecipe *recipe, guint show)
{
  g_autoptr (MwMap) map = mw_generate (recipe, NULL, NULL);
  MwScene *scene =
    mw_scene_new (map, &(MwLook){ .theme = mw_theme_default (), .show = show }, NULL, NULL);
  g_assert_true (mw_scene_reduce (scene, NULL, NULL));
  return scene;
}

static guint32
pixel (cairo_surface_t *image, int x, int y)
{
  return ((guint32 *) (cairo_image_surface_get_data (image)
                       + y * cairo_image_surface_get_stride (image)))[x];
}

static cairo_surface_t *
paint (const MwScene *scene, const MwView *view)
{
  g_autoptr (MwPainter) painter = mw_painter_new ();
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view->width, view->height);
  memset (cairo_image_surface_get_data (image), 0x55, (size_t) 4 * view->width * view->height);
  mw_painter_paint (painter, scene, view, image);
  return image;
}

static void
test_every_pixel_is_its_tile (void)
{
  MwRecipe recipe = recipe_from ("walker,seed=3,width=40,height=23");
  g_autoptr (MwScene) scene = scene_of (&recipe, 0);
  const MwColour *inks = scene->look.theme.inks;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int round = 0; round < 200; round++) {
    int scale = g_rand_int_range (random, 1, 14);
    MwView view = { .width = 97, .height = 61, .scale = scale };
    view.x = g_rand_int_range (random, -41 * scale, 100);
    view.y = g_rand_int_range (random, -24 * scale, 64);
    cairo_surface_t *image = paint (scene, &view);
    for (int y = 0; y < view.height; y++)
      for (int x = 0; x < view.width; x++) {
        int column = (x - view.x) / scale, row = (y - view.y) / scale;
        guint32 expected = 0;
        if (x >= view.x && y >= view.y && column < 40 && row < 23)
          expected =
            0xff000000 | inks[mw_map_row (scene->map, row)[column] & 1 ? MW_INK_PATH : MW_INK_WALL];
        g_assert_cmphex (pixel (image, x, y), ==, expected);
      }
    cairo_surface_destroy (image);
  }
}

/* A fitted dungeon reaches across the view, and every pixel of it has its own tile's colour. */
static void
test_dungeon_fills_the_view (void)
{
  MwRecipe recipe = recipe_from ("dungeon,seed=1");
  g_autoptr (MwScene) scene = scene_of (&recipe, 0);
  const MwMap *map = scene->map;
  for (int width = 430; width < 1500; width += 97) {
    MwView view = { .width = width, .height = 600, .fills = true };
    mw_view_fit (&view, map);
    g_assert_cmpfloat_with_epsilon (view.scale * map->width, width, 0.01);
    cairo_surface_t *image = paint (scene, &view);
    for (int y = view.y; y < view.y + (int) (map->height * view.scale); y++)
      for (int x = 0; x < width; x++) {
        int column, row;
        mw_view_tile_at (&view, x + 1e-6, y + 1e-6, &column, &row);
        MwPos pos = mw_map_pos (map, column, row);
        bool on_edge =
          view.x + column * view.scale > x - 1e-3 || view.y + row * view.scale > y - 1e-3;
        if (!on_edge && !mw_tiles[map->tiles[pos]].symbol && !mw_map_thing_at (map, pos))
          g_assert_cmphex (pixel (image, x, y), ==, 0xff000000 | scene->palette[map->tiles[pos]]);
      }
    cairo_surface_destroy (image);
  }
}

/* Zoomed out, a pan moves the same pixels, and half-open maze averages to the middle grey. */
static void
test_zoomed_out_is_steady (void)
{
  MwRecipe recipe = recipe_from ("backtracker,seed=1,width=901,height=701");
  g_autoptr (MwScene) scene = scene_of (&recipe, 0);
  for (int percent = 12; percent < 100; percent += 17) {
    MwView view = { .width = 80, .height = 60, .scale = percent / 100.0, .x = -5, .y = -5 },
           panned = view;
    panned.x -= 7;
    panned.y -= 3;
    cairo_surface_t *before = paint (scene, &view), *after = paint (scene, &panned);
    int green = 0;
    for (int y = 0; y < 50; y++)
      for (int x = 0; x < 70; x++) {
        g_assert_cmphex (pixel (after, x, y), ==, pixel (before, x + 7, y + 3));
        green += (int) (pixel (after, x, y) >> 8 & 0xff);
      }
    g_assert_cmpint (ABS (green / 3500 - (0x2a + 0xf1) / 2), <, 6);
    cairo_surface_destroy (before);
    cairo_surface_destroy (after);
  }
}

static void
test_zoom_keeps_the_tile_under_the_pointer (void)
{
  g_autoptr (MwMap) map = mw_map_new (500, 400, NULL);
  MwView view = { .width = 800, .height = 600, .margin = 10 };
  mw_view_fit (&view, map);
  g_assert_cmpfloat (view.scale, ==, 1);
  double x = mw_view_point (&view, 321, 77).x, y = mw_view_point (&view, 321, 77).y;
  for (int scale = 2; scale < 30; scale += 3) {
    int column, row;
    mw_view_zoom (&view, map, scale, x, y);
    mw_view_tile_at (&view, x, y, &column, &row);
    g_assert_cmpint (column, ==, 321);
    g_assert_cmpint (row, ==, 77);
  }
}

static cairo_status_t
read_png (void *stream, unsigned char *bytes, unsigned count)
{
  return g_input_stream_read (stream, bytes, count, NULL, NULL) == count ? CAIRO_STATUS_SUCCESS
                                                                         : CAIRO_STATUS_READ_ERROR;
}

static cairo_surface_t *
export_png (MwMap *map, int scale, bool solution)
{
  MwExport export = mw_export_default ();
  export.options[MW_OPTION_SCALE] = scale;
  export.options[MW_OPTION_SOLUTION] = solution;
  g_autoptr (GBytes) bytes = mw_format_to_bytes (mw_format_find ("png", NULL), map, &export, NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  return cairo_image_surface_create_from_png_stream (read_png, stream);
}

/* Edges may be smoothed differently, so the middle of each tile is compared. */
static void
test_png_matches_screen (const void *generator)
{
  MwRecipe recipe = mw_recipe_default (generator, 7);
  for (int scale = 1; scale <= 11; scale += scale < 3 ? 1 : 4) {
    g_autoptr (MwScene) scene =
      scene_of (&recipe, MW_SHOW_MARKERS
                           | (recipe.generator->style == MW_STYLE_MAZE ? 0 : MW_SHOW_NUMBER_STAMPS)
                           | (scale % 2 ? MW_SHOW_SOLUTION : 0));
    MwMap *map = scene->map;
    cairo_surface_t *file = export_png (map, scale, scale % 2);
    cairo_surface_t *screen =
      paint (scene, &(MwView){ map->width * scale, map->height * scale, .scale = scale });
    g_assert_cmpint (cairo_image_surface_get_width (file), ==, map->width * scale);
    g_assert_cmpint (cairo_image_surface_get_height (file), ==, map->height * scale);
    for (int y = scale / 2; y < map->height * scale; y += scale)
      for (int x = scale / 2; x < map->width * scale; x += scale)
        for (int shift = 0; shift < 24; shift += 8)
          g_assert_cmpint (ABS ((int) (pixel (file, x, y) >> shift & 0xff)
                                - (int) (pixel (screen, x, y) >> shift & 0xff)),
                           <=, 24);
    cairo_surface_destroy (file);
    cairo_surface_destroy (screen);
  }
}

/* Takes @image. */
static void
check_tints (const MwScene *scene, cairo_surface_t *image, int scale)
{
  const MwMap *map = scene->map;
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++) {
      MwPos pos = mw_map_pos (map, x, y);
      guint32 found = pixel (image, x * scale + scale / 2, y * scale + scale / 2);
      for (int shift = 0; pos != map->start && pos != map->goal && shift < 24; shift += 8)
        g_assert_cmpint (ABS ((int) (found >> shift & 0xff)
                              - (int) (scene->palette[scene->shades[pos]] >> shift & 0xff)),
                         <=, 6);
    }
  cairo_surface_destroy (image);
}

static void
test_exports_keep_the_tints (void)
{
  static const guint shows[] = { MW_SHOW_HEAT, MW_SHOW_DEAD_ENDS, MW_SHOW_WALL_KINDS };
  MwRecipe recipe = recipe_from ("backtracker,seed=2,width=41,height=31,rooms=2");
  const MwFormat *png = mw_format_find ("png", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (shows); i++) {
    g_autoptr (MwScene) screen = scene_of (&recipe, shows[i]);
    MwMap *map = screen->map;
    MwExport export = mw_export_like (png, screen);
    int scale = export.options[MW_OPTION_SCALE];
    g_autoptr (GBytes) bytes = mw_format_to_bytes (png, map, &export, NULL);
    g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
    check_tints (screen, cairo_image_surface_create_from_png_stream (read_png, stream), scale);

    g_assert_cmpuint (mw_export_like (mw_format_find ("pdf", NULL), screen).show, ==, 0);
    export = mw_export_like (mw_format_find ("svg", NULL), screen);
    g_autoptr (MwScene) scene = mw_export_scene (map, &export, NULL);
    cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, map->width * scale, map->height * scale);
    cairo_t *cr = cairo_create (image);
    cairo_scale (cr, scale, scale);
    mw_vector_draw (cr, scene, mw_vector_whole (map));
    cairo_destroy (cr);
    cairo_surface_flush (image);
    check_tints (screen, image, scale);
  }
}

static void
test_tinted_png_reopens (const void *generator)
{
  static const guint shows[] = { MW_SHOW_HEAT, MW_SHOW_DEAD_ENDS, MW_SHOW_WALL_KINDS,
                                 MW_SHOW_TINTS };
  const MwFormat *png = mw_format_find ("png", NULL);
  MwRecipe recipe = mw_recipe_default (generator, 7);
  g_autoptr (MwMap) map = mw_generate (&recipe, NULL, NULL);
  g_auto (GStrv) themes = mw_theme_names ();
  for (char **theme = themes; *theme; theme++)
    for (size_t i = 0; i < G_N_ELEMENTS (shows); i++) {
      MwExport export = mw_export_default ();
      export.options[MW_OPTION_SCALE] = 2;
      export.show = shows[i];
      mw_theme_parse (*theme, &export.theme, NULL);
      g_autoptr (GBytes) bytes = mw_format_to_bytes (png, map, &export, NULL);
      g_autoptr (MwMap) reopened = png->read (bytes, &(MwImport){ 0 }, NULL);
      g_assert_cmpstr (reopened->recipe, ==, map->recipe);
    }
}

/* Each row is read in two parts, as a view that is panned reads it. */
static void
test_room_numbers (void)
{
  MwRecipe recipe = recipe_from ("dungeon,seed=1,width=300,height=300,rooms=300");
  g_autoptr (MwScene) scene = scene_of (&recipe, MW_SHOW_NUMBER_STAMPS);
  const MwMap *map = scene->map;
  g_autofree MwStamp *stamps = g_new0 (MwStamp, map->size);
  for (int y = 0; y < map->height; y++) {
    MwPos row = mw_map_pos (map, 0, y);
    mw_stamps_read (scene, row, y, stamps + row);
    mw_stamps_read (scene, row + y, map->width - y, stamps + row + y);
  }
  g_autoptr (GHashTable) hashes = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < map->rooms->len; i++)
    for (int quarter = 0; quarter < 4; quarter++) {
      const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
      MwStamp stamp =
        stamps[mw_number_place (map, room) - 1 + quarter % 2 + (quarter / 2 - 1) * map->stride];
      g_assert_cmpuint (stamp.symbol, ==, MW_SYMBOL_NONE);
      g_assert_cmpuint (stamp.number, ==, i + 1);
      g_assert_cmpuint (stamp.quarter, ==, quarter);
      g_hash_table_add (hashes, GUINT_TO_POINTER (mw_stamp_hash (&stamp.key)));
    }
  guint numbered = 0;
  for (MwPos pos = 0; pos < map->size; pos++)
    numbered += stamps[pos].number != 0;
  g_assert_cmpuint (numbered, ==, 4 * map->rooms->len);
  g_assert_cmpuint (g_hash_table_size (hashes), ==, numbered);
}

static void
test_last_floor_shows_no_stairs_down (void)
{
  for (int level = 1; level <= 2; level++) {
    MwRecipe recipe = recipe_from ("quest,seed=1,levels=2,level=%d", level);
    g_autoptr (MwScene) drawn = scene_of (&recipe, 0), typed = scene_of (&recipe, MW_SHOW_TEXT);
    MwStamp stamp;
    mw_stamps_read (drawn, drawn->map->goal, 1, &stamp);
    g_assert_cmpint (stamp.symbol, ==, level == 1 ? MW_SYMBOL_STAIRS_DOWN : MW_SYMBOL_NONE);
    mw_stamps_read (typed, typed->map->goal, 1, &stamp);
    g_assert_cmpint (stamp.letter == '>', ==, level == 1);
    g_autofree char *tip = mw_describe_tile (drawn->map, drawn->map->goal);
    g_assert_cmpint (strstr (tip, "Stairs down") != NULL, ==, level == 1);
  }
}

static void
test_themes (void)
{
  g_auto (GStrv) names = mw_theme_names ();
  g_assert_cmpuint (g_strv_length (names), >=, 4);
  for (char **name = names; *name; name++) {
    MwTheme theme, again;
    g_assert_true (mw_theme_parse (*name, &theme, NULL));
    g_autofree char *text = mw_theme_to_string (&theme);
    g_assert_true (mw_theme_parse (text, &again, NULL));
    g_assert_cmpmem (&theme, sizeof theme, &again, sizeof again);
  }
  static const char *const bad[] = { "", "prnt", "print,wal=#000000", "print,wall=red",
                                     "print,wall" };
  for (size_t i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (GError) error = NULL;
    g_assert_false (mw_theme_parse (bad[i], &(MwTheme){ 0 }, &error));
    g_assert_error (error, MW_ERROR, MW_ERROR_USAGE);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/every-pixel-is-its-tile", test_every_pixel_is_its_tile);
  g_test_add_func ("/painter/dungeon-fills-the-view", test_dungeon_fills_the_view);
  g_test_add_func ("/painter/zoomed-out-is-steady", test_zoomed_out_is_steady);
  g_test_add_func ("/view/zoom-about-pointer", test_zoom_keeps_the_tile_under_the_pointer);
  g_test_add_func ("/stamps/room-numbers", test_room_numbers);
  g_test_add_func ("/stamps/last-floor", test_last_floor_shows_no_stairs_down);
  g_test_add_func ("/export/tints", test_exports_keep_the_tints);
  g_test_add_func ("/themes", test_themes);
  test_each_generator ("png-matches-screen", test_png_matches_screen);
  test_each_generator ("tinted-png-reopens", test_tinted_png_reopens);
  return g_test_run ();
}
