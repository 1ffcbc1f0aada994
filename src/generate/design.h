/* A design: all that a map is made from. That is a recipe, or an imported map, together with what a
 * line of text cannot hold. It is counted by references and never changed, so undo steps, workers
 * and maps share it freely, and the same design always gives the same map.
 */
#pragma once

#include "generate/edit/edits.h"
#include "generate/regions.h"

enum { MW_MOST_DESIGN_TEXT = 16 << 20 };

struct MwDesign {
  MwRecipe recipe;  /* has no generator if the map is imported */
  MwMap *imported;  /* always of tiles, since a file names a cell maze by its recipe; or NULL */
  int places[2][2]; /* where the user put an imported map's start and goal; -1 for the file's own */
  MwMask *mask;     /* or NULL. It takes the place of the recipe's `shape` */
  MwPhoto *photo;   /* for the walls to show, or NULL */
  GArray *regions;  /* MwRegion; NULL if there are none */
  GArray *edits;    /* MwEdit: those of its own floor; NULL if there are none */
  /* The same for each other floor, by its number less one; NULL if none has any. */
  GPtrArray *elsewhere;
  bool unmended; /* the map is not repaired round the edits */
};

MwDesign *mw_design_new (const MwRecipe *recipe);

/* The design that @map was made from; for a map that was read from a file, one that imports it. */
MwDesign *mw_design_of (MwMap *map);

MwDesign *mw_design_ref (MwDesign *design);
void mw_design_unref (MwDesign *design);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDesign, mw_design_unref)

/* Each of these returns a new design that differs from @design in one thing. */
MwDesign *mw_design_with_recipe (const MwDesign *design, const MwRecipe *recipe);
MwDesign *mw_design_with_seed (const MwDesign *design, guint64 seed);
MwDesign *mw_design_with_mask (const MwDesign *design, MwMask *mask);
MwDesign *mw_design_with_photo (const MwDesign *design, MwPhoto *photo);
MwDesign *mw_design_with_regions (const MwDesign *design, GArray *regions);
MwDesign *mw_design_with_edits (const MwDesign *design, GArray *edits);
MwDesign *mw_design_with_mend (const MwDesign *design, bool mend);
/* See mw_recipe_place(). It works on an imported map too. */
MwDesign *mw_design_with_place (const MwDesign *design, const char *which, int x, int y,
                                GError **error);

/* Whether the user has put @which, "start" or "goal", somewhere, and that has an effect. */
bool mw_design_pins (const MwDesign *design, const char *which);

/* A design of a generator with `level` and `levels` is one floor of several, counted from 1. Any
 * other is floor 1 of 1. Each floor has its own edits, which `edits` follows as the recipe changes.
 */
enum { MW_MAX_FLOORS = 99 };
int mw_design_floor (const MwDesign *design);
int mw_design_floors (const MwDesign *design);
MwDesign *mw_design_with_floor (const MwDesign *design, int floor);
GArray *mw_design_edits_on (const MwDesign *design, int floor);
MwDesign *mw_design_with_edits_on (const MwDesign *design, int floor, GArray *edits);

/* Whether it has no mask, photo, regions or edits, and Mend on. */
bool mw_design_is_plain (const MwDesign *design);

/* One line with all of a design but an imported map: see design-text.c. The caller frees it. */
char *mw_design_to_string (const MwDesign *design);

/* The same for the design of @map; NULL if it has no recipe. */
char *mw_map_design_text (const MwMap *map);

/* The other way round, and so like mw_recipe_parse() for a bare recipe. */
MwDesign *mw_design_parse (const char *text, bool *has_seed, GError **error);

/* The same for the text of a design that imports @imported. */
MwDesign *mw_design_parse_imported (const char *text, MwMap *imported, GError **error);

/* Reads x,y[,width,height[,text]]. The edit borrows its text from @text. */
bool mw_edit_parse (MwEditKind kind, char *text, MwEdit *edit, GError **error);

bool mw_design_equal (const MwDesign *a, const MwDesign *b);

/* Whether both have a recipe, and differ in no more than the seed. */
bool mw_design_same_setting (const MwDesign *a, const MwDesign *b);

/* Fails, with MW_ERROR_INPUT and the broken finding's sentence, if @map must not be handed out as a
 * puzzle. An imported map, and a design with Mend off, are never held back. */
bool mw_map_check_sound (const MwMap *map, GError **error);

/* The recipe of @map, or NULL if it is imported. */
static inline const MwRecipe *
mw_map_recipe (const MwMap *map)
{
  return map->design && !map->design->imported ? &map->design->recipe : NULL;
}
