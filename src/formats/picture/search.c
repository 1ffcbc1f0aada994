/* Reading a picture is a search for the simplest map that, drawn back, gives the picture.
 *
 * The picture is first turned upright. Its long edges then give a few outlines, one inside the
 * other: all the ink, any frames, and the maze's outer wall. A grid is fitted to the innermost, and
 * the map grows outwards for as long as the ink there is more of the same maze. If the result is
 * doubtful and there is faint ink, all this is done once more with that ink counted as wall. If it
 * is still poor, the page may hold several mazes, and the largest is tried alone. */
#include "formats/picture/search.h"

#include "formats/picture/doubts.h"
#include "formats/picture/fit.h"
#include "formats/picture/marks.h"
#include "formats/picture/tilt.h"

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

static int
count_openings (const MwMap *map)
{
  return mw_tile_ring_at (map, 0).changes / 2;
}

/* Whether what lies round @inner is more of the same map. It must keep to the same grid, and be
 * neither a caption beyond blank paper nor a frame. A frame stands @clear of a maze that is
 * complete in itself, and has no way in of its own. */
static bool
continues (const MwTracing *outer, const MwTracing *inner, bool clear)
{
  enum { WALLS_PER_FLAW = 8 };
  if (!outer->map
      || ((gint64) outer->flaws->len - inner->flaws->len) * WALLS_PER_FLAW
           >= mw_tracing_walls (outer) - mw_tracing_walls (inner)
      || mw_ink_grid_tile_size (&outer->grid) < 0.9 * mw_ink_grid_tile_size (&inner->grid))
    return false;
  if (4 * inner->faces < outer->faces) /* @inner is just a room of it */
    return true;
  int outside = count_openings (outer->map), inside = count_openings (inner->map);
  bool framed = clear && (inside == 0 || inside == 2) && outside != 1 && outside != 2;
  return !framed && !has_blank_line (outer->map);
}

/* A rectangle with hardly any cells, or with many holes, is a letter or a part of the map. */
static bool
is_maze (const MwTracing *result)
{
  const MwMap *map = result->map;
  if (!map || !mw_tracing_convinces (result) || MIN (map->width, map->height) < 5
      || map->width * map->height < 45)
    return false;
  MwTileRing wall = mw_tile_ring_at (map, 0);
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
search_outlines (MwTracing *result, const MwRaster *raster, MwPixelBox box, const MwImport *import,
                 GError **error)
{
  g_auto (MwInkEdges) whole = { 0 };
  if (!mw_ink_edges_count (&whole, raster, box, import->cancellable, error))
    return false;
  MwPixelBox outlines[MW_MOST_OUTLINES];
  int count = whole.total > 0 ? mw_outlines_find (raster, &whole, outlines) : 0;
  for (int i = count - 1; i >= 0; i--) {
    g_auto (MwInkEdges) part = { 0 };
    g_auto (MwTracing) next = { 0 };
    bool same = memcmp (&outlines[i], &whole.box, sizeof (MwPixelBox)) == 0;
    bool insist =
      !result->map && (i == 0 || import->columns || is_apart (raster, outlines[i], whole.box));
    if (!same && !mw_ink_edges_count (&part, raster, outlines[i], import->cancellable, error))
      return false;
    if (!same && part.total == 0) /* edges may stray from their line, and so lie outside it */
      continue;
    if (!mw_tracing_fit (&next, raster, same ? &whole : &part, insist, import, error))
      return false;
    next.cropped = i > 0;
    next.ringed = result->map && mw_outline_stands_clear (raster, outlines[i + 1], outlines[i]);
    if (result->map && !continues (&next, result, next.ringed))
      break;
    if (i == 0 || import->columns || is_maze (&next))
      mw_tracing_replace (result, &next);
  }
  if (result->map)
    mw_tracing_find_spots (result, raster);
  return true;
}

/* Searches with the raster's own threshold, and again with a lighter one if that may do better. */
static bool
search_shades (MwTracing *result, const MwRaster *raster, MwPixelBox box, const MwImport *import,
               GError **error)
{
  if (!search_outlines (result, raster, box, import, error))
    return false;
  gint64 doubts = mw_tracing_count_doubts (result);
  if (doubts == 0 || raster->faint == raster->ink)
    return true;
  MwRaster lighter = *raster;
  lighter.ink = raster->faint;
  g_auto (MwTracing) other = { 0 };
  if (!search_outlines (&other, &lighter, box, import, error))
    return false;
  if (2 * mw_tracing_count_doubts (&other) < doubts)
    mw_tracing_replace (result, &other);
  return true;
}

/* A page of several mazes fits no one grid well, so then the largest of them is tried alone. */
static bool
search_parts (MwTracing *result, const MwRaster *raster, const MwImport *import, GError **error)
{
  enum { FEW_DOUBTS = 10, LEAST_SIDE = 9 };
  MwPixelBox box = { .to = { raster->width, raster->height } };
  if (!search_shades (result, raster, box, import, error))
    return false;
  gint64 doubts = mw_tracing_count_doubts (result);
  if (doubts < FEW_DOUBTS || result->fallback)
    return true;
  g_auto (MwTracing) part = { 0 };
  if (!search_shades (&part, raster, mw_outline_largest_part (raster, box), import, error))
    return false;
  const MwMap *map = part.map;
  if (map && mw_tracing_count_doubts (&part) < MIN (doubts / 8, FEW_DOUBTS)
      && MIN (map->width, map->height) >= LEAST_SIDE) {
    mw_tracing_replace (result, &part);
    result->cropped = true;
  }
  return true;
}

static MwGridPlacement
find_placement (const MwTracing *tracing, const MwRaster *upright, const MwRaster *raster,
                double tilt)
{
  MwGridPlacement placement = { .angle = tilt };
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
    mw_fail (error, MW_ERROR_NO_GRID,
             _ ("The maze in the picture is too small to have %d by %d cells."), import->columns,
             import->rows);
  else
    mw_fail (error, MW_ERROR_NO_GRID,
             _ ("The picture shows no regular grid of square cells within %d degrees of upright. "
                "If it has one, give the number of cells (--cells), or say that its walls are "
                "light (--invert)."),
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
  g_auto (MwTracing) result = { 0 };
  if (!search_parts (&result, upright, import, error))
    return NULL;
  if (tilt != 0 && !result.map) { /* a few edges may line up by chance */
    tilt = 0;
    upright = raster;
    if (!search_parts (&result, upright, import, error))
      return NULL;
  }
  if (!result.map) {
    fail_gridless (import, error);
    return NULL;
  }
  mw_tracing_tell_doubts (&result);
  if (import->placement)
    *import->placement = find_placement (&result, upright, raster, tilt);
  return mw_map_ref (result.map);
}
