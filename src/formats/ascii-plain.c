/* A maze as people type it: one character for walls, one for paths, and perhaps two markers. */
#include "formats/ascii-read.h"

enum { SAMPLED_ROWS = 32, BOX_DASH = 0x2500, FULL_BLOCK = 0x2588, MIDDLE_DOT = 0xb7 };

typedef struct {
  guint8 wall, path;
} Alphabet;

static bool
is_start (guint8 code)
{
  return mw_is_one_of (code, "Ss@");
}

static bool
is_goal (guint8 code)
{
  return mw_is_one_of (code, "GgEeFf");
}

static bool
looks_open (const MwLines *lines, guint8 code)
{
  return code == '.' || code == ' ' || mw_lines_character (lines, code) == MIDDLE_DOT;
}

static bool
looks_solid (const MwLines *lines, guint8 code)
{
  return mw_is_one_of (code, "#Xx*") || mw_lines_character (lines, code) == FULL_BLOCK;
}

typedef bool (*CodeTest) (const MwLines *lines, guint8 code);

static bool
is_no_marker (const MwLines *lines G_GNUC_UNUSED, guint8 code)
{
  return code == '@' || !(is_start (code) || is_goal (code));
}

static bool
may_be_path (const MwLines *lines, guint8 code)
{
  return !is_start (code) && !is_goal (code) && !looks_solid (lines, code) && code != '\t';
}

/* The most frequent code that @accepts, or 0. */
static guint8
commonest (const MwLines *lines, const int counts[256], CodeTest accepts)
{
  int best = 0;
  for (int code = 1; code < 256; code++)
    if (counts[code] > counts[best] && accepts (lines, code))
      best = code;
  return best;
}

static void
count_line (const MwLine *line, int counts[256])
{
  for (int x = 0; x < line->length; x++)
    counts[line->text[x]]++;
}

/* The border's character is the wall, except that a map without a border may have dots there. */
static Alphabet
find_alphabet (const MwLines *lines, int width)
{
  int border[256] = { 0 }, all[256] = { 0 };
  count_line (&lines->line[0], border);
  count_line (&lines->line[lines->count - 1], border);
  for (int y = 1; y < lines->count - 1; y++) {
    border[lines->line[y].text[0]]++;
    border[mw_line_at (&lines->line[y], width - 1)]++;
  }
  /* Some rows tell, unless they are all wall, as most of a sparse map's are. */
  Alphabet alphabet = { commonest (lines, border, is_no_marker), 0 };
  for (int y = 0; y < lines->count && (y < SAMPLED_ROWS || !alphabet.path); y++) {
    count_line (&lines->line[y], all);
    all[alphabet.wall] = 0;
    if (!(alphabet.path = commonest (lines, all, looks_open)))
      alphabet.path = commonest (lines, all, may_be_path);
  }
  if (mw_is_one_of (alphabet.wall, "01") && all[alphabet.wall ^ 1] > all[alphabet.path] / 2)
    alphabet.path = alphabet.wall ^ 1;
  if (!looks_open (lines, alphabet.wall))
    return alphabet;
  guint8 solid = commonest (lines, all, looks_solid);
  if (!solid && alphabet.path && !looks_open (lines, alphabet.path))
    solid = alphabet.path;
  if (!solid && alphabet.path)
    return alphabet.wall == '.' ? alphabet : (Alphabet){ alphabet.path, alphabet.wall };
  return (Alphabet){ solid ? solid : '#', alphabet.wall };
}

/* Only where paths are spaces can a row be short, because editors trim them. Even there most rows
 * reach the right side, so a few longer ones are slips. */
static bool
check_lengths (const MwLines *lines, int width, guint8 path, GError **error)
{
  const MwLine *longest = NULL, *shorter = NULL, *last = &lines->line[lines->count - 1];
  int full = 0, next_width = 0;
  for (const MwLine *line = lines->line; line <= last; line++) {
    full += line->length == width;
    if (line->length == width && !longest)
      longest = line;
    if (line->length < width && !shorter)
      shorter = line;
    if (line->length < width)
      next_width = MAX (next_width, line->length);
  }
  if (!shorter)
    return true;
  if (longest && full < (path == ' ' ? lines->count / 3.0 : lines->count / 2.0))
    return mw_line_fail_length (longest, next_width, error);
  if (path != ' ')
    return mw_line_fail_length (shorter, width, error);
  if (last->length < width - 1 && !lines->ends_in_newline)
    return mw_line_fail_length (last, width, error);
  return true;
}

/* The whole of a clean row, in a loop that vectorises. False if the row has any other character. */
static bool
fill_clean_row (const guint8 *restrict text, int length, Alphabet alphabet, guint8 *restrict tiles)
{
  guint8 other = 0;
  for (int x = 0; x < length; x++) {
    tiles[x] = text[x] != alphabet.wall;
    other |= tiles[x] & (text[x] != alphabet.path);
  }
  return !other;
}

static bool
fail_character (const MwLines *lines, int y, int x, Alphabet alphabet, GError **error)
{
  if (alphabet.wall == '-' || mw_lines_character (lines, alphabet.wall) == BOX_DASH)
    return mw_lines_fail_character (lines, &lines->line[y], x,
                                    _ ("Thin walls are read only as - and |, between posts + or o "
                                       "that stand every 2, 3 or 4 columns."),
                                    error);
  char wall[8] = { 0 }, path[8] = { 0 };
  g_unichar_to_utf8 (mw_lines_character (lines, alphabet.wall ? alphabet.wall : '#'), wall);
  g_unichar_to_utf8 (mw_lines_character (lines, alphabet.path ? alphabet.path : '.'), path);
  g_autofree char *expected = g_strdup_printf (
    _ ("This maze has “%s” for walls and “%s” for paths, with S for the start and G for the goal."),
    wall, path);
  return mw_lines_fail_character (lines, &lines->line[y], x, expected, error);
}

/* The characters that fill_clean_row() took for open. An `o` is a step of a written solution. */
static bool
read_others (const MwLines *lines, int y, Alphabet alphabet, MwMap *map, GError **error)
{
  const MwLine *line = &lines->line[y];
  for (int x = 0; x < line->length; x++) {
    guint8 code = line->text[x];
    MwPos pos = mw_map_pos (map, x, y);
    if (code == alphabet.wall || code == alphabet.path)
      continue;
    if (is_start (code) || is_goal (code)) {
      if (!mw_line_mark (line, x, map, is_start (code) ? &map->start : &map->goal, pos, error))
        return false;
    } else if (g_ascii_tolower (code) == g_ascii_tolower (alphabet.wall)) {
      map->tiles[pos] = MW_TILE_WALL;
    } else if (code == ' ' && mw_is_one_of (alphabet.path, "01")) {
      return mw_line_fail (line, x, error, _ ("a value is missing. Put 0 or 1 here."));
    } else if (!looks_open (lines, code) && !mw_is_one_of (code, "oO")) {
      return fail_character (lines, y, x, alphabet, error);
    }
  }
  return true;
}

MwMap *
mw_ascii_read_plain (const MwLines *lines, GError **error)
{
  int width = mw_lines_longest (lines);
  g_autoptr (MwMap) map = mw_lines_new_map (lines, width, lines->count, error);
  if (!map)
    return NULL;
  Alphabet alphabet = find_alphabet (lines, width);
  for (int y = 0; y < map->height; y++) {
    const MwLine *line = &lines->line[y];
    if (!fill_clean_row (line->text, line->length, alphabet, mw_map_row (map, y))
        && !read_others (lines, y, alphabet, map, error))
      return NULL;
  }
  if (!check_lengths (lines, width, alphabet.path, error))
    return NULL;
  for (int y = 0; y < map->height; y++)
    memset (mw_map_row (map, y) + lines->line[y].length, MW_TILE_PATH,
            width - lines->line[y].length);
  return g_steal_pointer (&map);
}
