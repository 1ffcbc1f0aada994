/* The part of a scene's drawing that lies in a view, as pixels, for a cell maze or any maze with
 * curved walls. The cost follows the size of the view. */
#pragma once

#include "render/scene.h"
#include "render/view.h"

/* Changes the @colour of a cell, or returns false if it is not to be drawn at all. */
typedef bool (*MwCellColourer) (const void *data, MwPos cell, MwColour *colour);

typedef struct {
  const MwScene *scene;
  const MwView *view;
  cairo_surface_t *image;     /* ARGB32 */
  cairo_rectangle_int_t clip; /* all its pixels are set: those off the maze become clear */
  MwCellColourer colourer;    /* or NULL */
  const void *data;
  bool partial; /* the colourer may leave cells out */
  bool bare;    /* without doors, keys and other symbols */
} MwCellPicture;

/* Smooth lines, in time that grows with the number of cells in view. */
void mw_cells_paint_finely (const MwCellPicture *picture);

/* Walls of one pixel, in time that grows only with the number of pixels. */
void mw_cells_sketch (const MwCellPicture *picture);

/* Whichever of the two suits a screen at this scale. */
void mw_cells_paint (const MwCellPicture *picture);

static inline guint32 *
mw_cell_picture_row (const MwCellPicture *picture, int y)
{
  size_t stride = cairo_image_surface_get_stride (picture->image);
  return (guint32 *) (cairo_image_surface_get_data (picture->image) + y * stride) + picture->clip.x;
}
