/* Hidden pictures: the solution fills the picture, and nothing else in the maze tells of it. */
#include "generate/presets.h"
#include "generate/shape/shape.h"
#include "support/map-checks.h"
#include "support/plain-flood.h"
#include "support/recipes.h"

enum { GROUND, PICTURE };

/* In cells, for the ground and for the picture. */
typedef struct {
  double cells[2], solved[2], dead_ends[2], straights[2], passages[2];
} Tally;

static bool
is_open (const MwMap *map, int x, int y)
{
  return mw_map_contains (map, x, y) && mw_map_is_open (map, mw_map_pos (map, x, y));
}

/* How much of the block of the tile the mask covers, fitted within a margin of one block. */
static double
cover_at (const MwMap *map, const MwMask *mask, int x, int y)
{
  enum { SAMPLES = 7 };
  int columns = (map->width - 1) / 4 - 2, rows = (map->height - 1) / 4 - 2, count = 0;
  double scale = MIN ((double) columns / mask->width, (double) rows / mask->height);
  int wide = (int) (mask->width * scale + 0.5), high = (int) (mask->height * scale + 0.5);
  int column = x / 4 - 1 - (columns - wide) / 2, row = y / 4 - 1 - (rows - high) / 2;
  if (column < 0 || row < 0 || column >= wide || row >= high)
    return 0;
  for (int down = 0; down < SAMPLES; down++)
    for (int across = 0; across < SAMPLES; across++)
      count +=
        mask->pixels[(int) ((row + (down + 0.5) / SAMPLES) * mask->height / high) * mask->width
                     + (int) ((column + (across + 0.5) / SAMPLES) * mask->width / wide)];
  return (double) count / (SAMPLES * SAMPLES);
}

/* It also checks that the map is a perfect maze. A block that is about half covered may go either
 * way, and is left out. */
static void
add_to_tally (Tally *tally, const MwMap *map)
{
  check_map (map, mw_map_recipe (map));
  EXPECT (map, count_loops (map) == 0 && !map->shaped && !map->mask && map->start != map->goal);
  g_autofree int *there = plain_distances (map, map->start),
                 *back = plain_distances (map, map->goal);
  for (int y = 1; y < map->height - 1; y += 2)
    for (int x = 1; x < map->width - 1; x += 2) {
      MwPos pos = mw_map_pos (map, x, y);
      double cover = cover_at (map, mw_design_shape (map->design), x, y);
      EXPECT (map, there[pos] >= 0);
      if (cover > 0.35 && cover < 0.65)
        continue;
      int part = cover > 0.5, upright = is_open (map, x, y - 1) + is_open (map, x, y + 1);
      int passages = upright + is_open (map, x - 1, y) + is_open (map, x + 1, y);
      tally->cells[part]++;
      tally->solved[part] += there[pos] + back[pos] == there[map->goal];
      tally->dead_ends[part] += passages == 1;
      tally->straights[part] += passages == 2 && upright != 1;
      tally->passages[part] += passages;
    }
}

static double
difference (const Tally *tally, const double counts[2])
{
  return ABS (counts[PICTURE] / tally->cells[PICTURE] - counts[GROUND] / tally->cells[GROUND]);
}

static void
check_design (const MwDesign *design, const char *title)
{
  Tally tally = { 0 };
  for (int seed = 1; seed <= 6; seed++) {
    g_autoptr (MwDesign) seeded = mw_design_with_seed (design, seed);
    g_autoptr (MwMap) map = mw_design_make (seeded, NULL, NULL);
    EXPECT (map, !map->notice);
    add_to_tally (&tally, map);
  }
  double covered = tally.solved[PICTURE] / tally.cells[PICTURE];
  double outside = tally.solved[GROUND] / (tally.solved[GROUND] + tally.solved[PICTURE]);
  g_test_message ("%s: covers %.4f, outside %.4f; dead ends differ by %.3f, straights by %.3f, "
                  "passages a cell by %.3f",
                  title, covered, outside, difference (&tally, tally.dead_ends),
                  difference (&tally, tally.straights), difference (&tally, tally.passages));
  g_assert_cmpfloat (covered, >=, 0.99);
  g_assert_cmpfloat (outside, <=, design->mask ? 0.04 : 0.01); /* letters need bridges */
  g_assert_cmpfloat (difference (&tally, tally.dead_ends), <, 0.055);
  g_assert_cmpfloat (difference (&tally, tally.straights), <, 0.09);
  g_assert_cmpfloat (difference (&tally, tally.passages), <, 0.08);
}

static void
test_shapes_are_filled_and_hidden (void)
{
  for (int shape = 1; shape < MW_SHAPE_COUNT; shape++) {
    MwRecipe recipe =
      recipe_from ("hidden-picture,width=%d,height=%d,shape=%s,forward=%d,turn=%d", 137 + shape,
                   141 + shape / 2, mw_shape_names[shape], shape * 37 % 101, shape * 59 % 101);
    check_design (design_from (recipe), mw_shape_names[shape]);
  }
}

static void
test_presets_are_filled_and_hidden (void)
{
  g_autoptr (GPtrArray) presets = mw_presets_load ();
  int count = 0;
  for (guint i = 0; i < presets->len; i++) {
    const MwPreset *preset = presets->pdata[i];
    if (preset->design->recipe.generator->hides_picture) {
      check_design (preset->design, preset->name);
      count++;
    }
  }
  g_assert_cmpint (count, >=, 4);
}

/* Crossing strokes one block wide, which leave the spine no room to wander. */
static MwMask *
new_scribble (GRand *random, int columns, int rows)
{
  MwMask *mask = mw_mask_new (columns, rows);
  for (int strokes = g_rand_int_range (random, 1, 14); strokes > 0; strokes--) {
    bool upright = g_rand_boolean (random);
    int room = upright ? rows : columns, length = g_rand_int_range (random, 3, room + 1);
    int from = g_rand_int_range (random, 0, room - length + 1);
    int line = g_rand_int_range (random, 0, upright ? columns : rows);
    for (int at = from; at < from + length; at++)
      mask->pixels[upright ? at * columns + line : line * columns + at] = 1;
  }
  return mask;
}

static bool
lies_at (const MwMap *map, MwPos pos, int place)
{
  int x = mw_map_x (map, pos), y = mw_map_y (map, pos);
  bool sides[] = { y == 0, x == map->width - 1, y == map->height - 1, x == 0 };
  bool opening = sides[0] || sides[1] || sides[2] || sides[3];
  return place == 0 ? opening : place == 5 ? !opening : sides[place - 1];
}

static void
test_any_picture_between_any_ends (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int seed = 0; seed < 3000; seed++) {
    int width = g_rand_int_range (random, 21, 60), height = g_rand_int_range (random, 21, 60);
    int in = seed % 6, out = seed / 6 % 6;
    bool entrances = seed % 11;
    MwRecipe recipe =
      recipe_from ("hidden-picture,seed=%d,width=%d,height=%d", seed, width, height);
    recipe_set (&recipe, "entrances", entrances);
    recipe_set (&recipe, "entrance", in);
    recipe_set (&recipe, "exit", out);
    recipe_set (&recipe, "entrance-at", 25 * g_rand_int_range (random, 0, 5));
    recipe_set (&recipe, "exit-at", 25 * g_rand_int_range (random, 0, 5));
    g_autoptr (MwMask) mask = new_scribble (random, (width - 1) / 4 - 2, (height - 1) / 4 - 2);
    g_autoptr (MwDesign) bare = mw_design_new (&recipe);
    g_autoptr (MwDesign) design = mw_design_with_mask (bare, mask);
    g_autoptr (MwMap) map = mw_design_make (design, NULL, NULL);
    Tally tally = { 0 };
    add_to_tally (&tally, map);
    EXPECT (map, tally.solved[PICTURE] == tally.cells[PICTURE]);
    EXPECT (map, lies_at (map, map->start, entrances ? in : 5));
    EXPECT (map, lies_at (map, map->goal, entrances ? out : 5));
  }
}

/* Each crosses three blocks of ground, which a way two cells wide would take twelve cells for. */
static void
test_the_ways_are_short_and_thin (void)
{
  for (int seed = 0; seed < 20; seed++) {
    g_autoptr (MwMap) map =
      map_of ("hidden-picture,seed=%d,width=57,height=41,entrance=left;mask=1,1,b", seed);
    Tally tally = { 0 };
    add_to_tally (&tally, map);
    EXPECT (map, tally.solved[GROUND] >= 12 && tally.solved[GROUND] <= 16);
  }
}

static double
share_kept (const MwDesign *design, const char *name)
{
  MwRecipe nudged = design->recipe;
  int value = mw_recipe_get (&nudged, name), passages = 0, kept = 0;
  recipe_set (&nudged, name, value == 100 ? 99 : value + 1);
  for (int seed = 1; seed <= 40; seed++) {
    nudged.seed = seed;
    g_autoptr (MwDesign) one = mw_design_with_seed (design, seed);
    g_autoptr (MwDesign) other = mw_design_with_recipe (design, &nudged);
    g_autoptr (MwMap) before = mw_design_make (one, NULL, NULL);
    g_autoptr (MwMap) after = mw_design_make (other, &(MwObserver){ .previous = before }, NULL);
    for (int y = 0; y < before->height; y++)
      for (int x = 1 - y % 2; x < before->width; x += 2) {
        passages += is_open (before, x, y);
        kept += is_open (before, x, y) && is_open (after, x, y);
      }
  }
  return (double) kept / passages;
}

static void
test_a_nudge_keeps_the_maze (void)
{
  double least = 1;
  for (int forward = 0; forward <= 100; forward += 25)
    for (int turn = 0; turn <= 100; turn += 25) {
      MwDesign *design =
        design_from (recipe_from ("hidden-picture,forward=%d,turn=%d", forward, turn));
      least = MIN (least, MIN (share_kept (design, "forward"), share_kept (design, "turn")));
    }
  g_test_message ("at least %.4f", least);
  g_assert_cmpfloat (least, >=, 0.97);
}

static void
test_regions_are_set_aside (void)
{
  g_autoptr (MwMap) plain = map_of ("hidden-picture,seed=1");
  g_autoptr (MwMap) map = map_of ("hidden-picture,seed=1;region=0,0,40,40:forward=100");
  EXPECT (map, same_tiles (map, plain) && strstr (map->notice, "Regions"));
}

static void
test_edits_that_spoil_it_are_told_of (void)
{
  g_autoptr (MwMap) corner = map_of ("hidden-picture,seed=1;dig=3,87,5,1");
  g_autoptr (MwMap) across = map_of ("hidden-picture,seed=1;dig=31,41,41,1");
  EXPECT (corner, !corner->notice || !strstr (corner->notice, "picture"));
  EXPECT (across, across->notice && strstr (across->notice, "spoils the hidden picture"));
}

static void
test_a_dab_of_the_brush_leaves_the_picture_in_place (void)
{
  MwDesign *design = design_from (recipe_from ("hidden-picture,seed=1,width=103"));
  g_autoptr (MwDesign) within = mw_design_with_brush (design, 50, 50, 3, true, NULL);
  g_autoptr (MwDesign) holed = mw_design_with_brush (design, 50, 50, 8, false, NULL);
  g_autoptr (MwMap) before = mw_design_make (design, NULL, NULL);
  g_autoptr (MwMap) same = mw_design_make (within, NULL, NULL);
  g_autoptr (MwMap) map = mw_design_make (holed, NULL, NULL);
  g_autofree int *there = plain_distances (map, map->start),
                 *back = plain_distances (map, map->goal);
  MwPos hole = mw_map_pos (map, 49, 49);
  EXPECT (same, same_tiles (before, same));
  EXPECT (map, there[hole] + back[hole] > there[map->goal]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hidden/shapes", test_shapes_are_filled_and_hidden);
  g_test_add_func ("/hidden/presets", test_presets_are_filled_and_hidden);
  g_test_add_func ("/hidden/any-picture", test_any_picture_between_any_ends);
  g_test_add_func ("/hidden/ways", test_the_ways_are_short_and_thin);
  g_test_add_func ("/hidden/nudge", test_a_nudge_keeps_the_maze);
  g_test_add_func ("/hidden/regions", test_regions_are_set_aside);
  g_test_add_func ("/hidden/edits", test_edits_that_spoil_it_are_told_of);
  g_test_add_func ("/hidden/brush", test_a_dab_of_the_brush_leaves_the_picture_in_place);
  return g_test_run ();
}
