/* Gates across the solution, each with its key down a side branch before it.
 *
 * A gate must bar every way to the goal, loops or not. Take the tiles at some distance from the
 * start: every way passes one of them for the last time, and goes on among farther tiles only.
 * Those that lead on to the goal in that manner are the *cut* at that distance, and in a maze
 * without loops a cut is one tile. A flood from the goal finds them all. It takes in the tiles
 * farther than a bound, the tiles at which it stops are the cut at the bound, and then the bound is
 * lowered by one. A tile's *zone* is the bound at which it was taken in, so a tile can be reached
 * before a gate if its zone is less than the gate's distance.
 *
 * Each gate takes the narrowest cut near its share of the way. Its key takes the tile that is
 * the longest way round, among the zones since the gate before.
 */
#include "generate/passes/passes.h"
#include "map/flood.h"

enum { SHORTEST_BRANCH = 2 };
enum { AWKWARD = 1, DOOR_COST = 2 }; /* a gate looks best in a straight stretch of corridor */

static const MwParam params[] = {
  MW_INT ("keys", N_ ("Keys"), N_ ("Start and goal"), 0, MW_LOCK_COUNT, 0,
          N_ ("Locked gates on the way to the goal, each with its key down a side branch"),
          .folded = true, .added = true),
  { 0 },
};

/* What is known of one distance from the start. */
typedef struct {
  int cost;   /* of gates on its cut */
  MwPos key;  /* the tile of its zone with the longest branch */
  int branch; /* that length */
  bool taken; /* its cut has a door or a thing that was placed by hand */
} Stretch;

enum { OUTSIDE, INSIDE, CUT }; /* marks */

typedef struct {
  MwBuild *build;
  const MwMap *map;
  guint32 *zones; /* each tile's distance plus one, until it is taken in; then its zone */
  guint8 *marks;
  MwPos *queue;
  Stretch *stretches;
  int length; /* of the solution */
} Survey;

static int
door_cost (const Survey *survey, MwPos pos)
{
  const MwMap *map = survey->map;
  bool straight =
    mw_map_exits (map, pos) == 2 && mw_map_is_open (map, pos - 1) == mw_map_is_open (map, pos + 1);
  bool on_cell = survey->build->lattice && mw_map_x (map, pos) & mw_map_y (map, pos) & 1;
  return DOOR_COST + (!straight || on_cell || mw_tile_is_room (map->tiles[pos]) ? AWKWARD : 0);
}

static bool
is_taken (const MwMap *map, MwPos pos)
{
  return map->furnished && (mw_tiles[map->tiles[pos]].symbol || mw_map_thing_at (map, pos));
}

/* The queue holds the tiles of the zone in hand from its front, and the next cut from its back. */
static bool
find_cuts (Survey *survey)
{
  const MwMap *map = survey->map;
  MwPos *queue = survey->queue;
  int waiting = 1;
  queue[map->size - 1] = map->goal;
  survey->marks[map->goal] = CUT;
  for (int bound = survey->length; bound >= 0; bound--) {
    int count = 0;
    for (; waiting > 0; waiting--) {
      queue[count] = queue[map->size - waiting];
      survey->stretches[bound].taken |= is_taken (map, queue[count]);
      survey->stretches[bound].cost += door_cost (survey, queue[count++]);
    }
    for (int i = 0; i < count; i++) {
      survey->zones[queue[i]] = bound;
      for (int way = 0; way < 4; way++) {
        MwPos next = queue[i] + map->step[way];
        if (!mw_map_is_open (map, next) || survey->marks[next] != OUTSIDE)
          continue;
        bool stops = (int) survey->zones[next] - 1 < bound;
        survey->marks[next] = stops ? CUT : INSIDE;
        queue[stops ? map->size - ++waiting : count++] = next;
      }
    }
    if (bound % 1024 == 0 && !mw_build_progress (survey->build, 0, 1))
      return false;
  }
  return true;
}

/* Turns each tile's distance from the goal into its branch: half of what a visit adds to the way.
 */
static void
measure_branches (const Survey *survey, guint32 *from_goal)
{
  for (MwPos pos = 0; pos < survey->map->size; pos++)
    if (from_goal[pos])
      from_goal[pos] = (from_goal[pos] - 1 + survey->zones[pos] - 1 - survey->length) / 2;
}

static void
find_key_places (const Survey *survey, const guint32 *branches)
{
  for (MwPos pos = 0; pos < survey->map->size; pos++) {
    Stretch *stretch = &survey->stretches[survey->zones[pos]];
    if ((int) branches[pos] > stretch->branch && !is_taken (survey->map, pos)) {
      stretch->key = pos;
      stretch->branch = (int) branches[pos];
    }
  }
}

/* The last distance at which a gate leaves room for @more locks after it; or less than 1. */
static int
latest_gate (const Survey *survey, int more)
{
  int gate = survey->length - 1;
  for (; more > 0 && gate > 0; more--) {
    gate--;
    while (gate > 0 && survey->stretches[gate].branch < SHORTEST_BRANCH)
      gate--;
    gate--;
  }
  return gate;
}

/* The distance for the gate of @lock, of @count, after the gate at @before; or -1. */
static int
choose_gate (const Survey *survey, int lock, int count, int before, MwPos *key)
{
  int share = survey->length / (count + 1), aim = (lock + 1) * share, chosen = -1;
  int last = latest_gate (survey, count - lock - 1);
  const Stretch *best = &survey->stretches[before + 1];
  gint64 least = G_MAXINT64;
  for (int gate = before + 2; gate <= last; gate++) {
    if (survey->stretches[gate - 1].branch > best->branch)
      best = &survey->stretches[gate - 1];
    int miss = ABS (gate - aim);
    gint64 cost = miss > share / 2 ? G_MAXINT : survey->stretches[gate].cost;
    cost = cost * survey->length + miss;
    if (best->branch >= SHORTEST_BRANCH && cost < least && !survey->stretches[gate].taken) {
      least = cost;
      chosen = gate;
      *key = best->key;
    }
  }
  return chosen;
}

static bool
choose_locks (const Survey *survey, int count, int *gates, MwPos *keys)
{
  for (int lock = 0; lock < count; lock++)
    if ((gates[lock] = choose_gate (survey, lock, count, lock ? gates[lock - 1] : -1, &keys[lock]))
        < 0)
      return false;
  return true;
}

/* A key that was placed by hand stays the one key of its lock. */
static void
place_locks (const Survey *survey, int asked)
{
  MwBuild *build = survey->build;
  MwPos keys[MW_LOCK_COUNT] = { 0 };
  int count = asked, gates[MW_LOCK_COUNT] = { 0 };
  while (!choose_locks (survey, count, gates, keys))
    count--;
  guint placed = 0;
  for (guint i = 0; i < build->map->things->len; i++)
    placed |= mw_things[g_array_index (build->map->things, MwThing, i).kind].opens;
  for (int lock = 0; lock < count; lock++)
    if (!(placed >> lock & 1))
      g_array_append_vals (build->map->things, &(MwThing){ keys[lock], MW_THING_KEY + lock, 0 }, 1);
  mw_map_sort_things (build->map);
  for (MwPos pos = 0; pos < survey->map->size; pos++)
    for (int lock = 0; survey->marks[pos] == CUT && lock < count; lock++)
      if ((int) survey->zones[pos] == gates[lock])
        mw_build_set_alone (build, pos, mw_gate_tile (lock));
  mw_map_index_locks (build->map);
  if (count < asked)
    mw_map_add_notice (
      build->map, _ ("Placed %d of %d keys: the way has too few side branches. Enlarge the maze."),
      count, asked);
}

bool
mw_lay_locks (MwBuild *build)
{
  const MwMap *map = build->map;
  int asked = mw_recipe_get_or (build->recipe, "keys", 0);
  if (asked == 0)
    return true;
  if (map->goal == MW_NOWHERE && !mw_build_find_farthest (build))
    return false;
  GCancellable *cancellable = build->observer.cancellable;
  g_autofree guint32 *zones = mw_flood_depths (map, map->start, cancellable, build->error);
  g_autofree guint32 *branches =
    zones ? mw_flood_depths (map, map->goal, cancellable, build->error) : NULL;
  if (!branches)
    return false;
  int length = (int) zones[map->goal] - 1;
  if (length < 0) {
    mw_map_add_notice (build->map, _ ("Placed no keys: there is no way to the goal."));
    return true;
  }
  g_autofree guint8 *marks = mw_alloc (map->size, 1, build->error);
  g_autofree MwPos *queue = marks ? mw_alloc_raw (map->size, sizeof *queue, build->error) : NULL;
  g_autofree Stretch *stretches =
    queue ? mw_alloc (length + 1, sizeof *stretches, build->error) : NULL;
  if (!stretches)
    return false;
  Survey survey = { build, map, zones, marks, queue, stretches, length };
  measure_branches (&survey, branches);
  if (!find_cuts (&survey))
    return false;
  find_key_places (&survey, branches);
  place_locks (&survey, asked);
  return true;
}

const MwPass mw_keys_pass = { params, mw_lay_locks, NULL };
