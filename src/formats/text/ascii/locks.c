/* Keys and gates in text: the digits 1 to 6, and the capitals A to F. Elsewhere those characters
 * are marks or monsters, so they count as locks only in a map that has its start and goal marked,
 * and a key with a gate of its own. They are lifted out of the text, and put on the map that the
 * rest makes.
 */
#include "formats/text/ascii/read.h"
#include "map/glyph.h"

static guint8
key_glyph (int lock)
{
  return mw_things[MW_THING_KEY + lock].glyph;
}

static guint8
gate_glyph (int lock)
{
  return mw_glyph_of_tile (MW_STYLE_MAZE, mw_gate_tile (lock));
}

bool
mw_ascii_has_locks (const MwLines *lines)
{
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    if (mw_lines_have (lines, key_glyph (lock)) && mw_lines_have (lines, gate_glyph (lock)))
      return mw_lines_have (lines, '#') && mw_lines_have (lines, '.')
             && (mw_ascii_is_dungeon (lines)
                 || (mw_lines_have (lines, 'S') && mw_lines_have (lines, 'G')));
  return false;
}

/* The lock whose key or gate @code is, or -1. */
static int
lock_of (guint8 code)
{
  int lock = code - (g_ascii_isdigit (code) ? key_glyph (0) : gate_glyph (0));
  return lock >= 0 && lock < MW_LOCK_COUNT ? lock : -1;
}

/* Gives @lines rows of their own, with floor for every key and gate. */
static bool
lift_locks (MwLines *lines, GError **error)
{
  MwLine *rows = mw_lines_alloc (lines, lines->count * sizeof *rows, error);
  guint8 *text =
    rows ? mw_lines_alloc (lines, (size_t) lines->count * mw_lines_longest (lines), error) : NULL;
  if (!text)
    return false;
  for (int y = 0; y < lines->count; y++) {
    rows[y] = lines->line[y];
    for (int x = 0; x < rows[y].length; x++)
      text[x] = lock_of (rows[y].text[x]) < 0 ? rows[y].text[x] : '.';
    rows[y].text = text;
    text += rows[y].length;
  }
  lines->line = rows;
  return true;
}

bool
mw_ascii_put_lock (MwMap *map, MwPos pos, guint8 code, guint *keys)
{
  int lock = lock_of (code);
  if (lock < 0)
    return true;
  if (code == gate_glyph (lock)) {
    map->tiles[pos] = mw_gate_tile (lock);
    return true;
  }
  if (*keys >> lock & 1)
    return false;
  *keys |= 1 << lock;
  MwThing key = { pos, MW_THING_KEY + lock, 0 };
  g_array_append_val (map->things, key);
  return true;
}

static bool
put_locks (const MwLine *rows, MwMap *map, GError **error)
{
  guint keys = 0;
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < rows[y].length; x++)
      if (!mw_ascii_put_lock (map, mw_map_pos (map, x, y), rows[y].text[x], &keys))
        return mw_line_fail (&rows[y], x, error,
                             _ ("this key is on the map twice. Keep only one."));
  mw_map_sort_things (map);
  mw_map_index_locks (map);
  return true;
}

MwMap *
mw_ascii_read_with_locks (MwLines *lines, const MwImport *import, GError **error)
{
  const MwLine *rows = lines->line;
  int count = lines->count;
  if (!lift_locks (lines, error))
    return NULL;
  g_autoptr (MwMap) map = mw_ascii_is_dungeon (lines) ? mw_ascii_read_dungeon (lines, import, error)
                                                      : mw_ascii_read_plain (lines, import, error);
  if (map && map->height != count) {
    mw_fail (error, MW_ERROR_INPUT,
             _ ("A map with keys cannot have blank rows. Fill them with “.”."));
    return NULL;
  }
  return map && put_locks (rows, map, error) ? g_steal_pointer (&map) : NULL;
}
