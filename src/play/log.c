/* The messages that the rules give the player. */
#include "play/game-private.h"

void
mw_game_say (MwGame *game, MwTone tone, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  MwMessage message = { g_strdup_vprintf (format, arguments), tone };
  va_end (arguments);
  if (game->log->len == MW_LOG_LENGTH)
    g_array_remove_index (game->log, 0);
  g_array_append_val (game->log, message);
  game->message_count++;
}

bool
mw_game_refuse (MwGame *game, const char *why)
{
  mw_game_say (game, MW_TONE_PLAIN, "%s", why);
  return false;
}
