#include "measure/solver.h"

#include "map/place.h"
#include "measure/errand.h"

#include <math.h>

enum { STEPS_BETWEEN_CHECKS = 1 << 16 };

/* What is known of a place. SEEN has added to it the side by which the place was first entered. */
enum { SHUT, UNSEEN, WAITING, SEEN };

typedef struct {
  guint32 *items;
  size_t count, room;
} Pile;

typedef struct {
  const MwMap *map;
  MwSolving *solving;
  MwLeg leg;
  MwPos reached;  /* the end of the leg or of the whole way, once it is visited */
  guint8 *known;  /* a layer */
  Pile piles[3];  /* what waits */
  double longest; /* move between two cells, in spots */
  guint steps;
  GCancellable *cancellable;
  GError **error;
} Run;

static inline bool
push (Run *run, Pile *pile, guint32 item)
{
  if (pile->count == pile->room) {
    guint32 *more = mw_alloc_raw (pile->room = 2 * pile->room + 64, sizeof item, run->error);
    if (!more)
      return false;
    if (pile->items)
      memcpy (more, pile->items, pile->count * sizeof item);
    g_free (pile->items);
    pile->items = more;
  }
  pile->items[pile->count++] = item;
  return true;
}

static inline void
tell (const Run *run, MwPos pos, MwMark mark)
{
  if (run->solving->watch)
    run->solving->watch (run->solving->data, pos, mark);
}

static inline void
notice (Run *run, MwPos pos)
{
  if (run->known[pos] == UNSEEN)
    tell (run, pos, MW_MARK_FRONTIER);
  run->known[pos] = WAITING;
}

static inline bool
goes_on (Run *run)
{
  return ++run->steps % STEPS_BETWEEN_CHECKS
         || !g_cancellable_set_error_if_cancelled (run->cancellable, run->error);
}

/* Steps onto @pos from its neighbour @from. False when cancelled. */
static inline bool
visit (Run *run, MwPos pos, MwPos from)
{
  if (run->known[pos] < SEEN) {
    run->known[pos] = SEEN + (from == MW_NOWHERE ? 0 : mw_place_side_to (run->map, pos, from));
    run->solving->visited++;
  }
  if (pos == run->leg.to || pos == run->solving->to)
    run->reached = pos;
  tell (run, pos, MW_MARK_VISITED);
  return goes_on (run);
}

/* The sides of @pos that lead to a place which is not shut, as a mask. A tile's four are read
 * without a branch, which a maze would make impossible to predict. */
static inline unsigned
ways_on (const Run *run, MwPos pos)
{
  unsigned ways = 0;
  for (int side = 0, sides = mw_place_count_sides (run->map, pos); side < sides; side++)
    ways |= (run->known[mw_place_beyond (run->map, pos, side)] != SHUT) << side;
  return ways;
}

static double
spots_apart (const MwMap *map, MwPos a, MwPos b)
{
  return sqrt ((double) mw_spots_apart (mw_place_spot (map, a), mw_place_spot (map, b)));
}

static double
longest_move (const MwMap *map)
{
  double longest = 0;
  for (MwPos cell = 1; cell < map->size; cell++)
    MW_EACH_SIDE (side, map->cells->open[cell] & mw_mesh_form (map->cells->mesh, cell)->onward)
      longest = fmax (longest, spots_apart (map, cell, mw_place_beyond (map, cell, (int) side)));
  return longest + 1; /* so that no rounding makes a guess too high */
}

/* A*'s guess at the steps left: columns plus rows among tiles, and else the straight line in moves
 * of the greatest length. It is never too high, and a step changes it by at most one. */
static inline int
guess (const Run *run, MwPos pos)
{
  const MwMap *map = run->map;
  MwPos to = run->leg.to;
  if (map->cells)
    return (int) ceil (spots_apart (map, pos, to) / run->longest);
  return abs (mw_map_x (map, pos) - mw_map_x (map, to))
         + abs (mw_map_y (map, pos) - mw_map_y (map, to));
}

/* Breadth-first search, depth-first search and A* are one loop: make the waiting move of the lowest
 * rank, the newest on a tie, and let the moves from there wait. They differ only in the rank. It is
 * the steps so far for breadth-first search, those plus the guess for A*, and always the same for
 * depth-first search. A move ranks at most two above the one before it, so three piles, used in
 * turn, keep them in order. A move is stored as the place that it leaves and the side. */
static bool
search (Run *run, MwSolver solver)
{
  const MwMap *map = run->map;
  Pile *piles = run->piles;
  int now = 0;
  for (MwPos pos = run->leg.from, from = MW_NOWHERE; visit (run, pos, from);) {
    if (run->reached)
      return true;
    int here = solver == MW_SOLVER_ASTAR ? guess (run, pos) : 0;
    MW_EACH_SIDE (side, ways_on (run, pos)) {
      MwPos next = mw_place_beyond (map, pos, (int) side);
      if (run->known[next] >= SEEN)
        continue;
      int later =
        solver == MW_SOLVER_ASTAR ? 1 + guess (run, next) - here : solver == MW_SOLVER_BFS;
      notice (run, next);
      if (!push (run, &piles[(now + later) % 3], (guint32) pos * MW_MOST_SIDES + side))
        return false;
    }
    while (run->known[pos] >= SEEN) {
      if (piles[0].count + piles[1].count + piles[2].count == 0)
        return true;
      while (piles[now].count == 0)
        now = (now + 1) % 3;
      guint32 move = piles[now].items[--piles[now].count];
      from = (MwPos) (move / MW_MOST_SIDES);
      pos = mw_place_beyond (map, from, (int) (move % MW_MOST_SIDES));
    }
  }
  return false;
}

/* On open floor the follower first walks north to a wall. Then it always takes the leftmost way,
 * which is the first one clockwise from the side by which it came. That rule can be run backwards,
 * so a follower that goes round in a circle must come back to its first move. It stops there. */
static bool
follow_wall (Run *run)
{
  const MwMap *map = run->map;
  MwPos first = MW_NOWHERE;
  int first_side = 0;
  for (MwPos pos = run->leg.from, from = MW_NOWHERE; visit (run, pos, from);) {
    unsigned ways = ways_on (run, pos);
    if (run->reached || !ways)
      return true;
    int side = MW_NORTH, sides = mw_place_count_sides (map, pos);
    if (first || map->cells || __builtin_popcount (ways) < sides) {
      side = first ? mw_place_side_to (map, pos, from) : __builtin_ctz (~ways);
      do
        side = (side + 1) % sides;
      while (!(ways >> side & 1));
      if (pos == first && side == first_side)
        return true;
      if (!first) {
        first = pos;
        first_side = side;
      }
    }
    from = pos;
    pos = mw_place_beyond (map, pos, side);
  }
  return false;
}

static inline bool
wait_if_dead_end (Run *run, MwPos pos)
{
  if (run->known[pos] != UNSEEN || pos == run->leg.from || pos == run->leg.to)
    return true;
  unsigned ways = ways_on (run, pos);
  if (ways & (ways - 1))
    return true;
  notice (run, pos);
  return push (run, run->piles, pos);
}

/* Shuts each dead end in turn, which may make one of its neighbour. In a perfect maze that leaves
 * the way alone. Loops, rooms and caves are left too, so what remains is then searched. */
static bool
fill_dead_ends (Run *run)
{
  for (MwPos pos = 0; pos < run->map->size; pos++)
    if (!wait_if_dead_end (run, pos) || !goes_on (run))
      return false;
  for (size_t i = 0; i < run->piles->count; i++) {
    MwPos pos = (MwPos) run->piles->items[i];
    run->known[pos] = SHUT;
    run->solving->visited++;
    tell (run, pos, MW_MARK_FILLED);
    MW_EACH_SIDE (side, ways_on (run, pos))
      if (!wait_if_dead_end (run, mw_place_beyond (run->map, pos, (int) side)) || !goes_on (run))
        return false;
  }
  run->piles->count = 0;
  return search (run, MW_SOLVER_BFS);
}

static bool
solve_leg (Run *run, MwLeg leg)
{
  const MwMap *map = run->map;
  const guint8 *ground = mw_map_ground (map);
  guint8 *restrict known = run->known;
  for (MwPos pos = 0, size = map->size; pos < size; pos++)
    known[pos] = ground[pos] & 1 ? UNSEEN : SHUT;
  for (guint i = 0; map->locks && i < map->gates->len; i++) {
    MwPos gate = g_array_index (map->gates, MwPos, i);
    if (mw_tiles[ground[gate]].needs & ~leg.held && gate != leg.from)
      known[gate] = SHUT;
  }
  run->leg = leg;
  run->reached = MW_NOWHERE;
  run->piles[0].count = run->piles[1].count = run->piles[2].count = 0;
  tell (run, leg.to, MW_MARK_TARGET);
  MwSolver solver = run->solving->solver;
  return solver == MW_SOLVER_WALL   ? follow_wall (run)
         : solver == MW_SOLVER_FILL ? fill_dead_ends (run)
                                    : search (run, solver);
}

static MwPos
step_back (const Run *run, MwPos pos)
{
  return mw_place_beyond (run->map, pos, run->known[pos] - SEEN);
}

/* Frees @way, and returns it with the leg added; or as no way, if the leg was not finished. */
static MwPath *
add_leg (const Run *run, MwPath *way)
{
  g_autofree MwPath *before = way;
  int length = run->reached ? before->length : -1;
  for (MwPos pos = run->reached; pos && pos != run->leg.from; pos = step_back (run, pos))
    length++;
  if (!(way = mw_alloc_raw (sizeof *way + (length + 1) * sizeof (MwPos), 1, run->error)))
    return NULL;
  memcpy (way->tiles, before->tiles, MIN (before->length, length + 1) * sizeof (MwPos));
  way->length = length;
  for (int i = length; i >= before->length; i--)
    way->tiles[i] = i == length ? run->reached : step_back (run, way->tiles[i + 1]);
  return way;
}

MwPath *
mw_solve (const MwMap *map, MwSolving *solving, GCancellable *cancellable, GError **error)
{
  MwErrand errand = { 0 };
  if (map->locks & ~solving->held
      && !mw_errand_plan (map, solving->from, solving->to, solving->held, false, &errand,
                          cancellable, error))
    return NULL;
  if (errand.leg_count == 0)
    errand.legs[errand.leg_count++] = (MwLeg){ solving->from, solving->to, solving->held };
  g_autofree guint8 *known = mw_alloc_raw (map->size, 1, error);
  if (!known)
    return NULL;
  Run run = { map, solving, .known = known, .cancellable = cancellable, .error = error };
  if (map->cells && solving->solver == MW_SOLVER_ASTAR)
    run.longest = longest_move (map);
  solving->visited = 0;
  MwPath *way = g_new0 (MwPath, 1);
  for (int i = 0; i < errand.leg_count && way && way->length >= 0 && run.reached != solving->to;
       i++)
    if (solve_leg (&run, errand.legs[i]))
      way = add_leg (&run, way);
    else
      g_clear_pointer (&way, g_free);
  for (size_t i = 0; i < G_N_ELEMENTS (run.piles); i++)
    g_free (run.piles[i].items);
  return way;
}

const char *
mw_solver_full_circle (void)
{
  return _ ("The wall follower has come full circle: its wall does not lead to the goal.");
}
