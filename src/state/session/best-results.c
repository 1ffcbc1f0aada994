#include "state/session/best-results.h"

#include "core/stored-file.h"
#include "generate/design.h"
#include "state/session/map-text.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define FILE_NAME "results.ini"

/* A design with a mask or edits is too long for a heading, and goes by its hash. */
static char *
group_of (const MwGame *game)
{
  g_autofree char *identity = mw_map_identity (game->map);
  const char *mode = game->peaceful ? "peaceful " : "";
  if (!game->map->recipe || mw_design_is_plain (game->map->design))
    return g_strconcat (mode, identity, NULL);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, identity, -1);
  return g_strconcat (mode, "design:", hash, NULL);
}

static bool
read_result (GKeyFile *file, const char *group, MwResult *result, GError **error)
{
  gint64 score = 0, moves = 0, elapsed = 0;
  if (!mw_stored_number (file, group, "Score", 0, G_MAXINT, &score, error)
      || !mw_stored_number (file, group, "Moves", 0, G_MAXINT, &moves, error)
      || !mw_stored_number (file, group, "Elapsed", 0, G_MAXINT64, &elapsed, error))
    return false;
  *result = (MwResult){ (int) score, (int) moves, elapsed };
  return true;
}

/* An empty one if there is none, or no longer; NULL if there is one that must not be replaced. */
static GKeyFile *
open_results (const char *path, const char *group, GString *problems)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GKeyFile) file = mw_stored_read (path, NULL, &cause);
  MwResult result;
  if (file
      && (!group || !g_key_file_has_group (file, group)
          || read_result (file, group, &result, &cause)))
    return g_steal_pointer (&file);
  if (g_file_test (path, G_FILE_TEST_EXISTS)) {
    g_autofree char *problem = mw_stored_set_aside (path, cause);
    g_string_append_printf (problems, "%s\n", problem);
  }
  return g_file_test (path, G_FILE_TEST_EXISTS) ? NULL : mw_stored_new ();
}

/* Waits until no other copy of the program is at the file. The folder stands for it, because the
 * file itself is replaced. If that cannot be opened, writing will fail and say why. */
static int
lock_results (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_mkdir_with_parents (folder, 0700);
  int lock = open (folder, O_RDONLY | O_CLOEXEC);
  if (lock >= 0)
    flock (lock, LOCK_EX);
  return lock;
}

static void
unlock_results (int lock)
{
  if (lock >= 0)
    close (lock);
}

static GKeyFile *
read_results (const char *group, GString *problems)
{
  g_autofree char *path = mw_stored_path (FILE_NAME);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  int lock = lock_results (path);
  GKeyFile *file = open_results (path, group, problems);
  unlock_results (lock);
  return file;
}

bool
mw_best_result_find (const MwGame *game, MwResult *best, GString *problems)
{
  g_autofree char *group = group_of (game);
  g_autoptr (GKeyFile) file = read_results (group, problems);
  return file && read_result (file, group, best, NULL);
}

GKeyFile *
mw_best_results_read (GString *problems)
{
  return read_results (NULL, problems);
}

bool
mw_best_result_of (GKeyFile *results, const MwDesign *design, MwResult *best)
{
  g_autofree char *group = mw_design_to_string (design);
  return results && read_result (results, group, best, NULL);
}

static bool
is_better (MwResult result, MwResult than)
{
  if (result.score != than.score)
    return result.score > than.score;
  return result.moves != than.moves ? result.moves < than.moves : result.elapsed < than.elapsed;
}

static bool
keep_if_best (const char *path, const char *group, MwResult result, GString *problems)
{
  g_autoptr (GKeyFile) file = open_results (path, group, problems);
  g_autoptr (GError) error = NULL;
  MwResult best;
  if (!file || (read_result (file, group, &best, NULL) && !is_better (result, best)))
    return false;
  g_key_file_set_integer (file, group, "Score", result.score);
  g_key_file_set_integer (file, group, "Moves", result.moves);
  g_key_file_set_int64 (file, group, "Elapsed", result.elapsed);
  if (mw_stored_write (file, path, &error))
    return true;
  g_string_append_printf (problems, "%s\n", error->message);
  return false;
}

bool
mw_best_result_offer (const MwGame *game, gint64 elapsed, GString *problems)
{
  if (game->outcome != MW_WON || game->assisted)
    return false;
  g_autofree char *path = mw_stored_path (FILE_NAME), *group = group_of (game);
  MwResult result = { mw_game_score (game), game->moves, elapsed };
  int lock = lock_results (path);
  bool kept = keep_if_best (path, group, result, problems);
  unlock_results (lock);
  return kept;
}
