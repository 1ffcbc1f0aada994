#include "formats/text/lines.h"

#include "formats/io/finish.h"

enum {
  FIRST_WIDE = 128,
  OTHER_WIDE = 255, /* stands for every character that comes too late for a code of its own */
  HEAD_SIZE = 1 << 18,
  /* Trimmed lines may stand for this many tiles, or this many times their own size. */
  TILES_FOR_FREE = 1 << 24,
  TILES_A_BYTE = 64,
};

void *
mw_lines_alloc (MwLines *lines, size_t size, GError **error)
{
  void *memory = mw_alloc_raw (MAX (size, 1), 1, error);
  g_ptr_array_add (lines->owned, memory);
  return memory;
}

guint8
mw_lines_add_code (MwLines *lines, gunichar character)
{
  if (character < FIRST_WIDE)
    return character;
  if (character == 0x85 || character == 0x2028 || character == 0x2029)
    return '\n';
  for (int code = FIRST_WIDE; code < OTHER_WIDE; code++) {
    gunichar *known = &lines->wide[code - FIRST_WIDE];
    if (*known == 0 && g_unichar_isspace (character))
      break;
    if (*known == 0)
      *known = character;
    if (*known == character)
      return code;
  }
  return g_unichar_isspace (character) ? ' ' : OTHER_WIDE;
}

static bool
is_ascii (const guint8 *data, size_t size)
{
  guint8 bits = 0;
  for (size_t i = 0; i < size; i++)
    bits |= data[i];
  return bits < FIRST_WIDE;
}

static const guint8 *
narrow (MwLines *lines, const char *text, GError **error)
{
  guint8 *codes = mw_lines_alloc (lines, lines->size, error);
  if (!codes)
    return NULL;
  size_t count = 0;
  gunichar previous = 0;
  for (const char *end = text + lines->size; text < end; text = g_utf8_next_char (text)) {
    gunichar character = g_utf8_get_char (text);
    if (character < FIRST_WIDE)
      codes[count++] = character;
    else if (!mw_symbol_continues (previous, character))
      codes[count++] = mw_lines_add_code (lines, character);
    previous = character;
  }
  lines->size = count;
  return codes;
}

/* Lines end in a line feed, after any number of carriage returns, or in a carriage return alone. */
static bool
split (MwLines *lines, const guint8 *text, GError **error)
{
  const guint8 *end = text + lines->size, *feed = NULL;
  lines->ends_in_newline = text < end && mw_is_one_of (end[-1], "\r\n");
  while (text < end) {
    if (lines->count == MW_MOST_LINES)
      return mw_fail (error, MW_ERROR_INPUT,
                      _ ("The text has too many lines: a map has at most %d rows."), MW_MAX_SIDE);
    if ((!feed || feed < text) && !(feed = memchr (text, '\n', end - text)))
      feed = end;
    const guint8 *stop = memchr (text, '\r', feed - text);
    stop = stop ? stop : feed;
    lines->line[lines->count] = (MwLine){ .text = text,
                                          .length = MIN (stop - text, G_MAXINT / 4),
                                          .number = lines->count + 1 };
    lines->count++;
    if (stop + 2 == feed && feed < end && stop[1] == '\r')
      stop++;
    text = stop + 1 >= feed ? feed + (feed < end) : stop + 1;
  }
  return true;
}

bool
mw_lines_init (MwLines *lines, GBytes *text, GError **error)
{
  *lines = (MwLines){ .owned = g_ptr_array_new_with_free_func (g_free) };
  lines->wide[OTHER_WIDE - FIRST_WIDE] = 0xfffd;
  const guint8 *data = g_bytes_get_data (text, &lines->size);
  if (lines->size == 0)
    return true;
  size_t most = MIN (lines->size, MW_MOST_LINES);
  if (!(lines->line = mw_lines_alloc (lines, most * sizeof (MwLine), error))
      || !(lines->blank_length = mw_lines_alloc (lines, (most + 1) * sizeof (int), error)))
    return false;
  if (!is_ascii (data, lines->size))
    data = narrow (lines, (const char *) data, error);
  return data && split (lines, data, error);
}

bool
mw_lines_init_head (MwLines *lines, GBytes *text)
{
  const char *data = g_bytes_get_data (text, NULL), *end;
  g_utf8_validate_len (data, MIN (g_bytes_get_size (text), HEAD_SIZE), &end);
  g_autoptr (GBytes) head = g_bytes_new_static (data, end - data);
  return mw_lines_init (lines, head, NULL);
}

void
mw_lines_clear (MwLines *lines)
{
  g_clear_pointer (&lines->owned, g_ptr_array_unref);
}

void
mw_lines_trim (MwLines *lines)
{
  int kept = 0;
  for (int i = 0; i < lines->count; i++) {
    MwLine line = lines->line[i];
    lines->blank_length[line.number] = line.length;
    while (line.length > 0 && g_ascii_isspace (line.text[line.length - 1]))
      line.length--;
    if (line.length > 0)
      lines->line[kept++] = line;
  }
  lines->count = kept;
}

void
mw_lines_unindent (MwLines *lines)
{
  int least = G_MAXINT;
  for (int i = 0; i < lines->count; i++) {
    const MwLine *line = &lines->line[i];
    int indent = 0;
    while (indent < MIN (least, line->length) && g_ascii_isspace (line->text[indent]))
      indent++;
    least = indent;
  }
  for (int i = 0; i < lines->count; i++) {
    lines->line[i].text += least;
    lines->line[i].length -= least;
    lines->line[i].indent += least;
  }
}

void
mw_lines_drop_first (MwLines *lines, int count)
{
  lines->line += count;
  lines->count -= count;
}

int
mw_lines_longest (const MwLines *lines)
{
  int longest = 0;
  for (int i = 0; i < lines->count; i++)
    longest = MAX (longest, lines->line[i].length);
  return longest;
}

gunichar
mw_lines_character (const MwLines *lines, guint8 code)
{
  return code < FIRST_WIDE ? code : lines->wide[code - FIRST_WIDE];
}

MwSpelling
mw_lines_spell (const MwLines *lines, guint8 code)
{
  return mw_symbol_spell (mw_lines_character (lines, code));
}

guint8
mw_lines_code (const MwLines *lines, gunichar symbol)
{
  int code = OTHER_WIDE - 1;
  while (code > 0 && mw_lines_character (lines, code) != symbol)
    code--;
  return code;
}

bool
mw_lines_have (const MwLines *lines, guint8 code)
{
  for (int y = 0; y < lines->count; y++)
    if (memchr (lines->line[y].text, code, lines->line[y].length))
      return true;
  return false;
}

MwMap *
mw_lines_new_map (const MwLines *lines, int width, int height, GError **error)
{
  gint64 tiles = (gint64) width * height;
  if (MAX (width, height) > MW_MAX_SIDE || tiles <= TILES_FOR_FREE
      || (size_t) tiles / TILES_A_BYTE <= lines->size)
    return mw_import_new_map (width, height, error);
  mw_fail (error, MW_ERROR_INPUT,
           _ ("The map would be %d by %d tiles, but nearly all of them are missing from the text."),
           width, height);
  return NULL;
}

bool
mw_line_fail (const MwLine *line, int x, GError **error, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (line->separated)
    return mw_fail (error, MW_ERROR_INPUT, _ ("Line %d, column %d of the values: %s"), line->number,
                    x + 1, sentence);
  return mw_fail (error, MW_ERROR_INPUT, _ ("Line %d, column %d: %s"), line->number,
                  line->indent + x + 1, sentence);
}

bool
mw_lines_fail_character (const MwLines *lines, const MwLine *line, int x, const char *expected,
                         GError **error)
{
  guint8 code = mw_line_at (line, x);
  if (code == '\t')
    return mw_line_fail (line, x, error, _ ("a tab could be any number of tiles. Use spaces."));
  return mw_line_fail (line, x, error, _ ("“%s” has no meaning here. %s"),
                       mw_lines_spell (lines, code).text, expected);
}

bool
mw_line_fail_length (const MwLine *line, int width, GError **error)
{
  return mw_line_fail (line, MIN (line->length, width), error,
                       line->length < width
                         ? _ ("the row is cut short: it is %d wide, and the map is %d.")
                         : _ ("the row is too long: it is %d wide, and the map is %d."),
                       line->length, width);
}
