/* Undo and redo: a list of what the document has been. */
#pragma once

#include "state/entry.h"

typedef struct {
  GArray *entries; /* MwEntry; never empty */
  guint current;
} MwHistory;

void mw_history_init (MwHistory *history, const MwEntry *first);
void mw_history_clear (MwHistory *history);

static inline const MwEntry *
mw_history_current (const MwHistory *history)
{
  return &g_array_index (history->entries, MwEntry, history->current);
}

/* Adds a step after the current one, in place of any that could be redone. */
void mw_history_push (MwHistory *history, const MwEntry *entry);

/* Takes the current step away, unless it is the first. */
void mw_history_drop (MwHistory *history);

/* Whether there is a step @by away: -1 for undo, 1 for redo. */
bool mw_history_can_move (const MwHistory *history, int by);
