/* The ink style: a map as if drawn with a pen. Rock is bare paper, with a heavy line and hatching
 * where it meets the floor. Pixels and shapes are both drawn from its stamps, and so look alike. */
#pragma once

#include "render/stamp.h"

/* Whether the tile is a wall that stands free on all sides, which is drawn as a round column. */
bool mw_inked_is_column (const MwMap *map, MwPos pos);

/* Turns the stamps of @count tiles of a row, from @first, into inked ones. */
void mw_inked_read (const MwScene *scene, MwPos first, int count, MwStamp *stamps);

/* In the order of drawing. The outline spills onto the floor, whose colour must be laid over it. */
typedef enum { MW_INKED_HATCH, MW_INKED_OUTLINE, MW_INKED_FLOOR } MwInkedLayer;

/* Draws a layer of a row of stamps from the origin, one unit a tile. No line of a wall is thinner
 * than @finest units. */
void mw_inked_draw (cairo_t *cr, const MwScene *scene, MwInkedLayer layer, const MwStamp *stamps,
                    int count, double finest);

/* The pen's own form of a door, stairs or a trap, in the unit square; false for any other symbol.
 */
bool mw_inked_draw_symbol (cairo_t *cr, MwStamp stamp, const MwTheme *theme);

/* A room's number in the unit square, with no disc. */
void mw_inked_draw_number (cairo_t *cr, int number, const MwTheme *theme);
