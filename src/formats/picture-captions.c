#include "formats/picture-captions.h"

typedef struct {
  int from, to; /* rows or columns; `to` is the first beyond */
} Band;

/* The stretch between blank lines that has the most wall. @ink counts each line's wall pixels. */
static Band
heaviest_band (const int *ink, int length)
{
  Band best = { 0, 0 };
  gint64 most = 0, sum = 0;
  for (int at = 0, from = 0; at < length; at++) {
    sum = ink[at] ? sum + ink[at] : 0;
    from = ink[at] ? from : at + 1;
    if (sum > most) {
      most = sum;
      best = (Band){ from, at + 1 };
    }
  }
  return best;
}

/* Whether a line from @from to just before @to is mostly wall, over the breadth of @across. */
static bool
has_wall (const int *ink, int from, int to, Band across)
{
  for (int at = from; at < to; at++)
    if (4 * ink[at] >= 3 * (across.to - across.from))
      return true;
  return false;
}

/* A wall beyond @band means that the blank line is a corridor which is open at both ends. */
static bool
is_walled (const int *ink, int length, Band band, Band across)
{
  enum { RIM = 3 }; /* a wall's outermost pixels may be ragged */
  return band.to - band.from > 2 * RIM && has_wall (ink, band.from, band.from + RIM, across)
         && has_wall (ink, band.to - RIM, band.to, across) && !has_wall (ink, 0, band.from, across)
         && !has_wall (ink, band.to, length, across);
}

static bool
erase (guint8 *row, int from, int to)
{
  bool found = false;
  for (int x = from; x < to; x++)
    if (row[x] == MW_PIXEL_WALL) {
      row[x] = MW_PIXEL_PATH;
      found = true;
    }
  return found;
}

bool
mw_raster_erase_captions (MwRaster *raster)
{
  int width = raster->width, height = raster->height;
  g_autofree int *row_ink = g_new0 (int, height), *column_ink = g_new0 (int, width);
  for (int y = 0; y < height; y++) {
    const guint8 *row = raster->rows[y];
    int ink = 0;
    for (int x = 0; x < width; x++)
      ink += row[x] == MW_PIXEL_WALL;
    row_ink[y] = ink;
  }
  Band rows = heaviest_band (row_ink, height);
  for (int y = rows.from; y < rows.to; y++) {
    const guint8 *restrict row = raster->rows[y];
    for (int x = 0; x < width; x++)
      column_ink[x] += row[x] == MW_PIXEL_WALL;
  }
  Band columns = heaviest_band (column_ink, width);
  if (!is_walled (row_ink, height, rows, columns) || !is_walled (column_ink, width, columns, rows))
    return false;

  bool found = false;
  for (int y = 0; y < height; y++) {
    bool beside = y >= rows.from && y < rows.to;
    found |= erase (raster->rows[y], 0, beside ? columns.from : columns.to);
    found |= erase (raster->rows[y], columns.to, width);
  }
  return found;
}
