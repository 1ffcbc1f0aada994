/* A game's messages and the session's notes, the newest at the bottom and the older ones faint. */
#pragma once

#include "state/session/session.h"

#include <adwaita.h>

#define MW_TYPE_PLAY_LOG (mw_play_log_get_type ())
G_DECLARE_FINAL_TYPE (MwPlayLog, mw_play_log, MW, PLAY_LOG, AdwBin)

/* Once. */
void mw_play_log_set_session (MwPlayLog *self, MwSession *session);
