/* Many threads at once get what one thread gets. POSIX threads, which ThreadSanitizer can follow.
 */
#include <glib.h>
#include <mazewright.h>
#include <pthread.h>

enum { THREADS = 6, ROUNDS = 8 };

static const char *const recipes[] = {
  "dungeon,seed=1,special-rooms=100", "walker,seed=2,rooms=5", "rogue,seed=3", "cave,seed=4",
  "wilson,seed=5,braid=30",           "walker,width=4",
};

enum { RECIPES = G_N_ELEMENTS (recipes) };

typedef struct {
  pthread_t thread;
  pthread_barrier_t *barrier;
  const MazewrightMap *shared; /* to read; or NULL, to make maps of its own */
  guint digests[ROUNDS * RECIPES];
} Worker;

static guint
digest_map (const MazewrightMap *map)
{
  size_t size = MAZEWRIGHT_BITS_SIZE (mazewright_map_width (map), mazewright_map_height (map));
  g_autofree unsigned char *bits = g_malloc (size);
  g_assert_cmpint (mazewright_map_fill_bits (map, bits, size), ==, MAZEWRIGHT_OK);
  MazewrightPoint *path;
  size_t count;
  g_assert_cmpint (
    mazewright_map_path (map, mazewright_map_start (map), mazewright_map_goal (map), &path, &count),
    ==, MAZEWRIGHT_OK);
  guint digest = 0;
  for (size_t i = 0; i < size; i++)
    digest = digest * 31 + bits[i];
  for (size_t i = 0; i < count; i++)
    digest = digest * 31 + path[i].x + mazewright_map_character (map, path[i].x, path[i].y);
  mazewright_path_free (path);
  return digest;
}

static guint
digest_recipe (const char *recipe)
{
  MazewrightMap *map;
  char message[200];
  mazewright_map_new (recipe, &map, message, sizeof message);
  guint digest = map ? digest_map (map) : g_str_hash (message);
  mazewright_map_free (map);
  return digest;
}

static void *
work (void *data)
{
  Worker *worker = data;
  pthread_barrier_wait (worker->barrier);
  for (int i = 0; i < ROUNDS * RECIPES; i++)
    worker->digests[i] =
      worker->shared ? digest_map (worker->shared) : digest_recipe (recipes[i % RECIPES]);
  return NULL;
}

static void
check_workers (const MazewrightMap *shared)
{
  pthread_barrier_t barrier;
  pthread_barrier_init (&barrier, NULL, THREADS);
  Worker workers[THREADS];
  for (int i = 0; i < THREADS; i++) {
    workers[i] = (Worker){ .barrier = &barrier, .shared = shared };
    g_assert_cmpint (pthread_create (&workers[i].thread, NULL, work, &workers[i]), ==, 0);
  }
  for (int i = 0; i < THREADS; i++)
    pthread_join (workers[i].thread, NULL);
  pthread_barrier_destroy (&barrier);

  for (int k = 0; k < ROUNDS * RECIPES; k++) {
    guint alone = shared ? digest_map (shared) : digest_recipe (recipes[k % RECIPES]);
    for (int i = 0; i < THREADS; i++)
      g_assert_cmpuint (workers[i].digests[k], ==, alone);
  }
}

/* It runs first, so the threads also race to the library's first call. */
static void
test_own_maps (void)
{
  check_workers (NULL);
}

static void
test_shared_map (void)
{
  MazewrightMap *map;
  g_assert_cmpint (mazewright_map_new (recipes[0], &map, NULL, 0), ==, MAZEWRIGHT_OK);
  check_workers (map);
  mazewright_map_free (map);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lib/own-maps", test_own_maps);
  g_test_add_func ("/lib/shared-map", test_shared_map);
  return g_test_run ();
}
