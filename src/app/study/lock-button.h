/* Which settings auto-tune must leave alone, and which it may move at any cost to the look. */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_LOCK_BUTTON (mw_lock_button_get_type ())
G_DECLARE_FINAL_TYPE (MwLockButton, mw_lock_button, MW, LOCK_BUTTON, AdwBin)

typedef enum { MW_HOLD_LOCKED, MW_HOLD_GUARDED, MW_HOLD_FREE, MW_HOLDS } MwHold;

/* A choice stays where the new generator has a setting of the same name. */
void mw_lock_button_set_generator (MwLockButton *self, const MwGenerator *generator);

/* The MW_PARAM_BITs of the settings that have @hold. */
guint64 mw_lock_button_get (MwLockButton *self, MwHold hold);
