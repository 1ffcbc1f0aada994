/* Where the stairs and the rooms go.
 *
 * The map is one plot, and the largest plot is cut in two until there is one for each room. So the
 * rooms fill the map, however many they are, and one more room changes one plot. A plot holds a
 * room's floor, its walls, and to the east and south a strip as wide as a corridor.
 *
 * The stairs are placed first, from the seed and the map's size alone, so that every floor agrees
 * on them. No cut runs through them, and the plot of the way down is kept large.
 */
#include "generate/quest/plan.h"

enum { LEAST_INSET = 3, MOST_INSET = 8 }; /* of the stairs from the map's edge */
enum { EVEN_CUT = 36 };                   /* percent: the smaller half is at least this */

typedef struct {
  guint64 id;
  MwBox box;
  int halves; /* the index of the first of the two that it was cut into, or 0 */
  int axis;   /* of that cut */
  int room;
} Plot;

/* The stairs below floor @level, which is 0 for the entrance. Those of one floor lie at opposite
 * ends of the map's longer side. */
static void
place_stairs (const MwBuild *build, int level, int point[2])
{
  const int sides[2] = { build->map->width, build->map->height };
  MwRandom random = mw_build_random (build, "stairs");
  int along = sides[1] > sides[0];
  int halves[2];
  halves[along] = 2 * ((mw_scale_bits (mw_random_at (&random, 0), 2) + level) % 2);
  halves[!along] = mw_scale_bits (mw_random_at (&random, level + 1), 3);
  for (int axis = 0; axis < 2; axis++) {
    int inset = CLAMP (sides[axis] / 5, LEAST_INSET, MOST_INSET);
    point[axis] = inset + (sides[axis] - 1 - 2 * inset) * halves[axis] / 2;
  }
}

void
mw_quest_place_stairs (MwQuestPlan *plan)
{
  MwMap *map = plan->build->map;
  for (int end = 0; end < 2; end++) {
    int *point = plan->stairs[end];
    place_stairs (plan->build, mw_build_param (plan->build, "level") - 1 + end, point);
    *(end == MW_QUEST_FIRST ? &map->start : &map->goal) = mw_map_pos (map, point[0], point[1]);
  }
}

/* Where a room's floor may lie. */
static MwBox
space_in (const MwQuestPlan *plan, MwBox plot)
{
  return (MwBox){ { plot.low[0] + 1, plot.low[1] + 1 },
                  { plot.high[0] - 1 - plan->lane, plot.high[1] - 1 - plan->lane } };
}

/* The side that the last room is sure of. */
static int
hall_side (const MwQuestPlan *plan, int axis)
{
  int side = axis ? plan->build->map->height : plan->build->map->width;
  return CLAMP (MIN (side / 3, (side - 6 - plan->lane) / 2), plan->least, plan->most);
}

/* Whether @half, cut along @axis, has space for a room, and for one round any stairs in it. */
static bool
is_roomy (const MwQuestPlan *plan, const MwBox *half, int axis)
{
  MwBox space = space_in (plan, *half);
  bool holds[2];
  for (int end = 0; end < 2; end++) {
    int at = plan->stairs[end][axis];
    holds[end] = mw_box_holds (half, plan->stairs[end]);
    if (holds[end] && (at <= space.low[axis] || at >= space.high[axis] - 1))
      return false;
  }
  return !(holds[0] && holds[1])
         && mw_box_size (&space, axis)
              >= (holds[MW_QUEST_LAST] ? hall_side (plan, axis) : plan->least);
}

/* Makes the good cut that is nearest to the one that the plot draws. */
static bool
cut_along (const MwQuestPlan *plan, const Plot *plot, int axis, Plot halves[2])
{
  int size = mw_box_size (&plot->box, axis);
  int aim = size * mw_quest_roll (plot->id, MW_ASK_CUT, 0, EVEN_CUT, 100 - EVEN_CUT) / 100;
  for (int i = 0; i < 2; i++)
    halves[i] = (Plot){ .id = mw_quest_hash (plot->id, MW_ASK_HALF, i), .box = plot->box };
  for (int i = 0; i < 2 * size; i++) {
    int cut = plot->box.low[axis] + aim + (i % 2 ? -(i + 1) / 2 : i / 2);
    halves[0].box.high[axis] = halves[1].box.low[axis] = cut;
    if (is_roomy (plan, &halves[0].box, axis) && is_roomy (plan, &halves[1].box, axis))
      return true;
  }
  return false;
}

/* The largest first, and of two alike the older. */
static int
compare_plots (const void *left, const void *right, void *data)
{
  int index[2] = { GPOINTER_TO_INT (left), GPOINTER_TO_INT (right) }, area[2];
  for (int i = 0; i < 2; i++) {
    const MwBox *box = &((const Plot *) data)[index[i]].box;
    area[i] = mw_box_size (box, 0) * mw_box_size (box, 1);
  }
  return area[0] != area[1] ? area[1] - area[0] : index[0] - index[1];
}

/* Returns how many plots there are, cut or not. */
static int
divide (const MwQuestPlan *plan, Plot *plots, int rooms)
{
  g_autoptr (GSequence) waiting = g_sequence_new (NULL);
  g_sequence_append (waiting, GINT_TO_POINTER (0));
  int count = 1;
  while (count < 2 * rooms - 1 && !g_sequence_is_empty (waiting)) {
    GSequenceIter *first = g_sequence_get_begin_iter (waiting);
    Plot *plot = &plots[GPOINTER_TO_INT (g_sequence_get (first))];
    g_sequence_remove (first);
    int longer = mw_box_size (&plot->box, 1) > mw_box_size (&plot->box, 0);
    for (int i = 0; i < 2 && !plot->halves; i++) {
      plot->axis = longer ^ i;
      plot->halves = cut_along (plan, plot, plot->axis, &plots[count]) ? count : 0;
    }
    for (int i = 0; i < 2 && plot->halves; i++)
      g_sequence_insert_sorted (waiting, GINT_TO_POINTER (count++), compare_plots, plots);
  }
  return count;
}

static const Plot *
plot_at (const Plot *plots, const int point[2])
{
  const Plot *plot = plots;
  while (plot->halves)
    plot = &plots[plot->halves + (point[plot->axis] >= plots[plot->halves].box.high[plot->axis])];
  return plot;
}

/* The last room is as large as it can be, and no other has more than its @most_area. A side is
 * rounded up to where a door can stand in its very middle. */
static void
choose_size (const MwQuestPlan *plan, const Plot *plot, int most_area, int size[2])
{
  MwBox space = space_in (plan, plot->box);
  for (int axis = 0; axis < 2; axis++) {
    int most = MIN (mw_box_size (&space, axis), plan->most);
    size[axis] = mw_quest_roll (plot->id, MW_ASK_SIZE, axis, (plan->least + most) / 2, most);
    size[axis] = most_area ? MIN (size[axis] + (size[axis] + plan->lane) % 2, most) : most;
  }
  for (int axis = 0; axis < 2; axis++)
    size[axis] = MIN (size[axis], 2 * size[!axis] + 1);
  while (most_area && size[0] * size[1] > most_area * 3 / 4 && MAX (size[0], size[1]) > plan->least)
    size[size[1] > size[0]]--;
}

/* A room lies round its stairs, or else near the middle of its plot. */
static void
place_room (MwQuestPlan *plan, const Plot *plot, int most_area)
{
  MwQuestRoom *room = &plan->rooms[plot->room];
  MwBox space = space_in (plan, plot->box);
  int size[2];
  choose_size (plan, plot, most_area, size);
  *room = (MwQuestRoom){ .id = plot->id, .first_link = -1, .gate = -1, .key = -1 };
  for (int axis = 0; axis < 2; axis++) {
    int slack = mw_box_size (&space, axis) - size[axis];
    int offset = (slack * mw_quest_roll (plot->id, MW_ASK_PLACE, axis, 20, 80) + 50) / 100;
    for (int end = 0; end < 2; end++)
      if (plot->room == plan->ends[end])
        offset = CLAMP (plan->stairs[end][axis] - size[axis] / 2 - space.low[axis], 0, slack);
    room->floor.low[axis] = space.low[axis] + offset;
    room->floor.high[axis] = room->floor.low[axis] + size[axis];
  }
}

/* Walks along the plot's east or south side. */
static void
link_neighbours (MwQuestPlan *plan, const Plot *plots, const Plot *plot, int axis)
{
  int point[2];
  point[axis] = plot->box.high[axis];
  point[!axis] = plot->box.low[!axis];
  while (point[axis] < plots->box.high[axis] && point[!axis] < plot->box.high[!axis]) {
    const Plot *other = plot_at (plots, point);
    MwQuestLink link = { mw_mix (plot->id ^ other->id), { plot->room, other->room }, .axis = axis };
    for (int end = 0; end < 2; end++) {
      link.next[end] = plan->rooms[link.rooms[end]].first_link;
      plan->rooms[link.rooms[end]].first_link = (int) plan->links->len;
    }
    g_array_append_val (plan->links, link);
    point[!axis] = other->box.high[!axis];
  }
}

void
mw_quest_place_rooms (MwQuestPlan *plan, int count)
{
  const MwMap *map = plan->build->map;
  MwRandom floors = mw_build_random (plan->build, "floors");
  g_autofree Plot *plots = g_new0 (Plot, 2 * count - 1);
  plots->id = mw_random_at (&floors, mw_build_param (plan->build, "level"));
  plots->box = (MwBox){ { 1, 1 }, { map->width - 1 + plan->lane, map->height - 1 + plan->lane } };
  const Plot *end = plots + divide (plan, plots, count);

  plan->room_count = 0;
  for (Plot *plot = plots; plot < end; plot++)
    plot->room = plot->halves ? -1 : plan->room_count++;
  const Plot *last = plot_at (plots, plan->stairs[MW_QUEST_LAST]);
  plan->ends[MW_QUEST_FIRST] = plot_at (plots, plan->stairs[MW_QUEST_FIRST])->room;
  plan->ends[MW_QUEST_LAST] = last->room;
  place_room (plan, last, 0);
  const MwBox *hall = &plan->rooms[last->room].floor;
  for (const Plot *plot = plots; plot < end; plot++)
    if (!plot->halves && plot != last)
      place_room (plan, plot, mw_box_size (hall, 0) * mw_box_size (hall, 1));

  g_array_set_size (plan->links, 0);
  for (const Plot *plot = plots; plot < end; plot++)
    for (int axis = 0; axis < 2 && !plot->halves; axis++)
      link_neighbours (plan, plots, plot, axis);
}
