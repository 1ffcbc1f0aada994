/* A dungeon level being made, and the small operations on its floor and doors.
 *
 * Three facts keep a level in one piece. Each room is connected within itself. Each is ringed by
 * rock that no other room takes, so there is always a way round it. And each tunnel runs without
 * a gap from a new room to the part that is joined already.
 */
#pragma once

#include "generate/build.h"

typedef struct {
  int x, y;
} MwPoint;

/* Each floor tile is allotted to one kind of contents, so that the kinds never compete for a tile
 * and the slider of one moves nothing of the others. */
typedef enum { MW_LOT_ANY, MW_LOT_TRAP, MW_LOT_TREASURE, MW_LOT_MONSTER } MwLot;

enum {
  MW_MARK_LOT = 3,     /* the MwLot that a room's design gave the tile */
  MW_MARK_ROOM = 4,    /* part of a room, its walls and entrances too */
  MW_MARK_VAULT = 8,   /* within a vault's own walls */
  MW_MARK_QUEUED = 16, /* to be opened when the tunnel in hand ends */
  MW_MARK_TAKEN = 32,  /* a thing or the player stands here */
};

/* Contents that a room's design calls for. They are placed last, scaled by their sliders. */
typedef struct {
  MwPos pos;
  MwLot lot;
  int menace; /* ranks added to a monster */
} MwPlacement;

typedef struct {
  MwBuild *build;
  MwMap *map;
  guint8 *marks;
  MwRandom random;      /* of the stage in hand */
  MwRandom doors, lots; /* read by place, and never advanced */
  int turn, wander, early_stop, room_doors, junction_doors, secret_doors, depth;

  GArray *centres;    /* MwPos: for each room, the open tile nearest to its middle */
  GArray *placements; /* MwPlacement */
  GArray *queue;      /* MwPos: what the tunnel in hand will open */
  GArray *junctions;  /* MwPos */
  int fallbacks;      /* times that a tunnel had to take the shortest path */
  int repairs;        /* rooms that the tunnels left cut off */
} MwDungeonDraft;

/* Rock within a permanent border. @build owns it, as its `shared`. NULL on failure. */
MwDungeonDraft *mw_draft_new (MwBuild *build);

static inline MwPoint
mw_draft_point (const MwDungeonDraft *draft, MwPos pos)
{
  return (MwPoint){ mw_map_x (draft->map, pos), mw_map_y (draft->map, pos) };
}

static inline bool
mw_draft_within_border (const MwDungeonDraft *draft, int x, int y)
{
  return x > 0 && y > 0 && x < draft->map->width - 1 && y < draft->map->height - 1;
}

/* In four-way steps, whatever lies between. */
int mw_draft_distance (const MwDungeonDraft *draft, MwPos from, MwPos to);

/* A random tile within @columns and @rows of @pos; MW_NOWHERE if that is not within the border. */
MwPos mw_draft_near (MwDungeonDraft *draft, MwPos pos, int columns, int rows);

/* Makes @area room floor. */
void mw_draft_place_floor (MwDungeonDraft *draft, MwRoom area, bool lit);

/* The same, and turns the rock round it into outer wall. */
void mw_draft_place_room (MwDungeonDraft *draft, MwRoom area, bool lit);

/* Whether a tile is corridor or room floor; false off the map. */
bool mw_draft_is_floor (const MwDungeonDraft *draft, int x, int y);

/* Digs a tile if it is on the map, plain rock and outside rooms. */
void mw_draft_make_floor (MwDungeonDraft *draft, int x, int y);

/* A heading that nears @to, by a coin where two do. */
MwDirection mw_draft_heading_toward (MwDungeonDraft *draft, MwPos from, MwPos to);
MwDirection mw_draft_any_heading (MwDungeonDraft *draft);

/* A door's kind follows from its place, so the door sliders disturb nothing else. */
void mw_draft_place_any_door (MwDungeonDraft *draft, MwPos pos);
void mw_draft_place_closed_door (MwDungeonDraft *draft, MwPos pos);

/* Places any door with @chance percent, unless another is next to @pos. */
void mw_draft_offer_door (MwDungeonDraft *draft, MwPos pos, int chance);

/* Offers a door to each corridor tile beside a junction that lies between two walls. */
void mw_draft_place_junction_doors (MwDungeonDraft *draft);

/* Keeps the tile @pos for @lot, and asks for one of that kind there. */
void mw_draft_reserve (MwDungeonDraft *draft, MwPos pos, MwLot lot, int menace);

/* Streaks the plain rock with one vein of @mineral, some of it as @treasure. */
void mw_draft_add_vein (MwDungeonDraft *draft, MwTile mineral, MwTile treasure);
bool mw_draft_add_veins (MwDungeonDraft *draft);
