/* Saved games and best results. Each case begins with an empty data folder. */
#include "core/stored-file.h"
#include "play/bot.h"
#include "state/session/best-results.h"
#include "state/session/saved-games.h"
#include "support/own-home.h"

#include <glib/gstdio.h>

#define MAZE "wilson,width=21,height=15,seed=1"
#define DRAWN "@.$+,,k,!\n#^##,,,,,\nG..?,,,,,"

static void
save (MwSavedGames *games, MwGame *game, MwGameExtras extras)
{
  g_autofree char *name = mw_saved_game_new_name ();
  mw_saved_games_stage (games, game, extras, name);
  g_assert_true (mw_saved_games_write (games, NULL));
}

static const MwGameExtras extras = { 61500, 2 };

static char *
read_sample (const char *name)
{
  char *text = NULL;
  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "..", "stored", name, NULL),
                                      &text, NULL, NULL));
  return text;
}

static void
plant (const char *name, const char *text)
{
  g_autofree char *path = mw_stored_path (name), *folder = g_path_get_dirname (path);
  g_mkdir_with_parents (folder, 0700);
  g_remove (path);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static guint
count_games (void)
{
  g_autoptr (MwSavedGames) games = mw_saved_games_new ();
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (GPtrArray) list = mw_saved_games_list (games, problems);
  g_assert_cmpstr (problems->str, ==, "");
  return list->len;
}

/* NULL, with the reason in @problems, if the newest is unusable. */
static MwGame *
resume (MwSavedGames *games, GString *problems)
{
  g_autoptr (GPtrArray) list = mw_saved_games_list (games, problems);
  g_autoptr (GError) error = NULL;
  MwGameExtras read = { 0 };
  if (list->len == 0)
    return NULL;
  MwGame *game =
    mw_saved_games_load (games, ((MwSavedGame *) list->pdata[0])->name, &read, NULL, &error);
  if (!game)
    g_string_append (problems, error->message);
  g_assert_true (!game || (read.elapsed == extras.elapsed && read.view == extras.view));
  return game;
}

static void
save_and_quit (MwGame *game)
{
  g_autoptr (MwSavedGames) games = mw_saved_games_new ();
  save (games, game, extras);
}

static void
test_resume (void)
{
  MwGame *all[] = { game_from ("rogue,seed=4", false), game_from ("dungeon,seed=4", true),
                    game_drawn (MW_STYLE_ROGUE, DRAWN), game_from (MAZE, false) };
  for (int i = 0; i < 4; i++) {
    g_autoptr (MwGame) game = all[i];
    g_autoptr (MwSavedGames) games = mw_saved_games_new ();
    g_autoptr (GString) problems = g_string_new (NULL);
    mw_game_do (game, MW_DO_HINT, NULL);
    repeat (game, MW_DO_FORWARD, 1);
    bot_play (game, false, i < 2 ? 400 : 0);
    save_and_quit (game);
    g_autoptr (MwGame) resumed = resume (games, problems);
    g_assert_cmpstr (problems->str, ==, "");
    bot_play (game, false, G_MAXUINT);
    bot_play (resumed, false, G_MAXUINT);
    g_assert_cmpuint (mw_game_digest (resumed), ==, mw_game_digest (game));
    save (games, resumed, extras);
    g_assert_cmpuint (count_games (), ==, 0);
  }
}

static void
test_two_copies (void)
{
  g_autoptr (MwGame) game = game_from (MAZE, false);
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (MwSavedGames) one = mw_saved_games_new ();
  g_autoptr (MwSavedGames) other = mw_saved_games_new ();
  repeat (game, MW_DO_FORWARD, 1);
  save (one, game, extras);
  g_autoptr (MwGame) twin = resume (other, problems);
  for (int i = 0; i < 3; i++)
    save (other, twin, extras);
  g_assert_cmpuint (count_games (), ==, 2);
  for (int i = 0; i < MW_LISTED_GAMES; i++) {
    g_autoptr (MwGame) next = game_from (MAZE, false);
    repeat (next, MW_DO_TURN_LEFT, 1);
    save (other, next, extras);
  }
  g_assert_cmpuint (count_games (), ==, MW_LISTED_GAMES);
  g_autofree char *folder = mw_stored_path ("games");
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);
  int files = 0;
  while (g_dir_read_name (names))
    files++;
  g_assert_cmpint (files, ==, MW_LISTED_GAMES + 2); /* none is dropped to make room */
}

/* Written by version 1. Neither they nor the ends that they replay to may ever change. */
static const struct {
  const char *name;
  int moves, health;
} samples[] = {
  { "imported-1.game", 7, 16 }, { "rogue-1.game", 1772, 34 }, { "dungeon-1.game", 342, 21 },
  { "maze-1.game", 40, 0 },     { "quest-1.game", 113, 22 },  { "design-1.game", 21, 0 },
  { "round-1.game", 16, 0 },
};

static void
test_samples (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *text = read_sample (samples[i].name);
    g_autoptr (MwSavedGames) games = mw_saved_games_new ();
    g_autoptr (GString) problems = g_string_new (NULL);
    plant ("games/1.game", text);
    g_autoptr (MwGame) game = resume (games, problems);
    g_assert_cmpstr (problems->str, ==, "");
    g_assert_cmpint (game->moves, ==, samples[i].moves);
    g_assert_cmpint (game->health, ==, samples[i].health);
  }
}

static void
assert_kept (const char *folder, const char *problem, const char *text)
{
  g_assert_nonnull (strstr (problem, "kept as "));
  g_autofree char *name = g_strchomp (g_strdup (strstr (problem, "kept as ") + 8)), *kept = NULL;
  name[strlen (name) - 1] = '\0';
  g_autofree char *base = mw_stored_path (folder), *path = g_build_filename (base, name, NULL);
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, text);
}

/* Each byte changed, and each length cut to: the game is either the same, or refused and kept. */
static void
test_damage (void)
{
  g_autofree char *good = read_sample (samples[0].name);
  size_t length = strlen (good), refused = 0;
  for (size_t i = 0; i < 2 * length; i++) {
    g_autofree char *text = g_strdup (good);
    text[i / 2] = (char) (i % 2 ? text[i / 2] ^ 3 : 0);
    g_autoptr (MwSavedGames) games = mw_saved_games_new ();
    g_autoptr (GString) problems = g_string_new (NULL);
    plant ("games/1.game", text);
    g_autoptr (MwGame) game = resume (games, problems);
    refused += !game;
    if (game)
      g_assert_cmpint (game->moves, ==, samples[0].moves);
    else
      assert_kept ("games", problems->str, text);
  }
  g_assert_cmpuint (refused, >, 2 * length * 9 / 10);
}

static void
test_newer (void)
{
  static const char newer[] = "[Mazewright]\nVersion=2\n";
  g_autoptr (MwSavedGames) games = mw_saved_games_new ();
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (MwGame) game = game_drawn (MW_STYLE_MAZE, "@");
  plant ("games/1.game", newer);
  g_assert_null (resume (games, problems));
  g_assert_nonnull (strstr (problems->str, "newer"));
  assert_kept ("games", problems->str, newer);
  plant ("results.ini", newer);
  g_assert_true (mw_best_result_offer (game, 1, g_string_truncate (problems, 0)));
  assert_kept (".", problems->str, newer);
}

static void
test_results (void)
{
  g_autofree char *text = read_sample ("results-1.ini");
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (MwGame) game = game_drawn (MW_STYLE_MAZE, "@..G");
  g_autoptr (MwGame) other = game_drawn (MW_STYLE_MAZE, "G..@");
  MwResult best;
  plant ("results.ini", text);
  g_assert_true (mw_best_result_find (game, &best, problems));
  g_assert_true (best.score == 60 && best.moves == 5 && best.elapsed == 4000);
  g_assert_false (mw_best_result_offer (game, 1, problems));
  repeat (game, MW_DO_EAST, 3);
  g_assert_true (mw_best_result_offer (game, 9000, problems));
  g_assert_false (mw_best_result_offer (game, 9001, problems));
  g_assert_true (mw_best_result_offer (game, 8000, problems));
  g_assert_true (mw_best_result_find (game, &best, problems));
  g_assert_true (best.score == 100 && best.elapsed == 8000);
  obey (other, mw_guide_solve (other));
  g_assert_false (mw_best_result_offer (other, 1, problems));
  g_assert_false (mw_best_result_find (other, &best, problems));
  g_assert_cmpstr (problems->str, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_at_home ("/resume", test_resume);
  add_test_at_home ("/two-copies", test_two_copies);
  add_test_at_home ("/samples", test_samples);
  add_test_at_home ("/damage", test_damage);
  add_test_at_home ("/newer", test_newer);
  add_test_at_home ("/results", test_results);
  return g_test_run ();
}
