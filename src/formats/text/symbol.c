#include "formats/text/symbol.h"

enum { LONGEST_VALUE = 31, LARGEST_NUMBER = 99999, ZERO = 0x200000 };
enum { JOINER = 0x200d, FIRST_SKIN_TONE = 0x1f3fb, LAST_SKIN_TONE = 0x1f3ff };

MwSpelling
mw_symbol_spell (gunichar symbol)
{
  MwSpelling spelling = { 0 };
  if (symbol >= ZERO - LARGEST_NUMBER)
    g_snprintf (spelling.text, sizeof spelling.text, "%d", (int) symbol - ZERO);
  else if (g_unichar_iscntrl (symbol))
    g_snprintf (spelling.text, sizeof spelling.text, "U+%04X", symbol);
  else
    g_unichar_to_utf8 (symbol, spelling.text);
  return spelling;
}

gunichar
mw_symbol_of_value (const char *text, size_t length)
{
  static const struct {
    const char *word;
    char symbol;
  } words[] = {
    { "true", '1' },  { "false", '0' }, { "wall", '#' }, { "path", '.' }, { "empty", '.' },
    { "floor", '.' }, { "start", 'S' }, { "goal", 'G' }, { "end", 'G' },  { "exit", 'G' },
  };
  char value[LONGEST_VALUE + 1] = { 0 }, *end;
  if (length == 0 || length > LONGEST_VALUE)
    return 0;
  memcpy (value, text, length);
  for (size_t i = 0; g_ascii_isalpha (*value) && i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (value, words[i].word) == 0)
      return words[i].symbol;
  double number = g_ascii_strtod (g_strdelimit (value, ",", '.'), &end);
  if (*end || !(ABS (number) <= LARGEST_NUMBER) || number != (int) number
      || (value[0] == '0' && g_ascii_isdigit (value[1])))
    return 0;
  return (number >= 0 && number <= 9 ? '0' : ZERO) + (int) number;
}

gunichar
mw_symbol_parse (const char *text)
{
  if (!*text || !g_utf8_validate (text, -1, NULL))
    return 0;
  const char *at = text, *next = g_utf8_next_char (at);
  for (; *next; at = next, next = g_utf8_next_char (next))
    if (!mw_symbol_continues (g_utf8_get_char (at), g_utf8_get_char (next)))
      return mw_symbol_of_value (text, strlen (text));
  return g_utf8_get_char (text);
}

bool
mw_symbol_continues (gunichar previous, gunichar character)
{
  return g_unichar_iszerowidth (character) || previous == JOINER
         || (character >= FIRST_SKIN_TONE && character <= LAST_SKIN_TONE);
}

bool
mw_fail_absent_symbol (const char *flag, gunichar symbol, GError **error)
{
  return mw_fail (error, MW_ERROR_INPUT, _ ("The maze has no “%s” that %s could stand for."),
                  mw_symbol_spell (symbol).text, flag);
}

bool
mw_fail_fixed_symbols (const char *format, GError **error)
{
  return mw_fail (error, MW_ERROR_USAGE,
                  _ ("This is read as “%s”, which has no use for --wall-char, --start-char or "
                     "--goal-char."),
                  format);
}
