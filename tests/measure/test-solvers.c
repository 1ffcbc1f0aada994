/* The solvers, against the textbook searches of tests/support and a plain replay of their marks. */
#include "measure/solver.h"
#include "support/cell-checks.h"
#include "support/plain-flood.h"
#include "support/plain-keys.h"
#include "support/recipes.h"

static bool
are_joined (const MwMap *map, MwPos a, MwPos b)
{
  if (!map->cells)
    return map->tiles[a] & map->tiles[b] & 1 && (abs (a - b) == 1 || abs (a - b) == map->stride);
  for (int side = 0; side < MW_MOST_SIDES; side++)
    if (map->cells->open[a] >> side & 1 && mw_mesh_next (map->cells->mesh, a, side) == b)
      return true;
  return false;
}

typedef struct {
  const MwMap *map;
  MwSolver solver;
  const int *distances; /* from the start; NULL where there are gates */
  guint8 *marks;        /* a layer: the last one, with MW_MARK_TARGET for none */
  MwPos last;           /* visited in this leg */
  int visited;
} Witness;

static void
witness (void *data, MwPos pos, MwMark mark)
{
  Witness *seen = data;
  if (mark == MW_MARK_TARGET) {
    memset (seen->marks, MW_MARK_TARGET, seen->map->size);
    seen->last = MW_NOWHERE;
    return;
  }
  g_assert_true (mw_place_is_open (seen->map, pos));
  if (seen->solver == MW_SOLVER_WALL)
    g_assert_true (!seen->last || are_joined (seen->map, seen->last, pos));
  else if (mark == MW_MARK_FRONTIER || (mark == MW_MARK_VISITED && !seen->last))
    g_assert_cmpint (seen->marks[pos], ==, MW_MARK_TARGET);
  else
    g_assert_cmpint (seen->marks[pos], ==, MW_MARK_FRONTIER);
  if (mark == MW_MARK_VISITED) {
    if (seen->solver == MW_SOLVER_BFS && seen->distances && seen->last)
      g_assert_cmpint (seen->distances[pos], >=, seen->distances[seen->last]);
    seen->last = pos;
  }
  seen->visited += mark != MW_MARK_FRONTIER && seen->marks[pos] != MW_MARK_VISITED;
  seen->marks[pos] = mark;
}

/* From the start to the goal, through no wall, and through no gate before its key. */
static void
check_way (const MwMap *map, const MwPath *way)
{
  g_assert_cmpint (way->tiles[0], ==, map->start);
  g_assert_cmpint (way->tiles[way->length], ==, map->goal);
  guint held = 0;
  for (int i = 1; i <= way->length; i++) {
    g_assert_true (are_joined (map, way->tiles[i - 1], way->tiles[i]));
    for (int lock = 0; map->locks && lock < MW_LOCK_COUNT; lock++) {
      held |= (map->keys[lock] == way->tiles[i - 1]) << lock;
      g_assert_true (map->tiles[way->tiles[i]] != mw_gate_tile (lock) || held >> lock & 1);
    }
  }
}

static bool
is_tree (const MwMap *map, const int *distances)
{
  int places = 0, ends = 0;
  for (MwPos pos = 1; pos < map->size; pos++)
    if (distances[pos] >= 0) {
      places++;
      ends += map->cells ? count_exits (map, pos) : mw_map_exits (map, pos);
    }
  return ends == 2 * (places - 1);
}

/* Returns how many places A* was spared. */
static int
check_solvers (const MwMap *map)
{
  g_autofree int *distances = (map->cells ? cell_distances : plain_distances) (map, map->start);
  g_autofree guint8 *marks = g_malloc (map->size);
  int fewest = map->locks ? plain_play (map, (PlainRules){ 0 }).length : distances[map->goal];
  int visited[MW_SOLVER_COUNT];
  bool tree = is_tree (map, distances);
  for (MwSolver solver = 0; solver < MW_SOLVER_COUNT; solver++) {
    Witness seen = { map, solver, map->locks ? NULL : distances, .marks = marks };
    MwSolving solving = { solver, map->start, map->goal, .watch = witness, .data = &seen };
    g_autofree MwPath *way = mw_solve (map, &solving, NULL, NULL);
    visited[solver] = solving.visited;
    g_assert_cmpint (solving.visited, ==, seen.visited);
    if (fewest < 0 || (solver == MW_SOLVER_WALL && !tree && way->length < 0)) {
      g_assert_cmpint (way->length, ==, -1);
      continue;
    }
    g_assert_cmpint (way->length, >=, fewest);
    check_way (map, way);
    if (tree || (solver != MW_SOLVER_DFS && solver != MW_SOLVER_WALL))
      g_assert_cmpint (way->length, ==, fewest);
    /* In a perfect maze, filling leaves the way and nothing else. */
    int left = 0;
    for (MwPos pos = 1; pos < map->size; pos++)
      left += distances[pos] >= 0 && marks[pos] != MW_MARK_FILLED;
    if (solver == MW_SOLVER_FILL && tree && !map->locks)
      g_assert_cmpint (left, ==, fewest + 1);
  }
  g_assert_cmpint (visited[MW_SOLVER_ASTAR], <=, visited[MW_SOLVER_BFS]);
  return visited[MW_SOLVER_BFS] - visited[MW_SOLVER_ASTAR];
}

static void
test_tiles (const void *generator)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int made = 0;
  for (int i = 0; i < 60; i++) {
    MwRecipe recipe = i < 5 ? mw_recipe_default (generator, i) : random_recipe (generator, random);
    g_autoptr (MwMap) map = mw_generate (&recipe, NULL, NULL);
    if (map)
      check_solvers (map);
    made += map != NULL;
  }
  g_assert_cmpint (made, >, 10);
}

static void
test_grid (const void *grid)
{
  static const char *const kinds[] = { "braid=0", "braid=40,start=centre", "braid=100",
                                       "shape=heart,entrances=on" };
  int spared = 0;
  for (int seed = 0; seed < 80; seed++) {
    MwRecipe recipe = grid_recipe (grid, 400, seed, kinds[seed % 4]);
    g_autoptr (MwMap) map = map_from (&recipe);
    spared += check_solvers (map);
  }
  g_assert_cmpint (spared, >, 80 * 10);
}

static void
test_keys (void)
{
  for (int seed = 0; seed < 90; seed++) {
    g_autoptr (MwMap) map = map_of ("morph,width=41,height=31,seed=%d,keys=%d,braid=%d", seed,
                                    1 + seed % 3, seed % 2 * 20);
    g_assert_cmpuint (map->locks, !=, 0);
    check_solvers (map);
  }
}

/* Along a row of open floor A* goes straight, and the goal is an island to the wall follower. */
static void
test_open_floor (void)
{
  g_autoptr (MwMap) map = mw_map_new (21, 21, NULL);
  for (int y = 1; y < 20; y++)
    memset (mw_map_row (map, y) + 1, MW_TILE_ROOM, 19);
  map->start = mw_map_pos (map, 5, 10);
  map->goal = mw_map_pos (map, 15, 10);
  check_solvers (map);
  MwSolving astar = { .solver = MW_SOLVER_ASTAR, .from = map->start, .to = map->goal };
  MwSolving wall = { .solver = MW_SOLVER_WALL, .from = map->start, .to = map->goal };
  g_autofree MwPath *straight = mw_solve (map, &astar, NULL, NULL);
  g_autofree MwPath *none = mw_solve (map, &wall, NULL, NULL);
  g_assert_cmpint (straight->length, ==, 10);
  g_assert_cmpint (astar.visited, ==, 11);
  g_assert_cmpint (none->length, ==, -1);
  g_assert_cmpint (wall.visited, ==, 9 + 4 * 18);

  for (int y = 1; y < 20; y++)
    mw_map_row (map, y)[10] = MW_TILE_WALL;
  check_solvers (map);
  map->goal = map->start;
  check_solvers (map);
}

static void
test_cancel (void)
{
  g_autoptr (MwMap) map = map_of ("backtracker,width=801,height=801,seed=1");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_cancellable_cancel (cancellable);
  for (MwSolver solver = 0; solver < MW_SOLVER_COUNT; solver++) {
    g_autoptr (GError) error = NULL;
    MwSolving solving = { .solver = solver, .from = map->start, .to = map->goal };
    g_assert_null (mw_solve (map, &solving, cancellable, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_each_generator ("solvers", test_tiles);
  test_each_grid ("solvers", test_grid);
  g_test_add_func ("/solvers/keys", test_keys);
  g_test_add_func ("/solvers/open-floor", test_open_floor);
  g_test_add_func ("/solvers/cancel", test_cancel);
  return g_test_run ();
}
