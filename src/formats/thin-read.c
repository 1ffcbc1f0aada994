/* Lines of posts alternate with lines of cells. Micromouse files are the same, with `o` for posts.
 */
#include "formats/finish.h"
#include "formats/lines.h"
#include "formats/thin.h"

enum { LEAST_PITCH = 2, MOST_PITCH = 4, SAMPLED_LINES = 64 };

#define POSTS "+oO"
#define STARTS "Ss"
#define GOALS "GgEeFf"

typedef struct {
  MwLines lines;
  int pitch, length; /* of a line of posts */
  MwMap *map;
  GArray *goals; /* MwPos */
  GError **error;
} Reader;

static int
indent_of (const MwLine *line)
{
  int x = 0;
  while (x < line->length && g_ascii_isspace (line->text[x]))
    x++;
  return x;
}

/* The pitch of a line that has posts and at least one wall, and nothing strange; or 0. */
static int
pitch_of (const MwLine *line)
{
  const guint8 *text = line->text + indent_of (line);
  int length = line->length - indent_of (line);
  for (int pitch = LEAST_PITCH; pitch <= MOST_PITCH; pitch++) {
    int x = 0;
    while (x < length && mw_is_one_of (text[x], x % pitch ? "- ." STARTS GOALS : POSTS))
      x++;
    if (x == length && length % pitch == 1 && memchr (text, '-', length))
      return pitch;
  }
  return 0;
}

static const MwLine *
find_posts (const MwLines *lines)
{
  for (int i = 0; i < MIN (lines->count, SAMPLED_LINES); i++)
    if (pitch_of (&lines->line[i]))
      return &lines->line[i];
  return NULL;
}

bool
mw_thin_recognises (GBytes *text)
{
  g_auto (MwLines) lines = { 0 };
  if (!mw_lines_init_head (&lines, text))
    return false;
  mw_lines_trim (&lines);
  return find_posts (&lines) != NULL;
}

/* Generous, so that a row with a slip in it gets a message instead of passing for a title. */
static bool
is_drawn (const MwLine *line)
{
  int joints = 0, dashes = 0, others = 0;
  bool strokes = false, markers = false;
  for (int x = 0; x < line->length; x++) {
    guint8 code = line->text[x];
    strokes |= mw_is_one_of (code, "+-|");
    markers |= mw_is_one_of (code, STARTS GOALS);
    if (!mw_is_one_of (code, " \t" STARTS GOALS))
      *(mw_is_one_of (code, POSTS "|") ? &joints : code == '-' ? &dashes : &others) += 1;
  }
  /* Without a stroke, markers and posts together are a word, such as "Foo". */
  return (strokes || !markers) && joints > 0 && joints + dashes > 2 * others;
}

static bool
find_drawing (Reader *reader)
{
  MwLines *lines = &reader->lines;
  mw_lines_trim (lines);
  while (lines->count > 0 && !is_drawn (lines->line))
    mw_lines_drop_first (lines, 1);
  while (lines->count > 0 && !is_drawn (&lines->line[lines->count - 1]))
    lines->count--;
  mw_lines_unindent (lines);
  const MwLine *posts = find_posts (lines);
  if (!posts)
    return mw_fail (reader->error, MW_ERROR_INPUT,
                    _ ("The text has no line of posts and walls, such as +--+--+."));
  reader->pitch = pitch_of (posts);
  reader->length = posts->length;
  return true;
}

static bool
is_post_line (const MwLine *line)
{
  return mw_is_one_of (mw_line_at (line, 0), POSTS);
}

/* A line of cells with no wall at all is blank, and was trimmed away: puts such lines back. */
static bool
restore_blank_rows (Reader *reader)
{
  MwLines *lines = &reader->lines;
  MwLine *rows = mw_lines_alloc (lines, 2 * lines->count * sizeof *rows, reader->error);
  if (!rows)
    return false;
  int count = 0;
  for (const MwLine *line = lines->line; line < lines->line + lines->count; line++) {
    if (count % 2 && is_post_line (line) && line->number > line[-1].number + 1)
      rows[count++] = (MwLine){ .text = line->text, .number = line->number - 1 };
    if (is_post_line (line) == count % 2)
      return mw_line_fail (line, 0, reader->error,
                           count % 2 ? _ ("a line of cells belongs here, between two of posts.")
                                     : _ ("a line that begins with a post, + or o, belongs here."));
    rows[count++] = *line;
  }
  lines->line = rows;
  lines->count = count;
  return (count % 2 && count > 1)
         || mw_fail (reader->error, MW_ERROR_INPUT,
                     _ ("The maze is cut short: it has no bottom line of posts."));
}

static bool
fail_character (const Reader *reader, const MwLine *line, int x)
{
  g_autofree char *expected = g_strdup_printf (
    _ ("This maze has a post or a | every %d columns, with - for walls and S and G for markers."),
    reader->pitch);
  return mw_lines_fail_character (&reader->lines, line, x, expected, reader->error);
}

/* The @count characters from @first are one tile: all @wall, or open and perhaps marked. */
static bool
read_tile (Reader *reader, const MwLine *line, int first, int count, guint8 wall, MwPos pos)
{
  bool solid = wall && mw_line_at (line, first) == wall;
  reader->map->tiles[pos] = !solid;
  for (int x = first; x < first + count; x++) {
    guint8 code = mw_line_at (line, x);
    if (code == (solid ? wall : ' '))
      continue;
    if (solid ? code == ' ' : code == wall)
      return mw_line_fail (line, x, reader->error,
                           _ ("this wall is only partly drawn. Finish it or remove it."));
    if (solid || !mw_is_one_of (code, "." STARTS GOALS))
      return fail_character (reader, line, x);
    if (mw_is_one_of (code, GOALS))
      g_array_append_val (reader->goals, pos);
    else if (code != '.'
             && !mw_line_mark (line, x, reader->map, &reader->map->start, pos, reader->error))
      return false;
  }
  return true;
}

static bool
read_row (Reader *reader, int y)
{
  const MwLine *line = &reader->lines.line[y];
  bool posts = y % 2 == 0;
  for (int x = 0; x < reader->map->width; x++) {
    int column = x / 2 * reader->pitch + x % 2;
    MwPos pos = mw_map_pos (reader->map, x, y);
    bool read;
    if (posts && column >= line->length)
      break;
    if (x % 2)
      read = read_tile (reader, line, column, reader->pitch - 1, posts ? '-' : 0, pos);
    else if (!posts)
      read = read_tile (reader, line, column, 1, '|', pos);
    else if (mw_is_one_of (line->text[column], STARTS GOALS))
      read = mw_line_fail (line, column, reader->error,
                           _ ("this marker is inside a wall, on a post. Move it into a cell."));
    else
      read =
        mw_is_one_of (line->text[column], POSTS "-| ") || fail_character (reader, line, column);
    if (!read)
      return false;
  }
  return (posts ? line->length == reader->length : line->length <= reader->length)
         || mw_line_fail_length (line, reader->length, reader->error);
}

static MwMap *
read_maze (Reader *reader, const MwImport *import)
{
  if (!find_drawing (reader) || !restore_blank_rows (reader))
    return NULL;
  int width = (reader->length - 1) / reader->pitch * 2 + 1;
  g_autoptr (MwMap) map =
    mw_lines_new_map (&reader->lines, width, reader->lines.count, reader->error);
  if (!map)
    return NULL;
  reader->map = map;
  for (int y = 0; y < map->height; y++)
    if (!read_row (reader, y))
      return NULL;
  mw_import_notice_if_cut (map);
  return mw_import_nearest_goal (map, reader->goals, import, reader->error) ? g_steal_pointer (&map)
                                                                            : NULL;
}

MwMap *
mw_thin_read (GBytes *text, const MwImport *import, GError **error)
{
  g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (MwPos));
  Reader reader = { .goals = goals, .error = error };
  MwMap *map = mw_lines_init (&reader.lines, text, error) ? read_maze (&reader, import) : NULL;
  mw_lines_clear (&reader.lines);
  return map;
}
