/* The tile map that everything else reads: one byte a tile, with its rooms, things and marked
 * places.
 *
 * A place is an MwPos, an index into `tiles`. The grid is ringed by MW_MAP_PADDING tiles of wall
 * that are not part of the map, so a tile's neighbours can be read without a bounds check, and a
 * scratch layer is any array of `size` elements. Reading order is the order of MwPos.
 *
 * A map is filled by whoever made it and never changed once shared, so threads may read it freely.
 */
#pragma once

#include "core/error.h"

enum { MW_MIN_SIDE = 5, MW_MAX_SIDE = 16385, MW_MAP_PADDING = 2 };

typedef gint32 MwPos;
#define MW_NOWHERE 0 /* lies in the padding */

typedef enum { MW_NORTH, MW_EAST, MW_SOUTH, MW_WEST } MwDirection;

/* The lowest bit says whether a tile can be walked on. */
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

  MW_TILE_LIMIT = 22,
} MwTile;

/* Which characters and symbols show the map. */
typedef enum { MW_STYLE_MAZE, MW_STYLE_ROGUE, MW_STYLE_DUNGEON } MwStyle;

typedef struct {
  int x, y, width, height; /* of the floor */
  int doors_started;       /* rogue only */
  const char *kind;        /* dungeon only, else NULL; static or interned */
} MwRoom;

typedef enum {
  MW_THING_STAIRS_UP,
  MW_THING_STAIRS_DOWN,
  MW_THING_TRAP,
  MW_THING_GOLD,
  MW_THING_ITEM,
  MW_THING_MONSTER,
} MwThingKind;

/* Something that stands on a floor tile. */
typedef struct {
  MwPos pos;
  MwThingKind kind;
  char letter; /* a monster's; else 0 */
} MwThing;

typedef struct MwDesign MwDesign; /* see generate/design.h */

typedef struct {
  int width, height;
  int stride;
  MwPos size;    /* of `tiles`, padding included */
  MwPos step[4]; /* what a move in each MwDirection adds to a place */
  guint8 *tiles; /* MwTile */
  MwStyle style;

  MwPos start, goal, farthest;
  int farthest_distance;

  GArray *rooms;  /* MwRoom */
  GArray *things; /* MwThing, in reading order and one a tile */
  char *notice;   /* a sentence for the user, such as how many rooms fitted; or NULL */

  MwDesign *design; /* what it was made from; NULL for a map as it was read from a file */
  void (*release_design) (MwDesign *design);
  char *recipe; /* the design's recipe as text, for writing; NULL for an imported map */
} MwMap;

/* All wall. Each side is 1 to MW_MAX_SIDE. */
MwMap *mw_map_new (int width, int height, GError **error);
/* Everything but the design, the recipe and the notice, for the caller to change. */
MwMap *mw_map_copy (const MwMap *map, GError **error);
MwMap *mw_map_ref (MwMap *map);
void mw_map_unref (MwMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMap, mw_map_unref)

static inline bool
mw_tile_is_open (MwTile tile)
{
  return tile & 1;
}

static inline bool
mw_tile_is_door (MwTile tile)
{
  return mw_tile_is_open (tile) && tile >= MW_TILE_DOORWAY;
}

static inline bool
mw_tile_is_room (MwTile tile)
{
  return tile == MW_TILE_ROOM || tile == MW_TILE_ROOM_LIT;
}

static inline MwPos
mw_map_pos (const MwMap *map, int x, int y)
{
  return (y + MW_MAP_PADDING) * map->stride + x + MW_MAP_PADDING;
}

static inline int
mw_map_x (const MwMap *map, MwPos pos)
{
  return pos % map->stride - MW_MAP_PADDING;
}

static inline int
mw_map_y (const MwMap *map, MwPos pos)
{
  return pos / map->stride - MW_MAP_PADDING;
}

static inline bool
mw_map_contains (const MwMap *map, int x, int y)
{
  return x >= 0 && y >= 0 && x < map->width && y < map->height;
}

static inline guint8 *
mw_map_row (const MwMap *map, int y)
{
  return map->tiles + mw_map_pos (map, 0, y);
}

static inline bool
mw_map_is_open (const MwMap *map, MwPos pos)
{
  return map->tiles[pos] & 1;
}

/* How many of the four neighbours are open. */
static inline int
mw_map_exits (const MwMap *map, MwPos pos)
{
  const guint8 *tile = map->tiles + pos;
  return (tile[-1] & 1) + (tile[1] & 1) + (tile[-map->stride] & 1) + (tile[map->stride] & 1);
}

/* Puts `things` in reading order, for a maker that appended them in any order. */
void mw_map_sort_things (MwMap *map);

/* The index in `things` of the first one at or after @pos. */
guint mw_map_things_from (const MwMap *map, MwPos pos);

/* What stands at @pos, or NULL. */
const MwThing *mw_map_thing_at (const MwMap *map, MwPos pos);

/* The tile nearest to (@x, @y) that @accepts, the first in reading order on a tie; or MW_NOWHERE.
 */
typedef bool (*MwPosTest) (const MwMap *map, MwPos pos, const void *data);
MwPos mw_map_nearest (const MwMap *map, int x, int y, MwPosTest accepts, const void *data);
