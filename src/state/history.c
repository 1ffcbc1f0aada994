#include "state/history.h"

enum { MOST_STEPS = 1000 };

void
mw_history_init (MwHistory *history, const MwEntry *first)
{
  *history = (MwHistory){ g_array_new (FALSE, FALSE, sizeof (MwEntry)), 0 };
  g_array_set_clear_func (history->entries, (GDestroyNotify) mw_entry_clear);
  MwEntry copy = mw_entry_copy (first);
  g_array_append_val (history->entries, copy);
}

void
mw_history_clear (MwHistory *history)
{
  g_clear_pointer (&history->entries, g_array_unref);
}

void
mw_history_push (MwHistory *history, const MwEntry *entry)
{
  MwEntry copy = mw_entry_copy (entry);
  g_array_set_size (history->entries, history->current + 1);
  g_array_append_val (history->entries, copy);
  if (history->entries->len > MOST_STEPS)
    g_array_remove_index (history->entries, 0);
  history->current = history->entries->len - 1;
}

void
mw_history_drop (MwHistory *history)
{
  if (history->current > 0)
    g_array_set_size (history->entries, history->current--);
}

bool
mw_history_can_move (const MwHistory *history, int by)
{
  return by < 0 ? history->current > 0 : history->current + 1 < history->entries->len;
}
