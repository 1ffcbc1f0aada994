#include "formats/text/marks.h"

#include "formats/io/finish.h"
#include "map/findings.h"

enum { MIDDLE_DOT = 0xb7, MOST_STRANGE_KINDS = 5 };

void
mw_marks_init (MwMarks *marks, const MwLines *lines, const MwImport *import, const char *floor)
{
  *marks = (MwMarks){ .lines = lines,
                      .import = import,
                      .goals = g_array_new (FALSE, FALSE, sizeof (MwPos)) };
  for (int code = 1; code < 256; code++) {
    gunichar character = mw_lines_character (lines, code);
    if (mw_is_one_of (code, floor) || character == MIDDLE_DOT)
      marks->role[code] = MW_MARK_FLOOR;
    if (!import->start_char && mw_is_one_of (code, "Ss@"))
      marks->role[code] = MW_MARK_START;
    if (!import->goal_char && mw_is_one_of (code, "GgEeFf"))
      marks->role[code] = MW_MARK_GOAL;
    if (character && (character == import->start_char || character == import->goal_char))
      marks->role[code] = character == import->start_char ? MW_MARK_START : MW_MARK_GOAL;
  }
}

void
mw_marks_clear (MwMarks *marks)
{
  g_clear_pointer (&marks->goals, g_array_unref);
}

void
mw_marks_add (MwMarks *marks, const MwLine *line, int x, MwPos pos)
{
  guint8 code = line->text[x];
  if (marks->count[code]++ == 0)
    marks->first[code] = (MwSighting){ line, x, pos };
  if (marks->role[code] == MW_MARK_GOAL)
    g_array_append_val (marks->goals, pos);
  else if (marks->role[code] == MW_MARK_START && marks->start == MW_NOWHERE)
    marks->start = pos;
  else if (marks->role[code] == MW_MARK_START && !marks->second_start.line)
    marks->second_start = (MwSighting){ line, x, pos };
}

/* Adds the characters of @role that occur once to the @count in @codes, and returns the new count.
 */
static int
list_lone (const MwMarks *marks, guint role, guint8 *codes, int count)
{
  for (int code = '!'; code < 256; code++)
    if (marks->count[code] == 1 && marks->role[code] == role)
      codes[count++] = code;
  return count;
}

/* A comes before B, 2 before 3, and either before a sign. Two signs go in reading order. */
static bool
comes_before (const MwMarks *marks, guint8 a, guint8 b)
{
  if (g_ascii_isalnum (a) && g_ascii_isalnum (b))
    return g_ascii_tolower ((char) a) <= g_ascii_tolower ((char) b);
  return g_ascii_isalnum (a) || (!g_ascii_isalnum (b) && marks->first[a].pos < marks->first[b].pos);
}

/* Gives the unmarked ends to lone characters, if there are not too many. A lone dot or the like is
 * taken only if it is just what is missing. */
static void
guess_ends (MwMarks *marks, MwMap *map)
{
  guint8 lone[256];
  int wanted = (marks->start == MW_NOWHERE) + (marks->goals->len == 0);
  int count = list_lone (marks, MW_MARK_STRANGE, lone, 0);
  if (list_lone (marks, MW_MARK_FLOOR, lone, count) == wanted)
    count = wanted;
  if (count == 0 || count > wanted)
    return;
  int first = count == 2 && !comes_before (marks, lone[0], lone[1]);
  for (int i = 0; i < count; i++) {
    guint8 code = lone[first ^ i];
    bool starts = marks->start == MW_NOWHERE;
    marks->role[code] = starts ? MW_MARK_START : MW_MARK_GOAL;
    if (starts)
      marks->start = marks->first[code].pos;
    else
      g_array_append_val (marks->goals, marks->first[code].pos);
    mw_map_add_notice (map,
                       starts ? _ ("“%s” was taken as the start; --start-char names another.")
                              : _ ("“%s” was taken as the goal; --goal-char names another."),
                       mw_lines_spell (marks->lines, code).text);
  }
}

/* The strange character that comes first in the text; or 0. */
static guint8
first_strange (const MwMarks *marks)
{
  guint8 found = 0;
  for (int code = 1; code < 256; code++)
    if (marks->count[code] && marks->role[code] == MW_MARK_STRANGE
        && (!found || marks->first[code].pos < marks->first[found].pos))
      found = code;
  return found;
}

static bool
fail_strange (const MwMarks *marks, guint8 code, const char *legend, GError **error)
{
  int kinds = 0;
  for (int other = 0; other < 256; other++)
    kinds += marks->count[other] && marks->role[other] == MW_MARK_STRANGE;
  const char *why = _ ("If it is a mark, name it with --start-char or --goal-char.");
  if (kinds > MOST_STRANGE_KINDS)
    why = _ ("There are too many kinds of tile; numbers for a cell’s walls or cost are not read.");
  else if (marks->count[code] > 1)
    why = _ ("It occurs more than once, so it is no mark.");
  else if (marks->start != MW_NOWHERE && marks->goals->len > 0)
    why = _ ("The start and the goal are marked already.");
  g_autofree char *expected = g_strconcat (why, " ", legend, NULL);
  return mw_lines_fail_character (marks->lines, marks->first[code].line, marks->first[code].x,
                                  expected, error);
}

bool
mw_marks_place (MwMarks *marks, MwMap *map, const char *legend, GError **error)
{
  const MwImport *import = marks->import;
  if (import->start_char && marks->start == MW_NOWHERE)
    return mw_fail_absent_symbol ("--start-char", import->start_char, error);
  if (import->goal_char && marks->goals->len == 0)
    return mw_fail_absent_symbol ("--goal-char", import->goal_char, error);
  guess_ends (marks, map);
  /* Once the user has named the wall, all else is path. */
  guint8 strange = first_strange (marks);
  if (strange && !import->wall_char)
    return fail_strange (marks, strange, legend, error);
  if (marks->second_start.line)
    return mw_line_fail (marks->second_start.line, marks->second_start.x, error,
                         _ ("this is a second start. Keep only one."));
  map->start = marks->start;
  return mw_import_nearest_goal (map, marks->goals, import, error);
}
