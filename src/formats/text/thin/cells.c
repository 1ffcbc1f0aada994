/* Mazes written as a list of cells, one a line: its place, and a 0 or 1 for each of its sides.
 *
 * In pyamaze's CSV a header names the sides, the place is a row and a column from 1, and 1 is open.
 * In a micromouse file the line is "x y N E S W", with y upwards from 0, and 1 is wall. Neither has
 * marks, so the rules for the ends of an unmarked maze of cells are here too.
 */
#include "formats/io/finish.h"
#include "formats/text/thin/read.h"
#include "map/findings.h"

enum { NUMBERS = 6, TELLING_LINES = 8, MOST_TITLE_LINES = 4, LONGEST_HEADER = 80 };
enum { MOST_CELLS = MW_MAX_SIDE / 2 };

typedef struct {
  int first;   /* the index of the first cell's line */
  bool mouse;  /* or else pyamaze's */
  int ways[4]; /* the MwDirection of each of the last four numbers */
} Layout;

/* Six whole numbers amid punctuation, of which the last four are 0 or 1. */
static bool
read_numbers (const MwLine *line, int numbers[NUMBERS])
{
  int count = 0;
  for (int x = 0; x < line->length; x++) {
    guint8 code = line->text[x];
    if (mw_is_one_of (code, " \t,;\"()"))
      continue;
    bool begins = count == 0 || !g_ascii_isdigit (line->text[x - 1]);
    if (!g_ascii_isdigit (code) || (begins && count == NUMBERS))
      return false;
    if (begins)
      numbers[count++] = 0;
    numbers[count - 1] = MIN (numbers[count - 1] * 10 + code - '0', MOST_CELLS + 1);
  }
  return count == NUMBERS && (numbers[2] | numbers[3] | numbers[4] | numbers[5]) <= 1;
}

/* The word "cell", and then the four sides in any order. */
static bool
read_header (const MwLine *line, int ways[4])
{
  static const char sides[] = "nesw";
  char letters[LONGEST_HEADER + 1] = { 0 };
  for (int x = 0, count = 0; x < MIN (line->length, LONGEST_HEADER); x++)
    if (g_ascii_isalpha (line->text[x]))
      letters[count++] = g_ascii_tolower ((char) line->text[x]);
  if (strlen (letters) != 8 || !g_str_has_prefix (letters, "cell"))
    return false;
  for (int way = 0; way < 4; way++) {
    const char *letter = strchr (letters + 4, sides[way]);
    if (!letter)
      return false;
    ways[letter - (letters + 4)] = way;
  }
  return true;
}

/* Without a header, only places that all differ tell the list from a grid six tiles wide. */
static bool
has_distinct_places (const MwLines *lines, int first)
{
  int numbers[TELLING_LINES][NUMBERS];
  for (int i = 0; i < TELLING_LINES; i++) {
    if (first + i >= lines->count || !read_numbers (&lines->line[first + i], numbers[i]))
      return false;
    for (int k = 0; k < i; k++)
      if (numbers[k][0] == numbers[i][0] && numbers[k][1] == numbers[i][1])
        return false;
  }
  return true;
}

static bool
find_layout (const MwLines *lines, Layout *layout)
{
  for (int i = 0; i < MIN (lines->count, MOST_TITLE_LINES); i++) {
    *layout = (Layout){ .first = i + 1 };
    if (read_header (&lines->line[i], layout->ways))
      return true;
    *layout = (Layout){ i, true, { MW_NORTH, MW_EAST, MW_SOUTH, MW_WEST } };
    if (has_distinct_places (lines, i))
      return true;
  }
  return false;
}

bool
mw_thin_has_cells (const MwLines *lines)
{
  Layout layout;
  return find_layout (lines, &layout);
}

/* Leaves the cell's x and y, from 0, in the first two numbers. */
static bool
read_cell (const MwLine *line, const Layout *layout, int numbers[NUMBERS], GError **error)
{
  if (!read_numbers (line, numbers) || (!layout->mouse && MIN (numbers[0], numbers[1]) == 0))
    return mw_line_fail (line, 0, error,
                         _ ("a cell belongs here: its place, and a 0 or 1 for each side."));
  if (!layout->mouse) {
    int row = numbers[0];
    numbers[0] = numbers[1] - 1;
    numbers[1] = row - 1;
  }
  return true;
}

static MwMap *
new_map (const MwLines *lines, const Layout *layout, GError **error)
{
  int columns = 1, rows = 1, numbers[NUMBERS] = { 0 };
  for (int i = 0; i < lines->count; i++) {
    if (!read_cell (&lines->line[i], layout, numbers, error))
      return NULL;
    columns = MAX (columns, numbers[0] + 1);
    rows = MAX (rows, numbers[1] + 1);
  }
  if (lines->count >= columns * rows)
    return mw_import_new_map (2 * columns + 1, 2 * rows + 1, error);
  mw_fail (error, MW_ERROR_INPUT,
           _ ("The list is cut short: it has %d of the cells of a maze of %d by %d."), lines->count,
           columns, rows);
  return NULL;
}

/* A cell's tile is opened when it is listed, so its neighbours can be checked against it. */
static bool
add_cell (MwMap *map, const MwLine *line, const Layout *layout, GError **error)
{
  int numbers[NUMBERS] = { 0 };
  read_cell (line, layout, numbers, NULL);
  int y = 2 * numbers[1] + 1;
  MwPos pos = mw_map_pos (map, 2 * numbers[0] + 1, layout->mouse ? map->height - 1 - y : y);
  if (mw_map_is_open (map, pos))
    return mw_line_fail (line, 0, error, _ ("this cell is listed twice."));
  map->tiles[pos] = MW_TILE_PATH;
  for (int side = 0; side < 4; side++) {
    MwPos step = map->step[layout->ways[side]];
    bool open = numbers[2 + side] != layout->mouse;
    if (mw_map_is_open (map, pos + 2 * step) && mw_map_is_open (map, pos + step) != open)
      return mw_line_fail (line, 0, error,
                           _ ("this cell and its neighbour disagree on the wall between them."));
    map->tiles[pos + step] = open;
  }
  return true;
}

/* Such as a spreadsheet's empty rows, or a caption. */
static void
drop_lines_without_digits (MwLines *lines)
{
  int kept = 0;
  for (int i = 0; i < lines->count; i++) {
    const MwLine *line = &lines->line[i];
    if (memchr (line->text, '0', line->length) || memchr (line->text, '1', line->length))
      lines->line[kept++] = *line;
  }
  lines->count = kept;
}

MwMap *
mw_thin_read_cells (MwLines *lines, const MwImport *import, GError **error)
{
  Layout layout = { 0 };
  find_layout (lines, &layout);
  mw_lines_drop_first (lines, layout.first);
  drop_lines_without_digits (lines);
  if (mw_import_names_characters (import)) {
    mw_fail_fixed_symbols (_ ("a list of cells"), error);
    return NULL;
  }
  g_autoptr (MwMap) map = new_map (lines, &layout, error);
  for (int i = 0; map && i < lines->count; i++)
    if (!add_cell (map, &lines->line[i], &layout, error))
      return NULL;
  if (!map || (layout.mouse && !mw_thin_use_contest_rule (map, import, error)))
    return NULL;
  if (mw_import_count_openings (map) > 0)
    mw_map_add_notice (map, _ ("Some cells open to the outside: the list may be cut short."));
  mw_thin_use_corners (map);
  return g_steal_pointer (&map);
}

void
mw_thin_use_corners (MwMap *map)
{
  if (map->start != MW_NOWHERE || map->goal != MW_NOWHERE || map->width < 3
      || mw_import_count_openings (map) > 0)
    return;
  map->start = mw_map_pos (map, 1, 1);
  map->goal = mw_map_pos (map, map->width - 2, map->height - 2);
}

bool
mw_thin_use_contest_rule (MwMap *map, const MwImport *import, GError **error)
{
  if (map->start == MW_NOWHERE)
    map->start = mw_map_pos (map, 1, map->height - 2);
  if (map->goal != MW_NOWHERE)
    return true;
  g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (MwPos));
  for (int y = (map->height / 2 - 1) | 1; y <= map->height / 2 + 1; y += 2)
    for (int x = (map->width / 2 - 1) | 1; x <= map->width / 2 + 1; x += 2)
      g_array_append_vals (goals, &(MwPos){ mw_map_pos (map, x, y) }, 1);
  mw_map_add_notice (
    map, _ ("The centre was taken as the goal, as in micromouse; a mark or --to names another."));
  return mw_import_nearest_goal (map, goals, import, error);
}
