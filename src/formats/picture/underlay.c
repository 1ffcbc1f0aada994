#include "formats/picture/underlay.h"

/* Each pixel stands for a square of the picture, and is as opaque as that is inked. */
static cairo_surface_t *
reduce_ink (const MwRaster *raster, int side)
{
  int width = (raster->width - 1) / side + 1, height = (raster->height - 1) / side + 1;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);
  guint8 *pixels = cairo_image_surface_get_data (image);
  for (int row = 0; pixels && row < height; row++) {
    int inked[MW_MOST_UNDERLAY_SIDE] = { 0 };
    for (int y = row * side; y < MIN ((row + 1) * side, raster->height); y++)
      for (int x = 0; x < raster->width; x++)
        inked[x / side] += raster->rows[y][x] >= raster->ink;
    for (int column = 0; column < width; column++)
      pixels[column] = 255 * inked[column] / (side * side);
    pixels += cairo_image_surface_get_stride (image);
  }
  cairo_surface_mark_dirty (image);
  return image;
}

/* Thin walls make every other tile narrow, but the middles of the tiles are evenly spaced all the
 * same. So one scale lays the middle of each tile on the middle of its part of the picture. */
cairo_pattern_t *
mw_underlay_new (const MwRaster *raster, const MwGridPlacement *placement)
{
  int side = (MAX (raster->width, raster->height) - 1) / MW_MOST_UNDERLAY_SIDE + 1;
  cairo_surface_t *image = reduce_ink (raster, side);
  cairo_pattern_t *ink = cairo_pattern_create_for_surface (image);
  cairo_surface_destroy (image);
  const double *widths = placement->widths, *heights = placement->heights;
  cairo_matrix_t matrix;
  cairo_matrix_init_scale (&matrix, 1.0 / side, 1.0 / side);
  cairo_matrix_translate (&matrix, placement->x, placement->y);
  cairo_matrix_rotate (&matrix, placement->angle);
  cairo_matrix_translate (&matrix, widths[0] / 2, heights[0] / 2);
  cairo_matrix_scale (&matrix, (widths[0] + widths[1]) / 2, (heights[0] + heights[1]) / 2);
  cairo_matrix_translate (&matrix, -0.5, -0.5);
  cairo_pattern_set_matrix (ink, &matrix);
  cairo_pattern_set_filter (ink, CAIRO_FILTER_BILINEAR);
  return ink;
}
