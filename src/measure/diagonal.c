/* The shortest way when a straight step costs 1 and a diagonal one the square root of 2. It is
 * Dijkstra's search, with buckets in place of a heap: a tile waits in the bucket for the whole part
 * of its cost, and the buckets are emptied in rising order.
 *
 * No step costs less than 1, so the tiles in one bucket cannot improve each other and may be taken
 * in any order. Every step costs less than 2, so it lands in one of the next two buckets, and three
 * are enough, used in rotation. A tile that moves to a lower bucket leaves its old entry behind,
 * which is skipped when its turn comes.
 */
#include "measure/diagonal.h"

enum { BUCKETS = 3, CANCEL_EVERY = 64 };

struct MwDiagonal {
  const MwMap *map;
  double *costs;     /* the length so far plus one; 0 is unseen */
  MwPos first, last; /* the stretch of `costs` that the last search wrote in */
  MwPos *buckets[BUCKETS];
  int counts[BUCKETS];
};

MwDiagonal *
mw_diagonal_new (const MwMap *map, GError **error)
{
  g_autoptr (MwDiagonal) search = g_new0 (MwDiagonal, 1);
  search->map = map;
  search->costs = mw_alloc (map->size, sizeof (double), error);
  if (!search->costs)
    return NULL;
  for (int i = 0; i < BUCKETS; i++) {
    search->buckets[i] = mw_alloc_raw (map->size, sizeof (MwPos), error);
    if (!search->buckets[i])
      return NULL;
  }
  return g_steal_pointer (&search);
}

void
mw_diagonal_free (MwDiagonal *search)
{
  for (int i = 0; i < BUCKETS; i++)
    g_free (search->buckets[i]);
  g_free (search->costs);
  g_free (search);
}

static inline void
offer (MwDiagonal *search, MwPos pos, double cost)
{
  double known = search->costs[pos];
  if (known > 0 && known <= cost)
    return;
  search->costs[pos] = cost;
  if ((int) known == (int) cost)
    return;
  int bucket = (int) cost % BUCKETS;
  search->buckets[bucket][search->counts[bucket]++] = pos;
  search->first = MIN (search->first, pos);
  search->last = MAX (search->last, pos);
}

static void
spread (MwDiagonal *search, MwPos pos)
{
  const MwMap *map = search->map;
  double cost = search->costs[pos];
  for (int way = 0; way < 4; way++) {
    MwPos ahead = pos + map->step[way], aside = map->step[(way + 1) & 3];
    if (!mw_map_is_open (map, ahead))
      continue;
    offer (search, ahead, cost + 1);
    if (mw_map_is_open (map, pos + aside) && mw_map_is_open (map, ahead + aside))
      offer (search, ahead + aside, cost + G_SQRT2);
  }
}

bool
mw_diagonal_length (MwDiagonal *search, MwPos from, MwPos to, double *length,
                    GCancellable *cancellable, GError **error)
{
  int *counts = search->counts;
  memset (search->costs + search->first, 0, (search->last - search->first + 1) * sizeof (double));
  memset (counts, 0, sizeof search->counts);
  search->first = search->last = from;
  offer (search, from, 1);

  for (int whole = 1; (counts[0] || counts[1] || counts[2]) && (int) search->costs[to] != whole;
       whole++) {
    if (whole % CANCEL_EVERY == 0 && g_cancellable_set_error_if_cancelled (cancellable, error))
      return false;
    int bucket = whole % BUCKETS;
    for (int i = 0; i < counts[bucket]; i++)
      if ((int) search->costs[search->buckets[bucket][i]] == whole)
        spread (search, search->buckets[bucket][i]);
    counts[bucket] = 0;
  }
  *length = search->costs[to] - 1;
  return true;
}
