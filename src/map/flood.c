/* A flood goes out from one tile a level at a time: it holds the list of the tiles at distance d,
 * and their open neighbours that it has not yet reached are the list for d + 1.
 *
 * There are two versions. flood() works on any map, and leaves a trail from which a shortest way
 * can be read back. flood_cells() gives only distances and works only on lattice mazes, where it is
 * several times faster.
 */
#include "map/flood.h"

#include "map/place.h"

/* A trail byte is 0 for wall, 1 for an open tile not yet reached, and 2, 4 or 6 for a reached one,
 * by its distance modulo 3. The distances of neighbours differ by at most 1, so three values are
 * enough to tell which neighbour is nearer the origin. */
#define STAMP(distance) (2 + 2 * ((distance) % 3))

enum { TILES_BETWEEN_CHECKS = 1 << 16 };

/* The tiles at one distance, and those at the next. Both stay small, so they stay in the cache. */
typedef struct {
  gint32 *now, *next;
  size_t capacity, count, unchecked;
} Frontier;

static void
frontier_clear (Frontier *frontier)
{
  g_free (frontier->now);
  g_free (frontier->next);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Frontier, frontier_clear)

static bool
frontier_grow (Frontier *frontier, GError **error)
{
  size_t capacity = MAX (1024, 2 * MW_MOST_SIDES * frontier->count);
  gint32 *now = mw_alloc_raw (capacity, sizeof *now, error);
  gint32 *next = now ? mw_alloc_raw (capacity, sizeof *next, error) : NULL;
  if (!next) {
    g_free (now);
    return false;
  }
  if (frontier->now)
    memcpy (now, frontier->now, frontier->count * sizeof *now);
  frontier_clear (frontier);
  frontier->now = now;
  frontier->next = next;
  frontier->capacity = capacity;
  return true;
}

/* Makes room for the next level, and now and then looks for a cancellation. */
static inline bool
frontier_prepare (Frontier *frontier, GCancellable *cancellable, GError **error)
{
  frontier->unchecked += frontier->count;
  if (G_UNLIKELY (frontier->unchecked > TILES_BETWEEN_CHECKS)) {
    frontier->unchecked = 0;
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return false;
  }
  return G_LIKELY (MW_MOST_SIDES * frontier->count < frontier->capacity)
         || frontier_grow (frontier, error);
}

static inline void
frontier_advance (Frontier *frontier, size_t count)
{
  gint32 *done = frontier->now;
  frontier->now = frontier->next;
  frontier->next = done;
  frontier->count = count;
}

static gint32
frontier_least (const Frontier *frontier)
{
  gint32 least = G_MAXINT32;
  for (size_t i = 0; i < frontier->count; i++)
    least = MIN (least, frontier->now[i]);
  return least;
}

/* Stamps the unreached open neighbours of the tiles in @now, lists them in @next, and returns how
 * many there are. Only such a tile has an odd byte, so `fresh` is 1 for it and 0 for any other.
 *
 * The processor cannot predict `fresh`, so nothing branches on it. Every neighbour's byte is
 * stored, changed or not, and every neighbour is written to @next, where the following one
 * overwrites it unless it was fresh.
 */
static inline size_t
spread (guint8 *restrict trail, int stride, const MwPos *restrict now, size_t count,
        MwPos *restrict next, guint8 stamp)
{
  size_t found = 0;
  for (size_t i = 0; i < count; i++) {
    const MwPos around[4] = { now[i] - stride, now[i] - 1, now[i] + 1, now[i] + stride };
    for (int k = 0; k < 4; k++) {
      unsigned mark = trail[around[k]], fresh = mark & 1;
      trail[around[k]] = mark + (-fresh & (stamp - 1));
      next[found] = around[k];
      found += fresh;
    }
  }
  return found;
}

/* The same through the passages of a cell maze. */
static size_t
spread_in_mesh (guint8 *restrict trail, const MwCellMaze *maze, const MwPos *restrict now,
                size_t count, MwPos *restrict next, guint8 stamp)
{
  const MwMesh mesh = *maze->mesh;
  const guint8 *open = maze->open;
  size_t found = 0;
  for (size_t i = 0; i < count; i++) {
    const gint32 *step = mw_mesh_form (&mesh, now[i])->step;
    MW_EACH_SIDE (side, open[now[i]]) {
      MwPos cell = now[i] + step[side];
      unsigned mark = trail[cell], fresh = mark & 1;
      trail[cell] = mark + (-fresh & (stamp - 1));
      next[found] = cell;
      found += fresh;
    }
  }
  return found;
}

static guint8 *
flood (const MwMap *map, MwPos from, MwPos until, MwFloodLevel level, void *data, MwReach *reach,
       GCancellable *cancellable, GError **error)
{
  g_auto (Frontier) frontier = { .count = 1 };
  g_autofree guint8 *trail = mw_alloc_raw (map->size, 1, error);
  if (!trail || !frontier_grow (&frontier, error))
    return NULL;
  const guint8 *tiles = mw_map_ground (map);
  for (MwPos pos = 0, size = map->size; pos < size; pos++)
    trail[pos] = tiles[pos] & 1;

  int distance = 0;
  frontier.now[0] = from;
  trail[from] = STAMP (0);
  for (; !mw_trail_reaches (trail, until); distance++) {
    if (!frontier_prepare (&frontier, cancellable, error))
      return NULL;
    if (level)
      level (data, frontier.now, frontier.count, distance);
    size_t found = map->cells ? spread_in_mesh (trail, map->cells, frontier.now, frontier.count,
                                                frontier.next, STAMP (distance + 1))
                              : spread (trail, map->stride, frontier.now, frontier.count,
                                        frontier.next, STAMP (distance + 1));
    if (found == 0)
      break;
    frontier_advance (&frontier, found);
  }
  if (reach)
    *reach = (MwReach){ frontier_least (&frontier), distance };
  return g_steal_pointer (&trail);
}

/* Most mazes are lattices: cells on odd coordinates, with passages only between cells. The flood
 * can then go from cell to cell, two tiles at a time, over a quarter of the memory. A cell's byte
 * has a bit for each MwDirection in which it opens, CELL_FRESH so that it is not 0 until it has
 * been reached, and CELL_WANTED if the flood is to stop there. */
enum { CELL_WAYS = 15, CELL_FRESH = 16, CELL_WANTED = 32 };

/* Makes the bytes of one row of cells from three rows of tiles. Returns true if the tiles are no
 * lattice: a post between cells or a tile of the side border is open, or a passage leads into a
 * closed cell. The loop has no branch, so the compiler vectorises it. */
static bool
gather_row (const guint8 *restrict above, const guint8 *restrict row, const guint8 *restrict below,
            int columns, guint8 *restrict cells)
{
  guint8 broken = 0;
  for (int i = 0; i < columns; i++) {
    guint8 ways = (above[2 * i + 1] & 1) | (row[2 * i + 2] & 1) << 1 | (below[2 * i + 1] & 1) << 2
                  | (row[2 * i] & 1) << 3;
    guint8 closed = (row[2 * i + 1] & 1) - 1;
    cells[i] = ways | CELL_FRESH;
    broken |= (above[2 * i] & 1) | (ways & closed);
  }
  return broken | ((row[0] | row[2 * columns] | above[2 * columns]) & 1);
}

static bool
is_wall_row (const MwMap *map, int y)
{
  guint8 open = 0;
  for (int x = 0; x < map->width; x++)
    open |= mw_map_row (map, y)[x];
  return !(open & 1);
}

/* A byte a cell, for g_free(); NULL if the map is no lattice, which most others show in their
 * first row, or if memory is short. */
static guint8 *
gather_cells (const MwMap *map)
{
  int columns = map->width / 2, rows = map->height / 2;
  g_autofree guint8 *cells = mw_alloc_raw ((size_t) columns * rows, 1, NULL);
  if (!cells || !is_wall_row (map, 0) || !is_wall_row (map, 2 * rows))
    return NULL;
  for (int row = 0; row < rows; row++)
    if (gather_row (mw_map_row (map, 2 * row), mw_map_row (map, 2 * row + 1),
                    mw_map_row (map, 2 * row + 2), columns, cells + row * columns))
      return NULL;
  return g_steal_pointer (&cells);
}

/* The cell at @pos, or -1 if that is a tile between cells or the map has no tiles. */
static int
cell_at (const MwMap *map, MwPos pos)
{
  if (map->cells)
    return -1;
  int x = mw_map_x (map, pos), y = mw_map_y (map, pos);
  return x & y & 1 ? y / 2 * (map->width / 2) + x / 2 : -1;
}

typedef gint32 Four __attribute__ ((vector_size (16)));

/* Floods a lattice from the cell @from, until it runs out or meets CELL_WANTED. @reach gets the
 * last level that had a new cell: its distance, and its first cell in reading order.
 *
 * An entry of the frontier is a cell's index times 16, plus the bit of the direction that leads
 * back. Taking an entry pushes the neighbours in all the cell's other open directions, without
 * looking whether they were reached. It also sets the cell's byte to 0, so a cell that is met again
 * by way of a loop pushes nothing and does not count for @reach.
 *
 * The inner loop has no branch. For each of the 16 sets of directions, `onward` holds the up to
 * four numbers that turn a cell's entry into its neighbours' entries. One vector addition and one
 * store push all four, and `counts` says how many of them to keep.
 */
static bool
flood_cells (const MwMap *map, guint8 *cells, int from, MwReach *reach, GCancellable *cancellable,
             GError **error)
{
  g_auto (Frontier) frontier = { .count = 1 };
  if (!frontier_grow (&frontier, error))
    return false;
  int columns = map->width / 2;
  const int step[4] = { -columns, 1, columns, -1 };
  Four onward[CELL_WAYS + 1] = { 0 };
  guint8 counts[CELL_WAYS + 1] = { 0 };
  for (int ways = 0; ways <= CELL_WAYS; ways++)
    for (int way = 0; way < 4; way++)
      if (ways >> way & 1)
        onward[ways][counts[ways]++] = step[way] * 16 + (1 << (way ^ 2));

  int farthest = from, distance = -2;
  frontier.now[0] = from * 16;
  for (unsigned met = 0; frontier.count > 0 && !(met & CELL_WANTED);) {
    if (!frontier_prepare (&frontier, cancellable, error))
      return false;
    const gint32 *now = frontier.now, *end = now + frontier.count;
    gint32 *next = frontier.next, least = G_MAXINT32;
    for (; now < end; now++) {
      gint32 entry = *now;
      unsigned cell = cells[entry >> 4], ways = cell & ~entry & CELL_WAYS;
      cells[entry >> 4] = 0;
      Four neighbours = onward[ways] + (entry & ~CELL_WAYS);
      memcpy (next, &neighbours, sizeof neighbours);
      next += counts[ways];
      met |= cell;
      least = MIN (least, entry | (cell ? 0 : G_MAXINT32));
    }
    if (least < G_MAXINT32) {
      farthest = least >> 4;
      distance += 2;
    }
    frontier_advance (&frontier, next - frontier.next);
  }
  *reach =
    (MwReach){ mw_map_pos (map, farthest % columns * 2 + 1, farthest / columns * 2 + 1), distance };
  return true;
}

/* Taking leaves from a tree changes no other tile's depth. False if more than that has happened to
 * the map's tree, or none of its deepest tiles is left. */
static bool
reach_in_tree (const MwMap *map, MwReach *reach)
{
  const guint8 *was = map->tree->tiles, *now = map->tiles;
  guint8 spoilt = 0;
  for (ptrdiff_t down = map->stride, pos = down, end = map->size - down; pos < end; pos++) {
    guint8 exits = was[pos - down] + was[pos - 1] + was[pos + 1] + was[pos + down];
    spoilt |= (was[pos] ^ now[pos]) & ~(was[pos] & (exits == 1));
  }
  *reach = (MwReach){ map->size, map->tree->depth };
  for (int i = 0; i < map->tree->count; i++)
    if (mw_map_is_open (map, map->tree->deepest[i]))
      reach->farthest = MIN (reach->farthest, map->tree->deepest[i]);
  return !(spoilt & 1) && reach->farthest < map->size;
}

bool
mw_flood_reach (const MwMap *map, MwPos from, MwReach *reach, GCancellable *cancellable,
                GError **error)
{
  if (map->tree && from == map->tree->root && reach_in_tree (map, reach))
    return true;
  g_autofree guint8 *cells = cell_at (map, from) >= 0 ? gather_cells (map) : NULL;
  if (cells)
    return flood_cells (map, cells, cell_at (map, from), reach, cancellable, error);
  g_autofree guint8 *trail = flood (map, from, MW_NOWHERE, NULL, NULL, reach, cancellable, error);
  return trail != NULL;
}

bool
mw_flood_distance (const MwMap *map, MwPos from, MwPos to, int *distance, GCancellable *cancellable,
                   GError **error)
{
  MwReach reach;
  g_autofree guint8 *cells =
    cell_at (map, from) >= 0 && cell_at (map, to) >= 0 ? gather_cells (map) : NULL;
  if (cells) {
    cells[cell_at (map, to)] |= CELL_WANTED;
    if (!flood_cells (map, cells, cell_at (map, from), &reach, cancellable, error))
      return false;
    *distance = cells[cell_at (map, to)] ? -1 : reach.distance;
    return true;
  }
  g_autofree guint8 *trail = flood (map, from, to, NULL, NULL, &reach, cancellable, error);
  if (trail)
    *distance = mw_trail_reaches (trail, to) ? reach.distance : -1;
  return trail != NULL;
}

guint8 *
mw_flood_trail (const MwMap *map, MwPos from, MwPos until, MwReach *reach,
                GCancellable *cancellable, GError **error)
{
  return flood (map, from, until, NULL, NULL, reach, cancellable, error);
}

MwPos
mw_trail_back (const MwMap *map, const guint8 *trail, MwPos pos)
{
  guint8 nearer = trail[pos] == STAMP (0) ? STAMP (2) : trail[pos] - 2;
  MW_EACH_SIDE (side, map->cells ? map->cells->open[pos] : 0)
    if (trail[mw_mesh_next (map->cells->mesh, pos, (int) side)] == nearer)
      return mw_mesh_next (map->cells->mesh, pos, (int) side);
  for (int way = 0; way < 4 && !map->cells; way++)
    if (trail[pos + map->step[way]] == nearer)
      return pos + map->step[way];
  return MW_NOWHERE;
}

bool
mw_flood_levels (const MwMap *map, MwPos from, MwFloodLevel level, void *data, MwReach *reach,
                 GCancellable *cancellable, GError **error)
{
  g_autofree guint8 *trail = flood (map, from, MW_NOWHERE, level, data, reach, cancellable, error);
  return trail != NULL;
}

static void
note_depths (void *data, const MwPos *tiles, size_t count, int distance)
{
  guint32 *depths = data;
  for (size_t i = 0; i < count; i++)
    depths[tiles[i]] = distance + 1;
}

guint32 *
mw_flood_depths (const MwMap *map, MwPos from, GCancellable *cancellable, GError **error)
{
  g_autofree guint32 *depths = mw_alloc (map->size, sizeof *depths, error);
  if (!depths || !mw_flood_levels (map, from, note_depths, depths, NULL, cancellable, error))
    return NULL;
  return g_steal_pointer (&depths);
}
