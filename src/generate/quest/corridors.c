/* Finds a route for each link: straight if the rooms face each other, or else with one bend or two.
 * A route keeps out of every room and its walls, and a tile away from every other route, so any set
 * of them can be dug. They are all found before any is chosen, and so the sliders that choose move
 * no corridor.
 *
 * The links that join rooms not yet joined go first, as in Kruskal's algorithm, so that no spare
 * link takes the space of one that is needed. They are also the level's tree.
 */
#include "generate/quest/plan.h"

enum { ROOM = 1, NEAR_ROUTE = 2 }; /* marks */
enum { WEIGHTS = 100, BENT_WEIGHT = 45, LANES = 3 };

static void
mark (MwQuestPlan *plan, MwBox box, guint8 what)
{
  for (int y = box.low[1]; y < box.high[1]; y++)
    for (int x = box.low[0]; x < box.high[0]; x++)
      plan->marks[mw_map_pos (plan->build->map, x, y)] |= what;
}

static bool
is_clear (const MwQuestPlan *plan, MwBox box, guint8 of)
{
  for (int y = box.low[1]; y < box.high[1]; y++)
    for (int x = box.low[0]; x < box.high[0]; x++)
      if (plan->marks[mw_map_pos (plan->build->map, x, y)] & of)
        return false;
  return true;
}

/* Takes the route that @link has been given, with @legs legs, if it is clear. */
static bool
claim (MwQuestPlan *plan, MwQuestLink *link, int legs)
{
  for (int i = 0; i < legs; i++)
    if (!is_clear (plan, link->legs[i], ROOM | NEAR_ROUTE))
      return false;
  if (!is_clear (plan, link->doors[0], NEAR_ROUTE) || !is_clear (plan, link->doors[1], NEAR_ROUTE))
    return false;
  for (int i = 0; i < legs + 2; i++)
    mark (plan, mw_box_grown (i < legs ? link->legs[i] : link->doors[i - legs], 1), NEAR_ROUTE);
  link->leg_count = legs;
  return true;
}

/* From @low up to @high along @axis, and a corridor's width from @lane across it. */
static MwBox
strip (const MwQuestPlan *plan, int axis, int low, int high, int lane)
{
  MwBox box;
  box.low[axis] = low;
  box.high[axis] = high;
  box.low[!axis] = lane;
  box.high[!axis] = lane + plan->lane;
  return box;
}

/* Gives the room at @end of @link a door in @lane, and a leg along @axis as far as the crossing
 * lane
 * @turn. False if that lane is not clear of the room's walls. */
static bool
leave_room (const MwQuestPlan *plan, MwQuestLink *link, int end, int axis, int lane, int turn)
{
  const MwBox *floor = &plan->rooms[link->rooms[end]].floor;
  bool onward = turn > floor->high[axis];
  int wall = onward ? floor->high[axis] : floor->low[axis] - 1;
  link->doors[end] = strip (plan, axis, wall, wall + 1, lane);
  link->legs[end] = onward ? strip (plan, axis, wall + 1, turn + plan->lane, lane)
                           : strip (plan, axis, turn, wall, lane);
  return onward || turn + plan->lane <= wall;
}

static const MwBox *
floor_at (const MwQuestPlan *plan, const MwQuestLink *link, int end)
{
  return &plan->rooms[link->rooms[end]].floor;
}

/* The @choice-th best lane for a door in a wall that runs along @axis: the middle, or near an end.
 */
static int
lane_in (const MwQuestPlan *plan, const MwBox *floor, int axis, int choice)
{
  int slack = mw_box_size (floor, axis) - plan->lane, inset = MIN (1, slack / 2);
  return floor->low[axis] + (choice == 0 ? slack / 2 : choice == 1 ? inset : slack - inset);
}

/* The lanes in which the rooms face each other, @inset from their corners; none if low > high. */
static void
facing_lanes (const MwQuestPlan *plan, const MwQuestLink *link, int inset, int *low, int *high)
{
  const MwBox *a = floor_at (plan, link, 0), *b = floor_at (plan, link, 1);
  *low = MAX (a->low[!link->axis], b->low[!link->axis]) + inset;
  *high = MIN (a->high[!link->axis], b->high[!link->axis]) - inset - plan->lane;
}

/* Leaves both rooms along the link's axis, and crosses from one lane to the other at @turn. */
static bool
try_lanes (MwQuestPlan *plan, MwQuestLink *link, int from, int to, int turn)
{
  link->legs[2] = strip (plan, !link->axis, MIN (from, to), MAX (from, to) + plan->lane, turn);
  return leave_room (plan, link, 0, link->axis, from, turn)
         && leave_room (plan, link, 1, link->axis, to, turn) && claim (plan, link, 3);
}

static int
halfway (const MwQuestPlan *plan, const MwQuestLink *link)
{
  return (floor_at (plan, link, 0)->high[link->axis] + floor_at (plan, link, 1)->low[link->axis]
          - plan->lane)
         / 2;
}

/* For choice, from the middle of the narrower room's wall, or else of the wider one's. */
static bool
try_straight (MwQuestPlan *plan, MwQuestLink *link, int inset)
{
  int low, high, across = !link->axis;
  facing_lanes (plan, link, inset, &low, &high);
  int narrower =
    mw_box_size (floor_at (plan, link, 1), across) < mw_box_size (floor_at (plan, link, 0), across);
  const int lanes[] = { lane_in (plan, floor_at (plan, link, narrower), across, 0),
                        lane_in (plan, floor_at (plan, link, !narrower), across, 0),
                        (low + high) / 2, low, high };
  for (size_t i = 0; i < G_N_ELEMENTS (lanes); i++)
    if (lanes[i] >= low && lanes[i] <= high
        && try_lanes (plan, link, lanes[i], lanes[i], halfway (plan, link)))
      return true;
  return false;
}

static bool
try_one_bend (MwQuestPlan *plan, MwQuestLink *link)
{
  int first = mw_quest_roll (link->id, MW_ASK_BEND, 0, 0, 1);
  for (int i = 0; i < 2 * LANES * LANES; i++) {
    int axis = (first + i) % 2; /* along which it leaves rooms[0] */
    int from = lane_in (plan, floor_at (plan, link, 0), !axis, i / 2 % LANES);
    int to = lane_in (plan, floor_at (plan, link, 1), axis, i / 2 / LANES);
    if (leave_room (plan, link, 0, axis, from, to) && leave_room (plan, link, 1, !axis, to, from)
        && claim (plan, link, 2))
      return true;
  }
  return false;
}

static bool
try_two_bends (MwQuestPlan *plan, MwQuestLink *link)
{
  const MwBox *a = floor_at (plan, link, 0), *b = floor_at (plan, link, 1);
  const int turns[LANES] = { halfway (plan, link), a->high[link->axis] + 1,
                             b->low[link->axis] - 1 - plan->lane };
  for (int i = 0; i < LANES * LANES * LANES; i++) {
    int from = lane_in (plan, a, !link->axis, i % LANES);
    int to = lane_in (plan, b, !link->axis, i / LANES % LANES);
    if (try_lanes (plan, link, from, to, turns[i / LANES / LANES]))
      return true;
  }
  return false;
}

static bool
route (MwQuestPlan *plan, MwQuestLink *link)
{
  return link->leg_count || try_straight (plan, link, 1) || try_one_bend (plan, link)
         || try_straight (plan, link, 0) || try_two_bends (plan, link);
}

static int
compare_turns (const void *a, const void *b)
{
  gint64 difference = *(const gint64 *) a - *(const gint64 *) b;
  return (difference > 0) - (difference < 0);
}

/* The links in a drawn order, in which a straight one tends to come early. The low half of each
 * entry is the link's index. */
static gint64 *
draw_turns (const MwQuestPlan *plan)
{
  gint64 *turns = g_new (gint64, plan->links->len);
  for (int i = 0; i < (int) plan->links->len; i++) {
    const MwQuestLink *link = mw_quest_link (plan, i);
    int low, high;
    facing_lanes (plan, link, 1, &low, &high);
    gint64 weight = mw_quest_roll (link->id, MW_ASK_WEIGHT, 0, 1, WEIGHTS);
    turns[i] = (weight + (low > high ? BENT_WEIGHT : 0)) << 32 | i;
  }
  qsort (turns, plan->links->len, sizeof *turns, compare_turns);
  return turns;
}

static int
group_of (int *groups, int room)
{
  while (groups[room] != room)
    room = groups[room] = groups[groups[room]];
  return room;
}

bool
mw_quest_route_corridors (MwQuestPlan *plan)
{
  enum { TREE, INTO_LAST, SPARE, ROUNDS };
  g_autofree gint64 *turns = draw_turns (plan);
  g_autofree int *groups = g_new (int, plan->room_count);
  memset (plan->marks, 0, plan->build->map->size);
  for (int i = 0; i < plan->room_count; i++) {
    groups[i] = i;
    mark (plan, mw_box_grown (plan->rooms[i].floor, 1), ROOM);
  }
  for (int round = TREE; round < ROUNDS; round++) {
    if (!mw_build_progress (plan->build, 0, 1))
      return false;
    for (guint i = 0; i < plan->links->len; i++) {
      MwQuestLink *link = mw_quest_link (plan, (gint32) turns[i]);
      int last = plan->ends[MW_QUEST_LAST];
      int a = group_of (groups, link->rooms[0]), b = group_of (groups, link->rooms[1]);
      int due = a == last || b == last ? INTO_LAST : a != b ? TREE : SPARE;
      if (due == round && route (plan, link) && round == TREE) {
        groups[a] = b;
        link->use = MW_LINK_TREE;
      }
    }
  }
  return true;
}
