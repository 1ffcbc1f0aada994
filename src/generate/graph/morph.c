/* A perfect maze that changes only a little when a slider does.
 *
 * Every choice is a hash of a place: each wall has a priority, and each cell has a number that,
 * compared with the two sliders, makes it want to be a straight, a bend, or neither. A nudge
 * changes the wants of a few cells and nothing else. In a region the sliders are that region's.
 * Another number, compared with `grain`, makes a cell want a straight that runs one way only. With
 * `follow`, the edges of a photograph add to that grain, cell by cell.
 *
 * Three rounds go over the walls by priority, and none opens a wall that would close a loop.
 *  1. A wall opens if it suits both its cells: each has no passage yet, or has one and would get
 *     the shape that it wants. The corridor then grows from both ends by the same rule. It grows
 *     only a few cells at a time, or one changed cell would send it somewhere else altogether.
 *  2. A wall opens if it gives either cell the shape that it wants.
 *  3. Any wall opens.
 */
#include "core/union-find.h"
#include "generate/graph/graph.h"
#include "generate/photo.h"

/* How far a corridor grows from one end. A bend is a choice that a nudge can upset, so it counts
 * for more than a straight. */
enum { MOST_GROWTH = 10, BEND_GROWTH = 3 };
/* The `follow` at which the strongest edge counts as a grain of 100. Few edges come near that. */
enum { FULL_FOLLOW = 60 };
enum { LOOK_AHEAD = 16, MOST_KEPT_CELLS = 1 << 21 };
enum { ANY_SHAPE, STRAIGHT, BEND, HIGH_SIDE_FIRST = 4, GRAINED = 8 };

typedef struct {
  MwGraph graph; /* a copy, so that its fields stay in registers */
  MwSets sets;
  guint8 *wants; /* by cell: its shape, and the flags after those */
  guint8 *suits; /* by cell: the sides that would suit it now */
} Morph;

/* Where a cell's lots must lie, out of 65,536, for it to have each want. */
typedef struct {
  unsigned straight_below, bend_from, grain_below;
  bool level;
} Odds;

/* The sides that lead along the cell's own row or ring. */
static unsigned
level_sides (const MwGraph *graph, int cell)
{
  if (!graph->mesh)
    return 1U << MW_EAST | 1U << MW_WEST;
  const guint32 *places = graph->mesh->places;
  unsigned sides = 0;
  MW_EACH_SIDE (side, graph->walls[cell])
    sides |= (unsigned) (places[mw_graph_next (graph, cell, side)] >> 16 == places[cell] >> 16)
             << side;
  return sides;
}

/* Those of the cell's region, with the grain of the photograph there added. Among rings, level is
 * square to the spoke. */
static Odds
odds_at (const MwGraph *graph, const Odds *odds, const MwPhotoEdges *edges, int follow, int cell)
{
  int x = 0, y = 0;
  if (graph->mesh) {
    mw_build_locate (graph->build, cell, &x, &y);
  } else {
    x = 2 * (cell % graph->stride) - 1;
    y = 2 * (cell / graph->stride) - 1;
  }
  Odds own = odds[mw_regions_at (graph->build->design->regions, x, y) + 1];
  if (!follow)
    return own;
  const MwMesh *rings = graph->mesh && graph->mesh->hub ? graph->mesh : NULL;
  int grain = (int) own.grain_below * (own.level ? 1 : -1)
              + mw_photo_grain_at (edges, x, y, rings ? x - rings->width / 2 : 0,
                                   rings ? y - rings->height / 2 : 1)
                  * follow / FULL_FOLLOW;
  own.grain_below = ABS (grain);
  own.level = grain > 0;
  return own;
}

static inline void
choose_wants (const Morph *morph, const MwRandom *random)
{
  const MwGraph *graph = &morph->graph;
  MwLocalValues forwards = mw_build_local_values (graph->build, MW_LOCAL_FORWARD),
                turns = mw_build_local_values (graph->build, MW_LOCAL_TURN),
                grains = mw_build_local_values (graph->build, MW_LOCAL_GRAIN);
  const MwMap *map = graph->build->map;
  int follow = map->photo ? mw_recipe_get_or (graph->build->recipe, "follow", 0) : 0;
  MwPhotoEdges edges = follow ? mw_photo_find_edges (map->photo, map) : (MwPhotoEdges){ 0 };
  bool local = follow || graph->build->design->regions;
  Odds odds[MW_MOST_REGIONS + 1];
  for (int i = 0; i <= MW_MOST_REGIONS; i++) {
    int forward = forwards.values[i], turn = turns.values[i], grain = grains.values[i];
    odds[i] = (Odds){ 65536U * forward * (200 - turn) / 20000,
                      65536 - 65536U * turn * (200 - forward) / 20000, 65536U * ABS (grain) / 100,
                      grain > 0 };
  }
  for (int cell = 0; cell < graph->size; cell++) {
    Odds own = local && graph->walls[cell] ? odds_at (graph, odds, &edges, follow, cell) : odds[0];
    guint64 hash = mw_graph_hash (graph, random, cell);
    unsigned lot = hash >> 48;
    morph->wants[cell] = STRAIGHT * (lot < own.straight_below) | BEND * (lot >= own.bend_from)
                         | HIGH_SIDE_FIRST * (lot & 1);
    if (own.grain_below && mw_mix (hash) >> 48 < own.grain_below) {
      morph->wants[cell] = STRAIGHT | GRAINED | HIGH_SIDE_FIRST * (lot & 1);
      morph->suits[cell] &= own.level ? level_sides (graph, cell) : ~level_sides (graph, cell);
    }
  }
  g_free (edges.samples);
}

/* A cell with one passage is suited by the sides that give it its shape, and one with more by none.
 */
static inline void
note_passage (const Morph *morph, int cell, int side)
{
  unsigned ahead = mw_graph_ahead (&morph->graph, cell, side), wants = morph->wants[cell];
  unsigned shaped = (ahead & -(wants & STRAIGHT))
                    | (mw_graph_bends (&morph->graph, cell, side) & -(wants / BEND & 1));
  unsigned open = morph->graph.open[cell];
  if (morph->graph.mesh && wants & GRAINED) { /* a spoke has no side that lies straight ahead */
    unsigned onward = mw_graph_onward (&morph->graph, cell);
    shaped = onward >> side & 1 ? ~onward : onward;
  }
  morph->suits[cell] &= shaped & ~open & -((open & (open - 1)) == 0);
}

G_ALWAYS_INLINE static inline bool
try_opening (const Morph *morph, int cell, int side)
{
  int next = mw_graph_next (&morph->graph, cell, side);
  if (!mw_sets_join (morph->sets, cell, next))
    return false;
  mw_graph_toggle (&morph->graph, cell, side);
  note_passage (morph, cell, side);
  note_passage (morph, next, mw_graph_back (&morph->graph, cell, side));
  return true;
}

static inline bool
suits_next (const Morph *morph, int cell, int side)
{
  const MwGraph *graph = &morph->graph;
  return morph->suits[mw_graph_next (graph, cell, side)] >> mw_graph_back (graph, cell, side) & 1;
}

G_ALWAYS_INLINE static inline void
grow (const Morph *morph, int cell)
{
  unsigned sides = morph->suits[cell];
  for (int grown = 0; sides && grown < MOST_GROWTH;) {
    int side =
      morph->wants[cell] & HIGH_SIDE_FIRST ? 31 - __builtin_clz (sides) : __builtin_ctz (sides);
    sides &= ~(1U << side);
    if (suits_next (morph, cell, side) && try_opening (morph, cell, side)) {
      grown += morph->wants[cell] & BEND ? BEND_GROWTH : 1;
      cell = mw_graph_next (&morph->graph, cell, side);
      sides = morph->suits[cell];
    }
  }
}

static inline bool
gives_shape (const Morph *morph, int cell, int side)
{
  return (morph->graph.open[cell] != 0) & morph->suits[cell] >> side;
}

/* The walls come in an order that is random but known, so their cells are fetched ahead. */
static inline bool
look_ahead (const Morph *morph, const MwWall *walls, int i, int count, int round)
{
  const MwGraph *graph = &morph->graph;
  if (graph->mesh)
    __builtin_prefetch (graph->form_of + MW_WALL_CELL (walls[MIN (i + 2 * LOOK_AHEAD, count - 1)]));
  MwWall wall = walls[MIN (i + LOOK_AHEAD, count - 1)];
  int cell = MW_WALL_CELL (wall), next = mw_graph_next (graph, cell, MW_WALL_SIDE (wall));
  __builtin_prefetch (morph->sets.parents + cell);
  __builtin_prefetch (morph->sets.parents + next);
  if (round < 2) {
    __builtin_prefetch (morph->suits + cell);
    __builtin_prefetch (morph->suits + next);
    __builtin_prefetch (graph->open + cell);
    __builtin_prefetch (graph->open + next);
  }
  return G_LIKELY (i % MW_BUILD_STRIDE != 0)
         || mw_build_progress (morph->graph.build, (gint64) round * count + i, 3 * (gint64) count);
}

/* The first two rounds. Each lists in @rest those of @walls that it has not settled. */
G_ALWAYS_INLINE static inline bool
open_wanted (const Morph *morph, const MwWall *walls, MwWall *rest, int *count, int round)
{
  const MwGraph *graph = &morph->graph;
  int kept = 0;
  for (int i = 0, end = *count; i < end; i++) {
    int cell = MW_WALL_CELL (walls[i]), side = MW_WALL_SIDE (walls[i]);
    int next = mw_graph_next (graph, cell, side), back = mw_graph_back (graph, cell, side);
    bool wanted = round == 0
                    ? morph->suits[cell] >> side & morph->suits[next] >> back & 1
                    : (int) gives_shape (morph, cell, side) | gives_shape (morph, next, back);
    if (!look_ahead (morph, walls, i, end, round))
      return false;
    rest[kept] = walls[i];
    kept += !wanted & !(graph->open[cell] >> side & 1);
    if (wanted && try_opening (morph, cell, side) && round == 0) {
      grow (morph, cell);
      grow (morph, next);
    }
  }
  *count = kept;
  return true;
}

/* Whether a wall opens is a coin toss for the processor, so those that do are noted without a
 * branch, and opened afterwards. */
static inline bool
open_rest (const Morph *morph, MwWall *walls, int count)
{
  int kept = 0;
  for (int i = 0; i < count; i++) {
    int cell = MW_WALL_CELL (walls[i]), side = MW_WALL_SIDE (walls[i]);
    if (!look_ahead (morph, walls, i, count, 2))
      return false;
    walls[kept] = walls[i];
    kept += mw_sets_join (morph->sets, cell, mw_graph_next (&morph->graph, cell, side));
  }
  for (int i = 0; i < kept; i++)
    mw_graph_toggle (&morph->graph, MW_WALL_CELL (walls[i]), MW_WALL_SIDE (walls[i]));
  return true;
}

/* The walls in order, after all that their order depends on. No slider is among that. */
typedef struct {
  guint64 facts[6];
  int count;
  MwWall walls[]; /* and then the graph's layer of them */
} Order;

/* Gives the map the order of the previous one if that fits, and else a new one. */
static const Order *
keep_order (const MwGraph *graph, const MwRandom *random)
{
  const MwMesh *mesh = graph->mesh;
  const MwMap *previous = graph->build->observer.previous;
  const Order *known = previous->wall_order ? g_bytes_get_data (previous->wall_order, NULL) : NULL;
  Order head = { .facts = { random->state, graph->size, graph->stride,
                            mesh ? (guintptr) mesh->tiling : 0, mesh ? mesh->measures[0] : 0,
                            mesh ? mesh->measures[1] : 0 } };
  GBytes **kept = &graph->build->map->wall_order;
  g_clear_pointer (kept, g_bytes_unref);
  if (known && memcmp (known->facts, head.facts, sizeof head.facts) == 0
      && memcmp (known->walls + known->count, graph->walls, graph->size) == 0) {
    *kept = g_bytes_ref (previous->wall_order);
    return known;
  }
  g_autofree MwWall *walls = mw_graph_sort_walls (graph, random, graph->walls, &head.count);
  size_t bytes = sizeof head + head.count * sizeof *walls + graph->size;
  Order *order = walls ? mw_alloc_raw (bytes, 1, graph->build->error) : NULL;
  if (!order)
    return NULL;
  *order = head;
  memcpy (order->walls, walls, head.count * sizeof *walls);
  memcpy (order->walls + head.count, graph->walls, graph->size);
  *kept = g_bytes_new_take (order, bytes);
  return order;
}

bool
mw_graph_morph (const MwGraph *graph, const MwRandom *random)
{
  GError **error = graph->build->error;
  /* Where one map follows another, as under a slider, the order is worth its memory. */
  bool keeps = graph->build->observer.previous && graph->size <= MOST_KEPT_CELLS
               && !(graph->mesh && graph->mesh->flat);
  const Order *order = keeps ? keep_order (graph, random) : NULL;
  if (keeps && !order)
    return false;
  int count = order ? order->count : 0;
  g_auto (MwSets) sets = { 0 };
  g_autofree MwWall *rest = order ? mw_alloc_raw (count, sizeof *rest, error)
                                  : mw_graph_sort_walls (graph, random, graph->walls, &count);
  g_autofree guint8 *layers = rest ? mw_alloc_raw (graph->size, 2, error) : NULL;
  if (!layers || !mw_sets_init (&sets, graph->size, error))
    return false;
  Morph morph = { *graph, sets, layers, memcpy (layers + graph->size, graph->walls, graph->size) };
  choose_wants (&morph, random);
  return open_wanted (&morph, order ? order->walls : rest, rest, &count, 0)
         && open_wanted (&morph, rest, rest, &count, 1) && open_rest (&morph, rest, count);
}
