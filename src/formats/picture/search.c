/* Reading a picture is a search for the simplest map that, drawn back, gives the picture.
 *
 * The picture is first turned upright. Its long edges then give a few outlines, one inside the
 * other: all the ink, any frames, and the maze's outer wall. Within an outline the edges give a few
 * grids. Each grid is traced into a map, which is compared with the pixels, and the coarsest grid
 * that leaves no flaw wins. Failing that, the coarsest with few flaws does, with a warning. If the
 * result is poor and there is faint ink, all this is done once more with that ink counted as wall.
 * Last of all, a sharp picture that fits no grid is taken to have a pixel for each tile. */
#include "formats/picture/search.h"

#include "formats/io/finish.h"
#include "formats/picture/marks.h"
#include "formats/picture/tilt.h"

#include <math.h>

typedef struct {
  MwTracing tracing;
  bool cropped;  /* there is ink outside it */
  bool fallback; /* no grid was found */
} Result;

static void
clear_result (Result *result)
{
  mw_tracing_clear (&result->tracing);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Result, clear_result)

static void
replace (MwTracing *best, MwTracing *better)
{
  mw_tracing_clear (best);
  *best = *better;
  *better = (MwTracing){ 0 };
}

static int
tiles_along (const MwTracing *tracing, int axis)
{
  return tracing->cuts[axis].at ? (int) tracing->cuts[axis].at->len - 1 : 0;
}

static MwTracing
lay_grid (const MwGrid *grid, const MwRaster *raster, const MwEdges *edges)
{
  return (MwTracing){ .grid = *grid,
                      .cuts = { mw_grid_cut (grid, edges, MW_ACROSS, raster->crisp),
                                mw_grid_cut (grid, edges, MW_DOWN, raster->crisp) } };
}

/* Whether @tracing has the cells that the user asked for, if any. */
static bool
has_cells (const MwTracing *tracing, const MwImport *import)
{
  int width = tiles_along (tracing, MW_ACROSS), height = tiles_along (tracing, MW_DOWN);
  if (!import->columns)
    return MIN (width, height) >= (tracing->grid.blocks ? 3 : 5);
  return (!tracing->grid.blocks && width == 2 * import->columns + 1
          && height == 2 * import->rows + 1)
         || (mw_grid_is_even (&tracing->grid) && width == import->columns
             && height == import->rows);
}

static gint64
count_walls (const MwTracing *tracing)
{
  return (gint64) tracing->map->width * tracing->map->height - tracing->open;
}

/* Leaves room for a letter or an arrow here and there. A wrong grid has flaws all along the walls,
 * however few of those there are. */
static bool
is_convincing (const MwTracing *tracing)
{
  enum { FACES_PER_FLAW = 8 };
  return tracing->map && tracing->open > 0 && count_walls (tracing) > 0
         && (gint64) tracing->flaws->len * FACES_PER_FLAW <= tracing->faces
         && mw_tracing_needs_lines (tracing);
}

/* Tries the grids that the edges suggest. @best is left empty if none is convincing. */
static bool
search_grids (MwTracing *best, const MwRaster *raster, const MwEdges *edges, const MwImport *import,
              GError **error)
{
  enum { MARKER_FLAWS = 18, LEAST_TRIES = 8, MOST_PIXELS_TRIED = 200000000 };
  guint most_tries = LEAST_TRIES + MOST_PIXELS_TRIED / raster->width / raster->height;
  g_autoptr (GArray) grids = mw_grids_find (edges);
  for (guint i = 0, tries = 0; i < grids->len && tries < most_tries; i++) {
    const MwGrid *grid = &g_array_index (grids, MwGrid, i);
    if (best->map && !mw_strays_far_less (grid->strays, best->grid.strays))
      continue;
    g_auto (MwTracing) tracing = lay_grid (grid, raster, edges);
    gint64 width = tiles_along (&tracing, MW_ACROSS), height = tiles_along (&tracing, MW_DOWN);
    if (!has_cells (&tracing, import) || (best->map && MAX (width, height) > MW_MAX_SIDE))
      continue;
    tries++;
    if (!mw_tracing_read (&tracing, raster, width * height / 4 + MARKER_FLAWS, import->cancellable,
                          error))
      return false;
    if (tracing.map)
      mw_tracing_find_markers (&tracing, raster);
    if (is_convincing (&tracing)
        && (!best->map || best->grid.strays > 0.25 || tracing.flaws->len == 0))
      replace (best, &tracing);
    /* Thin lines cannot hide a wall, so the few edges that stray from them are arrows or symbols.
     */
    if (best->map && mw_grid_is_thin (&best->grid) && best->grid.strays < 0.25
        && best->flaws->len <= 6 + best->faces / 50)
      break;
  }
  return true;
}

/* Divides the ink evenly into @cells. They are taken as cells between lines, or as blocks:
 * whichever has the smaller share of flaws. */
static bool
impose_grid (MwTracing *best, const MwRaster *raster, const MwEdges *edges,
             const int cells[MW_AXES], GCancellable *cancellable, GError **error)
{
  for (int blocks = 0; blocks <= 1; blocks++) {
    g_auto (MwTracing) tracing = { .grid = mw_grid_divide (edges, cells, blocks) };
    for (int axis = 0; axis < MW_AXES; axis++)
      tracing.cuts[axis] = mw_grid_cut_evenly (&tracing.grid, edges, axis, cells[axis]);
    if (!tiles_along (&tracing, MW_ACROSS) || !tiles_along (&tracing, MW_DOWN))
      continue;
    if (!mw_tracing_read (&tracing, raster, G_MAXINT64, cancellable, error))
      return false;
    if (!best->map
        || (gint64) tracing.flaws->len * best->faces < (gint64) best->flaws->len * tracing.faces)
      replace (best, &tracing);
  }
  return true;
}

/* What the tiles round a rectangle are like. */
typedef struct {
  int length, open;
  int changes; /* between open and wall, on the way round */
  bool has_open_side;
} Ring;

/* The ring that lies @inset tiles inside the map's border. */
static Ring
ring_at (const MwMap *map, int inset)
{
  Ring ring = { 0 };
  if (MIN (map->width, map->height) < 2 * inset + 2)
    return ring;
  MwPos pos = mw_map_pos (map, inset, inset);
  for (int side = 0; side < 4; side++) {
    int length = (side % 2 ? map->height : map->width) - 1 - 2 * inset, open = 0;
    for (int i = 0, step = map->step[(side + MW_EAST) % 4]; i < length; i++, pos += step) {
      open += mw_map_is_open (map, pos);
      ring.changes += mw_map_is_open (map, pos) != mw_map_is_open (map, pos + step);
    }
    ring.length += length;
    ring.open += open;
    ring.has_open_side |= open > 2 && 2 * open >= length;
  }
  return ring;
}

static bool
has_blank_line (const MwMap *map)
{
  for (int axis = 0; axis < MW_AXES; axis++)
    for (int at = 0; at < (axis ? map->height : map->width); at++) {
      MwPos pos = axis ? mw_map_pos (map, 0, at) : mw_map_pos (map, at, 0);
      int left = axis ? map->width : map->height;
      for (; left > 0 && mw_map_is_open (map, pos); left--)
        pos += axis ? 1 : map->stride;
      if (left == 0)
        return true;
    }
  return false;
}

static double
tile_size (const MwGrid *grid)
{
  return grid->rulings[MW_ACROSS].pitch / (grid->blocks ? 1 : 2);
}

/* Whether what lies round @inner is more of the same map: it keeps to the same grid, and is neither
 * a caption beyond blank paper nor a closed frame round a maze that is complete in itself. */
static bool
continues (const MwTracing *outer, const MwTracing *inner)
{
  enum { WALLS_PER_FLAW = 8 };
  if (!outer->map
      || ((gint64) outer->flaws->len - inner->flaws->len) * WALLS_PER_FLAW
           >= count_walls (outer) - count_walls (inner)
      || tile_size (&outer->grid) < 0.9 * tile_size (&inner->grid))
    return false;
  Ring corridor = ring_at (outer->map, 1);
  int openings = ring_at (inner->map, 0).changes / 2;
  bool framed = ring_at (outer->map, 0).open == 0 && corridor.open == corridor.length;
  return !has_blank_line (outer->map) && !(framed && (openings == 0 || openings == 2));
}

/* Any picture of two shades could be read at a pixel a tile. So it must have the fine detail that a
 * drawing lacks, but not the chequers of dithering, nor the blank corners of a round maze. */
static bool
may_be_pixels (const MwRaster *raster, const MwEdges *edges)
{
  enum { SMALL = 32 * 32 };
  MwPixelBox box = edges->box;
  int width = box.to[MW_ACROSS] - box.from[MW_ACROSS], height = box.to[MW_DOWN] - box.from[MW_DOWN];
  gint64 area = (gint64) width * height;
  bool cornered = false;
  for (int y = 0; y <= height / 8 && !cornered; y++)
    for (int x = 0; x <= width / 8; x++)
      for (int corner = 0; corner < 4; corner++)
        cornered |= mw_raster_is_ink (
          raster, MW_ACROSS, corner % 2 ? box.to[MW_ACROSS] - 1 - x : box.from[MW_ACROSS] + x,
          corner / 2 ? box.to[MW_DOWN] - 1 - y : box.from[MW_DOWN] + y);
  return MIN (width, height) >= 2
         && (area < SMALL
             || (cornered && edges->total * 60 > area && edges->chequers * 5 < edges->total * 2));
}

/* Whether a picture without blur is better taken as the blocks of the @exact grid than as @found.
 * So it is if @found leaves something unexplained, or rests on very little, and those blocks are
 * not so small beside it that they must be the pixels of a drawing. */
static bool
prefers_exact (const MwTracing *found, const MwGrid *exact)
{
  if (!found->map)
    return true;
  const MwMap *map = found->map;
  double block = exact->rulings[MW_ACROSS].pitch, size = tile_size (&found->grid);
  int side = MIN (map->width, map->height);
  if (!mw_grid_is_thin (&found->grid) && !mw_grid_is_whole (&found->grid)
      && (block > 1 || (size < 2 && side < 15)))
    return true;
  if (mw_grid_is_even (&found->grid) && size < 1.1 * block)
    return false;
  bool flawed = found->flaws->len > 0 || (found->grid.strays > 0.1 && block > 1);
  bool lopsided =
    !mw_grid_is_even (&found->grid)
    && (map->width * map->height % 2 == 0 || found->cuts[MW_ACROSS].first_line
        || found->cuts[MW_DOWN].first_line || (!mw_grid_is_thin (&found->grid) && side < 9));
  return side < 5 || (flawed && side < 7)
         || ((flawed || lopsided) && size <= (block > 1 ? 4 : 2.5) * block);
}

/* Reads what lies within one outline. A picture that fits no grid is read at a pixel a tile, or on
 * the user's grid, if @insist. */
static bool
read_outline (Result *result, const MwRaster *raster, const MwEdges *edges, bool insist,
              const MwImport *import, GError **error)
{
  MwTracing *tracing = &result->tracing;
  if (!search_grids (tracing, raster, edges, import, error))
    return false;
  if (import->columns)
    return tracing->map || !insist
           || impose_grid (tracing, raster, edges, (int[]){ import->columns, import->rows },
                           import->cancellable, error);
  MwGrid exact = mw_grid_exact (edges);
  bool pixels = exact.rulings[MW_ACROSS].pitch == 1;
  if (!raster->crisp || !prefers_exact (tracing, &exact)
      || (pixels && !may_be_pixels (raster, edges)))
    return true;
  mw_tracing_clear (tracing);
  if (pixels && !insist)
    return true;
  *tracing = lay_grid (&exact, raster, edges);
  result->fallback = pixels;
  return MIN (tiles_along (tracing, MW_ACROSS), tiles_along (tracing, MW_DOWN)) < 2
         || mw_tracing_read (tracing, raster, G_MAXINT64, import->cancellable, error);
}

static void
replace_result (Result *result, Result *better)
{
  replace (&result->tracing, &better->tracing);
  result->cropped = better->cropped;
  result->fallback = better->fallback;
}

/* A rectangle with hardly any cells, or with many holes, is a letter or a part of the map. */
static bool
is_maze (const Result *result)
{
  const MwMap *map = result->tracing.map;
  if (!map || !is_convincing (&result->tracing) || MIN (map->width, map->height) < 5
      || map->width * map->height < 45)
    return false;
  Ring wall = ring_at (map, 0);
  return !wall.has_open_side && wall.changes / 2 <= MAX (4, wall.length / 30);
}

/* Whether @outline is the largest part of @all that blank lines set apart. */
static bool
is_apart (const MwRaster *raster, MwPixelBox outline, MwPixelBox all)
{
  MwPixelBox part = mw_outline_largest_part (raster, all);
  return memcmp (&part, &outline, sizeof part) == 0;
}

/* Tries the outlines within @box from the inside out. */
static bool
search_outlines (Result *result, const MwRaster *raster, MwPixelBox box, const MwImport *import,
                 GError **error)
{
  g_auto (MwEdges) whole = { 0 };
  if (!mw_edges_count (&whole, raster, box, import->cancellable, error))
    return false;
  MwPixelBox outlines[MW_MOST_OUTLINES];
  int count = whole.total > 0 ? mw_outlines_find (raster, &whole, outlines) : 0;
  for (int i = count - 1; i >= 0; i--) {
    g_auto (MwEdges) part = { 0 };
    g_auto (Result) next = { .cropped = i > 0 };
    bool same = memcmp (&outlines[i], &whole.box, sizeof (MwPixelBox)) == 0;
    bool insist = !result->tracing.map
                  && (i == 0 || import->columns || is_apart (raster, outlines[i], whole.box));
    if ((!same && !mw_edges_count (&part, raster, outlines[i], import->cancellable, error))
        || !read_outline (&next, raster, same ? &whole : &part, insist, import, error))
      return false;
    if (result->tracing.map && !continues (&next.tracing, &result->tracing))
      break;
    if (i == 0 || import->columns || is_maze (&next))
      replace_result (result, &next);
  }
  if (result->tracing.map)
    mw_tracing_find_spots (&result->tracing, raster);
  return true;
}

/* How much speaks against a reading: flaws, faint lines, holes in the outer wall beyond the usual
 * two, and parts that are cut off. (The open tiles less the joins between them is the number of
 * parts less the number of loops.) */
static gint64
count_doubts (const Result *result)
{
  const MwTracing *tracing = &result->tracing;
  if (!tracing->map || result->fallback)
    return G_MAXINT32;
  gint64 parts = tracing->faces / 2 - tracing->open;
  return tracing->flaws->len + (mw_grid_is_even (&tracing->grid) ? 0 : tracing->faint)
         + MAX (ring_at (tracing->map, 0).changes / 2 - 2, 0) + MAX (parts - 1, 0);
}

/* Searches with the raster's own threshold, and again with a lighter one if that may do better. */
static bool
search_shades (Result *result, const MwRaster *raster, MwPixelBox box, const MwImport *import,
               GError **error)
{
  if (!search_outlines (result, raster, box, import, error))
    return false;
  gint64 doubts = count_doubts (result);
  if (doubts == 0 || raster->faint == raster->ink)
    return true;
  MwRaster lighter = *raster;
  lighter.ink = raster->faint;
  g_auto (Result) other = { 0 };
  if (!search_outlines (&other, &lighter, box, import, error))
    return false;
  if (2 * count_doubts (&other) < doubts)
    replace_result (result, &other);
  return true;
}

/* A page of several mazes fits no one grid well, so then the largest of them is tried alone. */
static bool
search_parts (Result *result, const MwRaster *raster, const MwImport *import, GError **error)
{
  enum { FEW_DOUBTS = 10, LEAST_SIDE = 9 };
  MwPixelBox box = { .to = { raster->width, raster->height } };
  if (!search_shades (result, raster, box, import, error))
    return false;
  gint64 doubts = count_doubts (result);
  if (doubts < FEW_DOUBTS || result->fallback)
    return true;
  g_auto (Result) part = { 0 };
  if (!search_shades (&part, raster, mw_outline_largest_part (raster, box), import, error))
    return false;
  const MwMap *map = part.tracing.map;
  if (map && count_doubts (&part) < MIN (doubts / 8, FEW_DOUBTS)
      && MIN (map->width, map->height) >= LEAST_SIDE) {
    replace (&result->tracing, &part.tracing);
    result->cropped = true;
  }
  return true;
}

/* Light walls that are read as paths make a corridor all round the maze, or paths like hairlines.
 */
static bool
seems_inverted (const MwTracing *tracing)
{
  const MwRuling *ruling = &tracing->grid.rulings[MW_ACROSS];
  if (!tracing->grid.blocks && ruling->line > 0.7 * ruling->pitch)
    return true;
  int inset = 0;
  while (ring_at (tracing->map, inset).open == 0 && ring_at (tracing->map, inset).length > 0)
    inset++;
  Ring ring = ring_at (tracing->map, inset);
  return mw_grid_is_even (&tracing->grid) && 2 * count_walls (tracing) > tracing->open
         && ring.length > 40 && ring.changes <= 4 && 10 * ring.open > 9 * ring.length;
}

static void
add_notices (const Result *result)
{
  const MwTracing *tracing = &result->tracing;
  MwMap *map = tracing->map;
  if (result->cropped)
    mw_import_notice (map, _ ("What lies outside the maze’s outer wall was left out."));
  if (result->fallback)
    mw_import_notice (map, _ ("No grid was found, so each pixel was read as a tile."));
  if (tracing->flaws->len > 0) {
    MwPos first = g_array_index (tracing->flaws, MwPos, 0);
    g_autofree char *sentence = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "The map differs from the picture in %u tile, at %d,%d.",
                   "The map differs from the picture in %u tiles, the first at %d,%d.",
                   tracing->flaws->len),
      tracing->flaws->len, mw_map_x (map, first), mw_map_y (map, first));
    mw_import_notice (map, sentence);
  } else if (tracing->grid.strays > 0.3)
    mw_import_notice (map, _ ("Many edges lie off the grid, so compare the map with the picture."));
  if (tracing->faint > 0)
    mw_import_notice (map, _ ("Some tiles are neither light nor dark, and were read as open."));
  if (ring_at (map, 0).has_open_side)
    mw_import_notice (map,
                      _ ("The outer wall is not whole, so the way may run round the outside."));
  if (seems_inverted (tracing))
    mw_import_notice (map, _ ("If the walls are the light parts, read the picture with --invert."));
}

static MwPlacement
find_placement (const MwTracing *tracing, const MwRaster *upright, const MwRaster *raster,
                double tilt)
{
  MwPlacement placement = { .angle = tilt };
  double corner[MW_AXES];
  for (int axis = 0; axis < MW_AXES; axis++) {
    const MwRuling *ruling = &tracing->grid.rulings[axis];
    double *sizes = axis == MW_ACROSS ? placement.widths : placement.heights;
    int line = tracing->cuts[axis].first_line;
    sizes[line] = tracing->grid.blocks ? ruling->pitch : ruling->line;
    sizes[!line] = tracing->grid.blocks ? ruling->pitch : ruling->pitch - ruling->line;
    corner[axis] = tracing->cuts[axis].second - sizes[0];
  }
  mw_raster_unstraighten (upright, raster, tilt, corner);
  placement.x = corner[MW_ACROSS];
  placement.y = corner[MW_DOWN];
  return placement;
}

static void
fail_gridless (const MwImport *import, GError **error)
{
  if (import->columns)
    mw_fail (error, MW_ERROR_INPUT,
             _ ("The maze in the picture is too small to have %d by %d cells."), import->columns,
             import->rows);
  else
    mw_fail (error, MW_ERROR_INPUT,
             _ ("The picture shows no regular grid of square cells within %d degrees of upright. "
                "If it has one, give its size with --cells, or try --invert for light walls."),
             MW_MOST_TILT_DEGREES);
}

MwMap *
mw_raster_to_map (const MwRaster *raster, const MwImport *import, GError **error)
{
  double tilt = mw_raster_find_tilt (raster);
  g_auto (MwRaster) turned = { 0 };
  if (tilt != 0 && !mw_raster_straighten (&turned, raster, tilt, import->cancellable, error))
    return NULL;
  const MwRaster *upright = tilt != 0 ? &turned : raster;
  g_auto (Result) result = { 0 };
  if (!search_parts (&result, upright, import, error))
    return NULL;
  if (tilt != 0 && !result.tracing.map) { /* a few edges may line up by chance */
    tilt = 0;
    upright = raster;
    if (!search_parts (&result, upright, import, error))
      return NULL;
  }
  if (!result.tracing.map) {
    fail_gridless (import, error);
    return NULL;
  }
  add_notices (&result);
  if (import->placement)
    *import->placement = find_placement (&result.tracing, upright, raster, tilt);
  return mw_map_ref (result.tracing.map);
}
