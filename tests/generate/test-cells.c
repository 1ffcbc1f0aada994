/* What every generator of cell mazes owes, over the registry. */
#include "generate/passes/entrances.h"
#include "generate/shape/shape.h"
#include "support/cell-checks.h"
#include "support/recipes.h"

#include <math.h>

static void
check_recipe (const MwRecipe *recipe)
{
  g_autoptr (MwMap) map = map_from (recipe);
  check_cells (map);
}

static bool
is_same_point (MwMapPoint a, MwMapPoint b)
{
  return hypot (a.x - b.x, a.y - b.y) < 0.001;
}

/* Each outline is closed and lies on the map, and two neighbours have their wall in one place. */
static void
test_mesh (const void *grid)
{
  for (int size = 2; size < 14; size++) {
    MwRecipe recipe = mw_recipe_default (grid, 1);
    recipe.values[0] = size;
    recipe.values[1] = 2 + size % 4;
    g_autoptr (MwMap) map = map_from (&recipe);
    const MwMesh *mesh = map->cells->mesh->flat ? map->cells->mesh->flat : map->cells->mesh;
    for (MwPos cell = 1; cell < mesh->size; cell++) {
      MwMapPoint centre = mw_mesh_centre (mesh, cell);
      EXPECT (map, mw_mesh_cell_at (mesh, centre.x, centre.y) == cell);
      for (int side = 0, sides = mw_mesh_form (mesh, cell)->sides; side < sides; side++) {
        MwMeshSide wall = mw_mesh_side (mesh, cell, side);
        EXPECT (map, is_same_point (wall.to, mw_mesh_side (mesh, cell, (side + 1) % sides).from));
        EXPECT (map, MIN (wall.to.x, wall.to.y) > 0.49 && wall.to.x < map->width - 0.49
                       && wall.to.y < map->height - 0.49);
        MwPos next = mw_mesh_next (mesh, cell, side);
        if (!next)
          continue;
        MwMeshSide same = mw_mesh_side (mesh, next, mw_mesh_form (mesh, cell)->back[side]);
        EXPECT (map, is_same_point (wall.from, same.to) && is_same_point (wall.to, same.from));
      }
    }
  }
}

static void
test_small_sizes (const void *data)
{
  const MwGenerator *grid = data;
  for (int i = 0; i < 8 * 8 * METHODS * 2; i++) {
    MwRecipe recipe = mw_recipe_default (grid, i);
    recipe.values[0] = grid->params[0].min + i % 8;
    recipe.values[1] = grid->params[1].min + i / 8 % 8;
    recipe_set (&recipe, "method", i / 64 % METHODS);
    recipe_set (&recipe, "entrances", i / 64 / METHODS);
    check_recipe (&recipe);
  }
}

static void
test_extremes (const void *data)
{
  const MwGenerator *grid = data;
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (grid, i)); i++)
    for (int end = 0; end < 2; end++) {
      MwRecipe recipe = mw_recipe_default (grid, end);
      recipe.values[i] = end ? param->max : param->min;
      if (i < 2)
        recipe.values[1 - i] = grid->params[1 - i].min;
      if (g_str_equal (param->name, "rings") && end)
        continue; /* far too many cells for a quick test */
      g_autoptr (MwMap) map = map_from (&recipe);
      check_cells (map);
      EXPECT (map, MAX (map->width, map->height) <= MW_MAX_SIDE);
    }
}

static void
test_combinations (const void *grid)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int i = 0; i < (g_test_thorough () ? 30000 : 250); i++) {
    MwRecipe recipe = random_recipe (grid, random);
    recipe.values[0] = 2 + recipe.values[0] / (1 + i % 4);
    recipe.values[1] = 2 + recipe.values[1] / (1 + i % 5);
    check_recipe (&recipe);
  }
}

static void
test_too_many_cells (const void *data)
{
  const MwGenerator *grid = data;
  MwRecipe recipe = mw_recipe_default (grid, 1);
  for (int i = 0; i < 2; i++)
    recipe.values[i] = grid->params[i].max;
  g_autoptr (GError) error = NULL;
  g_assert_false (mw_recipe_check (&recipe, &error));
  g_assert_error (error, MW_ERROR, MW_ERROR_USAGE);
  g_assert_nonnull (strstr (error->message, "4000000"));
}

/* Of the passages of @one, the share that @other has between the same two places. */
static double
share_kept (const MwRecipe *one, const MwRecipe *other)
{
  g_autoptr (MwMap) before = map_from (one);
  g_autoptr (MwMap) after = map_from (other);
  const MwMesh *mesh = after->cells->mesh;
  double passages = 0, kept = 0;
  for (MwPos cell = 1; cell < before->size; cell++) {
    MwMapPoint centre = mw_place_centre (before, cell);
    double shift = mesh->hub ? (after->width - before->width) / 2.0 : 0;
    MwPos same = mw_mesh_cell_at (mesh, centre.x + shift, centre.y + shift);
    unsigned open = after->cells->open[same] | after->cells->open[mw_mesh_under (mesh, same)];
    passages += count_exits (before, cell);
    kept += __builtin_popcount (before->cells->open[cell] & open);
  }
  return kept / passages;
}

static void
test_a_nudge_keeps_the_maze (const void *data)
{
  enum { SEEDS = 6 };
  const MwGenerator *grid = data;
  const char *names[] = { "forward", "turn", grid->params[0].name, "rows", "crossings" };
  for (int setting = 0; setting < 9; setting++)
    for (size_t i = 0; i < G_N_ELEMENTS (names); i++) {
      int index = mw_generator_find_param (grid, names[i]);
      double kept = 0;
      for (int seed = 0; seed < SEEDS && index >= 0; seed++) {
        MwRecipe recipe = recipe_from ("%s,seed=%d,forward=%d,turn=%d", grid->name, seed,
                                       setting % 3 * 45, setting / 3 * 45);
        MwRecipe nudged = recipe;
        nudged.values[index]++;
        kept += share_kept (&recipe, &nudged) / SEEDS;
      }
      g_test_message ("%s at %d: %f", names[i], setting, kept);
      g_assert_true (index < 0 || kept >= (index < 2 ? 0.88 : 0.95)); /* a ring adds a fifth */
    }
  MwRecipe one = mw_recipe_default (grid, 1), other = mw_recipe_default (grid, 2);
  g_assert_cmpfloat (share_kept (&one, &other), <, 0.8);
}

/* The numbers of spanning trees are by Kirchhoff's theorem. One ring of eight has eight, for each
 * of the hub's four doors. */
static void
test_wilson_is_uniform (void)
{
  static const struct {
    const char *recipe;
    guint trees;
  } cases[] = { { "hex,columns=3,rows=2", 55 },
                { "round,rings=1", 32 },
                { "triangle,columns=5,rows=2", 35 },
                { "weave,columns=3,rows=2", 15 } };
  enum { EACH = 100 };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GHashTable) counts =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
    MwRecipe recipe = recipe_from ("%s,method=wilson", cases[i].recipe);
    double squares = 0;
    for (recipe.seed = 0; recipe.seed < EACH * cases[i].trees; recipe.seed++) {
      g_autoptr (MwMap) map = map_from (&recipe);
      GBytes *tree = g_bytes_new (map->cells->open, map->size);
      int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, tree));
      squares += 2 * count + 1;
      g_hash_table_insert (counts, tree, GINT_TO_POINTER (count + 1));
    }
    g_assert_cmpuint (g_hash_table_size (counts), ==, cases[i].trees);
    double freedom = cases[i].trees - 1, chi_squared = squares / EACH - EACH * cases[i].trees;
    g_assert_cmpfloat (chi_squared, <, freedom + 4 * sqrt (2 * freedom));
  }
}

static int
count_dead_ends (const MwMap *map)
{
  int count = 0;
  for (MwPos cell = 1; cell < map->size; cell++)
    count += count_exits (map, cell) == 1;
  return count;
}

/* Each has its known character: the backtracker few dead ends, and Prim's the most. */
static void
test_methods_differ (const void *grid)
{
  static const char *const rising[] = { "method=backtracker", "method=wilson", "method=prim" };
  for (int i = 0, before = 0; i < 3; i++) {
    MwRecipe recipe = grid_recipe (grid, 10000, 1, rising[i]);
    g_autoptr (MwMap) map = map_from (&recipe);
    g_assert_cmpint (count_dead_ends (map), >, before);
    before = count_dead_ends (map);
  }
}

static void
test_braid (const void *grid)
{
  for (int seed = 0; seed < 10; seed++) {
    MwRecipe recipe = mw_recipe_default (grid, seed);
    g_autoptr (MwMap) before = map_from (&recipe);
    int all = count_dead_ends (before);
    for (int share = 25; share <= 100; share += 25) {
      recipe_set (&recipe, "braid", share);
      MwMap *map = map_from (&recipe);
      check_cells (map);
      for (MwPos cell = 1; cell < map->size; cell++)
        EXPECT (map, !(before->cells->open[cell] & ~map->cells->open[cell]));
      /* A hub stays a dead end, and so does a corner with one neighbour. */
      EXPECT (map, ABS (count_dead_ends (map) - all * (100 - share) / 100) <= 4);
      mw_map_unref (before);
      before = map;
    }
  }
}

static void
test_detour (const void *grid)
{
  for (int seed = 0; seed < 10; seed++)
    for (int percent = 0, before = 0; percent <= 60; percent += 30) {
      MwRecipe recipe = grid_recipe (grid, 900, seed, "entrances=on");
      recipe_set (&recipe, "detour", percent);
      g_autoptr (MwMap) map = map_from (&recipe);
      check_cells (map);
      g_autofree int *distances = cell_distances (map, map->start);
      EXPECT (map, distances[map->goal] > before);
      EXPECT (map, map->notice || distances[map->goal] >= count_cells (map) * percent * 6 / 1000);
      EXPECT (map, !map->cells->mesh->hub || count_exits (map, map->cells->mesh->hub) == 1);
      before = distances[map->goal];
    }
}

static void
test_round_leads_to_its_centre (void)
{
  for (int method = 0; method < METHODS; method++) {
    MwRecipe recipe = recipe_from ("round,seed=%d", method);
    recipe_set (&recipe, "method", method);
    g_autoptr (MwMap) map = map_from (&recipe);
    MwMapPoint goal = mw_place_centre (map, map->goal);
    EXPECT (map, goal.x == map->width / 2.0 && goal.y == map->height / 2.0);
    EXPECT (map, count_exits (map, map->goal) == 1 && !map->cells->openings[1].cell);
    EXPECT (map, map->cells->openings[0].cell && mw_place_centre (map, map->start).y < 5);
  }
}

/* Once past the teeth of the outline, the way out from a gap meets no cell. */
static void
check_gap (const MwMap *map, int end, MwDirection way)
{
  MwOpening gap = map->cells->openings[end];
  EXPECT (map, gap.cell && gap.way == way);
  MwMapPoint at = mw_mesh_side_middle (map->cells->mesh, gap.cell, gap.side);
  for (int i = 3 * (int) map->cells->mesh->pitch; i < MAX (map->width, map->height); i++)
    EXPECT (map, !mw_place_at (map, at.x + i * ((way == MW_EAST) - (way == MW_WEST)),
                               at.y + i * ((way == MW_SOUTH) - (way == MW_NORTH))));
}

static void
test_entrances (const void *grid)
{
  for (int i = 0; i < 4 * 5 * 2; i++) {
    MwRecipe recipe =
      grid_recipe (grid, 900, i, i < 20 ? "entrances=on" : "entrances=on,shape=ring");
    MwDirection way = i % 4;
    int percent = 10 + i / 4 % 5 * 20;
    recipe_set (&recipe, "entrance", MW_END_TOP + (int) way);
    recipe_set (&recipe, "entrance-at", percent);
    recipe_set (&recipe, "exit", MW_END_TOP + (int) (way ^ 2));
    g_autoptr (MwMap) map = map_from (&recipe);
    check_cells (map);
    check_gap (map, 0, way);
    check_gap (map, 1, way ^ 2);
    MwMapPoint start = mw_place_centre (map, map->start);
    EXPECT (map,
            map->shaped
              || fabs ((way % 2 ? start.y / map->height : start.x / map->width) - percent / 100.0)
                   < 0.08);

    /* Dragging the entrance onto the exit's place brings it there. */
    int x, y;
    mw_place_locate (map, map->goal, &x, &y);
    mw_recipe_move_opening (&recipe, map, "start", x, y);
    g_autoptr (MwMap) moved = map_from (&recipe);
    check_cells (moved);
    start = mw_place_centre (moved, moved->start);
    EXPECT (moved, hypot (start.x - x, start.y - y) < 3 * map->cells->mesh->pitch);
  }
}

static void
test_places (const void *grid)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  for (int seed = 0; seed < 20; seed++) {
    MwRecipe recipe = grid_recipe (grid, 300, seed, "entrances=off");
    g_autoptr (MwMap) natural = map_from (&recipe);
    MwPos start = g_rand_int_range (random, 1, 150), goal = g_rand_int_range (random, 150, 280);
    int x, y;
    mw_place_locate (natural, start, &x, &y);
    g_assert_true (mw_recipe_place (&recipe, "start", x, y, NULL));
    mw_place_locate (natural, goal, &x, &y);
    g_assert_true (mw_recipe_place (&recipe, "goal", x, y, NULL));
    g_autoptr (MwMap) map = map_from (&recipe);
    check_cells (map);
    EXPECT (map, map->start == start && map->goal == goal);
    EXPECT (map, memcmp (map->cells->open, natural->cells->open, map->size) == 0);
  }
}

static void
test_shapes (const void *grid)
{
  for (int i = METHODS; i < MW_SHAPE_COUNT * METHODS; i++) {
    MwRecipe recipe = grid_recipe (grid, i % 2 ? 2500 : 100, i, "entrances=on");
    g_autoptr (MwMap) whole = map_from (&recipe);
    recipe_set (&recipe, "shape", i / METHODS);
    recipe_set (&recipe, "method", i % METHODS);
    g_autoptr (MwMap) map = map_from (&recipe);
    check_cells (map);
    EXPECT (map, map->shaped && count_cells (map) > count_cells (whole) / 8);
    EXPECT (map, i / METHODS == 1 || count_cells (map) < count_cells (whole));
  }
}

/* Stripes are pieces to join, and too fine until the maze is enlarged. */
static void
test_masks (const void *grid)
{
  g_autoptr (MwMask) mask = mw_mask_new (300, 200);
  for (int i = 0; i < 300 * 200; i++)
    mask->pixels[i] = i % 300 % 40 < 12;
  MwRecipe recipe = grid_recipe (grid, 100, 1, "");
  g_autoptr (MwDesign) small = mw_design_with_mask (design_from (recipe), mask);
  g_autoptr (GError) error = NULL;
  g_assert_null (mw_design_make (small, &(MwObserver){ .strict = true }, &error));
  g_assert_nonnull (strstr (error->message, "would do"));
  g_autoptr (MwDesign) large = mw_design_enlarged_for_shape (small, NULL);
  g_autoptr (MwMap) map = mw_design_make (large, &(MwObserver){ .strict = true }, NULL);
  check_cells (map);
}

static void
test_brush (const void *grid)
{
  MwRecipe recipe = grid_recipe (grid, 2500, 1, "shape=heart");
  g_autoptr (MwMap) before = map_from (&recipe);
  int x = before->width / 2, y = before->height * 3 / 5, radius = before->width / 12;
  g_autoptr (MwDesign) design = mw_design_with_brush (before->design, x, y, radius, false, NULL);
  g_autoptr (MwMap) map = mw_design_make (design, NULL, NULL);
  check_cells (map);
  int strays = 0;
  for (MwPos cell = 1; cell < map->size / (map->cells->mesh->flat ? 2 : 1); cell++) {
    MwMapPoint centre = mw_place_centre (map, cell);
    double beyond = hypot (centre.x - x, centre.y - y) - radius;
    EXPECT (map, beyond > -2 || !mw_place_is_open (map, cell));
    strays += beyond > 2 && mw_place_is_open (map, cell) != mw_place_is_open (before, cell);
  }
  EXPECT (map, strays < count_cells (before) / 25);
}

typedef struct {
  guint8 *open;
  GCancellable *cancellable; /* or NULL */
} Watcher;

static void
replay_step (void *data, MwPos cell, MwTile sides)
{
  const Watcher *watcher = data;
  watcher->open[cell] = sides;
  g_cancellable_cancel (watcher->cancellable);
}

static void
test_watching (const void *grid)
{
  static const char *const extras[] = { "", "shape=star,braid=50", "detour=40,braid=10" };
  for (int i = 0; i < 3 * METHODS; i++) {
    MwRecipe recipe = grid_recipe (grid, 500, i, extras[i / METHODS]);
    recipe_set (&recipe, "method", i % METHODS);
    g_autoptr (MwMap) plain = map_from (&recipe);
    g_autofree guint8 *open = g_malloc0 (plain->size);
    MwObserver observer = { .step = replay_step, .data = &(Watcher){ open, NULL } };
    g_autoptr (MwMap) watched = mw_generate (&recipe, &observer, NULL);
    EXPECT (plain, mw_map_is_same (plain, watched));
    EXPECT (plain, memcmp (open, plain->cells->open, plain->size) == 0);

    g_autoptr (GCancellable) cancellable = observer.cancellable = g_cancellable_new ();
    g_autoptr (GError) error = NULL;
    observer.data = &(Watcher){ open, cancellable };
    g_assert_null (mw_generate (&recipe, &observer, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

static const MwMesh *
flat_mesh (const MwMap *map)
{
  return map->cells->mesh->flat ? map->cells->mesh->flat : map->cells->mesh;
}

static void
test_mesh_is_kept (const void *grid)
{
  MwRecipe recipe = mw_recipe_default (grid, 1);
  g_autoptr (MwMap) first = map_from (&recipe);
  for (int resized = 0; resized < 2; resized++) {
    recipe.seed++;
    recipe.values[0] += resized;
    g_autoptr (MwMap) next = mw_generate (&recipe, &(MwObserver){ .previous = first }, NULL);
    g_autoptr (MwMap) afresh = map_from (&recipe);
    EXPECT (next, (flat_mesh (next) == flat_mesh (first)) == !resized);
    EXPECT (next, mw_map_is_same (next, afresh));
    EXPECT (next, mw_map_fingerprint (next) != mw_map_fingerprint (first));
  }
}

static void
test_crossings (void)
{
  for (int percent = 0, before = -1; percent <= 100; percent += 25) {
    MwRecipe recipe = recipe_from ("weave,crossings=%d", percent);
    g_autoptr (MwMap) map = map_from (&recipe);
    int crossings = count_cells (map) - recipe.values[0] * recipe.values[1];
    EXPECT (map, crossings > before && (percent > 0 || crossings == 0));
    before = crossings;
  }
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    GTestDataFunc run;
  } cases[] = {
    { "mesh", test_mesh },
    { "small-sizes", test_small_sizes },
    { "extremes", test_extremes },
    { "combinations", test_combinations },
    { "too-many-cells", test_too_many_cells },
    { "nudge", test_a_nudge_keeps_the_maze },
    { "methods-differ", test_methods_differ },
    { "braid", test_braid },
    { "detour", test_detour },
    { "entrances", test_entrances },
    { "places", test_places },
    { "shapes", test_shapes },
    { "masks", test_masks },
    { "brush", test_brush },
    { "watching", test_watching },
    { "mesh-is-kept", test_mesh_is_kept },
  };
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/wilson-is-uniform", test_wilson_is_uniform);
  g_test_add_func ("/round/leads-to-its-centre", test_round_leads_to_its_centre);
  g_test_add_func ("/weave/crossings", test_crossings);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    test_each_grid (cases[i].name, cases[i].run);
  return g_test_run ();
}
