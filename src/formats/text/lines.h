/* Text as lines of one byte a character, so that an index is a column.
 *
 * ASCII text is not copied. In any other, each further character gets a code from 128 up, and
 * every kind of space becomes a plain one.
 */
#pragma once

#include "formats/text/symbol.h"
#include "map/map.h"

/* Room for the tallest map with blank lines between its rows. */
enum { MW_MOST_LINES = 1 << 17 };

typedef struct {
  const guint8 *text;
  int length;     /* without the line's end */
  int number;     /* in the file, from 1 */
  int indent;     /* how many columns were cut from its left */
  bool separated; /* it held separated values, and an index counts those */
} MwLine;

typedef struct {
  MwLine *line; /* readers narrow these two to the lines that matter */
  int count;
  bool ends_in_newline;
  size_t size;
  int *blank_length;  /* by its number, of each line that mw_lines_trim() dropped */
  gunichar wide[128]; /* the symbol that each code from 128 stands for */
  GPtrArray *owned;   /* memory that the lines point into */
} MwLines;

/* @text is UTF-8, and must outlive @lines. */
bool mw_lines_init (MwLines *lines, GBytes *text, GError **error);
void mw_lines_clear (MwLines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwLines, mw_lines_clear)

/* The same for as many whole lines as the first few hundred kilobytes hold: enough to recognise a
 * format by. */
bool mw_lines_init_head (MwLines *lines, GBytes *text);

/* Memory that lives as long as @lines. */
void *mw_lines_alloc (MwLines *lines, size_t size, GError **error);

/* Cuts white space from the ends of lines, and drops those that are left empty. */
void mw_lines_trim (MwLines *lines);

/* Cuts the white space that all lines begin with. */
void mw_lines_unindent (MwLines *lines);

void mw_lines_drop_first (MwLines *lines, int count);
int mw_lines_longest (const MwLines *lines);
bool mw_lines_have (const MwLines *lines, guint8 code);

/* Between codes and the symbols that they stand for. One that is not in the text has the code 0. */
gunichar mw_lines_character (const MwLines *lines, guint8 code);
MwSpelling mw_lines_spell (const MwLines *lines, guint8 code);
guint8 mw_lines_code (const MwLines *lines, gunichar symbol);
guint8 mw_lines_add_code (MwLines *lines, gunichar character);

/* A map for these lines to fill. Refuses a size far beyond what they hold. */
MwMap *mw_lines_new_map (const MwLines *lines, int width, int height, GError **error);

/* Fails with "Line 3, column 7: " and the sentence. @x is an index into the line. */
bool mw_line_fail (const MwLine *line, int x, GError **error, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

/* Fails for the character at @x, with a sentence on what is @expected there. */
bool mw_lines_fail_character (const MwLines *lines, const MwLine *line, int x, const char *expected,
                              GError **error);

/* Fails for a line that should have @width tiles. */
bool mw_line_fail_length (const MwLine *line, int width, GError **error);

/* A line is as good as padded with spaces. */
static inline guint8
mw_line_at (const MwLine *line, int x)
{
  return x < line->length ? line->text[x] : ' ';
}

static inline bool
mw_is_one_of (guint8 code, const char *set)
{
  return code && strchr (set, code);
}
