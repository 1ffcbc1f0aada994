/* The Journey and Today's Maze. Each case has a data folder of its own. */
#include "core/data.h"
#include "core/stored-file.h"
#include "formats/look.h"
#include "map/findings.h"
#include "measure/metrics.h"
#include "measure/path.h"
#include "state/session/session.h"
#include "support/own-home.h"
#include "support/recipes.h"

static MwMap *
make (const MwChallenge *challenge)
{
  MwMap *map = mw_design_make (challenge->design, NULL, NULL);
  g_assert_nonnull (map);
  g_assert_null (mw_map_broken (map));
  g_assert_true (mw_design_is_plain (challenge->design));
  return map;
}

/* In cells, of which a square maze has one to two tiles. */
static double
measure (const MwMap *map, MwMetric metric)
{
  MwMetrics metrics;
  g_assert_true (mw_metrics_measure (map, MW_METRIC_BIT (metric), &metrics, NULL, NULL));
  return metrics.values[metric] / (map->cells ? 1 : 2);
}

/* Results are filed under the design's text, so that is pinned with the map and the view. */
static void
add_to_sum (GChecksum *sum, const MwChallenge *challenge, const MwMap *map)
{
  g_autofree char *design = mw_design_to_string (challenge->design);
  g_autofree char *line = g_strdup_printf ("%s %d %" G_GUINT64_FORMAT "\n", design, challenge->view,
                                           mw_map_fingerprint (map));
  g_checksum_update (sum, (const guchar *) line, -1);
}

/* Effort counts twice in fog, and four times in first person. */
static void
test_the_levels_rise_and_never_change (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  double before = 0;
  for (int number = 1; number <= MW_JOURNEY_LEVELS; number++) {
    g_autoptr (MwChallenge) level = mw_challenge_of_level (number);
    g_autoptr (MwMap) map = make (level);
    g_autoptr (MwChallenge) found = mw_challenge_find (map->design);
    double effort = measure (map, MW_METRIC_EFFORT) * (1 << level->view);
    g_test_message ("Level %d: %.0f", number, effort);
    g_assert_cmpfloat (effort, >, before);
    g_assert_cmpfloat (effort, <, number == 1 ? 40 : before * 1.3);
    g_assert_cmpint (__builtin_popcount (map->locks), ==,
                     recipe_value_or (&level->design->recipe, "keys", 0));
    g_assert_cmpint (found->number, ==, number);
    add_to_sum (sum, level, map);
    before = effort;
  }
  g_assert_cmpfloat (before, >, 1900);
  g_assert_cmpstr (g_checksum_get_string (sum), ==, "464e7a227fe80f0b462b5584750b6345");
}

static void
test_every_look_is_sound (void)
{
  g_autoptr (GKeyFile) file = mw_data_key_file ("journey.ini");
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  g_assert_cmpint (g_strv_length (groups), ==, MW_JOURNEY_LEVELS + 7);
  for (char **group = groups; *group; group++) {
    g_autofree char *text = g_key_file_get_string (file, *group, "Look", NULL);
    MwLook look = MW_PLAIN_LOOK;
    g_assert_true (mw_look_parse (text, NULL, &look, NULL, NULL));
    g_assert_cmpint (look.pictures[1], !=, 0);
  }
}

static void
test_each_day_has_its_maze_for_ever (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  GDate day = { 0 };
  g_date_set_dmy (&day, 1, G_DATE_JANUARY, 2028);
  for (int i = 0; i < 366; i++, g_date_add_days (&day, 1)) {
    g_autoptr (MwChallenge) daily = mw_challenge_of_day (&day);
    g_autoptr (MwMap) map = make (daily);
    g_autoptr (MwChallenge) found = mw_challenge_find (map->design);
    g_assert_cmpfloat (measure (map, MW_METRIC_SOLUTION_LENGTH), >=, 35);
    g_assert_cmpstr (found->caption, ==, daily->caption);
    if (i == 59) {
      g_assert_cmpstr (daily->caption, ==, "Tuesday 29 February 2028");
      g_assert_cmpuint (daily->design->recipe.seed, ==, 20280229);
      g_autoptr (MwDesign) other_day = mw_design_with_seed (daily->design, 20280301);
      g_autoptr (MwDesign) no_day = mw_design_with_seed (daily->design, 20280230);
      g_assert_null (mw_challenge_find (other_day));
      g_assert_null (mw_challenge_find (no_day));
    }
    add_to_sum (sum, daily, map);
  }
  g_assert_cmpstr (g_checksum_get_string (sum), ==, "af704ba56de679dc34944e7aa4796e85");
}

static void
grant (MwSession *session, MwCommand command)
{
  mw_session_request (session, MW_REQUEST_COMMAND, command);
  while (mw_session_advance (session) || mw_session_busy (session))
    g_main_context_iteration (NULL, mw_session_busy (session));
}

/* Solves a square maze with 2 * @wasted moves too many, and waits until that is stored. */
static void
win (MwSession *session, int wasted)
{
  const MwMap *map = mw_session_game (session)->map;
  g_autofree MwPath *path = mw_path_find (map, map->start, map->goal, NULL, NULL);
  for (int i = 0; i < 2 * wasted; i++)
    grant (session, mw_place_side_to (map, path->tiles[i % 2], path->tiles[1 - i % 2]));
  for (int i = 0; i < path->length; i++)
    grant (session, mw_place_side_to (map, path->tiles[i], path->tiles[i + 1]));
  g_assert_cmpint (mw_session_game (session)->outcome, ==, MW_WON);
  g_assert_true (mw_session_flush (session));
}

static void
begin_level (MwSession *session, int number)
{
  g_autoptr (MwChallenge) level = mw_challenge_of_level (number);
  g_autoptr (MwMap) map = make (level);
  mw_session_begin (session, map, false);
  g_assert_cmpint (mw_session_challenge (session)->number, ==, number);
}

static void
assert_progress (int next, int first, int second)
{
  int stars[MW_JOURNEY_LEVELS + 1];
  g_autoptr (GString) problems = g_string_new (NULL);
  g_assert_cmpint (mw_journey_progress (stars, problems), ==, next);
  g_assert_cmpint (stars[1], ==, first);
  g_assert_cmpint (stars[2], ==, second);
  g_assert_cmpstr (problems->str, ==, "");
}

static void
test_progress_is_the_best_results (void)
{
  g_autoptr (MwSession) session = mw_session_new ();
  assert_progress (1, 0, 0);
  begin_level (session, 1);
  grant (session, MW_DO_GIVE_UP);
  win (session, 0);
  assert_progress (1, 0, 0);
  begin_level (session, 2);
  win (session, 0);
  assert_progress (1, 0, 3);
  /* The fewest moves are 34, so 58 score 58%, 56 score 60%, 38 score 89% and 36 score 94%. */
  static const int tries[][2] = { { 12, 1 }, { 11, 2 }, { 2, 2 }, { 1, 3 }, { 12, 3 } };
  for (size_t i = 0; i < G_N_ELEMENTS (tries); i++) {
    begin_level (session, 1);
    win (session, tries[i][0]);
    assert_progress (3, tries[i][1], 3);
  }
}

static void
test_stored_progress_is_read (void)
{
  g_autofree char *path = mw_stored_path ("results.ini");
  g_autoptr (GKeyFile) file = mw_stored_read (
    g_test_get_filename (G_TEST_DIST, "../stored/results-journey-1.ini", NULL), NULL, NULL);
  g_assert_true (mw_stored_write (file, path, NULL));
  assert_progress (3, 3, 2);
}

static void
test_fog_lifts_at_the_goal (void)
{
  g_autoptr (MwSession) session = mw_session_new ();
  g_autoptr (MwMap) own = map_of ("wilson,width=11,height=9,seed=1");
  mw_session_begin (session, own, false);
  mw_session_set_view (session, MW_VIEW_FIRST_PERSON);
  begin_level (session, 1);
  g_assert_cmpint (mw_session_view (session), ==, MW_VIEW_MAP);
  begin_level (session, 8);
  mw_session_set_view (session, MW_VIEW_MAP);
  g_assert_cmpint (mw_session_view (session), ==, MW_VIEW_FOG);
  win (session, 0);
  g_assert_cmpint (mw_session_view (session), ==, MW_VIEW_MAP);
  mw_session_begin (session, own, false);
  g_assert_null (mw_session_challenge (session));
  g_assert_cmpint (mw_session_view (session), ==, MW_VIEW_FIRST_PERSON);
}

/* A walk through a dungeon is no delve, and must not be filed as one. */
static void
test_a_won_trial_counts (void)
{
  g_autoptr (MwSession) session = mw_session_new ();
  g_autoptr (MwMap) dungeon = map_of ("rogue,seed=3");
  g_autoptr (MwMap) maze = map_of ("wilson,width=11,height=9,seed=1");
  g_autofree char *path = mw_stored_path ("results.ini");
  mw_session_begin_trial (session, dungeon);
  win (session, 0);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  mw_session_begin_trial (session, maze);
  win (session, 1);
  g_assert_true (mw_session_broke_record (session));
  int moves = mw_session_game (session)->moves;
  mw_session_begin (session, maze, false);
  mw_session_flush (session);
  g_assert_cmpint (mw_session_best (session)->moves, ==, moves);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_at_home ("/journey/levels", test_the_levels_rise_and_never_change);
  add_test_at_home ("/journey/looks", test_every_look_is_sound);
  add_test_at_home ("/journey/days", test_each_day_has_its_maze_for_ever);
  add_test_at_home ("/journey/progress", test_progress_is_the_best_results);
  add_test_at_home ("/journey/stored", test_stored_progress_is_read);
  add_test_at_home ("/journey/fog", test_fog_lifts_at_the_goal);
  add_test_at_home ("/journey/trial", test_a_won_trial_counts);
  return g_test_run ();
}
