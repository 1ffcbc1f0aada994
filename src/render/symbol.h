/* The vector symbols: markers, doors, stairs and what else stands on the floor. They differ by
 * shape as well as colour. Each is drawn in the unit square, so scale the context first.
 */
#pragma once

#include "map/map.h"
#include "render/theme.h"

/* Translated. */
const char *mw_symbol_label (MwSymbol symbol);

/* Its main colour, which stands for it where a tile is too small for a shape. */
MwColour mw_symbol_colour (MwSymbol symbol, const MwTheme *theme);

/* Adds the outline of one of the four markers to the path. */
void mw_symbol_marker_path (cairo_t *cr, MwSymbol marker);

/* Adds the shape that a lock's key and gates share, @size wide about (@x, @y), to the path. */
void mw_symbol_emblem_path (cairo_t *cr, int lock, double x, double y, double size);

void mw_symbol_draw (cairo_t *cr, MwSymbol symbol, const MwTheme *theme);

/* Short ASCII @text, centred in the unit square, @size high or as much less as makes it fit. */
void mw_symbol_draw_text (cairo_t *cr, const char *text, double size);

/* Adds the outline of the same, in a bold font of @family, to the path. */
void mw_symbol_text_path (cairo_t *cr, const char *text, const char *family, double size);

/* A room's number on a disc. */
void mw_symbol_draw_number (cairo_t *cr, int number, const MwTheme *theme);
