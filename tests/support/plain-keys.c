#include "support/plain-keys.h"

#include "map/glyph.h"
#include "measure/metrics.h"
#include "measure/path.h"
#include "support/map-checks.h"

static guint
bit_of (const MwMap *map, MwPos pos, char first)
{
  char glyph = mw_glyph_at (map, pos);
  return glyph >= first && glyph < first + 6 ? 1u << (glyph - first) : 0;
}

typedef struct {
  const MwMap *map;
  guint8 *gives, *takes; /* by place: the key there, and the key that it takes, or 0xff for wall */
} Board;

/* A state is the keys held times the map's size, plus the place. -1 if the step is barred. */
static int
after_step (const Board *board, int state, int way)
{
  int size = board->map->size, held = state / size, pos = state % size + board->map->step[way];
  return board->takes[pos] & ~held ? -1 : (held | board->gives[pos]) * size + pos;
}

/* Steps can be retraced with the same keys, so marking backward needs only the forward moves. */
static bool
can_strand (const Board *board, const int *states, int count, int *marks)
{
  int size = board->map->size, winners = 0;
  g_autofree int *queue = g_new (int, count);
  for (int i = 0; i < count; i++)
    if (states[i] % size == board->map->goal)
      marks[queue[winners++] = states[i]] = -1;
  for (int head = 0; head < winners; head++)
    for (int i = 0; i < 8; i++) {
      int pos = queue[head] % size, held = queue[head] / size;
      int before =
        (i < 4 ? held : held & ~board->gives[pos]) * size + pos - board->map->step[i % 4];
      if (marks[before] > 0 && after_step (board, before, i % 4) == queue[head])
        marks[queue[winners++] = before] = -1;
    }
  return winners < count;
}

PlainOutcome
plain_play (const MwMap *map, PlainRules rules)
{
  g_autofree guint8 *gives = g_new0 (guint8, map->size), *takes = g_new (guint8, map->size);
  guint all = 0;
  for (MwPos pos = 0; pos < map->size; pos++) {
    bool open =
      mw_map_is_open (map, pos) && !(rules.no_secrets && map->tiles[pos] == MW_TILE_DOOR_SECRET);
    takes[pos] = open ? bit_of (map, pos, 'A') : 0xff;
    all |= gives[pos] = open ? bit_of (map, pos, '1') & ~rules.lost_keys : 0;
  }
  Board board = { map, gives, takes };
  g_autofree int *steps = g_new0 (int, (size_t) map->size *(all + 1)); /* plus one */
  g_autofree int *queue = g_new (int, (size_t) map->size *(all + 1));
  PlainOutcome outcome = { .length = -1 };
  int count = 1;
  steps[queue[0] = map->start] = 1;
  for (int head = 0; head < count; head++) {
    outcome.keys |= queue[head] / map->size;
    if (queue[head] % map->size == map->goal && outcome.length < 0)
      outcome.length = steps[queue[head]] - 1;
    for (int way = 0; way < 4; way++) {
      int next = after_step (&board, queue[head], way);
      if (next >= 0 && !steps[next])
        steps[queue[count++] = next] = steps[queue[head]] + 1;
    }
  }
  outcome.stranding = can_strand (&board, queue, count, steps);
  return outcome;
}

int
count_keys (const MwMap *map)
{
  int count = 0;
  for (guint i = 0; i < map->things->len; i++)
    count += bit_of (map, g_array_index (map->things, MwThing, i).pos, '1') != 0;
  return count;
}

static void
check_solution (const MwMap *map, int length)
{
  g_autofree MwPath *path = mw_path_find (map, map->start, map->goal, NULL, NULL);
  EXPECT (map, path->length == length);
  EXPECT (map, path->tiles[0] == map->start && path->tiles[length] == map->goal);
  guint held = 0;
  for (int i = 1; i <= length; i++) {
    int step = ABS (path->tiles[i] - path->tiles[i - 1]);
    EXPECT (map, (step == 1 || step == map->stride) && mw_map_is_open (map, path->tiles[i]));
    EXPECT (map, !(bit_of (map, path->tiles[i], 'A') & ~held));
    held |= bit_of (map, path->tiles[i], '1');
  }
  MwMetrics metrics;
  mw_metrics_measure (map, MW_METRIC_BIT (MW_METRIC_SOLUTION_LENGTH), &metrics, NULL, NULL);
  EXPECT (map, metrics.values[MW_METRIC_SOLUTION_LENGTH] == length);
}

void
check_locks (const MwMap *map, int count)
{
  PlainOutcome fair = plain_play (map, (PlainRules){ .no_secrets = true });
  EXPECT (map, fair.length > 0 && !fair.stranding && fair.keys == (1u << count) - 1);
  PlainOutcome any = plain_play (map, (PlainRules){ 0 });
  EXPECT (map, !any.stranding && count_keys (map) == count);
  check_solution (map, any.length);
  for (int lock = 0; lock < count; lock++)
    EXPECT (map, plain_play (map, (PlainRules){ .lost_keys = 1 << lock }).length < 0);
}
