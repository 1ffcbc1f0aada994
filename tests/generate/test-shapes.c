/* Shapes and entrances, over many seeds. check_map() covers connection and the outer wall. */
#include "generate/passes/entrances.h"
#include "generate/shape/shape.h"
#include "map/cells/maze.h"
#include "map/place.h"
#include "support/map-checks.h"
#include "support/recipes.h"

#include <math.h>

static int
tile_at (const MwMap *map, int x, int y)
{
  return mw_map_contains (map, x, y) ? mw_map_row (map, y)[x] : MW_TILE_OUTSIDE;
}

static MwMask *
mask_from (const char *picture)
{
  g_auto (GStrv) rows = g_strsplit (picture, "/", -1);
  MwMask *mask = mw_mask_new ((int) strlen (rows[0]), (int) g_strv_length (rows));
  for (int i = 0; i < mask->width * mask->height; i++)
    mask->pixels[i] = rows[i / mask->width][i % mask->width] == '#';
  return mask;
}

static MwMap *
make_masked (MwMask *mask, MwRecipe recipe, bool strict, GError **error)
{
  g_autoptr (MwDesign) design = mw_design_with_mask (design_from (recipe), mask);
  return mw_design_make (design, &(MwObserver){ .strict = strict }, error);
}

static bool
is_cut_to_shape (const MwGenerator *generator)
{
  return mw_generator_find_param (generator, "shape") >= 0 && !generator->hides_picture;
}

static void
test_every_shape (const void *data)
{
  const MwGenerator *generator = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  for (int shape = 1; is_cut_to_shape (generator) && shape < MW_SHAPE_COUNT; shape++)
    for (int i = 0; i < 4; i++) {
      MwRecipe recipe = mw_recipe_default (generator, g_rand_int (random));
      recipe_set (&recipe, "shape", shape);
      recipe_set (&recipe, "width", g_rand_int_range (random, i ? 30 : 5, i ? 90 : 30));
      recipe_set (&recipe, "height", g_rand_int_range (random, i ? 30 : 5, i ? 90 : 30));
      recipe_set (&recipe, "entrances", i % 2);
      g_autoptr (MwMap) map = map_from (&recipe);
      check_map (map, &recipe);
      EXPECT (map, i == 0 || memchr (map->tiles, MW_TILE_OUTSIDE, map->size));
      EXPECT (map, !generator->lattice || count_loops (map) == 0);
      for (int y = 1; generator->lattice && y < map->height - 1; y += 2)
        for (int x = 1; x < map->width - 1; x += 2)
          EXPECT (map,
                  tile_at (map, x, y) == MW_TILE_PATH || tile_at (map, x, y) == MW_TILE_OUTSIDE);
    }
}

static void
test_a_circle_is_round_and_as_large_as_fits (void)
{
  MwRecipe recipe = recipe_from ("prim,shape=circle,width=201,height=101");
  g_autoptr (MwMap) map = map_from (&recipe);
  for (int y = 1; y < map->height; y += 2)
    for (int x = 1; x < map->width; x += 2) {
      double radius = hypot (x - 100, y - 50);
      EXPECT (map,
              fabs (radius - 50) < 1.5 || (radius < 50) == (tile_at (map, x, y) == MW_TILE_PATH));
    }
}

/* -1 where the mask changes within 0.7 of a tile, so that either answer is right. */
static int
mask_at (const MwMask *mask, MwMeshArea area, MwMapPoint point)
{
  int inside = 0;
  for (int i = 0; i < 9; i++) {
    int row = i / 3 - 1;
    double across = point.x + (i % 3 - 1) * 0.7, down = point.y + row * 0.7;
    int x = (int) floor ((across - area.left) / (area.right - area.left) * mask->width);
    int y = (int) floor ((down - area.top) / (area.bottom - area.top) * mask->height);
    inside +=
      MIN (x, y) >= 0 && x < mask->width && y < mask->height && mask->pixels[y * mask->width + x];
  }
  return inside % 9 ? -1 : inside / 9;
}

static void
test_the_placement_is_where_the_cells_are (const void *data)
{
  const MwGenerator *generator = data;
  MwRecipe recipe = mw_recipe_default (generator, 1);
  g_autoptr (MwMap) whole = map_from (&recipe);
  g_assert_null (whole->mask);
  if (!is_cut_to_shape (generator))
    return;
  recipe_set (&recipe, "shape", 2);
  MwDesign *heart = design_from (recipe);
  g_autoptr (MwDesign) brushed = mw_design_with_brush (heart, 0, 0, 1, false, NULL);
  for (int i = 0; i < 2; i++) {
    g_autoptr (MwMap) map = mw_design_make (i ? brushed : heart, NULL, NULL);
    const MwMask *mask = map->mask;
    MwMeshArea area = map->mask_area;
    g_assert_true (mask == mw_design_shape (map->design));
    int judged = 0;
    for (MwPos cell = 1; map->cells && cell < map->cells->mesh->size; cell++) {
      int wanted = mw_mesh_is_under (map->cells->mesh, cell)
                     ? -1
                     : mask_at (mask, area, mw_mesh_centre (map->cells->mesh, cell));
      EXPECT (map, wanted != !map->cells->ground[cell]);
      judged += wanted > 0;
    }
    for (int y = 1; !map->cells && y < map->height - 1; y += 2)
      for (int x = 1; x < map->width - 1; x += 2) {
        int wanted = mask_at (mask, area, (MwMapPoint){ x + 0.5, y + 0.5 });
        EXPECT (map, wanted != (tile_at (map, x, y) == MW_TILE_OUTSIDE));
        judged += wanted > 0;
      }
    g_assert_cmpint (judged, >, 50);
  }
}

/* A tooth is a cell with two sides in the outer wall. A triangle has its three corners. */
static int
count_teeth (const MwRecipe *recipe)
{
  g_autoptr (MwMap) map = map_from (recipe);
  int teeth = 0;
  for (MwPos cell = 1; cell < map->cells->mesh->size; cell++) {
    int neighbours = 0;
    for (int side = 0; side < 3; side++)
      neighbours +=
        map->cells->ground[mw_mesh_next (map->cells->mesh, cell, side)] != MW_GROUND_NONE;
    teeth += map->cells->ground[cell] != MW_GROUND_NONE && neighbours < 2;
  }
  return teeth;
}

static void
test_aligned_shapes_have_no_teeth (void)
{
  MwRecipe toothed = recipe_from ("triangle,shape=hexagon,columns=75,rows=44");
  g_assert_cmpint (count_teeth (&toothed), >, 70);
  for (int columns = 19; columns < 130; columns += 7)
    for (int rows = 9; rows < 70; rows += 5)
      for (int corners = 0; corners <= 3; corners += 3) {
        MwRecipe recipe = recipe_from ("triangle,shape=%s,columns=%d,rows=%d",
                                       corners ? "triangle" : "hexagon", columns, rows);
        mw_recipe_align_shape (&recipe);
        g_assert_cmpint (MAX (ABS (recipe.values[0] - columns), ABS (recipe.values[1] - rows)), <=,
                         4);
        g_assert_cmpint (count_teeth (&recipe), ==, corners);
      }
}

static void
test_pieces_are_bridged_and_specks_dropped (void)
{
  g_autoptr (MwMask) mask = mask_from ("###....###/###....###/###....###/........../#.........");
  MwRecipe recipe = recipe_from ("kruskal,width=21,height=11");
  g_autoptr (MwMap) map = make_masked (mask, recipe, true, NULL);
  check_map (map, &recipe);
  int cells = 0;
  for (int y = 1; y < map->height; y += 2)
    for (int x = 1; x < map->width; x += 2)
      cells += tile_at (map, x, y) == MW_TILE_PATH;
  g_assert_cmpint (cells, ==, 9 + 4 + 9);
}

static void
test_too_fine_names_a_size_that_does (void)
{
  g_autoptr (MwMask) mask = mw_mask_new (600, 200);
  for (int i = 0; i < 600 * 200; i++)
    mask->pixels[i] = i % 600 % 40 < 10;
  g_autoptr (GError) error = NULL;
  g_assert_null (make_masked (mask, recipe_from ("morph"), true, &error));
  g_autoptr (MwDesign) design = mw_design_with_mask (design_from (recipe_from ("morph")), mask);
  int width, height;
  g_assert_true (mw_design_size_for_shape (design, &width, &height, NULL));
  g_autofree char *size = g_strdup_printf ("%d × %d", width, height);
  g_assert_nonnull (strstr (error->message, size));
  g_assert_cmpint (width, <, 300);
  g_autoptr (MwMap) large =
    make_masked (mask, recipe_from ("morph,width=%d,height=%d", width, height), true, NULL);
  g_autoptr (MwMap) small = make_masked (mask, recipe_from ("morph"), false, NULL);
  g_assert_null (large->notice);
  g_assert_nonnull (strstr (small->notice, size));
}

static void
test_the_brush (void)
{
  MwDesign *heart = design_from (recipe_from ("morph,shape=heart"));
  g_autoptr (MwDesign) cut = mw_design_with_brush (heart, 41, 25, 5, false, NULL);
  g_autoptr (MwDesign) added = mw_design_with_brush (cut, 5, 45, 4, true, NULL);
  g_autoptr (MwMap) before = mw_design_make (heart, NULL, NULL);
  g_autoptr (MwMap) after = mw_design_make (added, NULL, NULL);
  check_map (after, &added->recipe);
  g_assert_true (tile_at (after, 41, 25) == MW_TILE_OUTSIDE
                 && tile_at (after, 5, 45) == MW_TILE_PATH);
  for (int y = 1; y < 15; y += 2)
    for (int x = 1; x < 81; x += 2)
      g_assert_cmpint (tile_at (after, x, y), ==, tile_at (before, x, y));
  g_assert_null (mw_design_with_brush (heart, 41, 25, 100, false, NULL));
}

static MwMap *
make_elsewhere (const MwDesign *design, const char *text)
{
  MwRecipe recipe = recipe_from ("%s", text);
  g_autoptr (MwDesign) moved = mw_design_with_recipe (design, &recipe);
  g_autofree char *line = mw_design_to_string (moved);
  g_autoptr (MwDesign) read = mw_design_parse (line, NULL, NULL);
  g_assert_true (mw_design_equal (read, moved));
  return mw_design_make (read, NULL, NULL);
}

/* A hole is cut on each grid and looked for on each other, where all the rest must be maze. */
static void
test_a_brushed_hole_stays_at_its_coordinates (void)
{
  static const char *const recipes[] = {
    "morph,width=61,height=61",
    "prim,width=140,height=57",
    "morph,width=57,height=121",
    "hex,columns=20,rows=20",
    "hex,columns=45,rows=22",
    "triangle,columns=40,rows=20",
    "weave,columns=20,rows=20",
    "round,rings=6",
    "round,rings=8",
  };
  for (size_t i = 0; i < G_N_ELEMENTS (recipes); i++) {
    g_autoptr (MwDesign) design =
      mw_design_with_brush (design_from (recipe_from ("%s", recipes[i])), 27, 23, 9, false, NULL);
    for (size_t j = 0; j < G_N_ELEMENTS (recipes); j++) {
      g_autoptr (MwMap) map = make_elsewhere (design, recipes[j]);
      int cut = 0;
      for (int y = 1; y < map->height - 1; y += 2)
        for (int x = 1; x < map->width - 1; x += 2) {
          MwPos pos = map->cells ? mw_mesh_cell_at (map->cells->mesh, x + 0.5, y + 0.5)
                                 : mw_map_pos (map, x, y);
          if (pos == MW_NOWHERE)
            continue;
          MwMapPoint centre = mw_place_centre (map, pos);
          double beyond = hypot (centre.x - 27.5, centre.y - 23.5) - 9;
          EXPECT (map, fabs (beyond) < 2 || mw_place_is_open (map, pos) == (beyond > 0));
          cut += !mw_place_is_open (map, pos);
        }
      EXPECT (map, cut > 20 && !map->notice);
    }
  }
}

static void
test_a_brushed_figure_survives_other_sizes (void)
{
  g_autoptr (MwDesign) heart =
    mw_design_with_brush (design_from (recipe_from ("morph,shape=heart")), 41, 25, 5, false, NULL);
  g_autoptr (MwMap) before = mw_design_make (heart, NULL, NULL);
  MwRecipe small = recipe_from ("morph,width=41,height=31");
  g_autoptr (MwDesign) shrunk = mw_design_with_recipe (heart, &small);
  g_autoptr (MwDesign) again = mw_design_with_brush (shrunk, 1, 1, 1, false, NULL);
  g_autoptr (MwMap) after = make_elsewhere (again, "morph,width=151,height=91");
  for (int y = 1; y < after->height; y += 2)
    for (int x = 1; x < after->width; x += 2)
      g_assert_cmpint (tile_at (after, x, y), ==, tile_at (before, x, y));

  static const char *const tiny[] = { "morph,width=7,height=7", "hex,columns=2,rows=2" };
  for (size_t i = 0; i < G_N_ELEMENTS (tiny); i++) {
    g_autoptr (MwMap) missed = make_elsewhere (heart, tiny[i]);
    g_assert_nonnull (strstr (missed->notice, "beyond this map"));
  }
  g_assert_null (
    mw_design_with_brush (design_from (recipe_from ("round,rings=6")), 35, 35, 38, false, NULL));
}

/* Each paragraph of the sample is a design, and then its map's rows: a dot for each open place. */
static void
test_stored_brushed_masks (void)
{
  g_autofree char *text = NULL;
  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "..", "stored", "design-text-2.txt", NULL), &text, NULL,
    NULL));
  g_auto (GStrv) samples = g_strsplit (g_strchomp (text), "\n\n", -1);
  g_assert_cmpint (g_strv_length (samples), ==, 3);
  for (char **sample = samples; *sample; sample++) {
    g_auto (GStrv) lines = g_strsplit (*sample, "\n", -1);
    g_autoptr (MwDesign) design = mw_design_parse (lines[0], NULL, NULL);
    g_autofree char *written = mw_design_to_string (design);
    g_assert_cmpstr (written, ==, lines[0]);
    g_autoptr (MwMap) map = mw_design_make (design, NULL, NULL);
    g_assert_cmpint (g_strv_length (lines), ==, map->height + 1);
    for (int y = 0; y < map->height; y++) {
      g_autoptr (GString) row = g_string_new (NULL);
      for (int x = 0; x < map->width; x++) {
        MwPos pos = mw_place_at (map, x + 0.5, y + 0.5);
        g_string_append_c (row, pos != MW_NOWHERE && mw_place_is_open (map, pos) ? '.' : '#');
      }
      g_assert_cmpstr (row->str, ==, lines[y + 1]);
    }
  }
}

static void
test_damaged_brushed_masks (void)
{
  static const char *const parts[] = {
    "", "2,1", "0,1,2,1,2b", "33,1,2,1,2b", "2,2,2,1,2b", "2,1,2,1,3b", "2,1,2,1,2b;mask=2,1,2b"
  };
  for (size_t i = 0; i < G_N_ELEMENTS (parts); i++) {
    g_autofree char *text = g_strconcat ("morph;brushed=", parts[i], NULL);
    g_autoptr (GError) error = NULL;
    g_assert_null (mw_design_parse (text, NULL, &error));
    g_assert_nonnull (error);
  }
}

static bool
opens_toward (const MwMap *map, MwPos pos, int dx, int dy)
{
  for (int i = 1; i < map->width + map->height; i++)
    if (mw_tile_is_open (tile_at (map, mw_map_x (map, pos) + i * dx, mw_map_y (map, pos) + i * dy)))
      return false;
  return tile_at (map, mw_map_x (map, pos) + dx, mw_map_y (map, pos) + dy) == MW_TILE_OUTSIDE;
}

static void
test_entrances_on_each_side (void)
{
  static const char *const sides[] = { "top", "right", "bottom", "left" };
  static const char *const mazes[] = { "morph", "walker", "prim,shape=heart", "walker,shape=star",
                                       "cave,shape=circle" };
  static const int dx[] = { 0, 1, 0, -1 }, dy[] = { -1, 0, 1, 0 };
  for (size_t i = 0; i < G_N_ELEMENTS (mazes); i++)
    for (int n = 0; n < 16; n++) {
      int in = n / 4, out = n % 4;
      MwRecipe recipe =
        recipe_from ("%s,seed=%d,entrances=on,entrance=%s,entrance-at=25,exit=%s,exit-at=%d",
                     mazes[i], n, sides[in], sides[out], n % 3 ? 75 : 25);
      g_autoptr (MwMap) map = map_from (&recipe);
      check_map (map, &recipe);
      EXPECT (map, opens_toward (map, map->start, dx[in], dy[in])
                     && opens_toward (map, map->goal, dx[out], dy[out]));
      EXPECT (map, mw_map_exits (map, map->start) == 1 && mw_map_exits (map, map->goal) == 1);
      EXPECT (
        map, i > 0
               || ABS ((in % 2 ? mw_map_y (map, map->start) - 13 : mw_map_x (map, map->start) - 21))
                    <= 1);
    }
}

static void
test_dragging_an_opening (void)
{
  MwRecipe recipe = recipe_from ("morph,entrances=on");
  g_autoptr (MwMap) before = map_from (&recipe);
  mw_recipe_move_opening (&recipe, before, "start", 78, 31);
  mw_recipe_move_opening (&recipe, before, "goal", 42, 24);
  g_autoptr (MwMap) map = map_from (&recipe);
  g_assert_true (map->start == mw_map_pos (map, 80, 31) && map->goal == mw_map_pos (map, 41, 25));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_each_generator ("every-shape", test_every_shape);
  test_each_generator ("placement", test_the_placement_is_where_the_cells_are);
  g_test_add_func ("/shape/circle", test_a_circle_is_round_and_as_large_as_fits);
  g_test_add_func ("/shape/aligned", test_aligned_shapes_have_no_teeth);
  g_test_add_func ("/shape/pieces", test_pieces_are_bridged_and_specks_dropped);
  g_test_add_func ("/shape/too-fine", test_too_fine_names_a_size_that_does);
  g_test_add_func ("/shape/brush", test_the_brush);
  g_test_add_func ("/shape/brushed-hole", test_a_brushed_hole_stays_at_its_coordinates);
  g_test_add_func ("/shape/brushed-figure", test_a_brushed_figure_survives_other_sizes);
  g_test_add_func ("/shape/brushed-stored", test_stored_brushed_masks);
  g_test_add_func ("/shape/brushed-damaged", test_damaged_brushed_masks);
  g_test_add_func ("/entrances/sides", test_entrances_on_each_side);
  g_test_add_func ("/entrances/dragging", test_dragging_an_opening);
  return g_test_run ();
}
