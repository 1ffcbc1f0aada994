/* A game on any map: a maze to solve, or on a dungeon of any kind a turn-based delve for an
 * amulet. docs/game.md has the rules. There is no clock and no drawing here.
 *
 * A game is a pure function of its first map, the peaceful switch and its commands. Stored games
 * rely on that, so any change to a rule needs a new version of their format.
 *
 * Read the fields freely; change a game only through mw_game_do(). A command costs what is near
 * the player, whatever the size of the map, unless mw_game_is_slow() says otherwise.
 * play/guide.h turns a request, such as a click or auto-explore, into commands.
 */
#pragma once

#include "map/monsters.h"
#include "map/place.h"

typedef enum {
  /* In the order of MwDirection: step that way and face it. A step also opens or forces a door,
   * attacks a monster and picks up what lies there. */
  MW_DO_NORTH,
  MW_DO_EAST,
  MW_DO_SOUTH,
  MW_DO_WEST,
  /* The same, but from the facing, which they keep. */
  MW_DO_FORWARD,
  MW_DO_SIDESTEP_RIGHT,
  MW_DO_BACK,
  MW_DO_SIDESTEP_LEFT,
  MW_DO_TURN_LEFT, /* turning is free */
  MW_DO_TURN_RIGHT,

  /* In a maze. */
  MW_DO_HINT,    /* fills `hint`, for MW_HINT_COST moves */
  MW_DO_UNDO,    /* takes back the last step; what was seen stays known */
  MW_DO_GIVE_UP, /* sets `assisted`; the guides that find a way for the player begin with it */

  /* In a delve. */
  MW_DO_SEARCH, /* also the way to wait a turn */
  MW_DO_STAIRS, /* up or down, whichever are underfoot */
  MW_DO_DRINK,  /* these four use up an object, in the order of MwObject */
  MW_DO_FIRE,
  MW_DO_BLINK,
  MW_DO_REVEAL,

  /* In a cell maze, whose steps are these and MW_DO_FORWARD and MW_DO_BACK. */
  MW_DO_SIDE, /* plus the side of the cell to step through */
  MW_COMMAND_COUNT = MW_DO_SIDE + MW_MOST_SIDES,
} MwCommand;

/* What can lie on a tile. */
typedef enum {
  MW_OBJECT_NONE,
  MW_OBJECT_POTION, /* from here to MW_OBJECT_REVEAL they are carried: see `pack` */
  MW_OBJECT_FIRE,
  MW_OBJECT_BLINK,
  MW_OBJECT_REVEAL,
  MW_OBJECT_WEAPON, /* these two take effect when picked up */
  MW_OBJECT_ARMOUR,
  MW_OBJECT_GOLD,
  MW_OBJECT_AMULET, /* the goal of a delve */
  MW_OBJECT_STAIRS_UP,
  MW_OBJECT_STAIRS_DOWN,
  MW_OBJECT_TRAP,
  MW_OBJECT_KEY, /* plus a lock; in mazes too */
  MW_OBJECT_COUNT = MW_OBJECT_KEY + MW_LOCK_COUNT,
} MwObject;

typedef struct {
  const char *name, *help; /* marked with N_(); a label and a sentence */
  char glyph;              /* for the text view */
  MwThingKind thing;       /* the nearest kind that a map has a symbol for */
} MwObjectKind;

/* Not for MW_OBJECT_NONE. */
const MwObjectKind *mw_object_kind (MwObject object);

typedef struct {
  const MwMonsterKind *kind;
  MwPos pos;
  int health; /* of kind->health */
  bool awake;
  bool met;   /* the player knows where it is */
  int energy; /* it acts for each 100 */
} MwMonster;

typedef enum {
  MW_KNOWN = 1 << 0,   /* in view now, or remembered */
  MW_IN_VIEW = 1 << 1, /* implies MW_KNOWN */
  MW_VISITED = 1 << 2, /* the player has stood here */
} MwKnowledge;

/* One level as the player believes it to be. Each layer is a byte a tile, indexed by MwPos as
 * map->tiles is, and 0 where nothing is known. All levels of a game have one size. */
typedef struct {
  MwMap *map;        /* as it was made. In a delve, do not draw its things, start or goal */
  guint8 *knowledge; /* MwKnowledge */
  guint8 *tiles;     /* MwTile: a secret door is wall until found, an opened door is open */
  guint8 *objects;   /* MwObject: a trap only once it is found */
  int left, top, right, bottom; /* the known tiles lie within these, all four included */
  guint keys;                   /* those of this level that the player holds, as a mask of locks */
} MwKnownLevel;

typedef enum { MW_PLAYING, MW_WON, MW_LOST } MwOutcome;
typedef enum { MW_TONE_PLAIN, MW_TONE_GOOD, MW_TONE_BAD } MwTone;

typedef struct {
  char *text; /* a translated sentence, not markup */
  MwTone tone;
} MwMessage;

enum { MW_HINT_STEPS = 10, MW_HINT_COST = 10, MW_SIGHT_RADIUS = 12, MW_LOG_LENGTH = 200 };
enum { MW_NO_WAY = -1, MW_NOT_MEASURED = -2 };

typedef struct {
  MwMap *map; /* the first level */
  bool delve; /* else a maze */
  bool peaceful;
  GByteArray *commands; /* MwCommand: every one that was accepted */

  MwOutcome outcome;   /* once it is not MW_PLAYING, every command is refused */
  MwKnownLevel *floor; /* the level that the player is on */
  MwPos pos;
  MwDirection facing; /* in a cell maze, a side of the cell */
  int moves;          /* in a maze, steps and the cost of hints; in a delve, turns */

  GArray *log;       /* MwMessage: the last MW_LOG_LENGTH, oldest first */
  int message_count; /* of all time, which tells how many a command added */

  /* In a maze. */
  GArray *trail;             /* MwPos: the start, then the place after each step not undone */
  MwPos hint[MW_HINT_STEPS]; /* the next tiles toward the goal, used up as they are followed */
  int hint_length, hints_taken;
  bool assisted;

  /* In a delve. */
  GPtrArray *monsters; /* MwMonster: those in view, valid until the next command */
  int level, levels;   /* from 1 */
  int deepest;
  int health, max_health;
  int rank, experience, next_rank_at;
  int attack, armour; /* the most that a blow deals, and the most that armour takes off one */
  int gold, kills;
  int pack[MW_OBJECT_REVEAL + 1]; /* how many are carried, by MwObject */
} MwGame;

/* Keeps a reference to @map. Its recipe, if any, gives the deeper levels. @peaceful removes
 * monsters and traps, and is ignored for a maze. Quick, except that an imported delve is flooded
 * once. To start again, or to replay, make another with game->map and game->peaceful. */
MwGame *mw_game_new (MwMap *map, bool peaceful, GError **error);
/* With the rules of a maze on any map: in a dungeon, nothing but a gate is in the way. */
MwGame *mw_game_new_maze (MwMap *map, GError **error);
MwGame *mw_game_ref (MwGame *game);
void mw_game_unref (MwGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGame, mw_game_unref)

/* Begun, and not over. */
static inline bool
mw_game_is_under_way (const MwGame *game)
{
  return game->outcome == MW_PLAYING && game->commands->len > 0;
}

/* Whether @tile is a gate whose key the player lacks. */
static inline bool
mw_game_bars (const MwGame *game, MwTile tile)
{
  return mw_tiles[tile].needs & ~game->floor->keys;
}

/* Where the step @command leads. In a cell maze it is MW_NOWHERE if a wall is in the way. */
MwPos mw_game_step_target (const MwGame *game, MwCommand command);

/* False if the command was refused, such as a step into a wall. Then nothing has changed, though
 * the log may say why. @error is set only if a slow command ran out of memory. */
bool mw_game_do (MwGame *game, MwCommand command, GError **error);

/* Whether @command would now take time in proportion to the map: stairs to a new level, and the
 * first thing that needs a maze's shortest path (a hint, giving up, perhaps the last step). In a
 * maze with locks, a hint is slow again once the player has left that path. */
bool mw_game_is_slow (const MwGame *game, MwCommand command);

/* Does the slow part of @command, so that mw_game_do() is quick; the game is otherwise unchanged,
 * also when cancelled. It may run on a worker that holds a reference. Meanwhile other threads may
 * read the fields and call the three functions for drawing, but no others. */
bool mw_game_prepare (MwGame *game, MwCommand command, GCancellable *cancellable, GError **error);

/* For drawing the whole map, or a ray's way beyond what is known: any tile as it would look. In a
 * maze, a gate is an open door while its key is held. */
MwTile mw_game_tile (const MwGame *game, MwPos pos);
/* Likewise what lies there, seen or not; but a trap only once it is found. */
MwObject mw_game_object (const MwGame *game, MwPos pos);
/* The monster at @pos if it is in view, or NULL. */
const MwMonster *mw_game_monster (const MwGame *game, MwPos pos);

/* The fewest moves that solve a maze, MW_NO_WAY, or MW_NOT_MEASURED. It is known once the maze is
 * solved, after preparing MW_DO_HINT, and from the outset if the goal is the farthest tile and
 * there are no locks. */
int mw_game_fewest (const MwGame *game);

/* Of a maze: the fewest moves as a percentage of those made, and 0 unless solved unassisted.
 * Of a delve: points so far. */
int mw_game_score (const MwGame *game);

/* How a finished game ended, translated, for g_free(): a line that can stand alone, such as
 * "Solved in 120 moves; the fewest possible is 96.", then a line of details. */
char *mw_game_summary (const MwGame *game);

/* A hash of the player's state and luck, which equal games share on every machine. */
guint64 mw_game_digest (const MwGame *game);
