/* The pieces of a game as seen from above. Each is drawn in the unit square, as symbols are. */
#pragma once

#include "play/game.h"
#include "render/theme.h"

void mw_piece_draw_object (cairo_t *cr, MwObject object, const MwTheme *theme);

/* Its letter on a disc, which is hollow while it sleeps, and a bar once it is hurt. */
void mw_piece_draw_monster (cairo_t *cr, const MwMonster *monster, const MwTheme *theme);

/* A disc with an arrow toward @angle, clockwise from north. */
void mw_piece_draw_player (cairo_t *cr, double angle, const MwTheme *theme);
