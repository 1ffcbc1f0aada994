#include "generate/shape/footprint.h"

#include "generate/shape/pieces.h"

enum {
  SAMPLES = 3, /* across and down each cell; most of them decide */
  MOST_THIN_PERCENT = 8,
};

void
mw_footprint_clear (MwFootprint *footprint)
{
  g_clear_pointer (&footprint->cells, g_free);
}

MwFootprintBox
mw_footprint_box (const MwMask *mask, int columns, int rows)
{
  int wide = columns, high = rows;
  if (columns * mask->height <= rows * mask->width)
    high = MAX ((columns * mask->height + mask->width / 2) / mask->width, 1);
  else
    wide = MAX ((rows * mask->width + mask->height / 2) / mask->height, 1);
  return (MwFootprintBox){ (columns - wide) / 2, (rows - high) / 2, wide, high };
}

/* The pixel, of @pixels along an axis, that sample @n falls on. */
static inline int
sample_at (int n, int cells, int pixels)
{
  return (2 * n + 1) * pixels / (2 * SAMPLES * cells);
}

/* A cell is thin if it is in no square of four. Lines thinner still are lost, and show as more
 * @samples in the shape than its cells account for. */
static bool
is_too_fine (const MwFootprint *footprint, int samples)
{
  const int stride = footprint->stride;
  int cells = 0, thin = 0;
  for (int row = 0; row < footprint->rows; row++) {
    const guint8 *at = mw_footprint_row (footprint, row);
    for (int column = 0; column < footprint->columns; column++, at++) {
      int squares = at[-1] & ((at[-stride] & at[-stride - 1]) | (at[stride] & at[stride - 1]));
      squares |= at[1] & ((at[-stride] & at[-stride + 1]) | (at[stride] & at[stride + 1]));
      cells += *at;
      thin += *at & ~squares;
    }
  }
  gint64 lost = MAX (samples / (SAMPLES * SAMPLES) - cells, 0);
  return cells < MW_LEAST_PIECE || (thin + lost) * 100 > (gint64) cells * MOST_THIN_PERCENT;
}

static void
lay_by_coordinates (MwFootprint *footprint, const MwMask *mask)
{
  for (int row = 0; row < footprint->rows; row++) {
    guint8 *cells = mw_footprint_row (footprint, row);
    for (int column = 0; column < footprint->columns; column++)
      cells[column] = mw_mask_covers (mask, 2 * column + 1, 2 * row + 1);
  }
}

bool
mw_footprint_fit (MwFootprint *footprint, const MwMask *mask, int columns, int rows, GError **error)
{
  MwFootprintBox box = mw_footprint_box (mask, columns, rows);
  int stride = columns + 2, wide = box.wide, high = box.high, samples = 0;
  *footprint = (MwFootprint){
    .columns = columns, .rows = rows, .stride = stride, .size = stride * (rows + 2)
  };
  g_autofree int *across = g_new0 (int, (gsize) SAMPLES *wide);
  if (!(footprint->cells = mw_alloc (footprint->size, 1, error)))
    return false;
  if (mask->unit) {
    lay_by_coordinates (footprint, mask);
    return true;
  }
  for (int n = 0; n < SAMPLES * wide; n++)
    across[n] = sample_at (n, wide, mask->width);
  for (int row = 0; row < high; row++) {
    guint8 sums[MW_MOST_MASK_SIDE] = { 0 };
    for (int n = SAMPLES * row; n < SAMPLES * (row + 1); n++) {
      const guint8 *pixels = mask->pixels + sample_at (n, high, mask->height) * mask->width;
      for (int x = 0, width = mask->width; x < width; x++)
        sums[x] += pixels[x];
    }
    guint8 *cells = mw_footprint_row (footprint, box.top + row) + box.left;
    for (int column = 0; column < wide; column++) {
      int sum = 0;
      for (int n = SAMPLES * column; n < SAMPLES * (column + 1); n++)
        sum += sums[across[n]];
      cells[column] = 2 * sum > SAMPLES * SAMPLES;
      samples += sum;
    }
  }
  /* Where each pixel has a cell to itself, nothing is lost. */
  footprint->too_fine = wide < mask->width && is_too_fine (footprint, samples);
  return true;
}

bool
mw_footprint_enlarge (const MwMask *mask, int *columns, int *rows, GError **error)
{
  MwFootprintBox box = mw_footprint_box (mask, *columns, *rows);
  for (int side = MAX (box.wide, box.high);; side += 1 + side / 10) {
    g_auto (MwFootprint) footprint = { 0 };
    box = mw_footprint_box (mask, side, side);
    if (!mw_footprint_fit (&footprint, mask, MAX (*columns, box.wide), MAX (*rows, box.high),
                           error))
      return false;
    if (!footprint.too_fine) {
      *columns = footprint.columns;
      *rows = footprint.rows;
      return true;
    }
  }
}
