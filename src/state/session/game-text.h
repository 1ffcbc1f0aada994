/* A game as a key file. docs/game.md has the format. */
#pragma once

#include "state/session/saved-games.h"

/* What is stored of a game but its map, copied so that play can go on while it is written. */
typedef struct {
  GBytes *commands; /* for the holder to free */
  guint64 digest;
  int moves, level;
  bool peaceful;
  MwGameExtras extras;
  gint64 taken; /* microseconds since 1970 */
} MwGameSnapshot;

MwGameSnapshot mw_game_snapshot (const MwGame *game, MwGameExtras extras);

/* A file that holds @map, for any number of mw_game_text_update(). An imported map is hashed and
 * compressed, which takes time in proportion to it. */
GKeyFile *mw_game_text_new (const MwMap *map);
void mw_game_text_update (GKeyFile *file, const MwGameSnapshot *snapshot);

/* Fills all of @saved but its name. */
bool mw_game_text_peek (GKeyFile *file, MwSavedGame *saved, GError **error);

/* Replays the game, and checks that it comes out as it did. */
MwGame *mw_game_text_read (GKeyFile *file, MwGameExtras *extras, GCancellable *cancellable,
                           GError **error);
