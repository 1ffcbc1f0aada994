/* A maze in a shape, as we write it: “#” for wall, “.” for path, and spaces outside its outline.
 * What tells it from a maze whose paths are spaces is that no space touches a path.
 */
#include "formats/io/finish.h"
#include "formats/text/ascii/read.h"

#define CHARACTERS " #.oSG123456ABCDEF"
#define THINGS "<>^$!"

typedef struct {
  const char *at, *end;
  int length; /* of the line that was last taken */
} Reader;

static const char *
take_line (Reader *reader)
{
  const char *line = reader->at, *stop = line;
  if (line >= reader->end)
    return NULL;
  while (stop < reader->end && *stop != '\n' && *stop != '\r')
    stop++;
  reader->length = (int) MIN (stop - line, MW_MAX_SIDE + 1);
  reader->at = stop + 1 + (stop + 1 < reader->end && stop[0] == '\r' && stop[1] == '\n');
  return line;
}

/* Leaves out a title above the first row of walls and a legend under the last, and all beyond. */
static Reader
without_captions (Reader reader)
{
  Reader kept = reader;
  bool begun = false;
  for (const char *line; (line = take_line (&reader));) {
    int walls = 0, letters = 0;
    for (int x = 0; x < reader.length; x++) {
      walls += line[x] == '#';
      letters += g_ascii_isalpha (line[x]) && !mw_is_one_of (line[x], CHARACTERS);
    }
    if (letters > walls && !begun) {
      kept.at = reader.at;
    } else if (letters > walls) {
      kept.end = MIN (kept.end, line);
    } else if (walls > 0) {
      begun = true;
      kept.end = reader.end;
    }
  }
  return kept;
}

/* False unless the text has the right characters, and is no plain rectangle: either they do not
 * fill one, or spaces fill it out on two sides, which mere indentation would not. With our start
 * and goal, any one side but the left will do. */
static bool
measure (Reader reader, int *width, int *height)
{
  int counts[256] = { 0 }, left = G_MAXINT, right = 0, rows = 0, blank_rows = 0,
      shortest = G_MAXINT;
  const char *line;
  for (int y = 1; (line = take_line (&reader)) && y <= MW_MAX_SIDE + 1; y++) {
    int walls = counts['#'];
    for (int x = 0; x < reader.length; x++) {
      if (!mw_is_one_of (line[x], CHARACTERS THINGS) && !g_ascii_islower (line[x]))
        return false;
      counts[(guint8) line[x]]++;
      left = line[x] == ' ' ? left : MIN (left, x);
      right = line[x] == ' ' ? right : MAX (right, x + 1);
    }
    rows += counts['#'] > walls;
    *width = MAX (*width, reader.length);
    blank_rows += counts['#'] == walls && reader.length > 0 && reader.length == *width;
    shortest = counts['#'] > walls ? MIN (shortest, reader.length) : shortest;
    *height = reader.length ? y : *height;
  }
  gint64 drawn = 0;
  for (int code = '!'; code < 256; code++)
    drawn += counts[code];
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    if (counts['1' + lock] > 1)
      return false;
  bool marked = counts['S'] + counts['G'] == 2;
  bool padded =
    shortest == *width && (((left > 0 || marked) && right < *width) || blank_rows + marked > 1);
  gint64 others = drawn - counts['#'] - counts['.'] - counts['o'] - counts['S'] - counts['G'];
  /* Without our start and goal, other characters are some other program's marks. */
  return counts['#'] && counts['S'] <= 1 && counts['G'] <= 1 && (!others || marked)
         && (padded || drawn < (gint64) (right - left) * rows)
         && MAX (*width, *height) <= MW_MAX_SIDE;
}

static void
fill (Reader reader, MwMap *map)
{
  map->shaped = true;
  for (int y = 0; y < map->height; y++) {
    const char *line = take_line (&reader);
    for (int x = 0; x < map->width; x++) {
      int code = line && x < reader.length ? line[x] : ' ';
      MwPos pos = mw_map_pos (map, x, y);
      map->tiles[pos] = code == ' ' ? MW_TILE_OUTSIDE : code != '#';
      map->start = code == 'S' ? pos : map->start;
      map->goal = code == 'G' ? pos : map->goal;
      if (code != '.' && map->tiles[pos] == MW_TILE_PATH)
        mw_ascii_put_thing (map, pos, code, true);
    }
  }
}

/* Its two openings need no marks. Where paths are spaces, the marks are all that seems open. */
static bool
is_walled_in (const MwMap *map)
{
  int openings = 0, within = 0;
  for (MwPos pos = 0; pos < map->size && openings <= 2; pos++)
    if (mw_map_is_open (map, pos))
      *(mw_map_is_inner (map, pos) ? &within : &openings) += 1;
  return openings <= 2 && within > 0;
}

bool
mw_ascii_read_shaped (GBytes *text, MwMap **map, GError **error)
{
  size_t size;
  const char *data = g_bytes_get_data (text, &size);
  if (!memchr (data, ' ', size))
    return true;
  const Reader reader = without_captions ((Reader){ data, data + size, 0 });
  int width = 0, height = 0;
  if (!measure (reader, &width, &height))
    return true;
  if (!(*map = mw_import_new_map (width, height, error)))
    return false;
  fill (reader, *map);
  if (!is_walled_in (*map))
    g_clear_pointer (map, mw_map_unref);
  return true;
}
