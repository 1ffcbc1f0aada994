/* Reading a map. The content decides the format, never the file's name.
 *
 * The map that comes back is whole: its start and goal are open tiles and its farthest tile is
 * known, though there may be no way from the one to the other, which its notice then says. It has
 * a design only if that design makes exactly this map.
 */
#pragma once

#include "formats/format.h"

/* Where a map lies in the picture that it was read from, in pixels of the picture as it is shown.
 */
typedef struct {
  double x, y;                  /* the map's top left corner */
  double angle;                 /* about that corner, in radians and clockwise */
  double widths[2], heights[2]; /* of the even columns and rows of tiles, and of the odd ones */
} MwGridPlacement;

struct MwImport {
  const MwFormat *format;    /* NULL to go by the content */
  bool invert;               /* swap wall and path in a picture */
  GCancellable *cancellable; /* or NULL */
  /* For a caller that floods by itself: the map's farthest tile may be left at its start, and no
   * notice says that the goal is out of reach. */
  bool skip_farthest;
  gunichar wall_char, start_char, goal_char; /* symbols of a text maze; 0 to go by the text */
  int columns, rows;          /* a picture's cells, or its blocks; both 0 to search for them */
  MwGridPlacement *placement; /* or NULL; set only if a picture is read */
  cairo_pattern_t **underlay; /* or NULL; with `placement`, set if a map is read from pixels */
  MwLook *look;               /* or NULL; takes the look that the file keeps, if it keeps one */
};

static inline bool
mw_import_names_characters (const MwImport *import)
{
  return import->wall_char || import->start_char || import->goal_char;
}

/* @path is "-" for standard input. An error's message names the file. */
MwMap *mw_load_path (const char *path, const MwImport *import, GError **error);

MwMap *mw_load_bytes (GBytes *bytes, const MwImport *import, GError **error);

/* The first and last steps of mw_load_path(), for a file that is not a map. */
GBytes *mw_load_file_bytes (const char *path, GCancellable *cancellable, GError **error);
void mw_load_name_error (const char *path, GError **error);
