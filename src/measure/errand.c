/* A shortest way is a chain of shortest legs, each from where the last key lay to the next key or
 * to the end. So this is Dijkstra's search over few states: the keys held, and the place of the
 * last one. Leaving a state takes one flood, with the gates that it cannot open shut. Where each
 * key lies behind the gate of the one before, that is one flood a lock. */
#include "measure/errand.h"

#include "map/flood.h"
#include "measure/diagonal.h"

/* The stops are the keys, by their locks, and then these two. */
enum { END = MW_LOCK_COUNT, BEGINNING, STOPS, STATES = STOPS << MW_LOCK_COUNT };

typedef struct {
  double length;
  int previous;
  enum { UNSEEN, OPEN, DONE } status;
} State; /* its index is the keys held times STOPS, plus the stop */

typedef struct {
  const MwMap *map;
  MwMap *walkable;
  MwDiagonal *diagonal; /* or NULL */
  MwPos stops[STOPS];
  State states[STATES];
  GCancellable *cancellable;
  GError **error;
} Search;

void
mw_errand_shut_gates (MwMap *copy, const MwMap *map, guint held)
{
  for (guint i = 0; i < map->gates->len; i++) {
    MwPos gate = g_array_index (map->gates, MwPos, i);
    copy->tiles[gate] = mw_tiles[map->tiles[gate]].needs & ~held ? MW_TILE_WALL : MW_TILE_PATH;
  }
}

static int
steps_along (const MwMap *map, const guint8 *trail, MwPos pos)
{
  if (!mw_trail_reaches (trail, pos))
    return -1;
  int steps = 0;
  while ((pos = mw_trail_back (map, trail, pos)) != MW_NOWHERE)
    steps++;
  return steps;
}

static bool
leave (Search *search, int index)
{
  guint held = index / STOPS;
  MwPos from = search->stops[index % STOPS];
  mw_errand_shut_gates (search->walkable, search->map, held);
  search->walkable->tiles[from] = MW_TILE_PATH; /* a way may begin in a gate */
  g_autofree guint8 *trail = NULL;
  if (!search->diagonal
      && !(trail = mw_flood_trail (search->walkable, from, MW_NOWHERE, NULL, search->cancellable,
                                   search->error)))
    return false;
  for (int stop = 0; stop <= END; stop++) {
    guint key = stop == END ? 0 : 1 << stop;
    MwPos to = search->stops[stop];
    if (to == MW_NOWHERE || held & key)
      continue;
    double length = trail ? steps_along (search->walkable, trail, to) : 0;
    if (!trail
        && !mw_diagonal_length (search->diagonal, from, to, &length, search->cancellable,
                                search->error))
      return false;
    State *next = &search->states[(held | key) * STOPS + stop];
    double total = search->states[index].length + length;
    if (length >= 0 && (next->status == UNSEEN || (next->status == OPEN && total < next->length)))
      *next = (State){ total, index, OPEN };
  }
  return true;
}

static int
nearest_open_state (const Search *search)
{
  int nearest = -1;
  for (int i = 0; i < STATES; i++)
    if (search->states[i].status == OPEN
        && (nearest < 0 || search->states[i].length < search->states[nearest].length))
      nearest = i;
  return nearest;
}

static void
list_legs (const Search *search, int last, MwErrand *errand)
{
  errand->length = search->states[last].length;
  for (int i = last; i % STOPS != BEGINNING; i = search->states[i].previous)
    errand->leg_count++;
  for (int leg = errand->leg_count - 1, i = last; leg >= 0; leg--) {
    int before = search->states[i].previous;
    errand->legs[leg] =
      (MwLeg){ search->stops[before % STOPS], search->stops[i % STOPS], before / STOPS };
    i = before;
  }
}

bool
mw_errand_plan (const MwMap *map, MwPos from, MwPos to, guint held, bool diagonal, MwErrand *errand,
                GCancellable *cancellable, GError **error)
{
  g_autoptr (MwMap) walkable = mw_map_copy (map, error);
  g_autoptr (MwDiagonal) steps = walkable && diagonal ? mw_diagonal_new (walkable, error) : NULL;
  if (!walkable || (diagonal && !steps))
    return false;
  Search search = { map, walkable, steps, .cancellable = cancellable, .error = error };
  memcpy (search.stops, map->keys, sizeof map->keys);
  search.stops[BEGINNING] = from;
  search.stops[END] = to;
  search.states[held * STOPS + BEGINNING].status = OPEN;

  *errand = (MwErrand){ .length = -1 };
  for (int index; (index = nearest_open_state (&search)) >= 0;) {
    if (index % STOPS == END) {
      list_legs (&search, index, errand);
      break;
    }
    search.states[index].status = DONE;
    errand->within_reach |= index / STOPS;
    if (!leave (&search, index))
      return false;
  }
  return true;
}
