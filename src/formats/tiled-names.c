#include "formats/tiled-names.h"

static const char *const thing_names[] = {
  [MW_THING_STAIRS_UP] = "stairs-up", [MW_THING_STAIRS_DOWN] = "stairs-down",
  [MW_THING_TRAP] = "trap",           [MW_THING_GOLD] = "gold",
  [MW_THING_ITEM] = "item",           [MW_THING_MONSTER] = "monster",
};

static const char *const tile_names[] = {
  [MW_TILE_WALL] = "wall",
  [MW_TILE_WALL_OUTER] = "outer-wall",
  [MW_TILE_WALL_SOLID] = "solid-wall",
  [MW_TILE_WALL_INNER] = "inner-wall",
  [MW_TILE_WALL_PERMANENT] = "permanent-wall",
  [MW_TILE_WALL_ACROSS] = "across-wall",
  [MW_TILE_WALL_SIDE] = "side-wall",
  [MW_TILE_MAGMA] = "magma",
  [MW_TILE_QUARTZ] = "quartz",
  [MW_TILE_MAGMA_TREASURE] = "magma-treasure",
  [MW_TILE_QUARTZ_TREASURE] = "quartz-treasure",
  [MW_TILE_PATH] = "path",
  [MW_TILE_ROOM] = "room",
  [MW_TILE_ROOM_LIT] = "lit-room",
  [MW_TILE_DOORWAY] = "doorway",
  [MW_TILE_DOOR_OPEN] = "open",
  [MW_TILE_DOOR_BROKEN] = "broken",
  [MW_TILE_DOOR_CLOSED] = "closed",
  [MW_TILE_DOOR_LOCKED] = "locked",
  [MW_TILE_DOOR_JAMMED] = "jammed",
  [MW_TILE_DOOR_SECRET] = "secret",
};

const char *
mw_tiled_tile_name (MwTile tile)
{
  return tile_names[tile];
}

const char *
mw_tiled_thing_name (MwThingKind kind)
{
  return thing_names[kind];
}
