/* Lays the solution of a perfect maze through given points.
 *
 * The route runs on cells, the tiles of odd column and row. Each leg, from one point to the next,
 * is a cheapest path by Dijkstra's algorithm: following a passage that the maze has costs little,
 * breaking a wall costs more, and straying from the straight line costs a little for each cell of
 * distance. So the route wanders as the maze does. The straight lines of the later legs are kept
 * free for them, and the legs from the start and to the goal come last. The finished route is
 * walled off but for side openings all along it. Mending keeps those rather than the maze's other
 * passages, so they become the false trails.
 */
#include "generate/edit/editing.h"

#include <stdlib.h>

enum { PASSAGE_COST = 2, WALL_COST = 7, MOST_STRAY_COST = 24, CROWDING_COST = 12, BUCKETS = 64 };
enum { TAKEN = -1 }; /* in place of the number of the leg for which a cell is kept free */

typedef struct {
  int x, y; /* in cells */
} Point;

typedef struct {
  const MwEditing *editing;
  int columns, rows;
  GArray *points;      /* Point: the start, those of the edits, and the goal */
  int *owners, *costs; /* by cell */
  guint8 *came;
  GArray *tiles; /* MwPos: those of the route so far */
  GArray *buckets[BUCKETS], *touched;
} Router;

static const Point moves[4] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

static Point
point_at (const Router *router, guint index)
{
  return g_array_index (router->points, Point, index);
}

static int
cell_of (const Router *router, Point point)
{
  return point.y * router->columns + point.x;
}

static MwPos
tile_of (const Router *router, int cell)
{
  return mw_map_pos (router->editing->map, cell % router->columns * 2 + 1,
                     cell / router->columns * 2 + 1);
}

/* Plain corridor, or plain wall that the user has not chosen. */
static bool
may_use (const MwEditing *editing, MwPos pos)
{
  MwTile tile = editing->map->tiles[pos];
  return mw_map_is_inner (editing->map, pos)
         && (tile == MW_TILE_PATH
             || (tile == MW_TILE_WALL && !(editing->marks[pos] & MW_EDITED_FIXED)));
}

static bool
is_usable_cell (const MwMap *map, MwPos pos, const void *editing)
{
  return mw_map_x (map, pos) & mw_map_y (map, pos) & 1 && may_use (editing, pos);
}

/* Adds the cell nearest to a tile, unless it is the last one again. */
static void
add_point (const Router *router, int x, int y)
{
  const MwMap *map = router->editing->map;
  MwPos pos = mw_map_nearest (map, x, y, is_usable_cell, router->editing);
  Point point = { mw_map_x (map, pos) / 2, mw_map_y (map, pos) / 2 };
  guint count = router->points->len;
  if (pos != MW_NOWHERE
      && (!count || cell_of (router, point) != cell_of (router, point_at (router, count - 1))))
    g_array_append_val (router->points, point);
}

static gint64
side_of (Point a, Point b, Point c)
{
  return (gint64) (b.x - a.x) * (c.y - a.y) - (gint64) (b.y - a.y) * (c.x - a.x);
}

static bool
straddles (const Router *router, guint leg, guint other)
{
  Point from = point_at (router, other - 1), to = point_at (router, other);
  return side_of (from, to, point_at (router, leg - 1)) * side_of (from, to, point_at (router, leg))
         <= 0;
}

static bool
is_drawn (const Router *router, guint leg)
{
  return leg > 1 && leg + 1 < router->points->len;
}

/* Leg n ends at point n. Each cell on a drawn leg's straight line is kept for it. Returns a cell
 * where two of them cross, or -1. */
static int
reserve_lines (const Router *router)
{
  memset (router->owners, 0, (size_t) router->columns * router->rows * sizeof (int));
  for (guint leg = 1; leg < router->points->len; leg++) {
    Point from = point_at (router, leg - 1), to = point_at (router, leg);
    for (Point at = from; is_drawn (router, leg) && (at.x != to.x || at.y != to.y);) {
      Point across = { at.x + (to.x > at.x ? 1 : -1), at.y },
            down = { at.x, at.y + (to.y > at.y ? 1 : -1) };
      at = at.y == to.y
               || (at.x != to.x
                   && llabs (side_of (from, to, across)) < llabs (side_of (from, to, down)))
             ? across
             : down;
      int *owner = &router->owners[cell_of (router, at)];
      if (*owner && *owner + 1 < (int) leg && straddles (router, leg, *owner)
          && straddles (router, *owner, leg))
        return cell_of (router, at);
      *owner = (int) leg;
    }
  }
  for (guint i = 0; i < router->points->len; i++) {
    int cell = cell_of (router, point_at (router, i));
    if (router->owners[cell] == TAKEN)
      return cell;
    router->owners[cell] = TAKEN;
  }
  return -1;
}

/* For being @at so far from the leg's line, or beyond its ends. */
static int
stray_cost (Point from, Point to, Point at, int weight)
{
  int length = MAX (ABS (to.x - from.x), ABS (to.y - from.y));
  int beyond = MAX (ABS (at.x - from.x), ABS (at.y - from.y))
               + MAX (ABS (to.x - at.x), ABS (to.y - at.y)) - length;
  return (int) MIN (weight * MAX (llabs (side_of (from, to, at)) / length, beyond / 2) / 2,
                    MOST_STRAY_COST);
}

static void
reach_cell (const Router *router, int cell, int cost, MwDirection way)
{
  if (router->costs[cell] && router->costs[cell] <= cost)
    return;
  router->costs[cell] = cost;
  router->came[cell] = way;
  g_array_append_val (router->buckets[cost % BUCKETS], cell);
  g_array_append_val (router->touched, cell);
}

/* Whether the outer wall or the route is beside @at. A leg there would leave no way between. */
static bool
is_crowded (const Router *router, Point at)
{
  for (int n = 0; n < 9; n++) {
    Point near = { at.x + n % 3 - 1, at.y + n / 3 - 1 };
    if (near.x < 0 || near.y < 0 || near.x >= router->columns || near.y >= router->rows
        || router->owners[cell_of (router, near)] == TAKEN
        || router->editing->map->tiles[tile_of (router, cell_of (router, near))] == MW_TILE_OUTSIDE)
      return true;
  }
  return false;
}

static void
spread (const Router *router, int cell, guint leg, bool tight)
{
  int weight = !is_drawn (router, leg) ? 0 : tight ? MOST_STRAY_COST : 1;
  const MwMap *map = router->editing->map;
  for (MwDirection way = MW_NORTH; way <= MW_WEST; way++) {
    Point at = { cell % router->columns + moves[way].x, cell / router->columns + moves[way].y };
    MwPos between = tile_of (router, cell) + map->step[way];
    if (at.x < 0 || at.y < 0 || at.x >= router->columns || at.y >= router->rows)
      continue;
    int next = cell_of (router, at), owner = router->owners[next];
    bool arrives = next == cell_of (router, point_at (router, leg));
    if ((!arrives && (owner == TAKEN || (owner > (int) leg && is_drawn (router, leg))))
        || !may_use (router->editing, between)
        || !may_use (router->editing, between + map->step[way]))
      continue;
    int cost = mw_map_is_open (map, between) ? PASSAGE_COST : WALL_COST;
    if (tight && !is_drawn (router, leg) && is_crowded (router, at))
      cost += CROWDING_COST;
    cost += stray_cost (point_at (router, leg - 1), point_at (router, leg), at, weight);
    reach_cell (router, next, router->costs[cell] + cost, way);
  }
}

/* The costs are small whole numbers, so the queue is a ring of buckets, one for each cost. */
static bool
lay_leg (const Router *router, guint leg, bool tight)
{
  int from = cell_of (router, point_at (router, leg - 1)),
      to = cell_of (router, point_at (router, leg));
  bool found = false;
  reach_cell (router, from, 1, MW_NORTH);
  for (int cost = 1, idle = 0; idle < BUCKETS; cost++) {
    GArray *bucket = router->buckets[cost % BUCKETS];
    idle = bucket->len ? 0 : idle + 1;
    for (guint i = 0; i < bucket->len && !found; i++) {
      int cell = g_array_index (bucket, int, i);
      found = cell == to;
      if (router->costs[cell] == cost)
        spread (router, cell, leg, tight);
    }
    g_array_set_size (bucket, 0);
  }
  for (int cell = to; found && cell != from; cell -= cell_of (router, moves[router->came[cell]])) {
    MwPos pos = tile_of (router, cell), back = router->editing->map->step[router->came[cell]];
    router->owners[cell] = TAKEN;
    g_array_append_vals (router->tiles, (MwPos[]){ pos, pos - back }, 2);
  }
  for (guint i = 0; i < router->touched->len; i++)
    router->costs[g_array_index (router->touched, int, i)] = 0;
  g_array_set_size (router->touched, 0);
  return found;
}

/* Returns the number of the leg that could not be laid, or 0. */
static guint
lay_legs (const Router *router, bool tight, bool goal_first)
{
  MwPos first = tile_of (router, cell_of (router, point_at (router, 0)));
  guint last = router->points->len - 1;
  g_array_append_val (g_array_set_size (router->tiles, 0), first);
  reserve_lines (router);
  for (guint n = 1; n <= last; n++) {
    guint leg = n + 1 < last ? n + 1 : (n == last) == goal_first ? 1 : last;
    if (g_cancellable_is_cancelled (router->editing->build->observer.cancellable)
        || !lay_leg (router, leg, tight))
      return leg;
  }
  return 0;
}

static void
fix_open (const MwEditing *editing, GArray *tiles, MwPos pos)
{
  editing->map->tiles[pos] =
    mw_map_is_open (editing->map, pos) ? editing->map->tiles[pos] : MW_TILE_PATH;
  editing->marks[pos] |= MW_EDITED_FIXED;
  g_array_append_val (tiles, pos);
}

/* An end in a room stays there, and one within the walls moves onto the route. An opening in the
 * outer wall gets a way to it, first inward and then sideways. */
static void
attach_end (const MwEditing *editing, GArray *tiles, MwPos *end, MwPos cell)
{
  const MwMap *map = editing->map;
  if (mw_map_is_inner (map, *end)) {
    *end = cell;
    return;
  }
  bool upright =
    mw_map_is_open (map, *end - map->stride) || mw_map_is_open (map, *end + map->stride);
  for (MwPos pos = *end; pos != cell;) {
    int across = mw_map_x (map, cell) - mw_map_x (map, pos),
        down = mw_map_y (map, cell) - mw_map_y (map, pos);
    fix_open (editing, tiles, pos);
    pos += down && (upright || !across) ? (down > 0 ? map->stride : -map->stride)
           : across > 0                 ? 1
                                        : -1;
  }
}

/* Opens the passages that the maze had at a cell of the route, and at every third a new one. */
static void
open_side_trails (const MwEditing *editing, MwPos pos)
{
  MwMap *map = editing->map;
  int x = mw_map_x (map, pos), y = mw_map_y (map, pos);
  bool wanted = (x / 2 + y / 2) % 3 == 0;
  for (int turn = 0; x & y & 1 && turn < 4; turn++) {
    int way = (turn + x / 2) % 4;
    MwPos link = pos + map->step[way], beyond = link + map->step[way],
          aside = map->step[(way + 1) % 4];
    if (!(wanted || mw_map_is_open (editing->unedited, link)) || !may_use (editing, link)
        || map->tiles[link] != MW_TILE_WALL || map->tiles[beyond] != MW_TILE_PATH
        || editing->marks[beyond] & MW_EDITED_FIXED || mw_map_is_open (map, link + aside)
        || mw_map_is_open (map, link - aside))
      continue;
    map->tiles[link] = MW_TILE_PATH;
    editing->marks[link] |= MW_EDITED_TRAIL;
    wanted = false;
  }
}

static void
dig_route (const Router *router)
{
  const MwEditing *editing = router->editing;
  MwMap *map = editing->map;
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (MwPos));
  for (guint i = 0; i < router->tiles->len; i++)
    fix_open (editing, tiles, g_array_index (router->tiles, MwPos, i));
  attach_end (editing, tiles, &map->start,
              tile_of (router, cell_of (router, point_at (router, 0))));
  attach_end (editing, tiles, &map->goal,
              tile_of (router, cell_of (router, point_at (router, router->points->len - 1))));
  for (guint i = 0; i < tiles->len; i++)
    for (int n = 0; n < 9; n++) {
      MwPos pos = g_array_index (tiles, MwPos, i) + (n / 3 - 1) * map->stride + n % 3 - 1;
      if (!(editing->marks[pos] & MW_EDITED_FIXED) && mw_map_is_open (map, pos)
          && !mw_tile_is_room (map->tiles[pos]))
        map->tiles[pos] = mw_tile_is_door (map->tiles[pos]) ? MW_TILE_WALL_OUTER : MW_TILE_WALL;
    }
  for (guint i = 0; i < router->tiles->len; i++)
    open_side_trails (editing, g_array_index (router->tiles, MwPos, i));
}

static bool
complain_at (const Router *router, const char *what, int cell)
{
  g_autofree char *sentence =
    g_strdup_printf (_ ("%s That is near %d,%d."), what, cell % router->columns * 2 + 1,
                     cell / router->columns * 2 + 1);
  return mw_build_complain (router->editing->build, sentence);
}

const char *
mw_route_failure (const MwDesign *design, bool last_leg)
{
  return last_leg && mw_recipe_get_or (&design->recipe, "entrances", false)
           ? _ ("The route cannot be laid, since it leaves no way on to the exit. Drag the goal to "
                "the route’s end, or turn Entrances off.")
           : _ ("The route cannot be laid, since it or a wall is in its way.");
}

static bool
is_goal_chosen (const MwDesign *design)
{
  const MwRecipe *recipe = &design->recipe;
  return design->imported || mw_recipe_get_or (recipe, "entrances", false)
         || mw_recipe_get_or (recipe, "goal-x", -1) >= 0
         || mw_recipe_get_or (recipe, "goal-y", -1) >= 0;
}

/* A route that wanders may shut in one of its own ends. So it is tried with the two last legs in
 * the other order, and then closer to the line and clear of everything. If the goal still
 * cannot be reached and nobody chose it, it moves to the last point. */
static bool
find_and_dig (const Router *router)
{
  MwBuild *build = router->editing->build;
  bool movable = router->points->len > 2 && !is_goal_chosen (build->design);
  int crossing = reserve_lines (router);
  if (movable && crossing == cell_of (router, point_at (router, router->points->len - 1))) {
    g_array_set_size (router->points, router->points->len - 1);
    crossing = reserve_lines (router);
    movable = false;
  }
  if (crossing >= 0)
    return complain_at (router, _ ("The route crosses itself."), crossing);
  guint failed = 1;
  for (int attempt = 0; failed && attempt < 4; attempt++)
    failed = lay_legs (router, attempt / 2, attempt % 2);
  if (failed && movable) {
    g_array_set_size (router->points, router->points->len - 1);
    failed = lay_legs (router, true, false);
  }
  if (failed)
    return mw_build_progress (build, 0, 1)
           && complain_at (router,
                           mw_route_failure (build->design, failed + 1 == router->points->len),
                           cell_of (router, point_at (router, failed)));
  dig_route (router);
  return true;
}

bool
mw_editing_route (const MwEditing *editing)
{
  MwBuild *build = editing->build;
  const MwMap *map = editing->map;
  const GArray *edits = build->design->edits;
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (Point));
  Router router = { .editing = editing,
                    .columns = (map->width - 1) / 2,
                    .rows = (map->height - 1) / 2,
                    .points = points };
  int given = 0;
  for (guint i = 0; i < edits->len; i++) {
    const MwEdit *edit = &g_array_index (edits, MwEdit, i);
    if (edit->kind != MW_EDIT_VIA || !mw_edit_may_change (editing->unedited, edit->x, edit->y))
      continue;
    if (given++ == 0)
      add_point (&router, mw_map_x (map, map->start), mw_map_y (map, map->start));
    add_point (&router, edit->x, edit->y);
  }
  if (!given)
    return true;
  add_point (&router, mw_map_x (map, map->goal), mw_map_y (map, map->goal));
  if (!editing->perfect || build->design->unmended)
    return mw_build_complain (build,
                              _ ("A route needs a perfect maze, one without loops, and Mend on."));
  if (points->len < 2)
    return mw_build_complain (build, _ ("The route has no room to be laid."));

  size_t count = (size_t) router.columns * router.rows;
  g_autofree int *numbers = mw_alloc (count, 2 * sizeof (int), build->error);
  g_autofree guint8 *came = numbers ? mw_alloc_raw (count, 1, build->error) : NULL;
  if (!came)
    return false;
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (int i = 0; i < BUCKETS + 2; i++)
    g_ptr_array_add (lists, g_array_new (FALSE, FALSE, sizeof (int)));
  memcpy (router.buckets, lists->pdata, sizeof router.buckets);
  router.tiles = lists->pdata[BUCKETS];
  router.touched = lists->pdata[BUCKETS + 1];
  router.owners = numbers;
  router.costs = numbers + count;
  router.came = came;
  return find_and_dig (&router);
}
