#include "state/session/journey.h"

#include "core/data.h"
#include "formats/look.h"
#include "state/session/best-results.h"

enum { TWO_STARS = 60, THREE_STARS = 90 };

static GKeyFile *
challenges (void)
{
  static GKeyFile *file;
  if (!file)
    file = mw_data_key_file ("journey.ini");
  return file;
}

static MwChallenge *
read_challenge (const char *group)
{
  g_autofree char *design = g_key_file_get_string (challenges (), group, "Design", NULL);
  g_autofree char *view = g_key_file_get_string (challenges (), group, "View", NULL);
  g_autofree char *look = g_key_file_get_string (challenges (), group, "Look", NULL);
  MwChallenge *challenge = g_new0 (MwChallenge, 1);
  challenge->design = mw_design_parse (design, NULL, NULL);
  challenge->view = view ? mw_view_kind_find (view) : MW_VIEW_MAP;
  mw_look_parse (look, NULL, &challenge->look, NULL, NULL);
  return challenge;
}

MwChallenge *
mw_challenge_of_level (int number)
{
  g_autofree char *group = g_strdup_printf ("%d", number);
  g_autofree char *name = g_key_file_get_string (challenges (), group, "Name", NULL);
  g_autofree char *greeting = g_key_file_get_string (challenges (), group, "Comment", NULL);
  MwChallenge *challenge = read_challenge (group);
  challenge->number = number;
  challenge->name = g_strdup (_ (name));
  challenge->caption = g_strdup_printf (_ ("Level %d of %d"), number, MW_JOURNEY_LEVELS);
  challenge->greeting = g_strdup (_ (greeting));
  return challenge;
}

static GDate
today (void)
{
  GDate day = { 0 };
  g_date_set_time_t (&day, time (NULL));
  return day;
}

/* The weekday gives the settings, and the date written as YYYYMMDD is the seed. */
MwChallenge *
mw_challenge_of_day (const GDate *day)
{
  static const char *const weekdays[] = { "Monday", "Tuesday",  "Wednesday", "Thursday",
                                          "Friday", "Saturday", "Sunday" };
  GDate now = today ();
  day = day ? day : &now;
  int year = g_date_get_year (day), month = g_date_get_month (day), date = g_date_get_day (day);
  MwChallenge *challenge = read_challenge (weekdays[g_date_get_weekday (day) - G_DATE_MONDAY]);
  g_autoptr (MwDesign) settings = challenge->design;
  g_autoptr (GDateTime) midnight = g_date_time_new_utc (year, month, date, 0, 0, 0);
  challenge->design = mw_design_with_seed (settings, (year * 100 + month) * 100 + date);
  challenge->name = g_strdup (g_date_compare (day, &now) ? _ ("Daily Maze") : _ ("Today’s Maze"));
  challenge->caption = g_date_time_format (midnight, _ ("%A %-d %B %Y"));
  challenge->greeting = g_strdup (_ ("Everyone gets this same maze on this date."));
  return challenge;
}

MwChallenge *
mw_challenge_find (const MwDesign *design)
{
  if (!design || design->imported)
    return NULL;
  guint64 seed = design->recipe.seed;
  GDate day = { 0 };
  if (seed <= 99991231 && g_date_valid_dmy (seed % 100, seed / 100 % 100, seed / 10000))
    g_date_set_dmy (&day, seed % 100, seed / 100 % 100, seed / 10000);
  for (int number = g_date_valid (&day) ? 0 : 1; number <= MW_JOURNEY_LEVELS; number++) {
    g_autoptr (MwChallenge) challenge =
      number ? mw_challenge_of_level (number) : mw_challenge_of_day (&day);
    if (mw_design_equal (challenge->design, design))
      return g_steal_pointer (&challenge);
  }
  return NULL;
}

void
mw_challenge_free (MwChallenge *challenge)
{
  mw_design_unref (challenge->design);
  g_free (challenge->name);
  g_free (challenge->caption);
  g_free (challenge->greeting);
  g_free (challenge);
}

int
mw_stars (int score)
{
  return 1 + (score >= TWO_STARS) + (score >= THREE_STARS);
}

int
mw_journey_progress (int stars[MW_JOURNEY_LEVELS + 1], GString *problems)
{
  g_autoptr (GKeyFile) results = mw_best_results_read (problems);
  int next = 0;
  for (int number = MW_JOURNEY_LEVELS; number >= 0; number--) {
    g_autoptr (MwChallenge) challenge =
      number ? mw_challenge_of_level (number) : mw_challenge_of_day (NULL);
    MwResult best;
    stars[number] =
      mw_best_result_of (results, challenge->design, &best) ? mw_stars (best.score) : 0;
    if (number && !stars[number])
      next = number;
  }
  return next;
}
