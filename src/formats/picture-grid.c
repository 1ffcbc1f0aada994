/* The edges give lines, and the gaps between lines give tiles. A light margin has no edge, so it
 * lies outside the lines. A dark one widens the two outer gaps, so those need not fit. */
#include "formats/picture-grid.h"

#include <math.h>

static void
count_row (MwEdges *edges, const guint8 *restrict above, const guint8 *restrict row, int y)
{
  int width = edges->length[MW_ACROSS], begun = 0, ended = 0, chequers = 0, total = 0;
  int *restrict begins = edges->begins[MW_ACROSS], *restrict ends = edges->ends[MW_ACROSS];
  for (int x = 0; x <= width; x++) {
    int left = row[x], here = row[x + 1], over = above[x + 1];
    begins[x] += here > left;
    ends[x] += here < left;
    total += here > left;
    begun += here > over;
    ended += here < over;
    chequers += (here ^ left) & (here ^ over) & (left ^ above[x]);
  }
  edges->begins[MW_DOWN][y] = begun;
  edges->ends[MW_DOWN][y] = ended;
  edges->chequers += chequers;
  edges->total += total;
}

bool
mw_edges_count (MwEdges *edges, const MwRaster *raster, GCancellable *cancellable, GError **error)
{
  int width = raster->width;
  *edges = (MwEdges){ .length = { width, raster->height }, .crisp = raster->crisp };
  for (int axis = 0; axis < MW_AXES; axis++) {
    edges->begins[axis] = g_new0 (int, edges->length[axis] + 1);
    edges->ends[axis] = g_new0 (int, edges->length[axis] + 1);
  }
  /* Two rows of 1 for wall, each with a 0 at both ends. */
  g_autofree guint8 *pair = g_malloc0_n (width + 2, 2);
  guint8 *walls[2] = { pair, pair + width + 2 };
  for (int y = 0; y <= raster->height; y++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return false;
    guint8 *row = walls[y & 1];
    const guint8 *kinds = y < raster->height ? raster->rows[y] : NULL;
    for (int x = 0; x < width; x++)
      row[x + 1] = kinds && kinds[x] == MW_PIXEL_WALL;
    count_row (edges, walls[~y & 1], row, y);
  }
  return true;
}

void
mw_edges_clear (MwEdges *edges)
{
  for (int axis = 0; axis < MW_AXES; axis++) {
    g_free (edges->begins[axis]);
    g_free (edges->ends[axis]);
  }
}

void
mw_grid_clear (MwGrid *grid)
{
  grid->hairlines = false;
  for (int axis = 0; axis < MW_AXES; axis++)
    g_clear_pointer (&grid->cuts[axis], g_array_unref);
}

static int
line_at (const GArray *lines, guint index)
{
  return g_array_index (lines, int, index);
}

static int
gap_at (const GArray *lines, guint index)
{
  return line_at (lines, index + 1) - line_at (lines, index);
}

static bool
is_outer (const GArray *lines, guint gap)
{
  return gap == 0 || gap + 2 == lines->len;
}

static bool
is_peak (const int *counts, int at, int length, int least)
{
  int before = at > 0 ? counts[at - 1] : 0, after = at < length ? counts[at + 1] : 0;
  return counts[at] > before && counts[at] >= after && before + counts[at] + after >= least;
}

/* The edges of at least 1 / @share of the strongest; or all of them, if @share is 0. An edge within
 * @merge pixels of the last line belongs to it. */
static MwGrid
find_lines (const MwEdges *edges, int share, int merge)
{
  MwGrid grid = { 0 };
  for (int axis = 0; axis < MW_AXES; axis++) {
    const int *begins = edges->begins[axis], *ends = edges->ends[axis];
    int length = edges->length[axis], strongest = 0;
    GArray *lines = grid.cuts[axis] = g_array_new (FALSE, FALSE, sizeof (int));
    for (int at = 0; at <= length; at++)
      strongest = MAX (strongest, begins[at]);
    for (int at = 0; at <= length; at++) {
      bool found = share ? is_peak (begins, at, length, strongest / share)
                             || is_peak (ends, at, length, strongest / share)
                         : begins[at] || ends[at];
      if (found && (lines->len == 0 || at - line_at (lines, lines->len - 1) > merge))
        g_array_append_val (lines, at);
    }
  }
  return grid;
}

/* Whether walls of one width and cells of another take turns, so that each gap is one tile. */
static bool
alternates (const MwGrid *lines)
{
  for (int axis = 0; axis < MW_AXES; axis++) {
    const GArray *cuts = lines->cuts[axis];
    int least[2] = { G_MAXINT, G_MAXINT }, most[2] = { 0, 0 };
    if (cuts->len < 6 || cuts->len % 2)
      return false;
    for (guint i = 1; i + 2 < cuts->len; i++) {
      least[i % 2] = MIN (least[i % 2], gap_at (cuts, i));
      most[i % 2] = MAX (most[i % 2], gap_at (cuts, i));
    }
    int wide = MAX (least[0], least[1]), slack = wide < 4 ? 0 : 2 + wide / 10;
    bool unequal = most[0] < least[1] || (most[1] < least[0] && cuts->len >= 10);
    if (most[0] - least[0] > slack || most[1] - least[1] > slack || !unequal)
      return false;
  }
  return true;
}

static int
common_divisor (int a, int b)
{
  while (b) {
    int rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

/* The greatest size that divides every gap if @whole; otherwise the mean of the narrowest gaps. */
static double
guess_tile (const MwGrid *lines, bool whole)
{
  enum { ENOUGH_LINES = 12 }; /* to do without the outer gaps */
  bool plenty = lines->cuts[MW_ACROSS]->len + lines->cuts[MW_DOWN]->len >= ENOUGH_LINES;
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (int));
  int divisor = 0, least = G_MAXINT, sum = 0, count = 0;
  for (int axis = 0; axis < MW_AXES; axis++)
    for (guint i = 0; i + 1 < lines->cuts[axis]->len; i++) {
      int gap = gap_at (lines->cuts[axis], i);
      if (plenty && is_outer (lines->cuts[axis], i))
        continue;
      g_array_append_val (gaps, gap);
      divisor = common_divisor (divisor, gap);
      least = MIN (least, gap);
    }
  for (guint i = 0; i < gaps->len; i++)
    if (2 * line_at (gaps, i) <= 3 * least) {
      sum += line_at (gaps, i);
      count++;
    }
  if (whole)
    return divisor >= least / 4 ? divisor : 0;
  return count ? (double) sum / count : 0;
}

/* Cuts each gap into tiles of about @tile pixels, if it is within @slack of a whole number. */
static bool
subdivide (MwGrid *grid, const MwGrid *lines, double tile, double slack)
{
  mw_grid_clear (grid);
  for (int axis = 0; axis < MW_AXES; axis++) {
    const GArray *from = lines->cuts[axis];
    GArray *cuts = grid->cuts[axis] = g_array_new (FALSE, FALSE, sizeof (int));
    if (from->len < 3)
      return false;
    g_array_append_vals (cuts, from->data, 1);
    for (guint i = 0; i + 1 < from->len; i++) {
      int gap = gap_at (from, i), count = (int) lround (gap / tile);
      if (count == 0 || fabs (gap - count * tile) > slack) {
        /* A gap of one pixel is a rounded corner, not a margin. */
        if (!is_outer (from, i) || (gap == 1 && slack > 0))
          return false;
        count = 1;
      }
      for (int k = 1; k <= count; k++) {
        int cut = line_at (from, i) + (int) ((gint64) gap * k / count);
        g_array_append_val (cuts, cut);
      }
    }
  }
  return true;
}

/* Whether walls begin at the even lines and end at the odd ones. Rounded corners make lines that
 * alternate as well, but in pairs that face the same way. */
static bool
faces_alternate (const MwGrid *lines, const MwEdges *edges)
{
  for (int axis = 0; axis < MW_AXES; axis++)
    for (guint i = 0; i < lines->cuts[axis]->len; i++) {
      int at = line_at (lines->cuts[axis], i);
      if ((edges->ends[axis][at] > edges->begins[axis][at]) != i % 2)
        return false;
    }
  return true;
}

static bool
fit_thin (MwGrid *grid, const MwEdges *edges, int share)
{
  mw_grid_clear (grid);
  *grid = find_lines (edges, share, 0);
  if (!alternates (grid) || !faces_alternate (grid, edges))
    return false;
  grid->hairlines = gap_at (grid->cuts[MW_ACROSS], 2) <= 2 && gap_at (grid->cuts[MW_ACROSS], 1) > 3;
  return true;
}

static bool
fit_blocks (MwGrid *grid, const MwEdges *edges, int share)
{
  enum { LEAST_ROUGH_LINES = 5 };
  g_auto (MwGrid) lines = find_lines (edges, share, share ? 1 : 0);
  double tile = guess_tile (&lines, true);
  if (!share && tile >= 2)
    return subdivide (grid, &lines, tile, 0);
  tile = guess_tile (&lines, false);
  return tile >= (share ? 3 : 2.1)
         && MIN (lines.cuts[MW_ACROSS]->len, lines.cuts[MW_DOWN]->len) >= LEAST_ROUGH_LINES
         && subdivide (grid, &lines, tile, MAX (1.2, tile / 4));
}

/* Any picture of two shades could be read like this. So it must have the fine detail that a
 * drawing lacks, and not the chequers of dithering or noise. */
static bool
fit_pixels (MwGrid *grid, const MwEdges *edges)
{
  enum { SMALL = 32 * 32 };
  g_auto (MwGrid) lines = find_lines (edges, 0, 0);
  if (!edges->crisp || !subdivide (grid, &lines, 1, 0))
    return false;
  gint64 area = (gint64) grid->cuts[MW_ACROSS]->len * grid->cuts[MW_DOWN]->len;
  return area < SMALL || (edges->total * 60 > area && edges->chequers * 5 < edges->total * 2);
}

bool
mw_grid_fit (MwGrid *grid, const MwEdges *edges, int fit)
{
  if (fit == MW_FIT_PIXELS)
    return fit_pixels (grid, edges);
  if (fit == MW_FIT_EXACT)
    return fit_thin (grid, edges, 0) || fit_blocks (grid, edges, 0);
  /* With an edge at nearly every pixel, thinning them out would only invent a coarser grid. */
  if (edges->crisp && edges->total * 12 > (gint64) edges->length[0] * edges->length[1])
    return false;
  return fit < MW_FIT_ROUGH_BLOCKS ? fit_thin (grid, edges, 4 << (fit - MW_FIT_ROUGH_THIN))
                                   : fit_blocks (grid, edges, 4 << (fit - MW_FIT_ROUGH_BLOCKS));
}
