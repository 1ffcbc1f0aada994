/* The maps of the Moving AI Lab's pathfinding benchmarks: four lines of header, then the rows.
 * They mark no start or goal; `S` and `G` are kinds of ground. */
#include "formats/io/finish.h"
#include "formats/io/rows.h"
#include "formats/text/lines.h"
#include "map/cells/tiles.h"

enum { MOST_TITLE_LINES = 16, HEADER_LINES = 4, LONGEST_HEADER = 80, NO_TILE = 2 };

static void
fill_line (const MwMap *map, int y, guint8 *line, void *data G_GNUC_UNUSED)
{
  const guint8 *tiles = mw_map_row (map, y);
  for (int x = 0, width = map->width; x < width; x++)
    line[x] = tiles[x] & 1 ? '.' : '@';
  line[map->width] = '\n';
}

static bool
write_movingai (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  mw_warn_walls_only (map, export);
  g_autofree char *header =
    g_strdup_printf ("type octile\nheight %d\nwidth %d\nmap\n", map->height, map->width);
  return g_output_stream_write_all (stream, header, strlen (header), NULL, export->cancellable,
                                    error)
         && mw_write_rows (map, export, map->width + 1, fill_line, NULL, stream, error);
}

/* What follows @key on line @index, for g_free(); NULL if the line does not begin with that word.
 */
static char *
value_of (const MwLines *lines, int index, const char *key)
{
  if (index >= lines->count || lines->line[index].length > LONGEST_HEADER)
    return NULL;
  g_autofree char *text = g_strndup ((char *) lines->line[index].text, lines->line[index].length);
  g_strchug (g_strdelimit (text, "\t:=,;", ' '));
  size_t length = strlen (key);
  if (g_ascii_strncasecmp (text, key, length) != 0 || (text[length] && text[length] != ' '))
    return NULL;
  return g_strdup (g_strstrip (text + length));
}

static bool
has_key (const MwLines *lines, int index, const char *key)
{
  g_autofree char *value = value_of (lines, index, key);
  return value != NULL;
}

/* Drops what comes before the header. */
static bool
find_header (MwLines *lines)
{
  mw_lines_trim (lines);
  for (int i = 0; i < MOST_TITLE_LINES; i++) {
    g_autofree char *type = value_of (lines, i, "type");
    if (type
        && (g_ascii_strcasecmp (type, "octile") == 0 || has_key (lines, i + 1, "height")
            || has_key (lines, i + 1, "width"))) {
      mw_lines_drop_first (lines, i);
      return true;
    }
  }
  return false;
}

static bool
recognises_movingai (GBytes *text)
{
  g_auto (MwLines) lines = { 0 };
  return mw_lines_init_head (&lines, text) && find_header (&lines);
}

static bool
fail_header (GError **error)
{
  return mw_fail (error, MW_ERROR_INPUT,
                  _ ("A Moving AI map begins with four lines: “type octile”, “height” and “width” "
                     "with their numbers, and “map”. This one lacks some."));
}

/* Height and width may come in either order. */
static bool
read_side (const MwLines *lines, const char *key, int *side, GError **error)
{
  int index = has_key (lines, 1, key) ? 1 : 2;
  g_autofree char *value = value_of (lines, index, key);
  gint64 number;
  if (!value)
    return fail_header (error);
  if (!g_ascii_string_to_signed (value, 10, 1, MW_MAX_SIDE, &number, NULL))
    return mw_line_fail (&lines->line[index], 0, error,
                         _ ("“%s” must be a whole number from 1 to %d."), key, MW_MAX_SIDE);
  *side = (int) number;
  return true;
}

/* Leaves the rows, having checked that they are of the size that the header claims. */
static bool
read_header (MwLines *lines, GError **error)
{
  int width = 0, height = 0;
  if (!find_header (lines) || !has_key (lines, HEADER_LINES - 1, "map"))
    return fail_header (error);
  if (!read_side (lines, "height", &height, error) || !read_side (lines, "width", &width, error))
    return false;
  mw_lines_drop_first (lines, HEADER_LINES);
  mw_lines_unindent (lines);
  if (lines->count != height)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The header says “height %d”, but the number of rows is %d."), height,
                    lines->count);
  for (int y = 0; y < height; y++)
    if (lines->line[y].length != width)
      return mw_line_fail_length (&lines->line[y], width, error);
  return true;
}

static MwMap *
read_movingai (GBytes *text, const MwImport *import G_GNUC_UNUSED, GError **error)
{
  g_auto (MwLines) lines = { 0 };
  if (!mw_lines_init (&lines, text, error) || !read_header (&lines, error))
    return NULL;
  guint8 tile_of[256];
  for (int code = 0; code < 256; code++)
    tile_of[code] = mw_is_one_of (code, ".GSgs")     ? MW_TILE_PATH
                    : mw_is_one_of (code, "@OTWotw") ? MW_TILE_WALL
                                                     : NO_TILE;
  g_autoptr (MwMap) map = mw_import_new_map (mw_lines_longest (&lines), lines.count, error);
  for (int y = 0; map && y < map->height; y++) {
    guint8 *tiles = mw_map_row (map, y);
    for (int x = 0; x < map->width; x++) {
      tiles[x] = tile_of[lines.line[y].text[x]];
      if (tiles[x] == NO_TILE) {
        mw_lines_fail_character (&lines, &lines.line[y], x,
                                 _ ("A Moving AI map has . G S for ground and @ O T W for walls."),
                                 error);
        return NULL;
      }
    }
  }
  return g_steal_pointer (&map);
}

const MwFormat mw_movingai_format = {
  .name = "movingai",
  .label = N_ ("Moving AI map"),
  .extensions = { "map" },
  .media_type = "text/plain",
  .of_tiles = true,
  .write = write_movingai,
  .holds = mw_map_fits_tiles,
  .reads_text = true,
  .recognises = recognises_movingai,
  .read = read_movingai,
};
