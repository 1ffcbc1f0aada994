/* Lays the solution of a perfect cell maze through given points.
 *
 * Each leg, from one point to the next, is a cheapest path by Dijkstra's algorithm that keeps off
 * the other legs. All are first laid as straight as can be, which leaves the most room. Each in
 * turn is then lifted and laid again, with the maze's own passages cheap and its walls dear, so
 * that it wanders as the maze does. The repair keeps the route and closes the loops, which leaves
 * the maze's other passages hanging from it as false trails.
 */
#include "generate/edit/cells.h"

#include <stdlib.h>

enum { PASSAGE_COST = 2, WALL_COST = 7, MOST_STRAY_COST = 24, BUCKETS = 32 };
enum { COARSENING = 12 }; /* bits dropped from a spot, so that products of three fit */

typedef struct {
  gint64 x, y;
} Point;

typedef struct {
  const MwGraph *graph;
  GArray *stops;   /* MwPos: the start, the points of the edits, and the goal */
  GArray *origins; /* guint: for each stop, the index of its point */
  int searched;    /* how many cells the last search came to */
  int *costs;      /* by cell; 0 if the search has not reached it */
  guint8 *taken;   /* by cell: it is a stop, or on a leg */
  guint8 *back;    /* by cell: its side toward the start, in the search or on a leg */
  GArray *buckets[BUCKETS], *touched;
} Router;

static MwPos
stop_at (const Router *router, guint index)
{
  return g_array_index (router->stops, MwPos, index);
}

static Point
point_of (const Router *router, MwPos cell)
{
  MwMeshSpot spot = mw_mesh_spot (router->graph->mesh, cell);
  return (Point){ spot.x >> COARSENING, spot.y >> COARSENING };
}

static gint64
side_of (Point a, Point b, Point c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static gint64
apart (Point a, Point b)
{
  return MAX (llabs (a.x - b.x), llabs (a.y - b.y));
}

/* Leg n ends at stop n. The first and the last are not the user's. */
static bool
is_drawn (const Router *router, guint leg)
{
  return leg > 1 && leg + 1 < router->stops->len;
}

/* Whether the ends of the leg that ends at @one lie on either side of that at @other. */
static bool
straddles (const Point *one, const Point *other)
{
  gint64 from = side_of (other[-1], *other, one[-1]), to = side_of (other[-1], *other, *one);
  return (from < 0 && to > 0) || (from > 0 && to < 0);
}

/* The index of a stop at which the line meets itself, or 0. It marks the stops as taken. */
static guint
find_self_crossing (const Router *router)
{
  guint count = router->stops->len;
  g_autofree Point *points = g_new (Point, count);
  memset (router->taken, 0, router->graph->size);
  for (guint leg = 0; leg < count; leg++) {
    points[leg] = point_of (router, stop_at (router, leg));
    if (router->taken[stop_at (router, leg)]++)
      return leg;
    for (guint other = 2; is_drawn (router, leg) && other + 1 < leg; other++)
      if (straddles (points + leg, points + other) && straddles (points + other, points + leg))
        return leg;
  }
  return 0;
}

/* For lying so many cells from the leg's line, or beyond its ends. */
static int
stray_cost (const Router *router, const Point ends[2], MwPos cell, int weight)
{
  Point at = point_of (router, cell);
  gint64 length = MAX (apart (ends[0], ends[1]), 1);
  gint64 beyond = apart (ends[0], at) + apart (at, ends[1]) - length;
  gint64 distance = MAX (llabs (side_of (ends[0], ends[1], at)) / length, beyond / 2);
  return (int) MIN (weight * distance / 2
                      / (mw_mesh_pitch_in_spots (router->graph->mesh) >> COARSENING),
                    MOST_STRAY_COST);
}

static void
reach_cell (const Router *router, MwPos cell, int cost)
{
  router->costs[cell] = cost;
  g_array_append_val (router->buckets[cost % BUCKETS], cell);
  g_array_append_val (router->touched, cell);
}

static void
spread (const Router *router, MwPos cell, guint leg, const Point ends[2], bool straight)
{
  const MwGraph *graph = router->graph;
  MW_EACH_SIDE (side, graph->walls[cell]) {
    MwPos next = mw_graph_next (graph, cell, (int) side);
    if (router->taken[next] && next != stop_at (router, leg))
      continue;
    int cost = router->costs[cell];
    cost += straight || graph->open[cell] >> side & 1 ? PASSAGE_COST : WALL_COST;
    if (is_drawn (router, leg))
      cost += stray_cost (router, ends, next, straight ? MOST_STRAY_COST / 2 : 1);
    if (!router->costs[next] || cost < router->costs[next]) {
      reach_cell (router, next, cost);
      router->back[next] = mw_graph_back (graph, cell, (int) side);
    }
  }
}

static MwPos
cell_before (const Router *router, MwPos cell)
{
  return mw_graph_next (router->graph, cell, router->back[cell]);
}

static void
mark_leg (const Router *router, guint leg, bool taken)
{
  for (MwPos cell = cell_before (router, stop_at (router, leg)); cell != stop_at (router, leg - 1);
       cell = cell_before (router, cell))
    router->taken[cell] = taken;
}

/* The costs are small whole numbers, so the queue is a ring of buckets, one for each cost. */
static bool
lay_leg (Router *router, guint leg, bool straight)
{
  MwPos from = stop_at (router, leg - 1), to = stop_at (router, leg);
  const Point ends[2] = { point_of (router, from), point_of (router, to) };
  bool found = false;
  reach_cell (router, from, 1);
  for (int cost = 1, idle = 0; idle < BUCKETS; cost++) {
    GArray *bucket = router->buckets[cost % BUCKETS];
    idle = bucket->len ? 0 : idle + 1;
    for (guint i = 0; i < bucket->len && !found; i++) {
      MwPos cell = g_array_index (bucket, MwPos, i);
      found = cell == to;
      if (!found && router->costs[cell] == cost)
        spread (router, cell, leg, ends, straight);
    }
    g_array_set_size (bucket, 0);
  }
  for (guint i = 0; i < router->touched->len; i++)
    router->costs[g_array_index (router->touched, MwPos, i)] = 0;
  router->searched = (int) router->touched->len;
  g_array_set_size (router->touched, 0);
  if (found)
    mark_leg (router, leg, true);
  return found;
}

/* The drawn legs come first. Returns the number of one that could not be laid, or 0. */
static guint
lay_straight (Router *router, bool goal_first)
{
  guint last = router->stops->len - 1;
  memset (router->taken, 0, router->graph->size);
  for (guint i = 0; i <= last; i++)
    router->taken[stop_at (router, i)] = true;
  for (guint n = 1; n <= last; n++) {
    guint leg = n + 1 < last ? n + 1 : (n == last) == goal_first ? 1 : last;
    if (g_cancellable_is_cancelled (router->graph->build->observer.cancellable)
        || !lay_leg (router, leg, true))
      return leg;
  }
  return 0;
}

static bool
wander_and_dig (Router *router)
{
  const MwGraph *graph = router->graph;
  guint last = router->stops->len - 1;
  for (guint leg = 1; leg <= last; leg++) {
    mark_leg (router, leg, false);
    lay_leg (router, leg, false); /* if no other, it finds the way that was just lifted */
    if (!mw_build_progress (graph->build, leg, last))
      return false;
  }
  graph->build->map->goal = stop_at (router, last);
  for (MwPos cell = stop_at (router, last); cell != stop_at (router, 0);
       cell = cell_before (router, cell)) {
    mw_graph_note (graph, graph->open, cell, router->back[cell], true);
    mw_graph_note (graph, graph->fixed, cell, router->back[cell], true);
  }
  return true;
}

/* If the route passes or shuts out a goal that nobody chose, the goal moves to its last point. */
static bool
find_and_dig (Router *router, MwRouteFault *fault)
{
  MwBuild *build = router->graph->build;
  guint last = router->stops->len - 1, failed = 0;
  bool movable =
    last > 1 && !mw_build_param (build, "entrances") && !mw_design_pins (build->design, "goal");
  guint crossing = find_self_crossing (router);
  if (!crossing && lay_straight (router, false))
    failed = lay_straight (router, true);
  if (movable && (failed || (crossing && stop_at (router, crossing) == stop_at (router, last)))) {
    g_array_set_size (router->stops, last);
    crossing = find_self_crossing (router);
    failed = crossing ? 0 : lay_straight (router, false);
  }
  if (!crossing && !failed)
    return wander_and_dig (router);
  *fault = mw_route_fault (crossing, failed, last, router->searched < router->graph->size / 4);
  fault->point = g_array_index (router->origins, guint, fault->point);
  return true;
}

/* A cell with one neighbour cannot be passed through, but it can be an end. */
static bool
may_stop (const MwMap *map, MwPos cell, const void *graph)
{
  return __builtin_popcount (((const MwGraph *) graph)->walls[cell]) >= 2 || cell == map->start
         || cell == map->goal;
}

static void
add_stop (const Router *router, MwPos cell, guint origin)
{
  if (router->stops->len && cell == stop_at (router, router->stops->len - 1))
    return;
  g_array_append_val (router->stops, cell);
  g_array_append_val (router->origins, origin);
}

static bool
lay_through (void *data, const GArray *points, MwRouteFault *fault)
{
  Router *router = data;
  const MwMap *map = router->graph->build->map;
  g_array_set_size (router->stops, 0);
  g_array_set_size (router->origins, 0);
  add_stop (router, map->start, 0);
  for (guint i = 0; i < points->len; i++) {
    const MwEdit *point = &g_array_index (points, MwEdit, i);
    add_stop (router, mw_map_nearest (map, point->x, point->y, may_stop, router->graph), i);
  }
  add_stop (router, map->goal, points->len - 1);
  return find_and_dig (router, fault);
}

bool
mw_cell_edits_route (MwEditing *editing, const MwGraph *graph)
{
  if (!mw_route_gather (editing))
    return true;
  GError **error = graph->build->error;
  g_autofree int *costs = mw_alloc (graph->size, sizeof *costs, error);
  g_autofree guint8 *layers = costs ? mw_alloc (graph->size, 2, error) : NULL;
  if (!layers)
    return false;
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (int i = 0; i < BUCKETS + 3; i++)
    g_ptr_array_add (lists, g_array_new (FALSE, FALSE, sizeof (MwPos)));
  Router router = { .graph = graph,
                    .stops = lists->pdata[BUCKETS],
                    .origins = lists->pdata[BUCKETS + 1],
                    .costs = costs,
                    .taken = layers,
                    .back = layers + graph->size,
                    .touched = lists->pdata[BUCKETS + 2] };
  memcpy (router.buckets, lists->pdata, sizeof router.buckets);
  return mw_route_lay (editing, lay_through, &router);
}
