/* Dig, Block and Route on cell mazes. */
#include "generate/edit/cells.h"
#include "support/cell-checks.h"
#include "support/recipes.h"

static MwMap *
edit (MwMap *map, const MwEdit *more, int count, GError **error)
{
  g_autoptr (GArray) edits = mw_edits_add (map->design->edits, more, count, NULL);
  g_autoptr (MwDesign) design = mw_design_with_edits (map->design, edits);
  return mw_design_make (design, &(MwObserver){ .strict = true, .previous = map }, error);
}

static bool
is_open (const MwMap *map, MwPos top, int side)
{
  MwPos under = mw_mesh_under (map->cells->mesh, top);
  return (map->cells->open[top] | map->cells->open[under]) >> side & 1;
}

static const MwMesh *
flat_mesh (const MwMap *map)
{
  return map->cells->mesh->flat ? map->cells->mesh->flat : map->cells->mesh;
}

/* It is whole, or it says that it is not. */
static void
check_whole (const MwMap *map, bool perfect)
{
  check_cells_sound (map);
  g_autofree int *distances = cell_distances (map, map->start);
  bool whole = true;
  for (MwPos cell = 1; cell < map->size; cell++)
    whole &= distances[cell] >= 0 || !mw_place_is_open (map, cell);
  EXPECT (map, whole == !tells_of_parting (map));
  EXPECT (map, !whole || !perfect || count_cell_loops (map) == 0);
}

/* Toggling a wall moves exactly one other, unless a crossing has to go. */
static void
test_one_wall (const void *grid)
{
  MwRecipe recipe = grid_recipe (grid, 100, 3, "");
  g_autoptr (MwMap) before = map_from (&recipe);
  const MwMesh *mesh = flat_mesh (before);
  for (MwPos cell = 1; cell < mesh->size; cell++)
    MW_EACH_SIDE (side, mw_mesh_form (mesh, cell)->linked) {
      bool dig = !is_open (before, cell, (int) side);
      MwEdit one = mw_cell_edit (before, dig ? MW_EDIT_DIG : MW_EDIT_BLOCK, cell, (int) side);
      g_assert_true (mw_edit_fits (&one, before, NULL));
      g_autoptr (MwMap) map = edit (before, &one, 1, NULL);
      check_whole (map, true);
      EXPECT (map, is_open (map, cell, (int) side) == dig);
      int moved = 0;
      for (MwPos other = 1; other < map->size; other++)
        moved += __builtin_popcount (map->cells->open[other] ^ before->cells->open[other]);
      EXPECT (map, moved == 4 || tells_of_parting (map) || map->cells->mesh != before->cells->mesh);
    }
}

static void
test_outer_wall (const void *grid)
{
  MwRecipe recipe = grid_recipe (grid, 100, 3, "entrances=on");
  g_autoptr (MwMap) map = map_from (&recipe);
  MwOpening gap = map->cells->openings[0];
  MwEdit edits[] = { mw_cell_edit (map, MW_EDIT_BLOCK, gap.cell, gap.side),
                     { MW_EDIT_DIG, map->width, 3, 1, 1, NULL },
                     { MW_EDIT_ROOM, 7, 7, 3, 3, NULL } };
  for (size_t i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_assert_false (mw_edit_fits (&edits[i], map, NULL));
    g_autoptr (MwMap) edited = edit (map, &edits[i], 1, NULL);
    EXPECT (edited, mw_map_looks_same (map, edited)
                      && strstr (edited->notice, i < 2 ? "outer wall" : "only Dig"));
  }
}

static void
test_random_edits (const void *grid)
{
  static const char *const extras[] = { "", "entrances=on,shape=circle", "braid=40" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int seed = 0; seed < (g_test_thorough () ? 6000 : 60); seed++) {
    MwRecipe recipe = grid_recipe (grid, 400, seed, extras[seed % 3]);
    g_autoptr (MwMap) map = map_from (&recipe);
    int pitch = (int) map->cells->mesh->pitch;
    for (int i = 0; i < 8; i++) {
      MwEdit one = { .kind = seed % 2 && i % 2 ? MW_EDIT_DIG : MW_EDIT_BLOCK };
      one.x = g_rand_int_range (random, 0, map->width);
      one.y = g_rand_int_range (random, 0, map->height);
      one.width = g_rand_int_range (random, 2, 3 * pitch);
      one.height = g_rand_int_range (random, 1, 3 * pitch);
      MwMap *next = edit (map, &one, 1, NULL);
      mw_map_unref (map);
      map = next;
      check_whole (map, seed % 2 == 0 && seed % 3 < 2);
      for (MwPos cell = 1; cell < flat_mesh (map)->size; cell++) {
        int x, y;
        mw_place_locate (map, cell, &x, &y);
        if (map->cells->ground[cell] && x >= one.x && y >= one.y && x < one.x + one.width
            && y < one.y + one.height)
          EXPECT (map, mw_place_is_open (map, cell) == (one.kind == MW_EDIT_DIG));
      }
    }
    g_autofree char *text = mw_design_to_string (map->design);
    g_autoptr (MwDesign) again = mw_design_parse (text, NULL, NULL);
    g_autoptr (MwMap) same = mw_design_make (again, NULL, NULL);
    EXPECT (map, mw_map_is_same (map, same));
  }
}

static void
test_mend_off (const void *grid)
{
  MwRecipe recipe = mw_recipe_default (grid, 1);
  g_autoptr (MwDesign) design = mw_design_with_mend (design_from (recipe), false);
  g_autoptr (MwMap) before = mw_design_make (design, NULL, NULL);
  MwEdit one = mw_cell_edit (before, MW_EDIT_BLOCK, before->goal,
                             __builtin_ctz (before->cells->open[before->goal]));
  g_autoptr (MwMap) map = edit (before, &one, 1, NULL);
  check_whole (map, false);
  EXPECT (map, strstr (map->notice, "no path"));
}

static MwMap *
route (MwMap *map, const int (*percents)[2], int count, MwEdit *points, GError **error)
{
  for (int i = 0; i < count; i++)
    points[i] = (MwEdit){
      MW_EDIT_VIA, map->width * percents[i][0] / 100, map->height * percents[i][1] / 100, 1, 1, NULL
    };
  return edit (map, points, count, error);
}

static void
test_route (const void *grid)
{
  static const int spiral[][2] = { { 25, 20 }, { 78, 22 }, { 78, 78 }, { 22, 78 },
                                   { 22, 38 }, { 62, 38 }, { 62, 62 }, { 38, 62 } };
  static const int knot[][2] = { { 30, 30 }, { 70, 60 }, { 70, 30 }, { 30, 60 } };
  MwEdit points[G_N_ELEMENTS (spiral)];
  for (int seed = 0; seed < 20; seed++) {
    MwRecipe recipe = grid_recipe (grid, 1600, seed, seed % 2 ? "entrances=on" : "entrances=off");
    recipe_set (&recipe, "method", seed % METHODS);
    g_autoptr (MwMap) before = map_from (&recipe);
    g_autoptr (GError) error = NULL;
    g_autoptr (MwMap) map = route (before, spiral, G_N_ELEMENTS (spiral), points, &error);
    g_assert_no_error (error);
    check_cells (map);
    g_autofree int *from_start = cell_distances (map, map->start);
    g_autofree int *from_goal = cell_distances (map, map->goal);
    int length = from_start[map->goal], forks = 0;
    for (size_t i = 0, passed = 0; i < G_N_ELEMENTS (points); i++) {
      MwPos cell = MW_NOWHERE; /* the last of the solution's that lie at the point */
      for (MwPos other = 1; other < map->size; other++) {
        MwMapPoint centre = mw_place_centre (map, other);
        bool on_way =
          from_start[other] >= (int) passed && from_start[other] + from_goal[other] == length;
        forks += i == 0 && on_way && count_exits (map, other) > 2;
        if (on_way && (!cell || from_start[other] < from_start[cell])
            && MAX (ABS (centre.x - points[i].x), ABS (centre.y - points[i].y))
                 < map->cells->mesh->pitch + 1)
          cell = other;
      }
      EXPECT (map, cell);
      passed = from_start[cell];
    }
    EXPECT (map, forks > length / 20);
    g_assert_null (route (before, knot, G_N_ELEMENTS (knot), points, &error));
    g_assert_nonnull (strstr (error->message, "crosses itself"));
  }
  MwRecipe recipe = grid_recipe (grid, 400, 1, "braid=50");
  g_autoptr (MwMap) braided = map_from (&recipe);
  g_autoptr (GError) error = NULL;
  g_assert_null (route (braided, spiral, 2, points, &error));
  g_assert_nonnull (strstr (error->message, "perfect maze"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_each_grid ("one-wall", test_one_wall);
  test_each_grid ("outer-wall", test_outer_wall);
  test_each_grid ("random-edits", test_random_edits);
  test_each_grid ("mend-off", test_mend_off);
  test_each_grid ("route", test_route);
  return g_test_run ();
}
