/* The kinds of tile, of thing and of map, each declared once in a table. What a kind is or does is
 * a column of its table, never a range of its enum. Only bit 0 of a tile, "open", is special.
 *
 * The numbers are stored in saved games and tilesets, so a new kind takes a free one.
 */
#pragma once

#include "core/error.h"

/* A lock is a key and the doors that it opens, called gates to tell them from the locked doors of
 * a dungeon, which are forced. Locks are numbered from 0, and a set of them is a mask of bits. */
enum { MW_LOCK_COUNT = 6 };

typedef struct {
  const char *name;                   /* its colour, in files */
  const char *key_label, *key_phrase; /* alone, and within a sentence; marked with N_() */
  guint32 colour;                     /* 0xRRGGBB, in every theme */
} MwLockInfo;

extern const MwLockInfo mw_locks[MW_LOCK_COUNT];

/* What is drawn within a tile, by render/symbol.h. */
typedef enum {
  MW_SYMBOL_NONE,
  MW_SYMBOL_START,
  MW_SYMBOL_GOAL,
  MW_SYMBOL_FARTHEST,
  MW_SYMBOL_PLAYER,
  MW_SYMBOL_DOOR_OPEN, /* the doors lie across a north-south passage */
  MW_SYMBOL_DOOR_BROKEN,
  MW_SYMBOL_DOOR_CLOSED,
  MW_SYMBOL_DOOR_LOCKED,
  MW_SYMBOL_DOOR_JAMMED,
  MW_SYMBOL_DOOR_SECRET,
  MW_SYMBOL_STAIRS_UP,
  MW_SYMBOL_STAIRS_DOWN,
  MW_SYMBOL_TRAP,
  MW_SYMBOL_GOLD,
  MW_SYMBOL_ITEM,
  MW_SYMBOL_MONSTER,
  MW_SYMBOL_VEIN_TREASURE,
  MW_RELEASE_1_SYMBOLS,
  MW_SYMBOL_GATE = MW_RELEASE_1_SYMBOLS, /* plus a lock; the same whichever way the passage runs */
  MW_SYMBOL_KEY = MW_SYMBOL_GATE + MW_LOCK_COUNT, /* plus a lock */
  MW_SYMBOL_COUNT = MW_SYMBOL_KEY + MW_LOCK_COUNT,
} MwSymbol;

typedef enum { MW_STYLE_MAZE, MW_STYLE_ROGUE, MW_STYLE_DUNGEON, MW_STYLE_COUNT } MwStyle;

typedef struct {
  const char *name;
  bool is_level;              /* it has doors and things, and is played as a roguelike */
  bool has_geology;           /* it has dark rooms, veins, and many kinds of wall and door */
  bool stocked_in_play;       /* the game adds the monsters and the treasure */
  bool counts_doors;          /* its rooms have `doors_started` */
  char start, goal, solution; /* their characters in text; 0 for none */
} MwStyleInfo;

extern const MwStyleInfo mw_styles[MW_STYLE_COUNT];

typedef enum {
  MW_TILE_WALL = 0,       /* plain rock */
  MW_TILE_WALL_OUTER = 2, /* a room's boundary */
  MW_TILE_WALL_SOLID = 4, /* boundary that may not be pierced */
  MW_TILE_WALL_INNER = 6, /* a room's furnishing */
  MW_TILE_WALL_PERMANENT = 8,
  MW_TILE_WALL_ACROSS = 10, /* rogue: above and below a room, corners too */
  MW_TILE_WALL_SIDE = 12,   /* rogue: at a room's sides */
  MW_TILE_MAGMA = 14,
  MW_TILE_QUARTZ = 16,
  MW_TILE_MAGMA_TREASURE = 18,
  MW_TILE_QUARTZ_TREASURE = 20,
  MW_TILE_OUTSIDE =
    22, /* beyond the outline of a shape; never beside an open tile but an opening */

  MW_TILE_PATH = 1, /* a corridor, or any open tile outside rooms */
  MW_TILE_ROOM = 3,
  MW_TILE_ROOM_LIT = 5,
  MW_TILE_DOORWAY = 7, /* the gap in the wall of a maze's room */
  MW_TILE_DOOR_OPEN = 9,
  MW_TILE_DOOR_BROKEN = 11,
  MW_TILE_DOOR_CLOSED = 13,
  MW_TILE_DOOR_LOCKED = 15,
  MW_TILE_DOOR_JAMMED = 17,
  MW_TILE_DOOR_SECRET = 19,
  MW_TILE_GATE = 21, /* and the next five odd numbers: see mw_gate_tile() */

  MW_RELEASE_1_TILES = 21, /* every tileset lists the kinds below this */
  MW_TILE_LIMIT = 64,
} MwTile;

typedef struct {
  const char *name;                /* in files; NULL for a number that is no tile */
  const char *label;               /* marked with N_() */
  char glyphs[MW_STYLE_COUNT + 1]; /* its character in text, by MwStyle */
  MwSymbol symbol;
  bool room, door, vein, treasure;
  bool shut;       /* a door that cannot be seen through */
  bool stuck;      /* a door that must be forced */
  bool secret;     /* a door that looks like wall */
  guint8 needs;    /* of a gate: its lock, as a mask */
  MwTile looks_as; /* what it seems to one who does not know its lock or its treasure; or 0 */
} MwTileInfo;

extern const MwTileInfo mw_tiles[MW_TILE_LIMIT];

static inline bool
mw_tile_exists (int tile)
{
  return tile >= 0 && tile < MW_TILE_LIMIT && mw_tiles[tile].name;
}

static inline bool
mw_tile_is_open (MwTile tile)
{
  return tile & 1;
}

/* Neither open nor outside a shape. */
static inline bool
mw_tile_is_wall (MwTile tile)
{
  return !mw_tile_is_open (tile) && tile != MW_TILE_OUTSIDE;
}

/* Plain wall and plain path: all that most mazes have, so loops test for them first. */
static inline bool
mw_tile_is_plain (MwTile tile)
{
  return (tile & ~1) == 0;
}

static inline bool
mw_tile_is_door (MwTile tile)
{
  return mw_tiles[tile].door;
}

static inline bool
mw_tile_is_room (MwTile tile)
{
  return mw_tiles[tile].room;
}

typedef enum {
  MW_THING_STAIRS_UP,
  MW_THING_STAIRS_DOWN,
  MW_THING_TRAP,
  MW_THING_GOLD,
  MW_THING_ITEM,
  MW_THING_MONSTER,
  MW_THING_KEY, /* plus a lock */
  MW_THING_COUNT = MW_THING_KEY + MW_LOCK_COUNT,
} MwThingKind;

typedef struct {
  const char *name;
  char glyph; /* 0 for a monster, which has a letter of its own */
  MwSymbol symbol;
  bool hidden;  /* from the players' map */
  guint8 opens; /* of a key: its lock, as a mask */
} MwThingInfo;

extern const MwThingInfo mw_things[MW_THING_COUNT];

static inline MwTile
mw_gate_tile (int lock)
{
  return MW_TILE_GATE + 2 * lock;
}

/* The first lock in a mask that is not empty. */
static inline int
mw_first_lock (guint locks)
{
  return __builtin_ctz (locks);
}

/* The kind that is called @name in files, or -1. */
int mw_style_find (const char *name);
int mw_tile_find (const char *name);
int mw_thing_find (const char *name);
