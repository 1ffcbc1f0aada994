/* The play session. Each case begins with an empty data folder. */
#include "core/stored-file.h"
#include "play/guide.h"
#include "state/session/session.h"
#include "support/recipes.h"

#include <glib/gstdio.h>

typedef struct {
  MwSession *session;
  MwMap *maze;
  int problems;
} Fixture;

static void
count_problem (Fixture *fixture)
{
  fixture->problems++;
}

static void
open_session (Fixture *fixture)
{
  g_clear_object (&fixture->session);
  fixture->session = mw_session_new ();
  g_signal_connect_swapped (fixture->session, "problem", G_CALLBACK (count_problem), fixture);
}

static void
set_up (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  MwRecipe recipe = recipe_from ("wilson,width=21,height=15,seed=1");
  fixture->maze = map_from (&recipe);
  open_session (fixture);
  mw_session_begin (fixture->session, fixture->maze, false);
}

static void
remove_folder (const char *name)
{
  g_autofree char *path = mw_stored_path (name);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  for (const char *file; folder && (file = g_dir_read_name (folder));) {
    g_autofree char *inner = g_build_filename (path, file, NULL);
    g_remove (inner);
  }
  g_remove (path);
}

static void
tear_down (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  g_object_unref (fixture->session);
  mw_map_unref (fixture->maze);
  remove_folder ("games");
  remove_folder ("");
}

static void
settle (MwSession *session)
{
  while (mw_session_advance (session) || mw_session_busy (session))
    g_main_context_iteration (NULL, mw_session_busy (session));
}

static void
grant (MwSession *session, MwRequest request, int detail)
{
  mw_session_request (session, request, detail);
  settle (session);
}

/* By single steps, which a solver finds in a game of its own. */
static void
walk_to_goal (MwSession *session)
{
  g_autoptr (MwGame) solved = mw_game_new (mw_session_game (session)->map, false, NULL);
  g_autoptr (MwGuide) guide = mw_guide_solve (solved);
  for (MwCommand command; mw_guide_next (guide, &command);)
    if (mw_game_do (solved, command, NULL) && command != MW_DO_GIVE_UP)
      grant (session, MW_REQUEST_COMMAND, command);
}

static guint
count_put_aside (MwSession *session)
{
  g_autoptr (GPtrArray) games = mw_session_put_aside (session);
  return games->len;
}

static void
resume_newest (MwSession *session)
{
  g_autoptr (GPtrArray) games = mw_session_put_aside (session);
  g_assert_cmpuint (games->len, >, 0);
  mw_session_resume (session, ((MwSavedGame *) games->pdata[0])->name, true);
  settle (session);
}

static void
test_wishes_wait_for_the_worker (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  static const guint8 commands[] = { MW_DO_FORWARD, MW_DO_HINT, MW_DO_TURN_LEFT, MW_DO_UNDO };
  MwSession *session = fixture->session;
  const MwGame *game = mw_session_game (session);
  for (size_t i = 0; i < sizeof commands; i++)
    mw_session_request (session, MW_REQUEST_COMMAND, commands[i]);
  g_assert_true (mw_session_advance (session));
  g_assert_false (mw_session_advance (session));
  g_assert_true (mw_session_busy (session));
  settle (session);
  g_assert_cmpmem (game->commands->data, game->commands->len, commands, sizeof commands);
}

static void
test_a_request_stops_a_guide (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  MwSession *session = fixture->session;
  mw_session_set_view (session, MW_VIEW_MAP);
  mw_session_request (session, MW_REQUEST_TRAVEL, fixture->maze->goal);
  while (mw_session_game (session)->moves < 2)
    if (!mw_session_advance (session))
      g_main_context_iteration (NULL, TRUE);
  grant (session, MW_REQUEST_COMMAND, MW_DO_UNDO);
  g_assert_cmpint (mw_session_game (session)->moves, ==, 1);
}

static void
test_a_far_click_is_planned_by_the_worker (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  MwSession *session = fixture->session;
  const MwGame *game = mw_session_game (session);
  mw_session_set_view (session, MW_VIEW_MAP);
  mw_session_request (session, MW_REQUEST_TRAVEL, fixture->maze->goal);
  g_assert_false (mw_session_advance (session));
  g_assert_true (mw_session_busy (session));
  mw_session_request (session, MW_REQUEST_COMMAND, MW_DO_FORWARD);
  g_assert_true (mw_session_advance (session));
  settle (session);
  g_assert_cmpint (game->moves, ==, 1);
  g_assert_false (game->assisted);

  grant (session, MW_REQUEST_TRAVEL, fixture->maze->goal);
  g_assert_cmpint (game->outcome, ==, MW_WON);
  g_assert_true (mw_session_flush (session));
  g_assert_null (mw_session_best (session));
}

static void
test_the_clock_runs_only_in_play (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  MwSession *session = fixture->session;
  g_usleep (5000);
  g_assert_cmpint (mw_session_elapsed (session), ==, 0);
  grant (session, MW_REQUEST_COMMAND, MW_DO_FORWARD);
  g_usleep (5000);
  mw_session_flush (session);
  gint64 elapsed = mw_session_elapsed (session);
  g_assert_cmpint (elapsed, >=, 5);
  g_usleep (5000);
  g_assert_cmpint (mw_session_elapsed (session), ==, elapsed);
  open_session (fixture);
  resume_newest (fixture->session);
  g_assert_cmpint (mw_session_elapsed (fixture->session), ==, elapsed);
}

static void
test_games_change_places (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  MwSession *session = fixture->session;
  g_assert_false (mw_session_begin (session, fixture->maze, false));
  mw_session_set_view (session, MW_VIEW_FIRST_PERSON);
  mw_session_request (session, MW_REQUEST_COMMAND, MW_DO_FORWARD);
  g_assert_true (mw_session_begin (session, fixture->maze, false));
  mw_session_set_view (session, MW_VIEW_MAP);
  grant (session, MW_REQUEST_COMMAND, MW_DO_HINT);
  for (int i = 0; i < 4; i++) {
    resume_newest (session);
    g_assert_cmpint (mw_session_game (session)->moves, ==, i % 2 ? MW_HINT_COST : 1);
    g_assert_cmpint (mw_session_view (session), ==, i % 2 ? MW_VIEW_MAP : MW_VIEW_FIRST_PERSON);
    g_assert_cmpuint (count_put_aside (session), ==, 1);
  }
}

static void
test_a_move_is_saved_by_itself (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  grant (fixture->session, MW_REQUEST_COMMAND, MW_DO_FORWARD);
  while (!mw_saved_games_exist ())
    g_main_context_iteration (NULL, TRUE);
  open_session (fixture);
  resume_newest (fixture->session);
  g_assert_cmpint (mw_session_game (fixture->session)->moves, ==, 1);
}

/* The main loop never runs here, so each game's first task seems to go on for ever. */
static void
test_closing_waits_for_every_save (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  enum { GAMES = 3 };
  MwSession *session = fixture->session;
  for (int game = 1; game <= GAMES; game++) {
    for (int move = 0; move < game; move++) {
      mw_session_request (session, MW_REQUEST_COMMAND, move % 2 ? MW_DO_BACK : MW_DO_FORWARD);
      mw_session_pause (session);
    }
    g_assert_true (mw_session_begin (session, fixture->maze, false));
    g_assert_cmpuint (count_put_aside (session), ==, game);
  }
  g_assert_false (mw_saved_games_exist ());
  g_assert_true (mw_session_flush (session));

  open_session (fixture);
  g_autoptr (GPtrArray) games = mw_session_put_aside (fixture->session);
  g_assert_cmpuint (games->len, ==, GAMES);
  for (int i = 0; i < GAMES; i++)
    g_assert_cmpint (((MwSavedGame *) games->pdata[i])->moves, ==, GAMES - i);
}

/* Whatever the workers have got to, each unfinished game is listed once, with all its moves. */
static void
test_no_move_is_lost (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int moves = 0;
  for (int step = 0; step < 1000; step++) {
    MwSession *session = fixture->session;
    const MwGame *game = mw_session_game (session);
    g_autoptr (GPtrArray) games = mw_session_put_aside (session);
    int found = game->moves, choice = g_rand_int_range (random, 0, 10);
    for (guint i = 0; i < games->len; i++)
      found += ((MwSavedGame *) games->pdata[i])->moves;
    g_assert_cmpint (found, ==, moves);

    if (choice < 3) {
      grant (session, MW_REQUEST_COMMAND, game->moves % 2 ? MW_DO_BACK : MW_DO_FORWARD);
      moves++;
    } else if (choice < 5) {
      mw_session_pause (session);
    } else if (choice == 5 && games->len < 7) {
      mw_session_begin (session, fixture->maze, false);
    } else if (choice == 6 && games->len > 0) {
      const MwSavedGame *saved = games->pdata[g_rand_int_range (random, 0, (int) games->len)];
      mw_session_resume (session, saved->name, true);
      settle (session);
    } else if (choice == 7 && step % 10 == 0) {
      g_assert_true (mw_session_flush (session));
      open_session (fixture);
      if (moves > 0)
        resume_newest (fixture->session);
      else
        mw_session_begin (fixture->session, fixture->maze, false);
    } else {
      g_main_context_iteration (NULL, FALSE);
    }
  }
  g_assert_cmpint (fixture->problems, ==, 0);
}

static void
test_a_game_that_cannot_be_saved_is_kept (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  MwSession *session = fixture->session;
  g_autofree char *folder = mw_stored_path (""), *obstacle = mw_stored_path ("games");
  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  grant (session, MW_REQUEST_COMMAND, MW_DO_FORWARD);
  g_assert_false (mw_session_flush (session));
  g_assert_true (mw_session_begin (session, fixture->maze, false));
  g_assert_cmpint (fixture->problems, ==, 1);
  resume_newest (session);
  g_assert_cmpint (mw_session_game (session)->moves, ==, 1);
  g_remove (obstacle);
  g_assert_true (mw_session_flush (session));
  g_assert_true (mw_saved_games_exist ());
}

static void
test_a_win_is_recorded_and_replayed (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  MwSession *session = fixture->session;
  g_assert_null (mw_session_best (session));
  walk_to_goal (session);
  const MwGame *won = mw_session_game (session);
  while (!mw_session_broke_record (session))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (mw_session_best (session)->moves, ==, fixture->maze->farthest_distance);

  int steps = 0;
  mw_session_replay (session);
  g_assert_cmpint (mw_session_game (session)->pos, ==, fixture->maze->start);
  while (mw_session_advance (session))
    steps++;
  g_assert_cmpint (steps, ==, won->moves);
  g_assert_true (mw_session_game (session) == won);
  g_assert_true (mw_session_flush (session));
  g_assert_false (mw_saved_games_exist ());

  mw_session_begin (session, fixture->maze, false);
  grant (session, MW_REQUEST_SOLVE, 0);
  g_assert_cmpint (mw_session_game (session)->outcome, ==, MW_WON);
  g_assert_true (mw_session_flush (session));
  g_assert_false (mw_session_broke_record (session));
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    void (*run) (Fixture *fixture, const void *data);
  } tests[] = {
    { "/session/queue", test_wishes_wait_for_the_worker },
    { "/session/guide", test_a_request_stops_a_guide },
    { "/session/far-click", test_a_far_click_is_planned_by_the_worker },
    { "/session/clock", test_the_clock_runs_only_in_play },
    { "/session/put-aside", test_games_change_places },
    { "/session/autosave", test_a_move_is_saved_by_itself },
    { "/session/closing", test_closing_waits_for_every_save },
    { "/session/no-move-lost", test_no_move_is_lost },
    { "/session/unwritable", test_a_game_that_cannot_be_saved_is_kept },
    { "/session/win", test_a_win_is_recorded_and_replayed },
  };
  g_autofree char *data = g_dir_make_tmp ("mazewright-XXXXXX", NULL);
  g_assert_true (data && g_setenv ("XDG_DATA_HOME", data, TRUE));
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].name, Fixture, NULL, set_up, tests[i].run, tear_down);
  int status = g_test_run ();
  g_rmdir (data);
  return status;
}
