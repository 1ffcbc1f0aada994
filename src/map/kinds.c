#include "map/kinds.h"

const MwStyleInfo mw_styles[MW_STYLE_COUNT] = {
  [MW_STYLE_MAZE] = { "maze", .start = 'S', .goal = 'G', .solution = 'o' },
  [MW_STYLE_ROGUE] = { "rogue", .is_level = true, .stocked_in_play = true, .counts_doors = true },
  [MW_STYLE_DUNGEON] = { "dungeon", .is_level = true, .has_geology = true, .start = '@',
                         .solution = 'o' },
};

// clang-format off
const MwLockInfo mw_locks[MW_LOCK_COUNT] = {
  { "red", N_ ("Red key"), N_ ("the red key"), 0xd62839 },
  { "blue", N_ ("Blue key"), N_ ("the blue key"), 0x1d6fe0 },
  { "green", N_ ("Green key"), N_ ("the green key"), 0x178a45 },
  { "yellow", N_ ("Yellow key"), N_ ("the yellow key"), 0xf0b400 },
  { "violet", N_ ("Violet key"), N_ ("the violet key"), 0x8e3fd0 },
  { "cyan", N_ ("Cyan key"), N_ ("the cyan key"), 0x18b8cc },
};

#define GATE(lock, name, label, glyph) \
  [MW_TILE_GATE + 2 * (lock)] = { name, label, glyph glyph glyph, MW_SYMBOL_GATE + (lock), \
    .door = true, .shut = true, .needs = 1 << (lock) }

const MwTileInfo mw_tiles[MW_TILE_LIMIT] = {
  [MW_TILE_WALL]            = { "wall",           N_ ("Rock"),           "# #", .symbol = MW_SYMBOL_NONE },
  [MW_TILE_WALL_OUTER]      = { "outer-wall",     N_ ("Outer wall"),     "# #", .symbol = MW_SYMBOL_NONE },
  [MW_TILE_WALL_SOLID]      = { "solid-wall",     N_ ("Solid wall"),     "# #", .symbol = MW_SYMBOL_NONE },
  [MW_TILE_WALL_INNER]      = { "inner-wall",     N_ ("Inner wall"),     "# #", .symbol = MW_SYMBOL_NONE },
  [MW_TILE_WALL_PERMANENT]  = { "permanent-wall", N_ ("Permanent wall"), "# #", .symbol = MW_SYMBOL_NONE },
  [MW_TILE_WALL_ACROSS]     = { "across-wall",    N_ ("Wall"),           "#-#", .symbol = MW_SYMBOL_NONE },
  [MW_TILE_WALL_SIDE]       = { "side-wall",      N_ ("Wall"),           "#|#", .symbol = MW_SYMBOL_NONE },
  [MW_TILE_MAGMA]           = { "magma",          N_ ("Magma"),          "# %", .vein = true },
  [MW_TILE_QUARTZ]          = { "quartz",         N_ ("Quartz"),         "# %", .vein = true },
  [MW_TILE_MAGMA_TREASURE]  = { "magma-treasure", N_ ("Magma with treasure"), "# *",
    MW_SYMBOL_VEIN_TREASURE, .vein = true, .treasure = true, .looks_as = MW_TILE_MAGMA },
  [MW_TILE_QUARTZ_TREASURE] = { "quartz-treasure", N_ ("Quartz with treasure"), "# *",
    MW_SYMBOL_VEIN_TREASURE, .vein = true, .treasure = true, .looks_as = MW_TILE_QUARTZ },
  [MW_TILE_OUTSIDE]         = { "outside",        N_ ("Outside"),        "   ", .symbol = MW_SYMBOL_NONE },

  [MW_TILE_PATH]        = { "path",     N_ ("Corridor"),    ".#.", .symbol = MW_SYMBOL_NONE },
  [MW_TILE_ROOM]        = { "room",     N_ ("Dark room"),   "...", .room = true },
  [MW_TILE_ROOM_LIT]    = { "lit-room", N_ ("Lit room"),    "...", .room = true },
  [MW_TILE_DOORWAY]     = { "doorway",  N_ ("Doorway"),     ".+'", .door = true },
  [MW_TILE_DOOR_OPEN]   = { "open",     N_ ("Open door"),   ".+'", MW_SYMBOL_DOOR_OPEN,
    .door = true },
  [MW_TILE_DOOR_BROKEN] = { "broken",   N_ ("Broken door"), ".+'", MW_SYMBOL_DOOR_BROKEN,
    .door = true },
  [MW_TILE_DOOR_CLOSED] = { "closed",   N_ ("Door"),        ".++", MW_SYMBOL_DOOR_CLOSED,
    .door = true, .shut = true },
  [MW_TILE_DOOR_LOCKED] = { "locked",   N_ ("Locked door"), ".++", MW_SYMBOL_DOOR_LOCKED,
    .door = true, .shut = true, .stuck = true, .looks_as = MW_TILE_DOOR_CLOSED },
  [MW_TILE_DOOR_JAMMED] = { "jammed",   N_ ("Jammed door"), ".++", MW_SYMBOL_DOOR_JAMMED,
    .door = true, .shut = true, .stuck = true, .looks_as = MW_TILE_DOOR_CLOSED },
  [MW_TILE_DOOR_SECRET] = { "secret",   N_ ("Secret door"), ".++", MW_SYMBOL_DOOR_SECRET,
    .door = true, .secret = true },
  GATE (0, "red-door", N_ ("Red door"), "A"),
  GATE (1, "blue-door", N_ ("Blue door"), "B"),
  GATE (2, "green-door", N_ ("Green door"), "C"),
  GATE (3, "yellow-door", N_ ("Yellow door"), "D"),
  GATE (4, "violet-door", N_ ("Violet door"), "E"),
  GATE (5, "cyan-door", N_ ("Cyan door"), "F"),
};
// clang-format on

#define KEY(lock, name)                                                                            \
  [MW_THING_KEY + (lock)] = { name, '1' + (lock), MW_SYMBOL_KEY + (lock), .hidden = true,          \
                              .opens = 1 << (lock) }

const MwThingInfo mw_things[MW_THING_COUNT] = {
  [MW_THING_STAIRS_UP] = { "stairs-up", '<', MW_SYMBOL_STAIRS_UP, .hidden = false },
  [MW_THING_STAIRS_DOWN] = { "stairs-down", '>', MW_SYMBOL_STAIRS_DOWN, .hidden = false },
  [MW_THING_TRAP] = { "trap", '^', MW_SYMBOL_TRAP, .hidden = true },
  [MW_THING_GOLD] = { "gold", '$', MW_SYMBOL_GOLD, .hidden = true },
  [MW_THING_ITEM] = { "item", '!', MW_SYMBOL_ITEM, .hidden = true },
  [MW_THING_MONSTER] = { "monster", 0, MW_SYMBOL_MONSTER, .hidden = true },
  KEY (0, "red-key"),
  KEY (1, "blue-key"),
  KEY (2, "green-key"),
  KEY (3, "yellow-key"),
  KEY (4, "violet-key"),
  KEY (5, "cyan-key"),
};

#define FIND(table, wanted)                                                                        \
  for (int kind = 0; kind < (int) G_N_ELEMENTS (table); kind++)                                    \
    if (g_strcmp0 ((table)[kind].name, wanted) == 0)                                               \
      return kind;                                                                                 \
  return -1

int
mw_style_find (const char *name)
{
  FIND (mw_styles, name);
}

int
mw_tile_find (const char *name)
{
  FIND (mw_tiles, name);
}

int
mw_thing_find (const char *name)
{
  FIND (mw_things, name);
}
