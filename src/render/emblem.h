/* The pictures at the start and the goal: a mouse and its cheese. Each is named by a quark, whose
 * text is an emoji, or MW_EMBLEM_PNG and a small PNG in base 64. So a look needs no other file.
 */
#pragma once

#include "render/drawing/drawing.h"
#include "render/theme.h"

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

/* In a square of @size about (@x, @y). On @paper it is line art if it can be, and always opaque.
 * @theme is that of the floor under it, or NULL beside the maze. */
void mw_emblem_draw (cairo_t *cr, const MwEmblem *emblem, const MwTheme *theme, bool paper,
                     double x, double y, double size);

/* Where one stands, in tiles. */
typedef struct {
  const MwEmblem *emblem; /* or NULL */
  MwMapPoint at;
  double size;
  bool outside; /* by its opening, and not on its place */
} MwEmblemSpot;

/* As large as leaves the walls round @place clear. Unless they are @thin, those of tiles are
 * blocks. */
MwEmblemSpot mw_emblem_on_place (const MwEmblem *emblem, const MwDrawing *drawing, bool thin,
                                 MwPos place);

/* Finds the @spots of the start's and the goal's, outside their openings if there is room, and sets
 * the margins of @drawing to hold them. */
void mw_emblems_place (const GQuark names[2], MwDrawing *drawing, bool thin, MwEmblemSpot spots[2]);

static inline bool
mw_emblem_replaces_marker (const MwEmblemSpot *spot)
{
  return spot->emblem && !spot->outside;
}
