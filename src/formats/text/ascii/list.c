/* A grid as programs write it, in JSON or in source code: a list whose entries are the rows, each a
 * list of values or a string. Line breaks mean nothing there, so the rows are copied out, one a
 * line, and read as any other text. */
#include "formats/text/ascii/read.h"

enum { OPENS_WITHIN = 4096, SHORTEST_STRING = 3, ESCAPE_LENGTH = 6 };

typedef struct {
  const char *at, *end;
  char *rows; /* as large as the text, which they never outgrow */
  size_t size;
  bool objects; /* a row was found to hold named members */
} Scanner;

static char
peek (const Scanner *scanner)
{
  return scanner->at < scanner->end ? *scanner->at : '\0';
}

static bool
is_opener (char code)
{
  return code == '[' || code == '{' || code == '(';
}

static bool
is_closer (char code)
{
  return code == ']' || code == '}' || code == ')';
}

static bool
is_quote (char code)
{
  return code == '"' || code == '\'';
}

/* Between rows there may be commas, white space and comments. */
static char
peek_entry (Scanner *scanner)
{
  for (bool comment = false; peek (scanner); scanner->at++) {
    char code = peek (scanner);
    comment = code == '#' || code == '/' || (comment && code != '\n' && code != '\r');
    if (!comment && code != ',' && !g_ascii_isspace (code))
      break;
  }
  return peek (scanner);
}

/* Programs write what is not ASCII as \u2588, and an emoji as two such halves. */
static gunichar
take_escape (Scanner *scanner)
{
  if (scanner->end - scanner->at < ESCAPE_LENGTH || memcmp (scanner->at, "\\u", 2) != 0)
    return 0;
  char digits[ESCAPE_LENGTH - 1] = { 0 };
  memcpy (digits, scanner->at + 2, ESCAPE_LENGTH - 2);
  if (strspn (digits, "0123456789abcdefABCDEF") != ESCAPE_LENGTH - 2)
    return 0;
  scanner->at += ESCAPE_LENGTH;
  return MAX (g_ascii_strtoull (digits, NULL, 16), ' ');
}

/* Copies what stands between a pair of quotes. */
static void
take_string (Scanner *scanner)
{
  char quote = *scanner->at++;
  while (peek (scanner) && peek (scanner) != quote) {
    gunichar character = peek (scanner) == '\\' ? take_escape (scanner) : 0;
    if (character >> 10 == 0x36)
      character = 0x10000 + ((character & 0x3ff) << 10 | (take_escape (scanner) & 0x3ff));
    if (character)
      scanner->size += g_unichar_to_utf8 (g_unichar_validate (character) ? character : 0xfffd,
                                          scanner->rows + scanner->size);
    else
      scanner->rows[scanner->size++] = *scanner->at++;
  }
  scanner->at += scanner->at < scanner->end;
}

/* Copies a row. False, at the character that shows it, if this is none. */
static bool
take_row (Scanner *scanner)
{
  size_t before = scanner->size;
  if (is_quote (peek (scanner))) {
    take_string (scanner);
    return scanner->size - before >= SHORTEST_STRING || !peek (scanner);
  }
  if (!is_opener (peek (scanner)))
    return false;
  scanner->at++;
  for (char code; (code = peek (scanner)) && !is_closer (code);) {
    scanner->objects |= code == ':';
    if (is_opener (code) || code == ':')
      return false;
    if (is_quote (code)) {
      take_string (scanner);
      continue;
    }
    scanner->at++;
    /* One space is kept between values that have no comma. */
    if (!g_ascii_isspace (code))
      scanner->rows[scanner->size++] = code;
    else if (scanner->size > before && !mw_is_one_of (scanner->rows[scanner->size - 1], ", "))
      scanner->rows[scanner->size++] = ' ';
  }
  scanner->at += scanner->at < scanner->end;
  return true;
}

/* Copies the rows of the list that opens here, and counts them; or returns 0. The search goes on
 * from where this stops. */
static int
take_rows (Scanner *scanner)
{
  int count = 0;
  for (scanner->at++; peek_entry (scanner) && !is_closer (peek (scanner)); count++) {
    const char *row = scanner->at;
    size_t before = scanner->size;
    if (!take_row (scanner)) {
      /* What began as a row may be the list of rows itself. */
      if (is_opener (*row) && is_opener (peek (scanner)) && scanner->size == before)
        scanner->at = row;
      return 0;
    }
    if (peek (scanner))
      scanner->rows[scanner->size++] = '\n';
  }
  return count;
}

bool
mw_ascii_find_list (GBytes *text, MwList *list, GError **error)
{
  size_t size, kept = 0;
  const char *data = g_bytes_get_data (text, &size);
  Scanner scanner = { .at = data, .end = data + size };
  *list = (MwList){ 0 };
  while (g_ascii_isspace (peek (&scanner)))
    scanner.at++;
  /* In JSON the list may begin anywhere, and in any other text only near the top. */
  bool json = is_opener (peek (&scanner));
  const char *last = json ? scanner.end : data + MIN (size, OPENS_WITHIN);
  g_autofree char *rows = NULL;
  while (scanner.at < last) {
    const char *from = scanner.at;
    if (!is_opener (*from)) {
      scanner.at++;
      continue;
    }
    if (!rows && !(rows = scanner.rows = mw_alloc_raw (size, 1, error)))
      return false;
    /* Each list is copied after the longest so far, and takes its place if it is longer. */
    scanner.size = kept;
    if (take_rows (&scanner) >= 2 && scanner.size - kept > kept) {
      memmove (rows, rows + kept, scanner.size - kept);
      kept = scanner.size - kept;
      list->span = scanner.at - from;
    }
  }
  list->of_objects = json && scanner.objects;
  list->rows = kept ? g_bytes_new_take (g_steal_pointer (&rows), kept) : NULL;
  return true;
}
