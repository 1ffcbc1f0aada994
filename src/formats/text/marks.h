/* The characters of a text maze that are neither wall nor path, and which of them are its ends.
 *
 * S and @ are the start, and G, E and F the goal, unless the user names other characters. An end
 * that is still unmarked goes to a character that occurs only once, whatever it is.
 */
#pragma once

#include "formats/io/load.h"
#include "formats/text/lines.h"

typedef struct {
  const MwLine *line;
  int x;
  MwPos pos;
} MwSighting;

typedef struct {
  const MwLines *lines;
  const MwImport *import;
  enum { MW_MARK_STRANGE, MW_MARK_FLOOR, MW_MARK_START, MW_MARK_GOAL } role[256];
  int count[256];
  MwSighting first[256], second_start;
  MwPos start;
  GArray *goals; /* MwPos */
} MwMarks;

/* The characters of @floor may be strewn over the paths, like the steps of a written solution. */
void mw_marks_init (MwMarks *marks, const MwLines *lines, const MwImport *import,
                    const char *floor);
void mw_marks_clear (MwMarks *marks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwMarks, mw_marks_clear)

static inline bool
mw_marks_is_end (const MwMarks *marks, guint8 code)
{
  return marks->role[code] >= MW_MARK_START;
}

/* Notes the character at @x of @line, which stands on the open tile @pos. In reading order. */
void mw_marks_add (MwMarks *marks, const MwLine *line, int x, MwPos pos);

/* Sets the start and the goal that are marked, with a notice for any guess. A character that is
 * left over is refused, with the sentence @legend on how this maze is drawn. */
bool mw_marks_place (MwMarks *marks, MwMap *map, const char *legend, GError **error);
