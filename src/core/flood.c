#include "core/flood.h"

/* A trail byte is 0 for wall, 1 for an open tile not yet reached, and 2, 4 or 6 for a reached one,
 * by its distance modulo 3: enough to tell the way back from the way on. */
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
  size_t capacity = MAX (1024, 8 * frontier->count);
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
  return G_LIKELY (4 * frontier->count < frontier->capacity) || frontier_grow (frontier, error);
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

/* Whether a neighbour is new cannot be predicted, so every one is written to the frontier and
 * only the count depends on it: no branch to miss. */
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

static guint8 *
flood (const MwMap *map, MwPos from, MwPos until, guint32 *depths, MwReach *reach,
       GCancellable *cancellable, GError **error)
{
  g_auto (Frontier) frontier = { .count = 1 };
  g_autofree guint8 *trail = mw_alloc_raw (map->size, 1, error);
  if (!trail || !frontier_grow (&frontier, error))
    return NULL;
  const guint8 *tiles = map->tiles;
  for (MwPos pos = 0, size = map->size; pos < size; pos++)
    trail[pos] = tiles[pos] & 1;

  int distance = 0;
  frontier.now[0] = from;
  trail[from] = STAMP (0);
  for (; !mw_trail_reaches (trail, until); distance++) {
    if (!frontier_prepare (&frontier, cancellable, error))
      return NULL;
    for (size_t i = 0; depths && i < frontier.count; i++)
      depths[frontier.now[i]] = distance + 1;
    size_t found = spread (trail, map->stride, frontier.now, frontier.count, frontier.next,
                           STAMP (distance + 1));
    if (found == 0)
      break;
    frontier_advance (&frontier, found);
  }
  if (reach)
    *reach = (MwReach){ frontier_least (&frontier), distance };
  return g_steal_pointer (&trail);
}

/* In a tree the only visited neighbour is the one we came from, so there is no visited set, and
 * on a lattice a step can go from cell to cell. An entry is a place times four plus the way back.
 */
static bool
flood_perfect_lattice (const MwMap *map, MwPos from, MwReach *reach, GCancellable *cancellable,
                       GError **error)
{
  g_auto (Frontier) frontier = { .count = 1 };
  if (!frontier_grow (&frontier, error))
    return false;
  frontier.count = 0;
  for (int way = 0; way < 4; way++)
    if (mw_map_is_open (map, from + map->step[way]))
      frontier.now[frontier.count++] = (from + 2 * map->step[way]) * 4 + (way ^ 2);

  const guint8 *tiles = map->tiles;
  const MwPos step[4] = { -map->stride, 1, map->stride, -1 };
  int distance = 2;
  for (;; distance += 2) {
    if (!frontier_prepare (&frontier, cancellable, error))
      return false;
    size_t found = 0;
    for (size_t i = 0; i < frontier.count; i++) {
      MwPos pos = frontier.now[i] >> 2;
      int back = frontier.now[i] & 3;
      for (int way = 0; way < 4; way++) {
        frontier.next[found] = (pos + 2 * step[way]) * 4 + (way ^ 2);
        found += tiles[pos + step[way]] & (way != back);
      }
    }
    if (found == 0)
      break;
    frontier_advance (&frontier, found);
  }
  *reach = (MwReach){ frontier_least (&frontier) >> 2, distance };
  return true;
}

bool
mw_flood_reach (const MwMap *map, MwPos from, MwReach *reach, GCancellable *cancellable,
                GError **error)
{
  if (map->perfect_lattice && (mw_map_x (map, from) & mw_map_y (map, from) & 1))
    return flood_perfect_lattice (map, from, reach, cancellable, error);
  g_autofree guint8 *trail = flood (map, from, MW_NOWHERE, NULL, reach, cancellable, error);
  return trail != NULL;
}

guint8 *
mw_flood_trail (const MwMap *map, MwPos from, MwPos until, MwReach *reach,
                GCancellable *cancellable, GError **error)
{
  return flood (map, from, until, NULL, reach, cancellable, error);
}

MwPos
mw_trail_back (const MwMap *map, const guint8 *trail, MwPos pos)
{
  guint8 nearer = trail[pos] == STAMP (0) ? STAMP (2) : trail[pos] - 2;
  for (int way = 0; way < 4; way++)
    if (trail[pos + map->step[way]] == nearer)
      return pos + map->step[way];
  return MW_NOWHERE;
}

guint32 *
mw_flood_depths (const MwMap *map, MwPos from, GCancellable *cancellable, GError **error)
{
  g_autofree guint32 *depths = mw_alloc (map->size, sizeof *depths, error);
  if (!depths)
    return NULL;
  g_autofree guint8 *trail = flood (map, from, MW_NOWHERE, depths, NULL, cancellable, error);
  return trail ? g_steal_pointer (&depths) : NULL;
}
