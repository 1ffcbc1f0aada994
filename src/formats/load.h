/* Reading a map. The content decides the format, never the file's name.
 *
 * The map that comes back is whole: its start and goal are open tiles and its farthest tile is
 * known, though there may be no way from the one to the other, which its notice then says. It has
 * a recipe only if that recipe makes exactly this map.
 */
#pragma once

#include "formats/format.h"

struct MwImport {
  const MwFormat *format;    /* NULL to go by the content */
  bool invert;               /* swap wall and path in a picture */
  GCancellable *cancellable; /* or NULL */
  /* For a caller that floods by itself: the map's farthest tile may be left at its start, and no
   * notice says that the goal is out of reach. */
  bool skip_farthest;
  gunichar wall_char, start_char, goal_char; /* symbols of a text maze; 0 to go by the text */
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
