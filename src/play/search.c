#include "play/search.h"

enum { TILES_BETWEEN_CHECKS = 4096 };

bool
mw_way_search_init (MwWaySearch *search, const MwMap *map, GError **error)
{
  return (search->stamps = mw_alloc (map->size, 1, error))
         && (search->reached = mw_alloc_raw (map->size, sizeof (MwPos), error));
}

void
mw_way_search_clear (MwWaySearch *search)
{
  g_free (search->stamps);
  g_free (search->reached);
}

MwPos
mw_way_search_run (MwWaySearch *search, const MwGame *game, MwQuery query)
{
  while (search->count > 0)
    search->stamps[search->reached[--search->count]] = 0;
  search->reached[search->count++] = game->pos;
  search->stamps[game->pos] = 1;

  for (int i = 0, steps = 0, ring_end = 1; i < search->count; i++) {
    if (i == ring_end) {
      ring_end = search->count;
      if (++steps == query.most_steps)
        break;
    }
    if (i % TILES_BETWEEN_CHECKS == 0 && g_cancellable_is_cancelled (query.cancellable))
      break;
    MwPos pos = search->reached[i];
    if (pos == query.target || (query.wanted && query.wanted (game, pos)))
      return pos;
    MwPos beside[MW_MOST_SIDES];
    for (int way = 0, ways = mw_place_neighbours (game->map, pos, beside); way < ways; way++) {
      MwPos next = beside[way];
      if (!search->stamps[next] && query.passes (game, next)) {
        search->stamps[next] = (steps + 1) % 3 + 1;
        search->reached[search->count++] = next;
      }
    }
  }
  return MW_NOWHERE;
}
