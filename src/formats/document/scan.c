#include "formats/document/scan.h"

enum { LONGEST_NAME = 63, ESCAPE_DIGITS = 4, MOST_ESCAPE_BYTES = 4 };

static const char escapes[] = "\"\\/bfnrt", escaped[] = "\"\\/\b\f\n\r\t";

typedef struct {
  const char *at, *end;
} Checker;

static char
peek (const Checker *checker)
{
  return checker->at < checker->end ? *checker->at : '\0';
}

static bool
take (Checker *checker, const char *choices)
{
  bool found = peek (checker) && strchr (choices, peek (checker));
  checker->at += found;
  return found;
}

static char
peek_token (Checker *checker)
{
  while (g_ascii_isspace (peek (checker)))
    checker->at++;
  return peek (checker);
}

static bool
take_token (Checker *checker, char token)
{
  bool found = peek_token (checker) == token;
  checker->at += found;
  return found;
}

static bool
take_digits (Checker *checker)
{
  const char *first = checker->at;
  while (g_ascii_isdigit (peek (checker)))
    checker->at++;
  return checker->at > first;
}

static bool
take_escape (Checker *checker)
{
  if (!take (checker, "u"))
    return take (checker, escapes);
  for (int i = 0; i < ESCAPE_DIGITS; i++)
    if (!take (checker, "0123456789abcdefABCDEF"))
      return false;
  return true;
}

static bool
take_string (Checker *checker)
{
  if (!take_token (checker, '"'))
    return false;
  while ((guint8) peek (checker) >= ' ') {
    char code = *checker->at++;
    if (code == '"')
      return true;
    if (code == '\\' && !take_escape (checker))
      return false;
  }
  return false;
}

static bool
take_word (Checker *checker, const char *word)
{
  for (; *word; word++, checker->at++)
    if (peek (checker) != *word)
      return false;
  return true;
}

static bool
take_scalar (Checker *checker)
{
  char first = peek_token (checker);
  if (first == '"')
    return take_string (checker);
  if (g_ascii_isalpha (first))
    return take_word (checker, first == 't' ? "true" : first == 'f' ? "false" : "null");
  checker->at += first == '-';
  if (!take_digits (checker) || (take (checker, ".") && !take_digits (checker)))
    return false;
  if (!take (checker, "eE"))
    return true;
  take (checker, "+-");
  return take_digits (checker);
}

typedef enum { SOUND, BROKEN, TOO_DEEP } Verdict;

/* Each turn takes a value or opens one, with the name before it and the brackets closed after it.
 */
static Verdict
take_value (Checker *checker)
{
  char closers[MW_JSON_MOST_DEPTH];
  for (int depth = 0;;) {
    if (depth > 0 && closers[depth - 1] == '}'
        && !(take_string (checker) && take_token (checker, ':')))
      return BROKEN;
    char first = peek_token (checker);
    if (first == '[' || first == '{') {
      if (depth == MW_JSON_MOST_DEPTH)
        return TOO_DEEP;
      checker->at++;
      closers[depth++] = first == '[' ? ']' : '}';
      if (peek_token (checker) != closers[depth - 1])
        continue;
    } else if (!take_scalar (checker)) {
      return BROKEN;
    }
    while (depth > 0 && take_token (checker, closers[depth - 1]))
      depth--;
    if (depth == 0)
      return peek_token (checker) ? BROKEN : SOUND;
    if (!take_token (checker, ','))
      return BROKEN;
  }
}

static void
fail_syntax (const char *text, const char *at, GError **error)
{
  int line = 1, column = 1;
  for (; text < at; text = g_utf8_next_char (text)) {
    line += *text == '\n';
    column = *text == '\n' ? 1 : column + 1;
  }
  mw_fail (error, MW_ERROR_INPUT, _ ("Line %d, column %d: this is not valid JSON."), line, column);
}

MwJson
mw_json_check (GBytes *text, GError **error)
{
  const char *data = g_bytes_get_data (text, NULL);
  Checker checker = { data, data + g_bytes_get_size (text) };
  MwJson root = peek_token (&checker) == '{' || peek (&checker) == '[' ? checker.at : NULL;
  Verdict verdict = take_value (&checker);
  if (verdict == SOUND && root)
    return root;
  if (verdict == SOUND)
    mw_fail (error, MW_ERROR_INPUT, _ ("This JSON is not a Mazewright document."));
  else if (verdict == TOO_DEEP)
    mw_fail (error, MW_ERROR_INPUT, _ ("The JSON is nested more than %d deep."),
             MW_JSON_MOST_DEPTH);
  else if (!peek_token (&(Checker){ checker.at, checker.end }))
    mw_fail (error, MW_ERROR_INPUT, _ ("The JSON is cut short."));
  else if (error)
    fail_syntax (data, checker.at, error);
  return NULL;
}

/* From here on the text is sound, so the root's closing bracket stops every loop. */

static const char *
skip_space (const char *at)
{
  while (g_ascii_isspace (*at))
    at++;
  return at;
}

/* The comma, colon or bracket after the value or name at @at. */
static const char *
skip_value (const char *at)
{
  for (int depth = 0;; at++) {
    bool closes = *at == ']' || *at == '}';
    if (depth == 0 && (closes || *at == ',' || *at == ':'))
      return at;
    depth += (*at == '[' || *at == '{') - closes;
    if (*at == '"')
      for (at++; *at != '"'; at++)
        at += *at == '\\';
  }
}

bool
mw_json_is_array (MwJson value)
{
  return value && *value == '[';
}

bool
mw_json_is_absent (MwJson value)
{
  return !value || *value == 'n';
}

MwJson
mw_json_first (MwJson array)
{
  MwJson first = mw_json_is_array (array) ? skip_space (array + 1) : NULL;
  return first && *first != ']' ? first : NULL;
}

MwJson
mw_json_next (MwJson entry)
{
  const char *after = entry ? skip_value (entry) : NULL;
  return after && *after == ',' ? skip_space (after + 1) : NULL;
}

void
mw_json_members (MwJson object, const char *const *names, int count, MwJson *values)
{
  memset (values, 0, count * sizeof *values);
  MwJson name = object && *object == '{' ? skip_space (object + 1) : NULL;
  while (name && *name == '"') {
    MwJson value = skip_space (skip_value (name) + 1);
    int index = mw_json_choice (name, names, count);
    if (index >= 0)
      values[index] = value;
    name = mw_json_next (value);
  }
}

bool
mw_json_int (MwJson value, int min, int max, int *number)
{
  if (!value || !(g_ascii_isdigit (*value) || *value == '-'))
    return false;
  /* A copy, because strtod() may measure all the text that follows. */
  char digits[LONGEST_NAME + 1] = { 0 };
  for (int i = 0; g_ascii_isalnum (value[i]) || strchr ("+-.", value[i]); i++) {
    if (i == LONGEST_NAME)
      return false;
    digits[i] = value[i];
  }
  double exact = g_ascii_strtod (digits, NULL);
  if (exact < min || exact > max)
    return false;
  *number = (int) exact;
  return *number == exact;
}

static gunichar
code_unit (const char *digits)
{
  gunichar unit = 0;
  for (int i = 0; i < ESCAPE_DIGITS; i++)
    unit = unit * 16 + g_ascii_xdigit_value (digits[i]);
  return unit;
}

/* The character of the escape at *@at, which moves past it. Half a surrogate pair is U+FFFD. */
static gunichar
unescape (const char **at)
{
  const char *escape = *at;
  *at += 2;
  if (escape[1] != 'u')
    return (guint8) escaped[strchr (escapes, escape[1]) - escapes];
  gunichar unit = code_unit (*at);
  *at += ESCAPE_DIGITS;
  gunichar low = (*at)[0] == '\\' && (*at)[1] == 'u' ? code_unit (*at + 2) : 0;
  if (unit >> 10 == 0x36 && low >> 10 == 0x37) {
    *at += 2 + ESCAPE_DIGITS;
    return 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
  }
  return g_unichar_validate (unit) ? unit : 0xfffd;
}

int
mw_json_string (MwJson value, char *text, int size)
{
  if (!value || *value != '"')
    return -1;
  int length = 0;
  for (const char *at = value + 1; *at != '"';) {
    if (*at != '\\' && length + 1 < size) {
      text[length++] = *at++;
      continue;
    }
    char bytes[MOST_ESCAPE_BYTES] = { 0 };
    int count = *at == '\\' ? g_unichar_to_utf8 (unescape (&at), bytes) : 0;
    if (!bytes[0] || length + count >= size)
      return -1;
    memcpy (text + length, bytes, count);
    length += count;
  }
  text[length] = '\0';
  return length;
}

int
mw_json_choice (MwJson value, const char *const *names, int count)
{
  char text[LONGEST_NAME + 1];
  if (mw_json_string (value, text, sizeof text) < 0)
    return -1;
  for (int i = 0; i < count; i++)
    if (names[i] && g_str_equal (names[i], text))
      return i;
  return -1;
}
