/* Every save goes to a new name, so two copies that resume one game each keep their own. Each holds
 * a shared lock on the file that it follows, and a file is removed only under an exclusive one. */
#include "state/session/saved-games.h"

#include "core/stored-file.h"
#include "state/session/game-text.h"
#include "state/session/map-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define SUFFIX ".game"

struct MwSavedGames {
  char *folder;
  MwGame *game;   /* the one being followed, or NULL */
  GKeyFile *text; /* with its map already in it, or NULL */
  char *name;     /* of its file, or NULL */
  int lock;       /* that file, open; or -1 */

  /* The last save that was staged. */
  char *next_name; /* NULL if the game is to have no file */
  MwGameSnapshot snapshot;
  bool written;
};

MwSavedGames *
mw_saved_games_new (void)
{
  MwSavedGames *games = g_new0 (MwSavedGames, 1);
  games->folder = mw_stored_path ("games");
  games->lock = -1;
  return games;
}

static char *
path_of (const MwSavedGames *games, const char *name)
{
  return g_build_filename (games->folder, name, NULL);
}

/* Lets go of the file that was locked, and locks the one called @name, unless that is NULL. */
static void
lock_file (MwSavedGames *games, const char *name)
{
  if (games->lock >= 0)
    close (games->lock);
  g_autofree char *path = name ? path_of (games, name) : NULL;
  games->lock = path ? open (path, O_RDONLY | O_CLOEXEC) : -1;
  if (games->lock >= 0)
    flock (games->lock, LOCK_SH);
}

static void
follow (MwSavedGames *games, MwGame *game)
{
  lock_file (games, NULL);
  g_clear_pointer (&games->name, g_free);
  g_clear_pointer (&games->next_name, g_free);
  g_clear_pointer (&games->snapshot.commands, g_bytes_unref);
  games->written = false;
  g_clear_pointer (&games->text, g_key_file_unref);
  g_clear_pointer (&games->game, mw_game_unref);
  games->game = game ? mw_game_ref (game) : NULL;
}

void
mw_saved_games_free (MwSavedGames *games)
{
  follow (games, NULL);
  g_free (games->folder);
  g_free (games);
}

static void
remove_unless_held (const MwSavedGames *games, const char *name)
{
  g_autofree char *path = path_of (games, name);
  int file = open (path, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return;
  /* On a file system without locks, files must still not pile up. */
  if (flock (file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    g_unlink (path);
  close (file);
}

static int
compare_newest_first (const void *a, const void *b)
{
  return strcmp (*(char *const *) b, *(char *const *) a);
}

bool
mw_saved_games_owns (const MwSavedGames *games, const char *name)
{
  return g_strcmp0 (name, games->name) == 0 || g_strcmp0 (name, games->next_name) == 0;
}

/* Of the other games. A name begins with the time of saving. */
static GPtrArray *
list_names (const MwSavedGames *games)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) folder = g_dir_open (games->folder, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name (folder));)
    if (g_str_has_suffix (name, SUFFIX) && !mw_saved_games_owns (games, name))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_newest_first);
  return names;
}

char *
mw_saved_game_new_name (void)
{
  return g_strdup_printf ("%017" G_GINT64_FORMAT "-%08x" SUFFIX, g_get_real_time (),
                          g_random_int ());
}

void
mw_saved_games_stage (MwSavedGames *games, MwGame *game, MwGameExtras extras, const char *name)
{
  if (game != games->game)
    follow (games, game);
  if (games->written) {
    g_free (games->name);
    games->name = g_steal_pointer (&games->next_name);
  }
  g_free (games->next_name);
  games->next_name = mw_game_is_under_way (game) ? g_strdup (name) : NULL;
  g_clear_pointer (&games->snapshot.commands, g_bytes_unref);
  games->snapshot = mw_game_snapshot (game, extras);
  games->written = false;
}

bool
mw_saved_games_write (MwSavedGames *games, GError **error)
{
  if (games->next_name) {
    if (!games->text)
      games->text = mw_game_text_new (games->game->map);
    mw_game_text_update (games->text, &games->snapshot);
  }
  g_autofree char *path = games->next_name ? path_of (games, games->next_name) : NULL;
  if (path && !mw_stored_write (games->text, path, error))
    return false;
  games->written = true;
  lock_file (games, games->next_name);
  if (games->name)
    remove_unless_held (games, games->name);
  return true;
}

static void
free_saved (void *data)
{
  MwSavedGame *saved = data;
  g_free (saved->name);
  g_free (saved->recipe);
  g_free (saved);
}

GPtrArray *
mw_saved_games_list (MwSavedGames *games, GString *problems)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (free_saved);
  g_autoptr (GPtrArray) names = list_names (games);
  for (guint i = 0; i < names->len && list->len < MW_LISTED_GAMES; i++) {
    g_autofree char *path = path_of (games, names->pdata[i]);
    g_autoptr (GError) cause = NULL;
    g_autoptr (GKeyFile) file = mw_stored_read (path, MW_MAP_GROUP, &cause);
    MwSavedGame saved = { 0 };
    if (file && mw_game_text_peek (file, &saved, &cause)) {
      saved.name = g_strdup (names->pdata[i]);
      g_ptr_array_add (list, g_memdup2 (&saved, sizeof saved));
    } else if (!g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
      g_autofree char *problem = mw_stored_set_aside (path, cause);
      g_string_append_printf (problems, "%s\n", problem);
    }
  }
  return list;
}

bool
mw_saved_games_exist (void)
{
  g_autoptr (MwSavedGames) games = mw_saved_games_new ();
  g_autoptr (GPtrArray) names = list_names (games);
  return names->len > 0;
}

MwGame *
mw_saved_games_load (MwSavedGames *games, const char *name, MwGameExtras *extras,
                     GCancellable *cancellable, GError **error)
{
  g_autofree char *path = path_of (games, name);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GKeyFile) file = mw_stored_read (path, NULL, &cause);
  MwGame *game = file ? mw_game_text_read (file, extras, cancellable, &cause) : NULL;
  if (game) {
    follow (games, game);
    lock_file (games, name);
    games->name = g_strdup (name);
    games->text = g_steal_pointer (&file);
  } else if (g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
    mw_fail (error, MW_ERROR_INPUT, _ ("That game has been continued in another window."));
  } else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_propagate_error (error, g_steal_pointer (&cause));
  } else {
    g_autofree char *problem = mw_stored_set_aside (path, cause);
    mw_fail (error, MW_ERROR_INPUT, "%s", problem);
  }
  return game;
}

const char *const mw_view_names[MW_VIEW_COUNT] = { "map", "fog", "first-person" };

int
mw_view_kind_find (const char *name)
{
  for (int view = 0; view < MW_VIEW_COUNT; view++)
    if (g_str_equal (name, mw_view_names[view]))
      return view;
  return -1;
}
