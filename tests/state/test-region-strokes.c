/* The Region tool, and routes, from the pointer's line to the design that it gives. */
#include "generate/generate.h"
#include "state/document/stroke.h"

enum { WIDTH = 41, HEIGHT = 25 };

static MwDesign *
draw (MwDesign *design, const MwGrip *grip, const MwSpot *line, int count)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwMap) map = mw_design_make (design, NULL, NULL);
  g_autoptr (MwStroke) stroke = mw_stroke_new (grip, design, map, !map->cells, line[0]);
  for (int i = 1; i < count; i++)
    mw_stroke_extend (stroke, line[i]);
  MwDesign *drawn = mw_stroke_design (stroke, &error);
  g_assert_no_error (error);
  return drawn;
}

/* Each region's Loops names it, since its index changes as others go. 0 is the rest. */
static int
name_at (const MwDesign *design, int x, int y)
{
  int index = mw_regions_at (design->regions, x, y);
  return index < 0 ? 0 : g_array_index (design->regions, MwRegion, index).values[MW_LOCAL_BRAID];
}

static MwDesign *
with_last_named (const MwDesign *design, int name)
{
  MwRegion last = g_array_index (design->regions, MwRegion, design->regions->len - 1);
  last.values[MW_LOCAL_BRAID] = name;
  g_autoptr (GArray) regions =
    mw_regions_with (design->regions, design->regions->len - 1, &last, NULL);
  return mw_design_with_regions (design, regions);
}

/* Whatever lay there before, a cell belongs to the last stroke over it, also when read from text.
 */
static void
test_strokes_are_like_paint (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int trial = 0; trial < 20; trial++) {
    g_autoptr (MwDesign) design = mw_design_parse ("morph,width=41,height=25", NULL, NULL);
    int names[HEIGHT][WIDTH] = { 0 };
    for (int turn = 1; turn <= 25; turn++) {
      int x[2], y[2];
      for (int end = 0; end < 2; end++) {
        x[end] = g_rand_int_range (random, 0, WIDTH - 1) | 1;
        y[end] = g_rand_int_range (random, 0, HEIGHT - 1) | 1;
      }
      if (x[0] == x[1] && y[0] == y[1])
        continue;
      MwGrip grip = { MW_TOOL_REGION, .rectangle = true, .adding = turn % 4 != 0,
                      .region = turn % 5 ? MW_THE_REST : MW_NEW_REGION };
      int pressed = grip.region == MW_NEW_REGION ? 0 : names[y[0]][x[0]];
      int name = !grip.adding ? 0 : pressed ? pressed : turn;
      g_autoptr (MwDesign) drawn =
        draw (design, &grip, (MwSpot[]){ { x[0], y[0] }, { x[1], y[1] } }, 2);
      g_autoptr (MwDesign) named =
        name == turn ? with_last_named (drawn, name) : mw_design_ref (drawn);
      g_autofree char *text = mw_design_to_string (named);
      mw_design_unref (design);
      design = mw_design_parse (text, NULL, NULL);
      g_assert_true (design && mw_design_equal (design, named));
      for (int row = 1; row < HEIGHT; row += 2)
        for (int column = 1; column < WIDTH; column += 2) {
          if ((column - x[0]) * (column - x[1]) <= 0 && (row - y[0]) * (row - y[1]) <= 0)
            names[row][column] = name;
          g_assert_cmpint (name_at (design, column, row), ==, names[row][column]);
        }
    }
  }
}

static void
test_a_brush_covers_its_line_on_a_map_wider_than_any_mask (void)
{
  g_autoptr (MwDesign) design = mw_design_parse ("morph,width=16385,height=101", NULL, NULL);
  MwGrip grip = { MW_TOOL_REGION, .adding = true, .size = 41, .region = MW_THE_REST };
  g_autoptr (MwDesign) drawn =
    draw (design, &grip, (MwSpot[]){ { 0, 15 }, { 16384, 15 }, { 16384, 100 } }, 3);
  g_autofree char *text = mw_design_to_string (drawn);
  g_autoptr (MwDesign) read = mw_design_parse (text, NULL, NULL);
  g_assert_nonnull (read);
  for (int x = 1; x < 16384; x += 2) {
    g_assert_cmpint (mw_regions_at (read->regions, x, 15), ==, 0);
    g_assert_true (x > 16300 || mw_regions_at (read->regions, x, 81) < 0);
  }
}

static void
check_ends (MwDesign *design, int start_x, int start_y, int goal_x, int goal_y)
{
  g_autoptr (MwMap) map = mw_design_make (design, NULL, NULL);
  g_assert_cmpint (map->start, ==, mw_map_pos (map, start_x, start_y));
  g_assert_cmpint (map->goal, ==, mw_map_pos (map, goal_x, goal_y));
}

static void
test_entrances_go_with_a_route_unless_chosen (void)
{
  const MwGrip route = { .tool = MW_TOOL_ROUTE };
  const MwSpot across[] = { { 1, 7 }, { 39, 17 } }, up[] = { { 11, 23 }, { 29, 1 } };
  g_autoptr (MwDesign) plain =
    mw_design_parse ("morph,width=41,height=25,entrances=on", NULL, NULL);
  g_autoptr (MwDesign) first = draw (plain, &route, across, 2);
  check_ends (first, 0, 7, 40, 17);
  g_autoptr (MwDesign) second = draw (first, &route, up, 2);
  check_ends (second, 11, 24, 29, 0);
  g_autoptr (MwDesign) chosen = mw_design_parse (
    "morph,width=41,height=25,entrances=on,entrance=top,entrance-at=0", NULL, NULL);
  g_autoptr (MwDesign) third = draw (chosen, &route, across, 2);
  check_ends (third, 1, 0, 40, 17);
}

static void
test_erasing_an_image (void)
{
  g_autoptr (MwDesign) design =
    mw_design_parse ("morph,width=41,height=25,symmetry=quarters;dig=4,3;dig=12,9", NULL, NULL);
  g_autoptr (MwDesign) erased =
    draw (design, &(MwGrip){ MW_TOOL_ERASE, .size = 3 }, &(MwSpot){ 36, 21 }, 1);
  g_autofree char *text = mw_design_to_string (erased);
  g_assert_cmpstr (strchr (text, ';'), ==, ";dig=12,9");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/regions/paint", test_strokes_are_like_paint);
  g_test_add_func ("/regions/wide", test_a_brush_covers_its_line_on_a_map_wider_than_any_mask);
  g_test_add_func ("/routes/entrances", test_entrances_go_with_a_route_unless_chosen);
  g_test_add_func ("/erase/image", test_erasing_an_image);
  return g_test_run ();
}
