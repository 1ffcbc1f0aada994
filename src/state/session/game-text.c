#include "state/session/game-text.h"
#include "map/findings.h"

#include "core/stored-file.h"
#include "generate/edit/editing.h"
#include "generate/generate.h"
#include "state/session/map-text.h"

#define GROUP "Game"
#define IMPORTED "sha256:"

/* In the order of MwCommand. */
static const char letters[] = "NESWfrbl()hug.>qxtm01234567";
G_STATIC_ASSERT (sizeof letters == MW_COMMAND_COUNT + 1);

/* A hash of the values, which shows damage without a replay. */
static char *
checksum (GKeyFile *file)
{
  static const char *const keys[] = { "Map",   "Peaceful", "Saved",    "Elapsed", "View",
                                      "Moves", "Level",    "Commands", "Outcome" };
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *value = g_key_file_get_value (file, GROUP, keys[i], NULL);
    g_checksum_update (sum, (const guchar *) (value ? value : ""), -1);
    g_checksum_update (sum, (const guchar *) "\n", 1);
  }
  return g_strdup (g_checksum_get_string (sum));
}

static bool
has_value (GKeyFile *file, const char *key, const char *expected, GError **error)
{
  g_autofree char *value = g_key_file_get_value (file, GROUP, key, NULL);
  return g_strcmp0 (value, expected) == 0 || mw_stored_fail (key, error);
}

static char *
outcome_text (guint64 digest)
{
  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x", digest);
}

GKeyFile *
mw_game_text_new (const MwMap *map)
{
  GKeyFile *file = mw_stored_new ();
  g_autofree char *identity = mw_map_identity (map);
  g_key_file_set_value (file, GROUP, "Map", identity);
  if (!map->recipe)
    mw_map_text_write (map, file);
  return file;
}

MwGameSnapshot
mw_game_snapshot (const MwGame *game, MwGameExtras extras)
{
  return (MwGameSnapshot){
    .commands = g_bytes_new (game->commands->data, game->commands->len),
    .digest = mw_game_digest (game),
    .moves = game->moves,
    .level = game->delve ? game->level : 0,
    .peaceful = game->peaceful,
    .extras = extras,
    .taken = g_get_real_time (),
  };
}

void
mw_game_text_update (GKeyFile *file, const MwGameSnapshot *snapshot)
{
  gsize count;
  const guint8 *codes = g_bytes_get_data (snapshot->commands, &count);
  g_autofree char *commands = g_malloc0 (count + 1), *outcome = outcome_text (snapshot->digest);
  for (gsize i = 0; i < count; i++)
    commands[i] = letters[codes[i]];
  g_key_file_set_boolean (file, GROUP, "Peaceful", snapshot->peaceful);
  g_key_file_set_int64 (file, GROUP, "Saved", snapshot->taken);
  g_key_file_set_int64 (file, GROUP, "Elapsed", snapshot->extras.elapsed);
  g_key_file_set_integer (file, GROUP, "View", snapshot->extras.view);
  g_key_file_set_integer (file, GROUP, "Moves", snapshot->moves);
  g_key_file_set_integer (file, GROUP, "Level", snapshot->level);
  g_key_file_set_value (file, GROUP, "Commands", commands);
  g_key_file_set_value (file, GROUP, "Outcome", outcome);
  g_autofree char *check = checksum (file);
  g_key_file_set_value (file, GROUP, "Check", check);
}

bool
mw_game_text_peek (GKeyFile *file, MwSavedGame *saved, GError **error)
{
  g_autofree char *check = checksum (file), *map = g_key_file_get_value (file, GROUP, "Map", NULL);
  gint64 view = 0, moves = 0, level = 0;
  if (!has_value (file, "Check", check, NULL) || !map)
    return mw_fail (error, MW_ERROR_INPUT, _ ("It is damaged: its checksum does not match."));
  if (!mw_stored_number (file, GROUP, "Saved", G_MININT64, G_MAXINT64, &saved->saved, error)
      || !mw_stored_number (file, GROUP, "Elapsed", 0, G_MAXINT64, &saved->extras.elapsed, error)
      || !mw_stored_number (file, GROUP, "View", 0, G_MAXINT, &view, error)
      || !mw_stored_number (file, GROUP, "Moves", 0, G_MAXINT, &moves, error)
      || !mw_stored_number (file, GROUP, "Level", 0, G_MAXINT, &level, error))
    return false;
  saved->extras.view = (int) view;
  saved->moves = (int) moves;
  saved->level = (int) level;
  saved->recipe = g_str_has_prefix (map, IMPORTED) ? NULL : g_steal_pointer (&map);
  return true;
}

static MwMap *
read_imported (GKeyFile *file, GError **error)
{
  g_autoptr (MwMap) map = mw_map_text_read (file, error);
  g_autofree char *identity = map ? mw_map_identity (map) : NULL;
  return map && has_value (file, "Map", identity, error) ? g_steal_pointer (&map) : NULL;
}

/* The checksum has matched, so a recipe that is refused is one of a newer version. */
static MwMap *
read_generated (const char *text, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (MwDesign) design = mw_design_parse (text, NULL, &cause);
  if (design && mw_recipe_check (&design->recipe, &cause))
    return mw_design_make (design, &(MwObserver){ .cancellable = cancellable }, error);
  mw_fail (error, MW_ERROR_INPUT, "%s", cause->message);
  return NULL;
}

/* A new game on @map that has had the commands, or as many as it would take. @cause is set unless
 * it took them all and came out as the saved one did. */
static MwGame *
replay (GKeyFile *file, MwMap *map, GError **cause, GCancellable *cancellable, GError **error)
{
  bool peaceful = g_key_file_get_boolean (file, GROUP, "Peaceful", NULL);
  g_autoptr (MwGame) game = mw_game_new (map, peaceful, error);
  g_autofree char *commands = g_key_file_get_value (file, GROUP, "Commands", NULL);
  if (!game)
    return NULL;
  for (const char *at = commands; at && *at; at++) {
    const char *letter = strchr (letters, *at);
    if (g_cancellable_set_error_if_cancelled (cancellable, error)
        || (letter && !mw_game_prepare (game, letter - letters, cancellable, error)))
      return NULL;
    if (!letter || !mw_game_do (game, letter - letters, NULL)) {
      mw_stored_fail ("Commands", cause);
      return g_steal_pointer (&game);
    }
  }
  g_autofree char *outcome = outcome_text (mw_game_digest (game));
  has_value (file, "Outcome", outcome, cause);
  return g_steal_pointer (&game);
}

/* A game may have been played on a map that has since been corrected. It goes on there if that map
 * can still be made, and otherwise on the new one, from the last move that is possible. */
MwGame *
mw_game_text_read (GKeyFile *file, MwGameExtras *extras, GCancellable *cancellable, GError **error)
{
  MwSavedGame saved = { 0 };
  if (!mw_game_text_peek (file, &saved, error))
    return NULL;
  *extras = saved.extras;
  g_autofree char *recipe = saved.recipe;
  g_autoptr (MwMap) map =
    recipe ? read_generated (recipe, cancellable, error) : read_imported (file, error);
  g_autoptr (GError) cause = NULL, old_cause = NULL;
  g_autoptr (MwGame) game = map ? replay (file, map, &cause, cancellable, error) : NULL;
  if (!game || !cause)
    return g_steal_pointer (&game);
  if (!recipe || !(map->corrected || map->design->elsewhere)) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return NULL;
  }
  if (map->corrected && map->locks) {
    g_autoptr (MwMap) old = mw_edited_map_uncorrected (map, cancellable, error);
    g_autoptr (MwGame) same = old ? replay (file, old, &old_cause, cancellable, error) : NULL;
    if (!same || !old_cause)
      return g_steal_pointer (&same);
  }
  mw_map_add_notice (map, _ ("This game’s map was faulty and has been corrected. Your moves were "
                             "made again on it, as far as it allows."));
  return g_steal_pointer (&game);
}
