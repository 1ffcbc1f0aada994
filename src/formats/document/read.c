/* Restores a map from its document, with no generator. The members overlap, since `rows` shows what
 * the others list, and a document in which they disagree is refused. */
#include "formats/document/graph.h"
#include "formats/document/grid.h"
#include "formats/document/json.h"
#include "formats/document/remake.h"
#include "formats/document/scan.h"
#include "formats/io/finish.h"
#include "formats/look.h"
#include "formats/text/symbol.h"
#include "map/glyph.h"

enum { MOST_KINDS = 256, LONGEST_ROOM_KIND = 63 };

typedef enum {
  FORMAT,
  VERSION,
  RECIPE,
  DESIGN,
  STYLE,
  WIDTH,
  HEIGHT,
  START,
  GOAL,
  ROWS,
  ROOMS,
  DOORS,
  THINGS,
  TILE_KINDS,
  TILE_RUNS,
  LOCKS,
  GRAPH,
  IMPORTED,
  UNUSED_DESIGN,
  LOOK,
  MEMBER_COUNT
} Member;

static const char *const member_names[MEMBER_COUNT] = {
  "format",    "version", "recipe", "design",   "style",         "width",  "height",
  "start",     "goal",    "rows",   "rooms",    "doors",         "things", "tile_kinds",
  "tile_runs", "locks",   "graph",  "imported", "unused_design", "look",
};

typedef struct {
  MwJson members[MEMBER_COUNT];
  int version;
  MwMap *map;
  int kinds[MOST_KINDS], kind_count; /* the MwTile for each of `tile_kinds`, or -1 */
  guint keys;                        /* those among the things so far */
  char row[MW_MAX_SIDE + 1], glyphs[MW_MAX_SIDE];
} Reader;

/* The kind that @value names, by one of the finders of kinds.h; or -1. */
static int
kind_of (MwJson value, int (*find) (const char *name))
{
  char name[LONGEST_ROOM_KIND + 1];
  return mw_json_string (value, name, sizeof name) < 0 ? -1 : find (name);
}

static bool
fail_member (Member member, const char *expected, GError **error)
{
  return mw_fail (error, MW_ERROR_INPUT, _ ("The document’s “%s” must be %s."),
                  member_names[member], expected);
}

static bool
read_version (Reader *reader, GError **error)
{
  if (!mw_json_int (reader->members[VERSION], 1, G_MAXINT, &reader->version))
    return fail_member (VERSION, _ ("a whole number from 1"), error);
  return reader->version <= MW_JSON_VERSION
         || mw_fail (error, MW_ERROR_INPUT,
                     _ ("The document is of version %d, and the newest known here is %d. "
                        "Update Mazewright."),
                     reader->version, MW_JSON_VERSION);
}

/* The rows are measured first, so that only a size that the file bears out is allocated. */
static MwMap *
new_map (Reader *reader, GError **error)
{
  int width, height, y = 0;
  if (!mw_json_int (reader->members[WIDTH], 1, MW_MAX_SIDE, &width)
      || !mw_json_int (reader->members[HEIGHT], 1, MW_MAX_SIDE, &height)) {
    mw_fail (error, MW_ERROR_INPUT,
             _ ("The document’s “width” and “height” must be whole numbers from 1 to %d."),
             MW_MAX_SIDE);
    return NULL;
  }
  for (MwJson row = mw_json_first (reader->members[ROWS]); row; row = mw_json_next (row), y++)
    if (mw_json_string (row, reader->row, sizeof reader->row) != width) {
      mw_fail (
        error, MW_ERROR_INPUT,
        _ ("The document’s “width” is %d, but entry %d of “rows” is not text of that length."),
        width, y + 1);
      return NULL;
    }
  if (y == height)
    return mw_import_new_map (width, height, error);
  mw_fail (error, MW_ERROR_INPUT, _ ("The document’s “height” is %d, but “rows” holds %d."), height,
           y);
  return NULL;
}

static bool
read_rows (Reader *reader, GError **error)
{
  MwMap *map = reader->map;
  int style = reader->members[STYLE] ? kind_of (reader->members[STYLE], mw_style_find) : 0;
  if (style < 0)
    return fail_member (STYLE, _ ("maze, rogue or dungeon"), error);
  map->style = style;
  bool solid[256] = { false };
  for (int tile = 0; tile < MW_TILE_LIMIT; tile += 2)
    solid[(guint8) mw_glyph_of_tile (style, tile)] = mw_tile_exists (tile);
  int y = 0;
  for (MwJson row = mw_json_first (reader->members[ROWS]); row; row = mw_json_next (row)) {
    guint8 *tiles = mw_map_row (map, y++);
    for (int x = 0, width = mw_json_string (row, reader->row, sizeof reader->row); x < width; x++)
      tiles[x] = !solid[(guint8) reader->row[x]];
  }
  return true;
}

/* MW_NOWHERE unless @x and @y are on the map. */
static MwPos
place_of (const MwMap *map, MwJson x, MwJson y)
{
  int column, row;
  return mw_json_int (x, 0, map->width - 1, &column) && mw_json_int (y, 0, map->height - 1, &row)
           ? mw_map_pos (map, column, row)
           : MW_NOWHERE;
}

static bool
read_place (const Reader *reader, Member member, MwPos *pos, GError **error)
{
  const MwMap *map = reader->map;
  MwJson x = mw_json_first (reader->members[member]), y = mw_json_next (x);
  *pos = place_of (map, x, y);
  if (*pos == MW_NOWHERE || mw_json_next (y))
    return fail_member (member, _ ("a tile of the map, as [x, y]"), error);
  return mw_map_is_open (map, *pos)
         || mw_fail (error, MW_ERROR_INPUT, _ ("The document’s “%s” at %d,%d is inside a wall."),
                     member_names[member], mw_map_x (map, *pos), mw_map_y (map, *pos));
}

static bool
read_tile_kind (Reader *reader, MwJson entry)
{
  if (reader->kind_count == MOST_KINDS)
    return false;
  reader->kinds[reader->kind_count++] = kind_of (entry, mw_tile_find);
  return true;
}

/* A run covers plain wall or plain path only, so runs cannot overlap. */
static bool
read_tile_run (Reader *reader, MwJson entry)
{
  MwMap *map = reader->map;
  MwJson x = mw_json_first (entry), y = mw_json_next (x), third = mw_json_next (y);
  MwPos pos = place_of (map, x, y);
  int length, kind;
  if (pos == MW_NOWHERE || !mw_json_int (third, 1, map->width - mw_map_x (map, pos), &length)
      || !mw_json_int (mw_json_next (third), 0, reader->kind_count - 1, &kind))
    return false;
  int tile = reader->kinds[kind];
  for (MwPos end = pos + length; pos < end; pos++) {
    if (tile < 0 || mw_tile_is_plain (tile) || map->tiles[pos] != mw_tile_is_open (tile))
      return false;
    map->tiles[pos] = tile;
  }
  return true;
}

/* The members of an entry in `doors`, `things` or `rooms`. */
enum { X, Y, KIND, LETTER, ROOM_WIDTH, ROOM_HEIGHT, DOORS_STARTED, NAME, NOTE, FIELD_COUNT };

static MwPos
read_fields (const MwMap *map, MwJson entry, MwJson fields[FIELD_COUNT])
{
  static const char *const names[FIELD_COUNT] = { "x",     "y",      "kind",          "letter",
                                                  "width", "height", "doors_started", "name",
                                                  "note" };
  mw_json_members (entry, names, FIELD_COUNT, fields);
  return place_of (map, fields[X], fields[Y]);
}

static bool
read_door (Reader *reader, MwJson entry)
{
  MwJson fields[FIELD_COUNT];
  guint8 *tile = reader->map->tiles + read_fields (reader->map, entry, fields);
  int kind = kind_of (fields[KIND], mw_tile_find);
  if (kind < 0 || !mw_tile_is_door (kind) || (*tile != kind && *tile != MW_TILE_PATH))
    return false;
  *tile = kind;
  return true;
}

static bool
read_thing (Reader *reader, MwJson entry)
{
  MwJson fields[FIELD_COUNT];
  MwPos pos = read_fields (reader->map, entry, fields);
  int kind = kind_of (fields[KIND], mw_thing_find);
  char letter[2] = { 0 };
  if (kind < 0 || !mw_map_is_open (reader->map, pos))
    return false;
  if (kind == MW_THING_MONSTER
      && (mw_json_string (fields[LETTER], letter, sizeof letter) < 0 || !g_ascii_islower (*letter)))
    return false;
  if (reader->keys & mw_things[kind].opens)
    return false;
  reader->keys |= mw_things[kind].opens;
  MwThing thing = { pos, kind, *letter };
  g_array_append_val (reader->map->things, thing);
  return true;
}

static bool
read_words (MwMap *map, MwJson value, bool note, const char **words)
{
  char text[4 * MW_LONGEST_NOTE + 1];
  if (mw_json_string (value, text, sizeof text) < 0 || !mw_room_check_words (text, note, NULL))
    return mw_json_is_absent (value);
  *words = *text ? mw_map_keep_words (map, text) : NULL;
  return true;
}

static bool
read_room (Reader *reader, MwJson entry)
{
  MwMap *map = reader->map;
  MwJson fields[FIELD_COUNT];
  MwPos pos = read_fields (map, entry, fields);
  MwRoom room = { .x = mw_map_x (map, pos), .y = mw_map_y (map, pos) };
  char kind[LONGEST_ROOM_KIND + 1];
  if (pos == MW_NOWHERE || !mw_json_int (fields[ROOM_WIDTH], 1, map->width - room.x, &room.width)
      || !mw_json_int (fields[ROOM_HEIGHT], 1, map->height - room.y, &room.height))
    return false;
  if (fields[DOORS_STARTED]
      && !mw_json_int (fields[DOORS_STARTED], 0, G_MAXINT, &room.doors_started))
    return false;
  if (!read_words (map, fields[NAME], false, &room.name)
      || !read_words (map, fields[NOTE], true, &room.note))
    return false;
  if (mw_json_string (fields[KIND], kind, sizeof kind) >= 0)
    room.kind = mw_map_keep_words (map, kind);
  g_array_append_val (map->rooms, room);
  return room.kind || mw_json_is_absent (fields[KIND]);
}

static MwPos
pair_of (const MwMap *map, MwJson pair)
{
  return place_of (map, mw_json_first (pair), mw_json_next (mw_json_first (pair)));
}

/* A lock only repeats what `things` and `doors` say: its key, and all the doors of that colour. */
static bool
check_lock (Reader *reader, MwJson entry)
{
  static const char *const names[] = { "key", "doors" };
  const MwMap *map = reader->map;
  MwJson fields[G_N_ELEMENTS (names)];
  mw_json_members (entry, names, G_N_ELEMENTS (names), fields);
  const MwThing *key = mw_map_thing_at (map, pair_of (map, fields[0]));
  guint lock = key ? mw_things[key->kind].opens
                   : mw_tiles[map->tiles[pair_of (map, mw_json_first (fields[1]))]].needs;
  if (!lock || (!key && (reader->keys & lock || !mw_json_is_absent (fields[0]))))
    return false;
  int unlisted = 0;
  for (guint i = 0; i < map->gates->len; i++)
    unlisted += mw_tiles[map->tiles[g_array_index (map->gates, MwPos, i)]].needs == lock;
  for (MwJson door = mw_json_first (fields[1]); door; door = mw_json_next (door), unlisted--)
    if (mw_tiles[map->tiles[pair_of (map, door)]].needs != lock)
      return false;
  return unlisted == 0;
}

static bool
read_list (Reader *reader, Member member, bool (*read_entry) (Reader *, MwJson), GError **error)
{
  MwJson list = reader->members[member];
  if (list && !mw_json_is_array (list))
    return fail_member (member, _ ("a list"), error);
  int number = 1;
  for (MwJson entry = mw_json_first (list); entry; entry = mw_json_next (entry), number++)
    if (!read_entry (reader, entry))
      return mw_fail (error, MW_ERROR_INPUT,
                      _ ("Entry %d of the document’s “%s” is malformed, or does not fit “rows”."),
                      number, member_names[member]);
  return true;
}

static bool
order_things (MwMap *map, GError **error)
{
  mw_map_sort_things (map);
  mw_map_index_locks (map);
  for (guint i = 1; i < map->things->len; i++) {
    MwPos pos = g_array_index (map->things, MwThing, i).pos;
    if (pos == g_array_index (map->things, MwThing, i - 1).pos)
      return mw_fail (error, MW_ERROR_INPUT, _ ("The document has two “things” at %d,%d."),
                      mw_map_x (map, pos), mw_map_y (map, pos));
  }
  return true;
}

static bool
check_rows (Reader *reader, GError **error)
{
  int y = 0;
  for (MwJson row = mw_json_first (reader->members[ROWS]); row; row = mw_json_next (row), y++) {
    mw_glyph_row (reader->map, y, reader->glyphs);
    for (int x = 0, width = mw_json_string (row, reader->row, sizeof reader->row); x < width; x++)
      if (reader->row[x] != reader->glyphs[x])
        return mw_fail (error, MW_ERROR_INPUT,
                        _ ("The document disagrees with itself: by its other members, “rows” "
                           "should have “%c” at %d,%d."),
                        reader->glyphs[x], x, y);
  }
  return true;
}

/* The text of a design. The caller frees it. */
static char *
read_design (const Reader *reader, Member member, GBytes *text, GError **error)
{
  int size = (int) MIN (g_bytes_get_size (text), MW_MOST_DESIGN_TEXT + 1);
  g_autofree char *design = mw_alloc_raw (size, 1, error);
  if (design && mw_json_string (reader->members[member], design, size) >= 0)
    return g_steal_pointer (&design);
  if (design)
    fail_member (member, reader->members[GRAPH] ? _ ("a recipe") : _ ("a recipe or null"), error);
  return NULL;
}

static bool
keep_unused_design (const Reader *reader, MwMap *map, GBytes *text, GError **error)
{
  if (mw_json_is_absent (reader->members[UNUSED_DESIGN]) || map->unused_design)
    return true;
  g_autofree char *design = read_design (reader, UNUSED_DESIGN, text, error);
  if (design)
    map->unused_design = mw_map_keep_words (map, design);
  return design != NULL;
}

static bool
read_look (const Reader *reader, GBytes *text, MwLook *look, GError **error)
{
  bool absent = mw_json_is_absent (reader->members[LOOK]);
  if (!look || reader->version < MW_JSON_LOOKS)
    return true;
  g_autofree char *words = absent ? g_strdup ("") : read_design (reader, LOOK, text, NULL);
  g_autoptr (GError) cause = NULL;
  if (!words)
    return fail_member (LOOK, _ ("text"), error);
  return mw_look_parse (words, NULL, look, NULL, &cause)
         || mw_fail (error, MW_ERROR_INPUT, _ ("The document’s “look” is at fault. %s"),
                     cause->message);
}

static MwMap *
read_tiles (Reader *reader, GBytes *text, GError **error)
{
  g_autoptr (MwMap) map = new_map (reader, error);
  reader->map = map;
  if (!map || !read_rows (reader, error) || !read_place (reader, START, &map->start, error)
      || !read_place (reader, GOAL, &map->goal, error)
      || !read_list (reader, TILE_KINDS, read_tile_kind, error)
      || !read_list (reader, TILE_RUNS, read_tile_run, error)
      || !read_list (reader, DOORS, read_door, error)
      || !read_list (reader, ROOMS, read_room, error)
      || !read_list (reader, THINGS, read_thing, error) || !order_things (map, error)
      || !read_list (reader, LOCKS, check_lock, error))
    return NULL;
  mw_map_note_contents (map);
  return check_rows (reader, error) && keep_unused_design (reader, map, text, error)
           ? g_steal_pointer (&map)
           : NULL;
}

static MwMap *
read_imported (MwJson document, GBytes *text, const MwImport *import, GError **error)
{
  g_autofree Reader *reader = g_new0 (Reader, 1);
  mw_json_members (document, member_names, MEMBER_COUNT, reader->members);
  g_autoptr (MwMap) map = read_tiles (reader, text, error);
  if (!map)
    g_prefix_error (error, "%s ", _ ("The member “imported” is at fault."));
  MwImport whole = { .cancellable = import->cancellable };
  return map && mw_import_finish (map, &whole, error) ? g_steal_pointer (&map) : NULL;
}

MwMap *
mw_json_read (GBytes *text, const MwImport *import, GError **error)
{
  MwJson root = mw_json_check (text, error);
  if (!root)
    return NULL;
  g_autofree Reader *reader = g_new0 (Reader, 1);
  const MwJson *members = reader->members;
  mw_json_members (root, member_names, MEMBER_COUNT, reader->members);
  if (!mw_json_is_ours (members[FORMAT]))
    return mw_json_read_grid (text, root, import, error);
  if (mw_import_names_characters (import)) {
    mw_fail_fixed_symbols ("json", error);
    return NULL;
  }
  if (!read_version (reader, error) || !read_look (reader, text, import->look, error))
    return NULL;
  bool of_cells = members[GRAPH] && !members[ROWS];
  bool changed =
    !of_cells && !mw_json_is_absent (members[IMPORTED]) && !mw_json_is_absent (members[DESIGN]);
  g_autoptr (MwMap) map = NULL, imported = NULL;
  if (!of_cells && !(map = read_tiles (reader, text, error)))
    return NULL;
  if (map && !changed && mw_json_is_absent (members[RECIPE]))
    return g_steal_pointer (&map);
  g_autofree char *design =
    read_design (reader, mw_json_is_absent (members[DESIGN]) ? RECIPE : DESIGN, text, error);
  if (!design || (changed && !(imported = read_imported (members[IMPORTED], text, import, error))))
    return NULL;
  MwStoredDesign stored = { design, imported, reader->version < MW_JSON_CORRECTED,
                            import->cancellable };
  g_autoptr (MwMap) opened =
    of_cells ? mw_json_read_graph (root, &stored, error) : mw_json_remake (map, &stored, error);
  return opened && keep_unused_design (reader, opened, text, error) ? g_steal_pointer (&opened)
                                                                    : NULL;
}
