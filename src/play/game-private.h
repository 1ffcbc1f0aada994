/* The part of a game that is hidden from the player, and what the files of the rules share. */
#pragma once

#include "core/random.h"
#include "generate/design.h"
#include "measure/path.h"
#include "play/search.h"

enum { MW_DELVE_LEVELS = 5, MW_PACK_LIMIT = 3 };

/* All of a level, whether the player knows it or not. The tables are keyed by MwPos, and never
 * walked in order. */
typedef struct {
  MwKnownLevel floor;
  GHashTable *objects;  /* MwObject */
  GHashTable *monsters; /* MwMonster, owned */
  GPtrArray *awake;     /* MwMonster, in the order in which they woke */
  MwPos entry;          /* where the player arrives: the start, later the stairs last taken */
} MwLevel;

typedef struct {
  MwRecipe recipe; /* of the first level; all 0 for an imported map */
  MwRandom random;
  bool has_floors; /* its generator makes the deeper levels itself, and says how many there are */
  int first_level;
  MwLevel *levels[MW_MAX_FLOORS];
  MwWaySearch search;
  GArray *view; /* MwPos: the tiles in view */
  bool noticed; /* the last command brought something that should stop a guide */

  guint8 *to_goal; /* a maze's trail from its goal, once prepared */
  int fewest;
  MwPath *errand;  /* instead, with locks: the way on, while the player keeps to it */
  int errand_step; /* where the player is on it */
  guint keys_since[MW_LOCK_COUNT]; /* the length of the trail when each key was picked up */

  int head_start;              /* how far the recipe's depth lies below the first */
  int weapon;                  /* what it adds to the attack */
  int new_tiles_walked;        /* onto tiles never visited before */
  const MwMonsterKind *killer; /* NULL for a trap */
} MwGamePrivate;

typedef struct {
  MwGame game;
  MwGamePrivate hidden;
} MwWholeGame;

static inline MwGamePrivate *
mw_game_private (const MwGame *game)
{
  return &((MwWholeGame *) game)->hidden;
}

static inline MwLevel *
mw_current_level (const MwGame *game)
{
  return (MwLevel *) game->floor;
}

static inline void *
mw_pos_key (MwPos pos)
{
  return GINT_TO_POINTER (pos);
}

static inline MwObject
mw_level_object (const MwLevel *level, MwPos pos)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (level->objects, mw_pos_key (pos)));
}

/* In view or not. */
static inline MwMonster *
mw_level_monster (const MwLevel *level, MwPos pos)
{
  return g_hash_table_lookup (level->monsters, mw_pos_key (pos));
}

/* log.c */
void mw_game_say (MwGame *game, MwTone tone, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* Logs @why and returns false. */
bool mw_game_refuse (MwGame *game, const char *why);

/* level.c: the level with this @number, from 1, with its objects and monsters. */
MwLevel *mw_level_new (const MwGame *game, int number, GCancellable *cancellable, GError **error);
void mw_level_free (MwLevel *level);

/* sight.c */
/* Whether light, and a monster, can pass. */
bool mw_sight_is_clear (const MwGame *game, MwPos pos);
bool mw_sight_is_beside_secret_door (const MwGame *game, MwPos pos);
void mw_sight_learn (MwGame *game, MwPos pos);
/* Learns @pos with its secret door or trap, and says whether one was hidden there. */
bool mw_sight_uncover (MwGame *game, MwPos pos);
/* Visits @pos and its eight neighbours, as far as they are on the map. */
void mw_sight_visit_around (MwGame *game, MwPos pos, void (*visit) (MwGame *game, MwPos pos));
/* Takes everything out of view, before the player leaves a level. */
void mw_sight_close (MwGame *game);
void mw_sight_look (MwGame *game);
/* Brings game->monsters up to date. */
void mw_sight_list_monsters (MwGame *game);

/* maze.c and delve.c: the two sets of rules. A step is one toward a tile, whatever is there. */
void mw_maze_begin (MwGame *game);
bool mw_maze_step (MwGame *game, MwPos to);
bool mw_maze_do (MwGame *game, MwCommand command);
bool mw_maze_find_way (MwGame *game, GCancellable *cancellable, GError **error);

void mw_delve_begin (MwGame *game);
bool mw_delve_step (MwGame *game, MwPos to);
bool mw_delve_do (MwGame *game, MwCommand command);
void mw_delve_arrive (MwGame *game, MwPos pos);
void mw_delve_heal (MwGame *game, int amount);
/* By a monster of @kind, or NULL for a trap. */
void mw_delve_hurt (MwGame *game, int amount, const MwMonsterKind *kind);
void mw_delve_gain (MwGame *game, int experience);

/* cells.c: what a cell maze has in place of directions and of the field of view. */
/* The side that the step @command goes through, open or not; or -1. */
int mw_cells_side_of (const MwGame *game, MwCommand command);
/* Turns the player, who has just come from the cell @from, to look onward. */
void mw_cells_face_onward (MwGame *game, MwPos from);
void mw_cells_look (MwGame *game, void (*see) (MwGame *game, MwPos cell));

/* keys.c */
/* Picks up the key underfoot, and returns its lock; or -1 if there is none. */
int mw_keys_pick_up (MwGame *game);
void mw_keys_put_back (MwGame *game, int lock);
/* Says which key @gate needs, for g_free(). */
char *mw_keys_explain (MwTile gate);
/* Logs that, and returns false. */
bool mw_keys_refuse (MwGame *game, MwTile gate);
/* In a delve: opens every leaf of the door. */
void mw_keys_unlock (MwGame *game, MwTile gate);

/* objects.c */
MwObject mw_objects_choose_item (guint64 bits);
/* Whether stepping on @object would pick it up. */
bool mw_objects_would_take (const MwGame *game, MwObject object);
void mw_objects_find_gold (MwGame *game);
void mw_objects_pick_up (MwGame *game);
bool mw_objects_use (MwGame *game, MwObject object);

/* monsters.c */
/* Half of @most to all of it. */
int mw_roll (MwGame *game, int most);
/* Frees @monster if that kills it. */
void mw_monsters_wound (MwGame *game, MwMonster *monster, int damage);
/* Wakes those within @steps of the player. */
void mw_monsters_wake_near (MwGame *game, int steps);
void mw_monsters_act (MwGame *game);
