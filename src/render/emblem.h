/* The pictures at the start and the goal: a mouse and its cheese. Each is named by a quark, whose
 * text is an emoji, or MW_EMBLEM_PNG and a small PNG in base 64. So a look needs no other file.
 */
#pragma once

#include "render/scene.h"

#define MW_EMBLEM_PNG "png:"

/* The most pixels a side, and the most points on paper at which they are 300 to the inch. */
enum { MW_EMBLEM_PIXELS = 320, MW_EMBLEM_POINTS = 76 };

/* It has one of the two or both, and lives as long as the program. */
typedef struct {
  cairo_path_t *outline; /* line art, to be filled, in a square of 1 about the origin */
  guint8 *pixels;        /* in colour: a square of MW_EMBLEM_PIXELS, as cairo's ARGB32 */
} MwEmblem;

/* NULL for 0, for a damaged PNG, and for an emoji that no font has. */
const MwEmblem *mw_emblem_find (GQuark name);

/* A new surface that shows the pixels of @emblem. */
cairo_surface_t *mw_emblem_image (const MwEmblem *emblem);

/* In a square of @size about (@x, @y). On @paper it is line art if it can be, and always opaque. */
void mw_emblem_draw (cairo_t *cr, const MwEmblem *emblem, const MwTheme *theme, bool paper,
                     double x, double y, double size);
