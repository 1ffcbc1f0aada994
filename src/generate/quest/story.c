/* What the player must do: which links are dug, which are locked or hidden, and where the keys lie.
 * The rooms form a tree, so a lock on a link cuts off just the rooms beyond it. Loops come last,
 * and only where they change nothing of that.
 */
#include "generate/quest/plan.h"

static void
adopt (MwQuestPlan *plan, int parent, int link, int child)
{
  MwQuestRoom *room = &plan->rooms[child];
  room->parent = parent;
  room->link = link;
  room->depth = parent < 0 ? 0 : plan->rooms[parent].depth + 1;
  if (parent >= 0)
    plan->rooms[parent].children++;
  g_array_append_val (plan->order, child);
}

/* Goes breadth first from the first room, over the links of the tree, and joins the last room by
 * one link, as late as it can. To be @direct it takes any link, and the last room as early as it
 * can, which leaves the most rooms off the main way. Returns how many those are, or -1. */
static int
spread (MwQuestPlan *plan, bool direct)
{
  int last = plan->ends[MW_QUEST_LAST], before_last = -1, into_last = -1;
  for (int i = 0; i < plan->room_count; i++) {
    plan->rooms[i].depth = plan->rooms[i].aside = -1;
    plan->rooms[i].children = 0;
  }
  g_array_set_size (plan->order, 0);
  adopt (plan, -1, -1, plan->ends[MW_QUEST_FIRST]);
  for (guint i = 0; i < plan->order->len; i++) {
    int room = g_array_index (plan->order, int, i);
    for (int index = plan->rooms[room].first_link; index >= 0;) {
      const MwQuestLink *link = mw_quest_link (plan, index);
      int end = link->rooms[1] == room, other = link->rooms[!end];
      if (link->leg_count && other == last && (!direct || into_last < 0)) {
        before_last = room;
        into_last = index;
      } else if (link->leg_count && other != last && plan->rooms[other].depth < 0
                 && (direct || link->use == MW_LINK_TREE)) {
        adopt (plan, room, index, other);
      }
      index = link->next[end];
    }
  }
  if (into_last < 0)
    return -1;
  adopt (plan, before_last, into_last, last);
  return (int) plan->order->len - plan->rooms[last].depth - 1;
}

bool
mw_quest_grow_tree (MwQuestPlan *plan)
{
  if (spread (plan, false) < mw_build_param (plan->build, "keys") && spread (plan, true) < 0)
    return false;
  for (guint i = 0; i < plan->links->len; i++)
    mw_quest_link (plan, (int) i)->use = MW_LINK_UNUSED;
  for (int room = plan->ends[MW_QUEST_LAST]; room >= 0; room = plan->rooms[room].parent)
    plan->rooms[room].aside = 0;
  for (guint i = 1; i < plan->order->len; i++) {
    MwQuestRoom *room = mw_quest_room (plan, i);
    mw_quest_link (plan, room->link)->use = MW_LINK_TREE;
    if (room->aside < 0)
      room->aside = plan->rooms[room->parent].aside + 1;
  }
  return true;
}

/* Works out what each room needs from the gates so far. Returns the number of side rooms that need
 * nothing and hold no key. */
static int
pass_on_needs (MwQuestPlan *plan)
{
  int spare = 0;
  for (guint i = 1; i < plan->order->len; i++) {
    MwQuestRoom *room = mw_quest_room (plan, i);
    room->needs = plan->rooms[room->parent].needs | (room->gate < 0 ? 0 : 1 << room->gate);
    spare += room->aside > 0 && !room->needs && room->key < 0;
  }
  return spare;
}

/* Locks a room of the main way, near the lock's share of it, and far enough along that side rooms
 * are left for this key and those before it. False if there is none. */
static bool
lock_main_way (MwQuestPlan *plan, int lock, int count)
{
  g_assert (lock < MW_LOCK_COUNT);
  MwQuestRoom *room = &plan->rooms[plan->ends[MW_QUEST_LAST]], *chosen = NULL;
  int aim = (room->depth * (lock + 1) + count / 2) / count;
  /* By depth on the main way: the spare side rooms that branch off there. */
  g_autofree int *branching = g_new0 (int, room->depth + 1);
  g_autofree int *fork = g_new0 (int, plan->room_count);
  int spare = pass_on_needs (plan);
  for (guint i = 1; i < plan->order->len; i++) {
    const MwQuestRoom *side = mw_quest_room (plan, i);
    int at = fork[side - plan->rooms] = side->aside ? fork[side->parent] : side->depth;
    branching[at] += side->aside > 0 && !side->needs && side->key < 0;
  }
  for (; room->depth > 0 && (!chosen || room->depth >= aim); room = &plan->rooms[room->parent]) {
    spare -= branching[room->depth];
    if (spare <= lock)
      break;
    chosen = room->needs ? NULL : room;
  }
  if (chosen)
    chosen->gate = lock;
  return chosen != NULL;
}

/* The spare side room that is deepest in the level and farthest off the main way. No spare room
 * lies beyond it, so locking it later takes none away. */
static MwQuestRoom *
choose_key_room (MwQuestPlan *plan)
{
  MwQuestRoom *best = NULL;
  gint64 most = 0;
  pass_on_needs (plan);
  for (guint i = 1; i < plan->order->len; i++) {
    MwQuestRoom *room = mw_quest_room (plan, i);
    gint64 score = (gint64) (room->depth + room->aside) << 16
                   | mw_quest_roll (room->id, MW_ASK_KEY, 0, 0, 0xffff);
    if (room->aside > 0 && !room->needs && room->key < 0 && score > most) {
      most = score;
      best = room;
    }
  }
  return best;
}

/* From the last lock to the first. Each shuts off the goal or the key placed just before, so it is
 * needed. Its own key goes where no lock so far shuts it off, so the keys can be fetched in order,
 * and since a key is never used up, no order of play strands the player. */
bool
mw_quest_place_locks (MwQuestPlan *plan)
{
  int asked = mw_build_param (plan->build, "keys"), spare = pass_on_needs (plan);
  int count = MIN (asked, spare);
  MwQuestRoom *key_room = NULL;
  for (int lock = count - 1; lock >= 0; lock--) {
    if (!lock_main_way (plan, lock, count) && key_room)
      key_room->gate = lock;
    key_room = choose_key_room (plan);
    key_room->key = lock;
  }
  pass_on_needs (plan);
  if (count < asked)
    mw_map_add_notice (plan->build->map,
                       _ ("Placed %d of %d keys: each needs a side room of its own."), count,
                       asked);
  return true;
}

/* One of several things, of which a slider takes a share in a drawn order. */
typedef struct {
  guint64 rank;
  int index;
} Candidate;

static int
compare_candidates (const void *left, const void *right)
{
  const Candidate *a = left, *b = right;
  return a->rank == b->rank ? a->index - b->index : a->rank < b->rank ? -1 : 1;
}

/* Rounded up, so that a slider that is not at 0 has an effect on a small level too. */
static guint
share_of (const MwQuestPlan *plan, const char *param, guint count)
{
  return (count * mw_build_param (plan->build, param) + 99) / 100;
}

/* Only a side room with no key and no room beyond it may be hidden. */
bool
mw_quest_hide_rooms (MwQuestPlan *plan)
{
  g_autoptr (GArray) rooms = g_array_new (false, false, sizeof (Candidate));
  for (guint i = 0; i < plan->order->len; i++) {
    const MwQuestRoom *room = mw_quest_room (plan, i);
    Candidate candidate = { mw_quest_hash (room->id, MW_ASK_SECRET, 0),
                            (int) (room - plan->rooms) };
    if (room->aside > 0 && room->children == 0 && room->key < 0)
      g_array_append_val (rooms, candidate);
  }
  g_array_sort (rooms, compare_candidates);
  for (guint i = 0; i < share_of (plan, "secrets", rooms->len); i++)
    plan->rooms[g_array_index (rooms, Candidate, i).index].secret = true;
  return true;
}

/* A loop through a key's room could put the key on the direct way. */
static bool
may_loop (const MwQuestPlan *plan, int index)
{
  const MwQuestRoom *room = &plan->rooms[index];
  return room->depth >= 0 && index != plan->ends[MW_QUEST_LAST] && room->key < 0 && !room->secret;
}

/* Loops are taken from the front of the drawn order, and secret short cuts from its back. */
bool
mw_quest_add_loops (MwQuestPlan *plan)
{
  g_autoptr (GArray) links = g_array_new (false, false, sizeof (Candidate));
  for (int i = 0; i < (int) plan->links->len; i++) {
    const MwQuestLink *link = mw_quest_link (plan, i);
    Candidate candidate = { mw_quest_hash (link->id, MW_ASK_LOOP, 0), i };
    if (link->leg_count && link->use == MW_LINK_UNUSED && may_loop (plan, link->rooms[0])
        && may_loop (plan, link->rooms[1])
        && plan->rooms[link->rooms[0]].needs == plan->rooms[link->rooms[1]].needs)
      g_array_append_val (links, candidate);
  }
  g_array_sort (links, compare_candidates);
  guint loops = share_of (plan, "loops", links->len);
  guint short_cuts = share_of (plan, "secrets", links->len - loops);
  for (guint i = 0; i < links->len; i++)
    if (i < loops || i >= links->len - short_cuts)
      mw_quest_link (plan, g_array_index (links, Candidate, i).index)->use =
        i < loops ? MW_LINK_LOOP : MW_LINK_SHORT_CUT;
  return true;
}
