/* The cells of a scene that lie in a view, as pixels. The cost follows the size of the view. */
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
} MwCellPicture;

/* Smooth lines, in time that grows with the number of cells in view. */
void mw_cells_paint_finely (const MwCellPicture *picture);

/* Walls of one pixel, in time that grows only with the number of pixels. */
void mw_cells_sketch (const MwCellPicture *picture);

/* Whichever of the two suits a screen at this scale. */
void mw_cells_paint (const MwCellPicture *picture);

/* False if @cell is not drawn. */
static inline bool
mw_cell_picture_colour (const MwCellPicture *picture, MwPos cell, MwColour *colour)
{
  const MwScene *scene = picture->scene;
  *colour = scene->palette[scene->shades[cell]];
  return scene->map->cells->ground[cell] != MW_GROUND_NONE
         && (!picture->colourer || picture->colourer (picture->data, cell, colour));
}

static inline guint32 *
mw_cell_picture_row (const MwCellPicture *picture, int y)
{
  size_t stride = cairo_image_surface_get_stride (picture->image);
  return (guint32 *) (cairo_image_surface_get_data (picture->image) + y * stride) + picture->clip.x;
}
