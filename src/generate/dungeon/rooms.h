/* The rooms of a dungeon: their shapes, and where on the map they go. */
#pragma once

#include "generate/dungeon/draft.h"

enum { MW_BLOCK = 11, MW_LEAST_FLOOR = 3, MW_MOST_FLOOR_WIDTH = 31, MW_MOST_FLOOR_HEIGHT = 20 };

/* Each draws one shape whose floor spans @area, with every open tile joined to the others. */
void mw_room_draw_pillared (MwDungeonDraft *draft, MwRoom area, bool lit);    /* odd sides */
void mw_room_draw_overlapping (MwDungeonDraft *draft, MwRoom area, bool lit); /* sides from 5 */
void mw_room_draw_cross (MwDungeonDraft *draft, MwRoom area, bool lit);       /* odd sides from 7 */
void mw_room_draw_inner (MwDungeonDraft *draft, MwRoom area, bool lit);       /* 23x9 */

/* A drawing from data/vaults.txt, which it points into. */
typedef struct {
  const char *text;
  int width, height;
} MwVault;

/* A new array of MwVault. */
GArray *mw_vaults_load (void);

/* An orientation is any sum of these. */
enum { MW_VAULT_MIRROR = 1, MW_VAULT_FLIP = 2, MW_VAULT_TRANSPOSE = 4, MW_VAULT_ORIENTATIONS = 8 };

/* The floor that @vault needs, with the walk round it. */
MwPoint mw_vault_size (const MwVault *vault, int orientation);
void mw_vault_draw (MwDungeonDraft *draft, const MwVault *vault, int orientation, MwRoom area,
                    bool lit);

/* Draws as many rooms as were asked for, or one a block if that is fewer. */
bool mw_draft_place_rooms (MwDungeonDraft *draft);
