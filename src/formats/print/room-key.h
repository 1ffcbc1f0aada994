/* A game master's key to the rooms, as plain translated text for the PDF and Markdown writers. */
#pragma once

#include "map/map.h"

typedef enum {
  MW_KEY_ROW_EXITS,
  MW_KEY_ROW_FEATURES, /* the start, stairs, and doors within the room */
  MW_KEY_ROW_MONSTERS,
  MW_KEY_ROW_TRAPS,
  MW_KEY_ROW_TREASURE,
  MW_KEY_ROW_KEYS,
  MW_KEY_ROW_OUTSIDE, /* what lies in the corridors nearest to it */
  MW_KEY_ROW_COUNT,
} MwKeyRow;

typedef struct {
  char *heading; /* "3. " and the user's name for it; or "Room 3" */
  char *size;
  char *note;                   /* the user's, perhaps of many lines; or NULL */
  char *rows[MW_KEY_ROW_COUNT]; /* NULL where there is nothing to say */
} MwKeyEntry;

/* An MwKeyEntry for each room. All text is valid UTF-8 with no control character but a newline in a
 * note. */
GArray *mw_room_key_new (const MwMap *map, GError **error);

const char *mw_key_row_label (MwKeyRow row);

/* "One square is 5 feet (1.5 m)." */
const char *mw_room_key_scale (void);
