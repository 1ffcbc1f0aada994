/* A game as the first-person picture wants it: the tiles and the sprites round the player. */
#pragma once

#include "play/game.h"
#include "views/first-person/first-person.h"

typedef struct MwInside MwInside;

/* Keeps a reference to @game. */
MwInside *mw_inside_new (MwGame *game, GError **error);
void mw_inside_free (MwInside *inside);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwInside, mw_inside_free)

/* The game as it is now, for a @camera within a tile of the player. It costs what is within sight,
 * and is valid until the next call. */
MwFirstPersonScene mw_inside_look (MwInside *inside, MwCamera camera, const MwTheme *theme);

/* Where the player stands, and looks. */
MwCamera mw_game_camera (const MwGame *game);
