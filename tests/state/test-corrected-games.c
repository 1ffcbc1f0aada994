/* Games that were saved on a map that has since been corrected. */
#include "formats/io/load.h"
#include "generate/design.h"
#include "state/session/game-text.h"

/* The faulty map just as a release stored it, with the design that it had then. */
static MwMap *
released_map (const char *name)
{
  g_autofree char *text = NULL;
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "stored", name, NULL);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_autoptr (MwMap) corrected = mw_load_path (path, &(MwImport){ 0 }, NULL);
  g_autoptr (GString) bare = g_string_new (text);
  g_string_replace (bare, "\"recipe\"", "\"other\"", 1);
  g_autoptr (GBytes) bytes = g_bytes_new_static (bare->str, bare->len);
  MwMap *map = mw_load_bytes (bytes, &(MwImport){ 0 }, NULL);
  g_assert_false (mw_map_looks_same (map, corrected));
  map->recipe = g_strdup (corrected->recipe);
  map->design = mw_design_ref (corrected->design);
  map->release_design = mw_design_unref;
  return map;
}

static MwGame *
wander (MwMap *map, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  MwGame *game = mw_game_new (map, false, NULL);
  for (int i = 0; i < 600; i++)
    mw_game_do (game, g_rand_int_range (random, 0, 4), NULL);
  return game;
}

static MwGame *
save_and_resume (const MwGame *game)
{
  g_autoptr (GKeyFile) file = mw_game_text_new (game->map);
  MwGameSnapshot snapshot = mw_game_snapshot (game, (MwGameExtras){ 61500, 2 });
  mw_game_text_update (file, &snapshot);
  g_bytes_unref (snapshot.commands);
  MwGameExtras extras;
  g_autoptr (GError) error = NULL;
  MwGame *resumed = mw_game_text_read (file, &extras, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpint (extras.elapsed, ==, 61500);
  return resumed;
}

static void
test_locks (void)
{
  int on_the_old_map = 0;
  for (guint32 seed = 0; seed < 20; seed++) {
    g_autoptr (MwMap) map = released_map (seed % 2 ? "unsolvable-2.maze" : "bypassed-2.maze");
    g_autoptr (MwGame) game = wander (map, seed);
    g_autoptr (MwGame) resumed = save_and_resume (game);
    g_assert_cmpuint (resumed->commands->len, ==, game->commands->len);
    g_assert_cmpuint (mw_game_digest (resumed), ==, mw_game_digest (game));
    g_assert_true (resumed->map->corrected || mw_map_is_same (resumed->map, map));
    on_the_old_map += !resumed->map->corrected;
  }
  g_assert_cmpint (on_the_old_map, >, 0);
}

static void
test_route (void)
{
  g_autoptr (MwMap) map = released_map ("route-2.maze");
  g_autoptr (MwGame) game = wander (map, 1);
  g_autoptr (MwGame) resumed = save_and_resume (game);
  g_assert_nonnull (strstr (resumed->map->notice, "corrected"));
  g_assert_cmpmem (resumed->commands->data, resumed->commands->len, game->commands->data,
                   resumed->commands->len);
  g_autoptr (MwGame) again = save_and_resume (resumed);
  g_assert_cmpuint (mw_game_digest (again), ==, mw_game_digest (resumed));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/corrected/locks", test_locks);
  g_test_add_func ("/corrected/route", test_route);
  return g_test_run ();
}
