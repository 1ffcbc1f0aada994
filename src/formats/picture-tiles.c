#include "formats/picture-tiles.h"

#include "formats/finish.h"
#include "formats/picture-grid.h"

/* The tiles that show one colour. */
typedef struct {
  int count, most; /* tiles, and the most samples in one of them */
  MwPos first, last, best;
  int left, right;
} Mark;

typedef struct {
  MwMap *map;
  Mark marks[MW_PIXEL_WALL];
  gint64 mixed; /* tiles that are neither clearly wall nor clearly open */
} Reading;

/* The pixels to look at along one side of a tile: a few, away from its blurred rim. */
typedef struct {
  int first, step, count;
} Samples;

static Samples
samples_of (const GArray *cuts, int index)
{
  enum { MOST = 5 };
  int from = g_array_index (cuts, int, index), size = g_array_index (cuts, int, index + 1) - from;
  int inner = size - 2 * ((size + 2) / 5), count = MIN (inner, MOST);
  int step = count > 1 ? (inner - 1) / (count - 1) : 0;
  return (Samples){ from + (size - 1 - step * (count - 1)) / 2, step, count };
}

static void
note_mark (Mark *mark, MwPos pos, int x, int samples)
{
  if (mark->count++ == 0) {
    mark->first = pos;
    mark->left = x;
  }
  mark->last = pos;
  mark->left = MIN (mark->left, x);
  mark->right = MAX (mark->right, x);
  if (samples > mark->most) {
    mark->most = samples;
    mark->best = pos;
  }
}

static void
read_tile (Reading *reading, const MwRaster *raster, Samples across, Samples down, int x, int y)
{
  MwPos pos = mw_map_pos (reading->map, x, y);
  int counts[MW_PIXEL_KINDS] = { 0 }, all = across.count * down.count;
  for (int j = 0; j < down.count; j++)
    for (int i = 0; i < across.count; i++)
      counts[raster->rows[down.first + j * down.step][across.first + i * across.step]]++;
  int walls = counts[MW_PIXEL_WALL];
  bool open = 2 * walls <= all;
  reading->map->tiles[pos] = open ? MW_TILE_PATH : MW_TILE_WALL;
  reading->mixed += 4 * MIN (walls, all - walls) > all;
  if (walls + counts[MW_PIXEL_PATH] < all && open)
    for (int hue = MW_PIXEL_GREEN; hue <= MW_PIXEL_COLOURED; hue++)
      if (8 * counts[hue] > all)
        note_mark (&reading->marks[hue], pos, x, counts[hue]);
}

/* A colour marks a place only if it keeps to one spot, which a drawn solution does not. */
static MwPos
spot_of (const MwMap *map, const Mark *mark)
{
  enum { WIDEST = 3 };
  bool compact = mark->count && mark->right - mark->left < WIDEST
                 && mw_map_y (map, mark->last) - mw_map_y (map, mark->first) < WIDEST;
  return compact && mw_map_is_open (map, mark->best) ? mark->best : MW_NOWHERE;
}

/* Green is the start and red the goal. Another colour stands in for one of them, and two spots of
 * one colour are both, in reading order. */
static void
place_ends (MwMap *map, const Mark *marks)
{
  map->start = spot_of (map, &marks[MW_PIXEL_GREEN]);
  map->goal = spot_of (map, &marks[MW_PIXEL_RED]);
  if (!map->start || !map->goal)
    *(map->start ? &map->goal : &map->start) = spot_of (map, &marks[MW_PIXEL_COLOURED]);
  for (int hue = MW_PIXEL_GREEN; hue <= MW_PIXEL_COLOURED; hue++)
    if (!map->start && !map->goal && marks[hue].count == 2) {
      map->start = marks[hue].first;
      map->goal = marks[hue].last;
    }
}

static bool
read_tiles (Reading *reading, const MwRaster *raster, const MwGrid *grid, GCancellable *cancellable,
            GError **error)
{
  int width = (int) grid->cuts[MW_ACROSS]->len - 1, height = (int) grid->cuts[MW_DOWN]->len - 1;
  if (MAX (width, height) > MW_MAX_SIDE)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The picture shows %d by %d tiles, but a side can have at most %d."), width,
                    height, MW_MAX_SIDE);
  reading->map = mw_map_new (width, height, error);
  if (!reading->map)
    return false;
  g_autofree Samples *columns = g_new (Samples, width);
  for (int x = 0; x < width; x++)
    columns[x] = samples_of (grid->cuts[MW_ACROSS], x);
  for (int y = 0; y < height; y++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return false;
    Samples down = samples_of (grid->cuts[MW_DOWN], y);
    for (int x = 0; x < width; x++)
      read_tile (reading, raster, columns[x], down, x, y);
  }
  return true;
}

/* Resizing fades the last pixel of a fine line, which is all there is of the post at its end. */
static void
restore_posts (MwMap *map)
{
  for (int y = 0; y < map->height; y++)
    for (int x = 1 - y % 2; x < map->width; x += 2) {
      MwPos pos = mw_map_pos (map, x, y), along = y % 2 ? mw_map_pos (map, x, y + 1) - pos : 1;
      if (!mw_map_is_open (map, pos))
        map->tiles[pos - along] = map->tiles[pos + along] = MW_TILE_WALL;
    }
}

/* Leaves room for a letter or an arrow here and there. A wrong grid has mixed tiles all along the
 * walls, however few of those there are. */
static bool
is_convincing (const Reading *reading)
{
  enum { TILES_PER_MIXED = 50, FACES_PER_MIXED = 16 };
  const MwMap *map = reading->map;
  gint64 faces = 0;
  for (int y = 0; y < map->height && faces <= reading->mixed * FACES_PER_MIXED; y++)
    for (MwPos pos = mw_map_pos (map, 0, y), end = pos + map->width; pos < end; pos++)
      for (int way = 0; way < 4; way++)
        faces += mw_map_is_open (map, pos) && !mw_map_is_open (map, pos + map->step[way]);
  return reading->mixed * FACES_PER_MIXED <= faces
         && reading->mixed * TILES_PER_MIXED <= (gint64) map->width * map->height;
}

MwMap *
mw_raster_to_map (const MwRaster *raster, GCancellable *cancellable, GError **error)
{
  g_auto (MwEdges) edges = { 0 };
  if (!mw_edges_count (&edges, raster, cancellable, error))
    return NULL;
  for (int fit = 0; fit < MW_FIT_COUNT; fit++) {
    g_auto (MwGrid) grid = { 0 };
    if (!mw_grid_fit (&grid, &edges, fit))
      continue;
    Reading reading = { 0 };
    bool read = read_tiles (&reading, raster, &grid, cancellable, error);
    g_autoptr (MwMap) map = reading.map;
    if (!read || !map)
      return NULL;
    if (grid.hairlines)
      restore_posts (map);
    if (is_convincing (&reading)) {
      if (reading.mixed > 0)
        mw_import_notice (
          map,
          _ ("Some tiles are partly light and partly dark, so compare the map with the picture."));
      place_ends (map, reading.marks);
      return g_steal_pointer (&map);
    }
  }
  mw_fail (error, MW_ERROR_INPUT,
           _ ("The picture shows no regular grid of walls. A photograph cannot be read: use an "
              "upright drawing of the maze alone."));
  return NULL;
}
