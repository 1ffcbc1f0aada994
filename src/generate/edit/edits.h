/* Edits by hand: a list that is part of a design, held by coordinates and applied last, in order.
 * A list is a GArray of MwEdit that is never changed once shared; NULL is the empty one.
 */
#pragma once

#include "map/map.h"

enum { MW_MOST_EDITS = 20000, MW_MOST_KEPT_TILES = 1 << 20, MW_LEAST_ROOM_SIDE = 2 };

typedef enum {
  MW_EDIT_DIG,
  MW_EDIT_BLOCK,
  MW_EDIT_VIA,       /* a point that the solution passes, after those before it */
  MW_EDIT_KEEP,      /* the tiles in `text` */
  MW_EDIT_ROOM,      /* its rectangle is the floor, and a wall goes round that */
  MW_EDIT_KEPT_ROOM, /* a room among kept tiles: it is numbered, and changes no tile */
  MW_EDIT_PLACE,     /* `text` names a kind of door or thing; a monster as "monster:k" */
  MW_EDIT_NAME,      /* `text` is the name of the room at this tile */
  MW_EDIT_NOTE,      /* and this its note */
  MW_EDIT_KINDS,
} MwEditKind;

/* By MwEditKind. */
extern const char *const mw_edit_names[MW_EDIT_KINDS + 1];

typedef struct {
  MwEditKind kind;
  int x, y, width, height;
  char *text; /* or NULL. In a list it is a GRefString; elsewhere any string */
} MwEdit;

static inline bool
mw_edit_is_words (MwEditKind kind)
{
  return kind == MW_EDIT_NAME || kind == MW_EDIT_NOTE;
}

/* Whether its numbers and its text make sense, on whatever map. */
bool mw_edit_check (const MwEdit *edit, GError **error);

/* Whether it also lies on @map, within the outer wall. */
bool mw_edit_fits (const MwEdit *edit, const MwMap *map, GError **error);

/* Whether an edit may change the tile: any of an imported map's, else one within the outer wall. */
bool mw_edit_may_change (const MwMap *map, int x, int y);

/* What an MW_EDIT_PLACE puts down. Sets @tile to a door, or to -1 and fills in @thing. */
bool mw_edit_read_place (const char *text, int *tile, MwThing *thing, GError **error);

/* Each of these returns a new list. */

/* With @count more at the end, each of which is checked. */
GArray *mw_edits_add (const GArray *edits, const MwEdit *more, int count, GError **error);

/* With the edits that hold a rectangle of @map as it is: its tiles, its rooms and its things. */
GArray *mw_edits_keep (const GArray *edits, const MwMap *map, int x, int y, int width, int height,
                       GError **error);

/* With this name and note, either of which may be empty, for the room of @map at index @room. */
GArray *mw_edits_describe (const GArray *edits, const MwMap *map, int room, const char *name,
                           const char *note, GError **error);

/* Without whatever touches a rectangle. What was dug or blocked beyond it stays. */
GArray *mw_edits_erase (const GArray *edits, int x, int y, int width, int height);

bool mw_edits_equal (const GArray *a, const GArray *b);
