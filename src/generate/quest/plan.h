/* The plan of a quest level, and the steps that make it and then dig it. quest.c lists them.
 *
 * Every choice is a hash of the id of a room or a link. A room's id says which cuts made its plot,
 * and not where that lies or how many there are, so one more room or a wider map changes few
 * choices.
 */
#pragma once

#include "generate/build.h"

/* The tiles from `low` up to, but without, `high`. Index 0 is x and 1 is y, so that one piece of
 * code serves both axes. */
typedef struct {
  int low[2], high[2];
} MwBox;

static inline int
mw_box_size (const MwBox *box, int axis)
{
  return box->high[axis] - box->low[axis];
}

static inline bool
mw_box_holds (const MwBox *box, const int point[2])
{
  return point[0] >= box->low[0] && point[0] < box->high[0] && point[1] >= box->low[1]
         && point[1] < box->high[1];
}

static inline MwBox
mw_box_grown (MwBox box, int margin)
{
  return (MwBox){ { box.low[0] - margin, box.low[1] - margin },
                  { box.high[0] + margin, box.high[1] + margin } };
}

typedef struct {
  guint64 id;
  MwBox floor;
  int first_link; /* of a list through MwQuestLink's `next`; -1 ends it */

  /* Its place in the tree of rooms, whose root is the first room. */
  int parent, link; /* the room before it and the link from there; -1 if there is none */
  int depth;        /* links from the first room; -1 if it is left out */
  int aside;        /* links from the main way, which joins the first room to the last */
  int children;

  int gate;    /* the lock on the link from its parent, or -1 */
  guint needs; /* the keys that it takes to get in */
  int key;     /* the lock whose key lies here, or -1 */
  bool secret;
} MwQuestRoom;

typedef enum { MW_LINK_UNUSED, MW_LINK_TREE, MW_LINK_LOOP, MW_LINK_SHORT_CUT } MwLinkUse;

/* A corridor that could join two neighbouring rooms. */
typedef struct {
  guint64 id;
  int rooms[2], next[2];
  int axis;       /* along which rooms[1] lies beyond rooms[0] */
  MwBox doors[2]; /* the gap in each room's wall */
  MwBox legs[3];
  int leg_count; /* 0 if no route was found */
  MwLinkUse use;
} MwQuestLink;

enum { MW_QUEST_FIRST, MW_QUEST_LAST };

typedef struct {
  MwBuild *build;
  int least, most, lane; /* room-min, room-max and corridor-width */
  int stairs[2][2];      /* the way up and the way down, as x and y */
  int ends[2];           /* the rooms that they are in */
  MwQuestRoom *rooms;
  int room_count;
  GArray *links; /* MwQuestLink */
  GArray *order; /* int: the rooms of the tree, each after its parent */
  guint8 *marks; /* a layer for the step in hand */
} MwQuestPlan;

static inline MwQuestLink *
mw_quest_link (const MwQuestPlan *plan, int index)
{
  return &g_array_index (plan->links, MwQuestLink, index);
}

/* The @index-th room of the tree. */
static inline MwQuestRoom *
mw_quest_room (const MwQuestPlan *plan, guint index)
{
  return &plan->rooms[g_array_index (plan->order, int, index)];
}

/* What is asked of an id. Each question has answers of its own. */
typedef enum {
  MW_ASK_HALF,
  MW_ASK_CUT,
  MW_ASK_SIZE,
  MW_ASK_PLACE,
  MW_ASK_WEIGHT,
  MW_ASK_BEND,
  MW_ASK_KEY,
  MW_ASK_SECRET,
  MW_ASK_LOOP,
  MW_ASK_SHAPE,
  MW_ASK_LIGHT,
  MW_ASK_DOOR,
  MW_ASK_CONTENTS,
} MwQuestion;

/* The @n-th answer to @question. */
static inline guint64
mw_quest_hash (guint64 id, MwQuestion question, int n)
{
  return mw_random_at (&(MwRandom){ id }, (guint64) question << 32 | (guint32) n);
}

/* The same, from @low to @high. */
static inline int
mw_quest_roll (guint64 id, MwQuestion question, int n, int low, int high)
{
  return low + mw_scale_bits (mw_quest_hash (id, question, n), high - low + 1);
}

/* plots.c */
void mw_quest_place_stairs (MwQuestPlan *plan);
/* Makes up to @count rooms, and a link, with no route yet, for each pair of neighbours. */
void mw_quest_place_rooms (MwQuestPlan *plan, int count);

/* corridors.c. It marks as MW_LINK_TREE enough links to join all the rooms but the last. */
bool mw_quest_route_corridors (MwQuestPlan *plan);

/* story.c */
/* False if the last room cannot be reached. */
bool mw_quest_grow_tree (MwQuestPlan *plan);
bool mw_quest_place_locks (MwQuestPlan *plan);
bool mw_quest_hide_rooms (MwQuestPlan *plan);
bool mw_quest_add_loops (MwQuestPlan *plan);

/* dig.c */
bool mw_quest_dig_rooms (MwQuestPlan *plan);
bool mw_quest_dig_corridors (MwQuestPlan *plan);
bool mw_quest_number_rooms (MwQuestPlan *plan);

/* stock.c */
bool mw_quest_stock_rooms (MwQuestPlan *plan);
