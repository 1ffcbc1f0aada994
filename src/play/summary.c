/* Scores, and the words that end a game. */
#include "play/game-private.h"

enum { POINTS_PER_KILL = 10, POINTS_PER_LEVEL = 100, POINTS_FOR_AMULET = 1000 };

int
mw_game_score (const MwGame *game)
{
  bool won = game->outcome == MW_WON;
  if (game->delve)
    return game->gold + POINTS_PER_KILL * game->kills
           + POINTS_PER_LEVEL * (game->deepest - mw_game_private (game)->first_level)
           + POINTS_FOR_AMULET * won;
  if (!won || game->assisted)
    return 0;
  return game->moves == 0 ? 100 : (int) ((gint64) 100 * mw_game_fewest (game) / game->moves);
}

static void
summarise_maze (const MwGame *game, GString *text)
{
  g_string_append_printf (text,
                          ngettext ("Solved in %d move; the fewest possible is %d.",
                                    "Solved in %d moves; the fewest possible is %d.", game->moves),
                          game->moves, mw_game_fewest (game));
  g_string_append_c (text, '\n');
  if (game->assisted)
    g_string_append (text, _ ("You had help, so there is no score."));
  else if (game->hints_taken == 0)
    g_string_append_printf (text, _ ("Score: %d%%."), mw_game_score (game));
  else
    g_string_append_printf (
      text,
      ngettext ("Score: %d%%, with %d hint.", "Score: %d%%, with %d hints.", game->hints_taken),
      mw_game_score (game), game->hints_taken);
}

static void
summarise_delve (const MwGame *game, GString *text)
{
  const MwMonsterKind *killer = mw_game_private (game)->killer;
  if (game->outcome == MW_WON)
    g_string_append (text, _ ("You found the amulet!"));
  else if (killer)
    g_string_append_printf (text, _ ("Killed by a %s on level %d."), _ (killer->name), game->level);
  else
    g_string_append_printf (text, _ ("Killed by a trap on level %d."), game->level);
  g_string_append_c (text, '\n');
  if (game->peaceful)
    g_string_append_printf (text, _ ("Score: %d. Turns: %d. Gold: %d."), mw_game_score (game),
                            game->moves, game->gold);
  else
    g_string_append_printf (text, _ ("Score: %d. Turns: %d. Gold: %d. Kills: %d. Rank: %d."),
                            mw_game_score (game), game->moves, game->gold, game->kills, game->rank);
}

char *
mw_game_summary (const MwGame *game)
{
  GString *text = g_string_new (NULL);
  (game->delve ? summarise_delve : summarise_maze) (game, text);
  return g_string_free (text, FALSE);
}
