/* Digs what was planned: each room in a shape that suits its doors, then corridors and doors. */
#include "generate/quest/plan.h"

enum { LIT_AT_TOP = 90, LIT_LOST_A_LEVEL = 15, LIT_AT_BOTTOM = 30 };
enum { SHUT_PERCENT = 55, OPEN_PERCENT = 15 }; /* of the entrances; the rest are bare */
enum { LONG_CORRIDOR = 6 };                    /* a shorter one has a door at one end only */

typedef enum { PLAIN, PILLARED, CROSS, OVERLAPPING, KINDS } Kind;
static const char *const kind_names[KINDS] = { N_ ("plain"), N_ ("pillared"), N_ ("cross"),
                                               N_ ("overlapping") };

typedef struct {
  Kind kind;
  MwBox floor;
  int notches[4][2]; /* what is cut from each corner; bit 0 of a corner is east, and bit 1 south */
  int aisle;         /* between the pillars and the walls */
} Shape;

/* How far @box, within the floor, is from @corner along @axis. */
static int
gap_to_corner (const MwBox *floor, const MwBox *box, int corner, int axis)
{
  return corner >> axis & 1 ? floor->high[axis] - box->high[axis]
                            : box->low[axis] - floor->low[axis];
}

/* Shrinks each notch that reaches @box, along the axis on which that costs least. */
static void
keep_clear (Shape *shape, MwBox box)
{
  for (int corner = 0; corner < 4; corner++) {
    int *notch = shape->notches[corner];
    const int gap[2] = { gap_to_corner (&shape->floor, &box, corner, 0),
                         gap_to_corner (&shape->floor, &box, corner, 1) };
    int axis = gap[1] * notch[0] > gap[0] * notch[1];
    if (gap[0] < notch[0] && gap[1] < notch[1])
      notch[axis] = MAX (gap[axis], 0);
  }
}

/* The largest notches that leave floor behind every door that the room might get, and round its
 * stairs. */
static void
fit_notches (const MwQuestPlan *plan, int index, Shape *shape)
{
  for (int corner = 0; corner < 4; corner++)
    for (int axis = 0; axis < 2; axis++) {
      int size = mw_box_size (&shape->floor, axis);
      shape->notches[corner][axis] = MIN ((size + 1) / 4, (size - 3) / 2);
    }
  for (int i = plan->rooms[index].first_link; i >= 0;) {
    const MwQuestLink *link = mw_quest_link (plan, i);
    int end = link->rooms[1] == index;
    MwBox step = link->doors[end];
    for (int axis = 0; axis < 2; axis++) {
      int inward =
        (step.low[axis] < shape->floor.low[axis]) - (step.high[axis] > shape->floor.high[axis]);
      step.low[axis] += inward;
      step.high[axis] += inward;
    }
    if (link->leg_count)
      keep_clear (shape, step);
    i = link->next[end];
  }
  for (int end = 0; end < 2; end++) {
    const int *at = plan->stairs[end];
    if (index == plan->ends[end])
      keep_clear (shape, (MwBox){ { at[0] - 1, at[1] - 1 }, { at[0] + 2, at[1] + 2 } });
  }
}

/* Gives the @corners, as a mask, one size of notch, and the others none. False if it is too small.
 */
static bool
match_notches (Shape *shape, guint corners, int least_area)
{
  int size[2] = { G_MAXINT, G_MAXINT };
  for (int i = 0; i < 8; i++)
    if (corners >> i / 2 & 1)
      size[i % 2] = MIN (size[i % 2], shape->notches[i / 2][i % 2]);
  if (size[0] * size[1] < least_area)
    return false;
  for (int i = 0; i < 8; i++)
    shape->notches[i / 2][i % 2] = corners >> i / 2 & 1 ? size[i % 2] : 0;
  return true;
}

/* Two rows along the longer side, spaced from both ends alike, so that a corridor's width is left
 * between any two. */
static bool
is_pillar (const MwQuestPlan *plan, const Shape *shape, const int point[2])
{
  int along = mw_box_size (&shape->floor, 1) > mw_box_size (&shape->floor, 0), from_wall[2];
  for (int axis = 0; axis < 2; axis++)
    from_wall[axis] =
      MIN (point[axis] - shape->floor.low[axis], shape->floor.high[axis] - 1 - point[axis]);
  int to_twin = mw_box_size (&shape->floor, along) - 1 - 2 * from_wall[along];
  return shape->kind == PILLARED && from_wall[!along] == shape->aisle
         && from_wall[along] >= shape->aisle
         && (from_wall[along] - shape->aisle) % (plan->lane + 1) == 0
         && (to_twin == 0 || to_twin > plan->lane);
}

static bool
try_kind (const MwQuestPlan *plan, Shape *shape, Kind kind, int flip)
{
  shape->kind = kind;
  if (kind == CROSS)
    return match_notches (shape, 0xf, 1);
  if (kind == OVERLAPPING)
    return match_notches (shape, flip ? 0x9 : 0x6, 4) || match_notches (shape, flip ? 0x6 : 0x9, 4);
  int narrowest = MIN (mw_box_size (&shape->floor, 0), mw_box_size (&shape->floor, 1));
  shape->aisle = MAX (plan->lane, narrowest < 9 ? 1 : 2);
  if (kind == PILLARED
      && (narrowest < 2 * shape->aisle + 5 || is_pillar (plan, shape, plan->stairs[0])
          || is_pillar (plan, shape, plan->stairs[1])))
    return false;
  memset (shape->notches, 0, sizeof shape->notches);
  return true;
}

/* A kind that does not fit gives way to a plain room. The last room tries every other first. */
static Shape
choose_shape (const MwQuestPlan *plan, int index)
{
  static const Kind drawn[] = { PLAIN, PLAIN, PLAIN, PILLARED,    PILLARED,
                                CROSS, CROSS, CROSS, OVERLAPPING, OVERLAPPING };
  const MwQuestRoom *room = &plan->rooms[index];
  Shape shape = { .floor = room->floor };
  fit_notches (plan, index, &shape);
  int flip = mw_quest_roll (room->id, MW_ASK_SHAPE, 0, 0, 1);
  bool found =
    index == plan->ends[MW_QUEST_LAST]
      ? try_kind (plan, &shape, flip ? CROSS : PILLARED, 0)
          || try_kind (plan, &shape, flip ? PILLARED : CROSS, 0)
      : try_kind (plan, &shape,
                  drawn[mw_quest_roll (room->id, MW_ASK_SHAPE, 1, 0, G_N_ELEMENTS (drawn) - 1)],
                  flip);
  if (!found)
    try_kind (plan, &shape, PLAIN, 0);
  return shape;
}

/* How many tiles @point lies outside the shape, counting a diagonal step as one: 0 is floor, and 1
 * is wall. */
static int
outside_by (const Shape *shape, const int point[2])
{
  MwBox tile = { { point[0], point[1] }, { point[0] + 1, point[1] + 1 } };
  int most = !mw_box_holds (&shape->floor, point);
  for (int corner = 0; corner < 4; corner++) {
    const int *notch = shape->notches[corner];
    most = MAX (most, MIN (notch[0] - gap_to_corner (&shape->floor, &tile, corner, 0),
                           notch[1] - gap_to_corner (&shape->floor, &tile, corner, 1)));
  }
  return most;
}

static void
dig_room (MwQuestPlan *plan, int index)
{
  MwBuild *build = plan->build;
  const MwQuestRoom *room = &plan->rooms[index];
  Shape shape = choose_shape (plan, index);
  int chance =
    MAX (LIT_AT_TOP - (mw_build_param (build, "level") - 1) * LIT_LOST_A_LEVEL, LIT_AT_BOTTOM);
  bool lit = index == plan->ends[MW_QUEST_FIRST] || index == plan->ends[MW_QUEST_LAST]
             || mw_quest_roll (room->id, MW_ASK_LIGHT, 0, 0, 99) < chance;
  MwBox walls = mw_box_grown (room->floor, 1);
  for (int y = walls.low[1]; y < walls.high[1]; y++)
    for (int x = walls.low[0]; x < walls.high[0]; x++) {
      const int point[2] = { x, y };
      int outside = outside_by (&shape, point);
      MwTile inside = is_pillar (plan, &shape, point) ? MW_TILE_WALL_INNER
                      : lit                           ? MW_TILE_ROOM_LIT
                                                      : MW_TILE_ROOM;
      if (outside <= 1)
        mw_build_set (build, mw_map_pos (build->map, x, y), outside ? MW_TILE_WALL_OUTER : inside);
    }
  MwRoom record = { room->floor.low[0], room->floor.low[1], mw_box_size (&room->floor, 0),
                    mw_box_size (&room->floor, 1), .kind = kind_names[shape.kind] };
  g_array_append_val (build->map->rooms, record);
}

bool
mw_quest_dig_rooms (MwQuestPlan *plan)
{
  for (guint i = 0; i < plan->order->len; i++) {
    if (!mw_build_progress (plan->build, i, plan->order->len))
      return false;
    dig_room (plan, g_array_index (plan->order, int, i));
  }
  mw_build_report_rooms (plan->build, mw_build_param (plan->build, "rooms"));
  return true;
}

static void
fill (MwBuild *build, MwBox box, MwTile tile)
{
  for (int y = box.low[1]; y < box.high[1]; y++)
    for (int x = box.low[0]; x < box.high[0]; x++)
      mw_build_set (build, mw_map_pos (build->map, x, y), tile);
}

/* A gate or a hidden room's door stands at the near end of its corridor, so that no corridor ends
 * blind for one who cannot pass it. A short cut is hidden from both ends. */
static MwTile
choose_door (const MwQuestPlan *plan, int index, int end)
{
  const MwQuestLink *link = mw_quest_link (plan, index);
  if (link->use == MW_LINK_SHORT_CUT)
    return MW_TILE_DOOR_SECRET;
  for (int far = 0; far < 2; far++) {
    const MwQuestRoom *room = &plan->rooms[link->rooms[far]];
    if (room->link == index && (room->secret || room->gate >= 0))
      return end == far     ? MW_TILE_PATH
             : room->secret ? MW_TILE_DOOR_SECRET
                            : mw_gate_tile (room->gate);
  }
  int length = ABS (link->doors[0].low[0] - link->doors[1].low[0])
               + ABS (link->doors[0].low[1] - link->doors[1].low[1]);
  if (length < LONG_CORRIDOR && end == mw_quest_roll (link->id, MW_ASK_DOOR, 2, 0, 1))
    return MW_TILE_PATH;
  int roll = mw_quest_roll (link->id, MW_ASK_DOOR, end, 0, 99);
  if (plan->lane > 1) /* an open door has a jamb on each side of its tile */
    return roll < SHUT_PERCENT ? MW_TILE_DOOR_CLOSED : MW_TILE_PATH;
  return roll < SHUT_PERCENT                  ? MW_TILE_DOOR_CLOSED
         : roll < SHUT_PERCENT + OPEN_PERCENT ? MW_TILE_DOOR_OPEN
                                              : MW_TILE_PATH;
}

bool
mw_quest_dig_corridors (MwQuestPlan *plan)
{
  for (int i = 0; i < (int) plan->links->len; i++) {
    const MwQuestLink *link = mw_quest_link (plan, i);
    if (link->use == MW_LINK_UNUSED)
      continue;
    for (int leg = 0; leg < link->leg_count; leg++)
      fill (plan->build, link->legs[leg], MW_TILE_PATH);
    for (int end = 0; end < 2; end++)
      fill (plan->build, link->doors[end], choose_door (plan, i, end));
  }
  return true;
}

/* The rooms that need no key, then those that the first key opens, and so on; the last room last.
 */
bool
mw_quest_number_rooms (MwQuestPlan *plan)
{
  g_autofree int *stages = g_new (int, plan->order->len);
  for (guint i = 0; i < plan->order->len; i++)
    stages[i] = g_bit_nth_msf (mw_quest_room (plan, i)->needs, -1);
  stages[plan->order->len - 1] = MW_LOCK_COUNT;
  return mw_build_number_rooms (plan->build, stages);
}
