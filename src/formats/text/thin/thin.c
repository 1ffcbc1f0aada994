#include "formats/text/thin/thin.h"

#include "formats/text/reread.h"

enum { PITCH = 3 };

/* The text has no way to show an open post or a filled cell. */
static bool
check_lattice (const MwMap *map, GError **error)
{
  if (map->locks)
    return mw_fail (
      error, MW_ERROR_USAGE,
      _ ("Thin-wall text has no characters for keys and their doors. Write plain text instead."));
  if (map->cells)
    return mw_fail (
      error, MW_ERROR_USAGE,
      _ ("Thin-wall text holds only flat mazes of square cells. Write plain text instead."));
  if (map->width % 2 == 0 || map->height % 2 == 0 || MIN (map->width, map->height) < 3)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("Thin-wall text holds only lattice mazes, whose sides are odd and at least "
                       "3. This map is %d by %d. Change its size, or write plain text."),
                    map->width, map->height);
  for (int y = 0; y < map->height; y++)
    for (int x = y % 2; x < map->width; x += 2)
      if (mw_map_is_open (map, mw_map_pos (map, x, y)) != y % 2
          && mw_map_row (map, y)[x] != MW_TILE_OUTSIDE)
        return mw_fail (error, MW_ERROR_USAGE,
                        y % 2 ? _ ("Thin-wall text holds only lattice mazes, and this map has wall "
                                   "at %d,%d, where a cell belongs. Write plain text instead.")
                              : _ ("Thin-wall text holds only lattice mazes, and this map is open "
                                   "at %d,%d, where a post belongs. Write plain text instead."),
                        x, y);
  return true;
}

static void
fill_line (const MwMap *map, int y, guint8 *line, void *data G_GNUC_UNUSED)
{
  MwPos pos = mw_map_pos (map, 0, y);
  for (int x = 0; x < map->width; x++, pos++) {
    guint8 code = mw_map_is_open (map, pos) || map->tiles[pos] == MW_TILE_OUTSIDE ? ' '
                  : y % 2                                                         ? '|'
                  : x % 2                                                         ? '-'
                                                                                  : '+';
    *line++ = pos == map->start ? 'S' : pos == map->goal ? 'G' : code;
    if (x % 2)
      *line++ = code;
  }
  *line = '\n';
}

static bool
write_thin (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  return check_lattice (map, error)
         && mw_write_text_rows (map, export, map->width / 2 * PITCH + 2, fill_line, NULL, stream,
                                error);
}

const MwFormat mw_thin_format = {
  .name = "thin",
  .label = N_ ("Thin-wall text"),
  .media_type = "text/plain",
  .write = write_thin,
  .holds = check_lattice,
  .reads_text = true,
  .recognises = mw_thin_recognises,
  .read = mw_thin_read,
};
