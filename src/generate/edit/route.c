/* Lays the solution of a perfect maze through given points.
 *
 * The route runs on cells, the tiles of odd column and row. Each leg, from one point to the next,
 * is a cheapest path by Dijkstra's algorithm: following a passage that the maze has costs little,
 * breaking a wall costs more, and straying from the straight line costs a little for each cell of
 * distance. So the route wanders as the maze does. The straight lines of the later legs are kept
 * free for them, and the legs from the start and to the goal come last. The finished route is
 * walled off but for side openings all along it. Mending keeps those rather than the maze's other
 * passages, so they become the false trails.
 *
 * A room that the line runs through is one point. The leg to it may cross its wall only inward, and
 * the leg from it only outward, and no other leg may, so its floor makes no short cut.
 */
#include "generate/edit/editing.h"

#include <stdlib.h>

enum { PASSAGE_COST = 2, WALL_COST = 7, MOST_STRAY_COST = 24, CROWDING_COST = 12, BUCKETS = 64 };
enum { ROAMING_WALL_COST = 40 };
enum { TAKEN = -1 }; /* in place of the number of the leg for which a cell is kept free */

typedef struct {
  int x, y;           /* in cells */
  const MwRoom *room; /* that it stands for, or NULL */
  guint origin;       /* the index of the route's point that it comes from */
} Point;

typedef struct {
  MwEditing *editing;
  int columns, rows;
  GArray *points;      /* Point: the start, those of the edits, and the goal */
  int *owners, *costs; /* by cell */
  guint8 *came;
  int searched;  /* how many cells the last search came to */
  GArray *tiles; /* MwPos: those of the route so far */
  GArray *buckets[BUCKETS], *touched;
} Router;

static const Point moves[4] = { { .y = -1 }, { .x = 1 }, { .y = 1 }, { .x = -1 } };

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

static bool
is_floor_of (const MwMap *map, MwPos pos, const void *data)
{
  const MwRoom *room = data;
  if (!room || !mw_tile_is_room (map->tiles[pos]))
    return false;
  int x = mw_map_x (map, pos) - room->x, y = mw_map_y (map, pos) - room->y;
  return x >= 0 && y >= 0 && x < room->width && y < room->height;
}

static bool
is_cell_of (const MwMap *map, MwPos pos, const void *room)
{
  return mw_map_x (map, pos) & mw_map_y (map, pos) & 1 && is_floor_of (map, pos, room);
}

/* Whether the leg that ends at point @leg may go on to @pos by @step. */
static bool
may_pass (const Router *router, guint leg, MwPos pos, MwPos step)
{
  const MwEditing *editing = router->editing;
  const MwMap *map = editing->map;
  if (may_use (editing, pos))
    return true;
  const MwRoom *from = point_at (router, leg - 1).room, *to = point_at (router, leg).room;
  if (map->tiles[pos] == MW_TILE_DOORWAY
      || (map->tiles[pos] == MW_TILE_WALL_OUTER && !(editing->marks[pos] & MW_EDITED_FIXED)))
    return mw_map_is_inner (map, pos)
           && (is_floor_of (map, pos - step, from) || is_floor_of (map, pos + step, to));
  return is_floor_of (map, pos, from) || is_floor_of (map, pos, to);
}

/* The room whose floor the tile is, or NULL. */
static const MwRoom *
room_at (const MwMap *map, int x, int y)
{
  int index = mw_tile_is_room (mw_map_row (map, y)[x]) ? mw_map_room_at (map, x, y) : -1;
  return index < 0 ? NULL : &g_array_index (map->rooms, MwRoom, index);
}

/* Adds the cell nearest to a tile, in @room if that is not NULL, unless it is the last one again.
 */
static void
add_point (const Router *router, int x, int y, const MwRoom *room, guint origin)
{
  const MwMap *map = router->editing->map;
  MwPos pos = room ? mw_map_nearest (map, x, y, is_cell_of, room) : MW_NOWHERE;
  if (pos == MW_NOWHERE) {
    pos = mw_map_nearest (map, x, y, is_usable_cell, router->editing);
    room = NULL;
  }
  Point point = { mw_map_x (map, pos) / 2, mw_map_y (map, pos) / 2, room, origin };
  guint count = router->points->len;
  Point last = count ? point_at (router, count - 1) : (Point){ .x = -1 };
  if (pos != MW_NOWHERE && cell_of (router, point) != cell_of (router, last)
      && (!room || room != last.room))
    g_array_append_val (router->points, point);
}

static bool
is_entered (const Router *router, const MwRoom *room)
{
  for (guint i = 0; i < router->points->len; i++)
    if (point_at (router, i).room == room)
      return true;
  return false;
}

/* Adds the rooms that lie on the straight line to the route's point @index. */
static void
add_rooms_before (const Router *router, const MwEdit *to, guint index)
{
  const MwEdit *from = to - 1;
  int length = MAX (ABS (to->x - from->x), ABS (to->y - from->y));
  for (int i = 1; i < length; i++) {
    int x = from->x + (to->x - from->x) * i / length, y = from->y + (to->y - from->y) * i / length;
    const MwRoom *room = room_at (router->editing->map, x, y);
    if (room && !is_entered (router, room))
      add_point (router, x, y, room, index);
  }
}

/* An end in a room stays there if the user put it there, or the route passes that room next to it.
 */
static void
add_end (const Router *router, const char *which, MwPos end, const MwEdit *next, guint origin)
{
  const MwMap *map = router->editing->map;
  int x = mw_map_x (map, end), y = mw_map_y (map, end);
  const MwRoom *room = room_at (map, x, y);
  bool stays = mw_design_pins (router->editing->build->design, which)
               || room == room_at (map, next->x, next->y);
  add_point (router, x, y, stays ? room : NULL, origin);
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
  return router->editing->tours ? leg > 0 : leg > 1 && leg + 1 < router->points->len;
}

/* Leg n ends at point n. Each cell on a drawn leg's straight line is kept for it. Returns a point
 * at which the line has met itself, or 0, and sets @cell to where. */
static guint
reserve_lines (const Router *router, int *cell)
{
  memset (router->owners, 0, (size_t) router->columns * router->rows * sizeof (int));
  for (guint leg = 1; leg < router->points->len; leg++) {
    Point from = point_at (router, leg - 1), to = point_at (router, leg);
    for (Point at = from; is_drawn (router, leg) && (at.x != to.x || at.y != to.y);) {
      Point across = { .x = at.x + (to.x > at.x ? 1 : -1), .y = at.y },
            down = { .x = at.x, .y = at.y + (to.y > at.y ? 1 : -1) };
      at = at.y == to.y
               || (at.x != to.x
                   && llabs (side_of (from, to, across)) < llabs (side_of (from, to, down)))
             ? across
             : down;
      int *owner = &router->owners[ *cell = cell_of (router, at)];
      if (*owner && *owner + 1 < (int) leg && straddles (router, leg, *owner)
          && straddles (router, *owner, leg))
        return leg;
      *owner = (int) leg;
    }
  }
  for (guint i = 0; i < router->points->len; i++) {
    Point point = point_at (router, i);
    const MwRoom *room = point.room;
    for (guint before = 0; room && before < i; before++)
      point = point_at (router, before).room == room ? point_at (router, before) : point;
    if (router->owners[ *cell = cell_of (router, point)] == TAKEN)
      return i;
    router->owners[*cell] = TAKEN;
  }
  return 0;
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
    Point near = { .x = at.x + n % 3 - 1, .y = at.y + n / 3 - 1 };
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
  bool roams = router->editing->tours && !tight; /* it has no line to keep to */
  int weight = !is_drawn (router, leg) || roams ? 0 : tight ? MOST_STRAY_COST : 1;
  const MwMap *map = router->editing->map;
  for (MwDirection way = MW_NORTH; way <= MW_WEST; way++) {
    Point at = { .x = cell % router->columns + moves[way].x,
                 .y = cell / router->columns + moves[way].y };
    MwPos between = tile_of (router, cell) + map->step[way];
    if (at.x < 0 || at.y < 0 || at.x >= router->columns || at.y >= router->rows)
      continue;
    int next = cell_of (router, at), owner = router->owners[next];
    MwPos step = map->step[way];
    bool shared = next == cell_of (router, point_at (router, leg))
                  || mw_tile_is_room (map->tiles[between + step]);
    if ((!shared && (owner == TAKEN || (owner > (int) leg && is_drawn (router, leg))))
        || !may_pass (router, leg, between, step) || !may_pass (router, leg, between + step, step))
      continue;
    int cost = mw_map_is_open (map, between) ? PASSAGE_COST : roams ? ROAMING_WALL_COST : WALL_COST;
    if (tight && !is_drawn (router, leg) && is_crowded (router, at))
      cost += CROWDING_COST;
    cost += stray_cost (point_at (router, leg - 1), point_at (router, leg), at, weight);
    reach_cell (router, next, router->costs[cell] + cost, way);
  }
}

/* The costs are small whole numbers, so the queue is a ring of buckets, one for each cost. */
static bool
lay_leg (Router *router, guint leg, bool tight)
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
  router->searched = (int) router->touched->len;
  g_array_set_size (router->touched, 0);
  return found;
}

/* Returns the number of the leg that could not be laid, or 0. */
static guint
lay_legs (Router *router, bool tight, bool goal_first)
{
  MwPos first = tile_of (router, cell_of (router, point_at (router, 0)));
  guint last = router->points->len - 1;
  g_array_append_val (g_array_set_size (router->tiles, 0), first);
  reserve_lines (router, &(int){ 0 });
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

/* An end within the walls moves onto the route, unless it shares a room with it. An opening in the
 * outer wall gets a way to it, first inward and then sideways. */
static void
attach_end (const Router *router, GArray *tiles, MwPos *end, Point point)
{
  const MwEditing *editing = router->editing;
  const MwMap *map = editing->map;
  MwPos cell = tile_of (router, cell_of (router, point));
  if (mw_map_is_inner (map, *end)) {
    *end = is_floor_of (map, *end, point.room) ? *end : cell;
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
  MwEditing *editing = router->editing;
  MwMap *map = editing->map;
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (MwPos));
  for (guint i = 0; i < router->tiles->len; i++) {
    MwPos pos = g_array_index (router->tiles, MwPos, i);
    if (mw_tile_is_room (map->tiles[pos]))
      editing->doorways_yield = map->corrected = true;
    if (map->tiles[pos] == MW_TILE_WALL_OUTER)
      map->tiles[pos] = MW_TILE_DOORWAY;
    fix_open (editing, tiles, pos);
  }
  attach_end (router, tiles, &map->start, point_at (router, 0));
  attach_end (router, tiles, &map->goal, point_at (router, router->points->len - 1));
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
static MwRouteFault
find_and_dig (Router *router)
{
  guint last = router->points->len - 1, failed = 1;
  bool movable = last > 1 && !is_goal_chosen (router->editing->build->design);
  int cell;
  guint crossing = reserve_lines (router, &cell);
  if (movable && crossing
      && (crossing == last || cell == cell_of (router, point_at (router, last)))) {
    g_array_set_size (router->points, last);
    crossing = reserve_lines (router, &cell);
    movable = false;
  }
  for (int attempt = 0; !crossing && failed && attempt < 4; attempt++)
    failed = lay_legs (router, attempt / 2, attempt % 2);
  if (!crossing && failed && movable) {
    g_array_set_size (router->points, last);
    failed = lay_legs (router, true, false);
  }
  if (!failed) {
    dig_route (router);
    return (MwRouteFault){ MW_ROUTE_LAID, 0 };
  }
  MwRouteFault fault =
    mw_route_fault (crossing, failed, last, router->searched < router->columns * router->rows / 4);
  fault.point = point_at (router, fault.point).origin;
  return fault;
}

static bool
lay_through (void *data, const GArray *route, MwRouteFault *fault)
{
  Router *router = data;
  const MwMap *map = router->editing->map;
  const MwEdit *points = &g_array_index (route, MwEdit, 0);
  g_array_set_size (router->points, 0);
  add_end (router, "start", map->start, points, 0);
  for (guint i = 0; i < route->len; i++) {
    if (i > 0 && !router->editing->tours)
      add_rooms_before (router, points + i, i);
    add_point (router, points[i].x, points[i].y, room_at (map, points[i].x, points[i].y), i);
  }
  add_end (router, "goal", map->goal, points + route->len - 1, route->len - 1);
  *fault = router->points->len < 2 ? (MwRouteFault){ MW_ROUTE_BARRED, 0 } : find_and_dig (router);
  return true;
}

bool
mw_editing_route (MwEditing *editing)
{
  MwBuild *build = editing->build;
  MwMap *map = editing->map;
  if (!mw_route_gather (editing))
    return true;
  /* The doorways of rooms make loops that nobody asked for. They give way to a route. */
  if (!editing->perfect && !build->symmetry && !build->design->imported && !build->design->unmended
      && editing->unedited->rooms->len
      && (editing->tours || mw_recipe_get_or (build->recipe, "braid", 1) == 0))
    editing->perfect = editing->doorways_yield = map->corrected = true;

  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (Point));
  Router router = { .editing = editing,
                    .columns = (map->width - 1) / 2,
                    .rows = (map->height - 1) / 2,
                    .points = points };
  size_t count = (size_t) router.columns * router.rows;
  g_autofree int *numbers = mw_alloc (count + 1, 2 * sizeof (int), build->error);
  g_autofree guint8 *came = numbers ? mw_alloc_raw (count + 1, 1, build->error) : NULL;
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
  return mw_route_lay (editing, lay_through, &router);
}
