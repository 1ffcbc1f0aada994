/* What a document is at one step of its history: a recipe, or an imported map kept whole. */
#pragma once

#include "generate/generate.h"

typedef struct {
  MwRecipe recipe;  /* beside an imported map: the one that it replaced */
  MwMap *imported;  /* or NULL */
  int places[2][2]; /* where the user put an imported map's start and goal; -1 for the file's own */
} MwEntry;

/* The map's recipe, or else the map itself with @replaced beside it. It borrows @map. */
MwEntry mw_entry_of_map (MwMap *map, const MwRecipe *replaced);

/* With references of its own, for mw_entry_clear(). */
MwEntry mw_entry_copy (const MwEntry *entry);
void mw_entry_clear (MwEntry *entry);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwEntry, mw_entry_clear)

/* Whether they give the same map. */
bool mw_entry_equal (const MwEntry *a, const MwEntry *b);

MwMap *mw_entry_make_map (const MwEntry *entry, const MwObserver *observer, GError **error);
