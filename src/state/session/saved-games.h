/* The unfinished games, a file each in the user's data folder: the one being played and all
 * that were put aside. docs/game.md has the format.
 *
 * An MwSavedGames follows one game: saving that again replaces its file, and saving another leaves
 * the first on the list. Several may share the folder, in one copy of the app or in several, and
 * none removes a file that another is following.
 */
#pragma once

#include "play/game.h"

/* Older games stay on the disk, and come onto the list as newer ones are finished. */
enum { MW_LISTED_GAMES = 50 };

/* Stored with a game, so the numbers are fixed. */
typedef enum { MW_VIEW_MAP, MW_VIEW_FOG, MW_VIEW_FIRST_PERSON, MW_VIEW_COUNT } MwViewKind;

/* The names in `--play`, in the action and in data/journey.ini. */
extern const char *const mw_view_names[MW_VIEW_COUNT];

/* The view called @name, or -1. */
int mw_view_kind_find (const char *name);

/* What is stored beside a game for the caller. */
typedef struct {
  gint64 elapsed; /* milliseconds, 0 or more */
  int view;       /* 0 or more; a number's meaning must never change */
} MwGameExtras;

/* A line of the list: what can be told without replaying. */
typedef struct {
  char *name;   /* for mw_saved_games_load() */
  char *recipe; /* the text of the whole design; NULL for an imported map */
  gint64 saved; /* microseconds since 1970 */
  int moves;
  int level; /* 0 for a maze */
  MwGameExtras extras;
} MwSavedGame;

typedef struct MwSavedGames MwSavedGames;

MwSavedGames *mw_saved_games_new (void);
void mw_saved_games_free (MwSavedGames *games);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSavedGames, mw_saved_games_free)

/* For the file of a save that is asked for now. The caller frees it. */
char *mw_saved_game_new_name (void);

/* The quick half of a save: follows @game and notes how it stands, for a file with the new @name.
 * A game that is not under way gets no file, and loses the one it had. */
void mw_saved_games_stage (MwSavedGames *games, MwGame *game, MwGameExtras extras,
                           const char *name);

/* The slow half: writes that, atomically. It may run on a worker. Meanwhile the game may go on,
 * and another thread may call mw_saved_games_owns() and mw_saved_games_list(), but no others. */
bool mw_saved_games_write (MwSavedGames *games, GError **error);

/* Whether @name is, or is about to be, a file of the game that is followed. */
bool mw_saved_games_owns (const MwSavedGames *games, const char *name);

/* MwSavedGame, the newest first, without the one being followed. The caller owns the array. A file
 * that is damaged or from a newer version is renamed, and a line about it added to @problems. */
GPtrArray *mw_saved_games_list (MwSavedGames *games, GString *problems);

/* Whether the list may have anything on it. No file is read. */
bool mw_saved_games_exist (void);

/* Makes the maps again, replays the commands and follows the game: work for a worker. A damaged
 * file is renamed, and the error says to what. */
MwGame *mw_saved_games_load (MwSavedGames *games, const char *name, MwGameExtras *extras,
                             GCancellable *cancellable, GError **error);
