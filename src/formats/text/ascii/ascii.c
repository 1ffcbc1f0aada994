/* ASCII text: one character a tile, one line a row, and nothing else. */
#include "formats/io/rows.h"
#include "formats/text/ascii/read.h"
#include "map/glyph.h"
#include "measure/path.h"

/* A layer of one bit a tile, for g_free(), set along the solution. */
static guint8 *
mark_solution (const MwMap *map, GCancellable *cancellable, GError **error)
{
  g_autofree MwPath *path = mw_path_find (map, map->start, map->goal, cancellable, error);
  guint8 *marks = path ? mw_alloc (map->size / 8 + 1, 1, error) : NULL;
  for (int i = 0; marks && i <= path->length; i++)
    marks[path->tiles[i] / 8] |= 1 << path->tiles[i] % 8;
  return marks;
}

/* The solution covers bare floor only, so markers, doors and things stay readable. */
static void
fill_line (const MwMap *map, int y, guint8 *line, void *data)
{
  const guint8 *marks = data;
  mw_glyph_row (map, y, (char *) line);
  line[map->width] = '\n';
  MwPos pos = mw_map_pos (map, 0, y);
  for (int x = 0; marks && x < map->width; x++, pos++)
    if (marks[pos / 8] >> pos % 8 & 1 && line[x] == '.')
      line[x] = 'o';
}

static bool
write_ascii (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  g_autofree guint8 *marks = NULL;
  if (export->options[MW_OPTION_SOLUTION]) {
    if (!mw_map_style (map)->solution)
      return mw_fail (error, MW_ERROR_USAGE,
                      _ ("The text of a rogue map has no character for the solution. Turn the "
                         "solution off, or write a picture."));
    if (!(marks = mark_solution (map, export->cancellable, error)))
      return false;
  }
  return mw_write_rows (map, export, map->width + 1, fill_line, marks, stream, error);
}

const MwFormat mw_ascii_format = {
  .name = "ascii",
  .label = N_ ("ASCII text"),
  .extensions = { "txt" },
  .options = MW_OPTION_BIT (MW_OPTION_SOLUTION),
  .media_type = "text/plain",
  .write = write_ascii,
  .reads_text = true,
  .read = mw_ascii_read,
};
