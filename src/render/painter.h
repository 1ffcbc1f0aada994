/* Paints the visible part of a scene, pixel by pixel. The cost follows the size of the surface
 * and not of the map. A painter keeps the stamps that it has drawn; one thread uses it at a time.
 */
#pragma once

#include "render/stamp.h"
#include "render/view.h"

typedef struct MwPainter MwPainter;

MwPainter *mw_painter_new (void);
void mw_painter_free (MwPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPainter, mw_painter_free)

/* Sets every pixel of the ARGB32 @image, which has the view's size: those off the map become
 * clear. Below one pixel a tile the scene must have been reduced. */
void mw_painter_paint (MwPainter *painter, const MwScene *scene, const MwView *view,
                       cairo_surface_t *image);

/* The same for a tile map, but from one pixel a tile up the stamps of each row come from @read. */
typedef void (*MwStampReader) (const void *data, MwPos first, int count, MwStamp *stamps);
void mw_painter_paint_stamps (MwPainter *painter, const MwScene *scene, const MwView *view,
                              MwStampReader read, const void *data, cairo_surface_t *image);

/* A new image of all of a reduced @scene, as large as fits, with its start and goal marked. */
cairo_surface_t *mw_paint_thumbnail (const MwScene *scene, int width, int height);
