/* Grids from spreadsheets and programs, which put something between the tiles. */
#include "formats/text/ascii/read.h"

enum { NUMBERED = 5 }; /* values that show a line or a column to be a numbering */

/* The separator of the first row, which is mostly wall and so hides none; or 0. */
static guint8
find_separator (const MwLines *lines)
{
  const MwLine *first = lines->line;
  for (const char *separator = ",;\t|"; *separator; separator++) {
    int count = 0;
    for (int x = 0; x < first->length; x++)
      count += first->text[x] == (guint8) *separator;
    if ((count >= 2 || (count == 1 && first->length == 3 && *separator == ','))
        && count < first->length - 1)
      return *separator;
  }
  return 0;
}

/* Numbers, 0 and 1 or 255, with spaces between them: there a space is never a tile. */
static bool
has_spaced_numbers (const MwLines *lines)
{
  const MwLine *first = lines->line;
  if (!memchr (first->text, ' ', first->length) || !mw_is_one_of (first->text[0], "012-[ "))
    return false;
  return mw_lines_have (lines, '0') && (mw_lines_have (lines, '1') || mw_lines_have (lines, '5'));
}

static bool
every_other_is_space (const MwLines *lines)
{
  for (int i = 0; i < lines->count; i++)
    for (int x = 1; x < lines->line[i].length; x += 2)
      if (lines->line[i].text[x] != ' ')
        return false;
  return true;
}

/* Quotes, and the brackets of a list in a program. */
static bool
is_wrapping (guint8 code)
{
  return mw_is_one_of (code, " \t\"'[]{}");
}

/* A value's code, a space for an empty one, or 0. */
static guint8
tile_of_value (MwLines *lines, const guint8 *from, const guint8 *to)
{
  if (to - from == 1 && g_ascii_isalnum (*from))
    return *from;
  while (from < to && is_wrapping (*from))
    from++;
  while (from < to && is_wrapping (to[-1]))
    to--;
  if (to - from <= 1)
    return from < to ? *from : ' ';
  gunichar symbol = mw_symbol_of_value ((const char *) from, to - from);
  return symbol ? mw_lines_add_code (lines, symbol) : 0;
}

static bool
join_line (MwLines *lines, MwLine *line, guint8 separator, guint8 *tiles, GError **error)
{
  int count = 0;
  for (const guint8 *from = line->text, *end = from + line->length; from < end;) {
    const guint8 *to = memchr (from, separator, end - from);
    to = to ? to : end;
    guint8 tile = tile_of_value (lines, from, to);
    if (!tile)
      return mw_line_fail (line, from - line->text, error,
                           _ ("a value must be one character or a whole number, such as 0 or 1."));
    if (tile != ' ' || separator != ' ')
      tiles[count++] = tile;
    from = to + (to < end);
  }
  *line = (MwLine){ .text = tiles, .length = count, .number = line->number, .separated = true };
  return true;
}

static void
halve_line (MwLine *line, guint8 *tiles)
{
  int count = (line->length + 1) / 2;
  for (int x = 0; x < count; x++)
    tiles[x] = line->text[2 * x];
  *line = (MwLine){ .text = tiles, .length = count, .number = line->number, .separated = true };
}

static bool
counts_up (const char *values)
{
  return g_str_equal (values, "01234") || g_str_equal (values, "12345");
}

/* A table may number its columns in a first line, and its rows in a first column. */
static void
drop_numbering (MwLines *lines)
{
  char across[NUMBERED + 1] = { 0 }, down[NUMBERED + 1] = { 0 };
  for (int i = 0; i < NUMBERED; i++)
    across[i] = (char) mw_line_at (lines->line, i + (mw_line_at (lines->line, 0) == ' '));
  if (counts_up (across) && lines->count > 1)
    mw_lines_drop_first (lines, 1);
  for (int i = 0; i < NUMBERED; i++)
    down[i] = (char) (i < lines->count ? mw_line_at (&lines->line[i], 0) : ' ');
  for (int i = 0; counts_up (down) && i < lines->count; i++) {
    lines->line[i].text += lines->line[i].length > 0;
    lines->line[i].length -= lines->line[i].length > 0;
  }
}

bool
mw_ascii_join_values (MwLines *lines, GError **error)
{
  guint8 separator = find_separator (lines);
  if (!separator || separator == '\t') {
    /* Tabs that begin every line are an indent or empty columns: neither is a tile. */
    mw_lines_unindent (lines);
    separator = find_separator (lines);
  }
  if (!separator && has_spaced_numbers (lines))
    separator = ' ';
  if (!separator && !every_other_is_space (lines))
    return true;

  guint8 *tiles = mw_lines_alloc (lines, lines->size, error);
  if (!tiles)
    return false;
  for (int i = 0; i < lines->count; i++) {
    if (!separator)
      halve_line (&lines->line[i], tiles);
    else if (!join_line (lines, &lines->line[i], separator, tiles, error))
      return false;
    tiles += lines->line[i].length;
  }
  drop_numbering (lines);
  mw_lines_trim (lines);
  mw_lines_unindent (lines);
  return lines->count > 0 || mw_fail (error, MW_ERROR_INPUT, _ ("Every value is empty."));
}

/* The tile that two characters stand for: both are alike, or one is a mark beside floor. Else 0. */
static guint8
tile_of_pair (const MwLine *line, int x)
{
  guint8 one = mw_line_at (line, x), other = mw_line_at (line, x + 1);
  guint8 mark = mw_is_one_of (one, " .") ? other : mw_is_one_of (other, " .") ? one : 0;
  return one == other                                                              ? one
         : (g_ascii_isalpha (mark) || mark == '@') && !mw_is_one_of (mark, "XxWw") ? mark
                                                                                   : 0;
}

/* A map whose rows are doubled as well only has wide corridors. */
static bool
has_wide_tiles (const MwLines *lines)
{
  enum { LEAST_SIDE = 5 };
  bool rows_doubled = true;
  for (int y = 0; y < lines->count; y++)
    for (int x = 0; x < lines->line[y].length; x += 2) {
      if (!tile_of_pair (&lines->line[y], x))
        return false;
      guint8 here = lines->line[y].text[x],
             above = y % 2 ? mw_line_at (&lines->line[y - 1], x) : here;
      rows_doubled &= here == above || g_ascii_isalpha (here) != g_ascii_isalpha (above);
    }
  return !rows_doubled && MIN (lines->count, lines->line->length / 2) >= LEAST_SIDE;
}

bool
mw_ascii_narrow_tiles (MwLines *lines, bool *narrowed, GError **error)
{
  *narrowed = has_wide_tiles (lines);
  guint8 *tiles = *narrowed ? mw_lines_alloc (lines, lines->size, error) : NULL;
  for (int y = 0; tiles && y < lines->count; y++) {
    MwLine *line = &lines->line[y];
    int count = (line->length + 1) / 2;
    for (int x = 0; x < count; x++)
      tiles[x] = tile_of_pair (line, 2 * x);
    *line = (MwLine){ .text = tiles, .length = count, .number = line->number, .separated = true };
    tiles += count;
  }
  return tiles || !*narrowed;
}
