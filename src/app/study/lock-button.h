/* Which settings auto-tune must leave alone. At first that is the size. */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_LOCK_BUTTON (mw_lock_button_get_type ())
G_DECLARE_FINAL_TYPE (MwLockButton, mw_lock_button, MW, LOCK_BUTTON, AdwBin)

/* Locks stay where the new generator has a setting of the same name. */
void mw_lock_button_set_generator (MwLockButton *self, const MwGenerator *generator);

/* As MW_PARAM_BITs. */
guint64 mw_lock_button_locked (MwLockButton *self);
