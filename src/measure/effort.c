/* The effort of a solver that heads for the goal as the eye does. Of all the tiles that it has
 * reached, it goes on from the one nearest to the goal as the crow flies, the first in reading
 * order on a tie. The effort is the number of tiles that it has reached when it finds the goal.
 * It cannot go on from a gate until it has gone on from that gate's key.
 *
 * The tiles that wait are in a binary heap. In a corridor the tile just reached is nearly always
 * the next to go on from, so it is kept out of the heap while it is.
 */
#include "map/place.h"
#include "measure/survey.h"

enum { TILES_BETWEEN_CHECKS = 1 << 16 };

/* The squared distance above the place, so that the least comes first. */
typedef guint64 Key;
#define NO_KEY G_MAXUINT64

typedef struct {
  Key *keys;
  size_t count;
} Heap;

static inline void
push (Heap *heap, Key key)
{
  size_t at = heap->count++;
  for (; at > 0 && heap->keys[(at - 1) / 2] > key; at = (at - 1) / 2)
    heap->keys[at] = heap->keys[(at - 1) / 2];
  heap->keys[at] = key;
}

/* Takes out the least of the heap and @key, which may be NO_KEY. */
static inline Key
take_least (Heap *heap, Key key)
{
  Key *keys = heap->keys;
  if (heap->count == 0 || key < keys[0])
    return key;
  Key least = keys[0];
  if (key == NO_KEY)
    key = keys[--heap->count];
  size_t at = 0;
  for (size_t child; (child = 2 * at + 1) < heap->count; at = child) {
    child += child + 1 < heap->count && keys[child + 1] < keys[child];
    if (key < keys[child])
      break;
    keys[at] = keys[child];
  }
  keys[at] = key;
  return least;
}

/* Whether the solver can go on from the tile of @key. Gates wait in @barred until a key is picked
 * up, and are then all tried again. */
static bool
may_go_on (const MwMap *map, Key key, guint *held, GArray *barred, Heap *heap)
{
  MwPos pos = (MwPos) (key & G_MAXUINT32);
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    if (map->keys[lock] == pos) {
      *held |= 1u << lock;
      for (; barred->len; g_array_set_size (barred, barred->len - 1))
        push (heap, g_array_index (barred, Key, barred->len - 1));
    }
  if (pos == map->start || !(mw_tiles[map->tiles[pos]].needs & ~*held))
    return true;
  g_array_append_val (barred, key);
  return false;
}

/* Distances are in half tiles, so that their squares fit a key. */
static bool
search_cells (const MwSurvey *survey, const MwMap *map, guint8 *unseen, Heap heap)
{
  MwMeshSpot goal = mw_place_spot (map, map->goal);
  int reached = 1;
  for (Key key = map->start; key != NO_KEY && unseen[map->goal]; key = take_least (&heap, key)) {
    MwPos cell = (MwPos) (key & G_MAXUINT32);
    key = NO_KEY;
    MW_EACH_SIDE (side, mw_place_open_sides (map, cell)) {
      MwPos beyond = mw_place_beyond (map, cell, (int) side);
      if (!unseen[beyond])
        continue;
      unseen[beyond] = 0;
      Key next = (Key) (mw_spots_apart (mw_place_spot (map, beyond), goal) >> 30) << 32 | beyond;
      if (key != NO_KEY)
        push (&heap, MAX (key, next));
      key = MIN (key, next);
      if (++reached % TILES_BETWEEN_CHECKS == 0 && mw_survey_cancelled (survey))
        return false;
    }
  }
  survey->values[MW_METRIC_EFFORT] = reached;
  return true;
}

bool
mw_survey_effort (const MwSurvey *survey)
{
  if (!mw_survey_wants (survey, MW_METRIC_EFFORT))
    return true;
  const MwMap map = *survey->map;
  g_autofree guint8 *unseen = mw_alloc_raw (map.size, 1, survey->error);
  g_autofree Key *keys = unseen ? mw_alloc_raw (map.size, sizeof *keys, survey->error) : NULL;
  if (!keys)
    return false;
  memcpy (unseen, mw_map_ground (&map), map.size);
  unseen[map.start] = 0;

  Heap heap = { keys, 0 };
  if (map.cells)
    return search_cells (survey, &map, unseen, heap);
  g_autoptr (GArray) barred = map.locks ? g_array_new (FALSE, FALSE, sizeof (Key)) : NULL;
  guint held = 0;
  int reached = 1, goal_x = mw_map_x (&map, map.goal), goal_y = mw_map_y (&map, map.goal);
  for (Key key = map.start; key != NO_KEY && unseen[map.goal] & 1; key = take_least (&heap, key)) {
    if (barred && !may_go_on (survey->map, key, &held, barred, &heap)) {
      key = NO_KEY;
      continue;
    }
    MwPos pos = (MwPos) (key & G_MAXUINT32);
    int across = mw_map_x (&map, pos) - goal_x, down = mw_map_y (&map, pos) - goal_y;
    const guint8 *at = unseen + pos;
    unsigned ways =
      (at[-map.stride] & 1) | (at[1] & 1) << 1 | (at[map.stride] & 1) << 2 | (at[-1] & 1) << 3;
    for (key = NO_KEY; ways; ways &= ways - 1) {
      static const int dx[4] = { 0, 1, 0, -1 }, dy[4] = { -1, 0, 1, 0 };
      int way = __builtin_ctz (ways), x = across + dx[way], y = down + dy[way];
      Key next = (Key) (x * x + y * y) << 32 | (pos + map.step[way]);
      unseen[pos + map.step[way]] = 0;
      if (key != NO_KEY)
        push (&heap, MAX (key, next));
      key = MIN (key, next);
      if (++reached % TILES_BETWEEN_CHECKS == 0 && mw_survey_cancelled (survey))
        return false;
    }
  }
  survey->values[MW_METRIC_EFFORT] = reached;
  return true;
}
