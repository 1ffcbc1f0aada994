/* A player for the tests. It knows only what the game's public fields tell anyone. */
#pragma once

#include "play/guide.h"

/* Makes one command, or as many as a guide gives. @thorough explores a level before leaving it. */
void bot_act (MwGame *game, bool thorough);

/* Until the game is over or has had @most_commands. */
void bot_play (MwGame *game, bool thorough, guint most_commands);

/* Does what @guide says, frees it, and returns why it stopped. */
const char *obey (MwGame *game, MwGuide *guide);

MwGame *game_from (const char *recipe, bool peaceful);

/* An imported map, one row a line. `#` wall, `%` treasure vein, `.` corridor, `,` lit room, `@`
 * start, `G` goal, `+` `L` `J` `?` closed, locked, jammed and secret doors, `^` trap, `$` gold,
 * `!` item, `1` `2` keys, `A` `B` their gates, and any small letter a monster. */
MwMap *map_drawn (MwStyle style, const char *rows);

MwGame *game_drawn (MwStyle style, const char *rows);

/* Does @command @times, and expects each to be accepted. */
void repeat (MwGame *game, MwCommand command, int times);

const char *last_message (const MwGame *game);
