/* The document: the whole map and its recipe. It is written piece by piece, because a JSON tree of
 * a large map would take several times the map's memory.
 *
 * `rows` says which tiles are open. `tile_runs` adds what the characters lose: each entry is
 * [x, y, length, kind] for a run, along a row, of anything but plain wall and plain path, where
 * kind is an index into `tile_kinds`.
 *
 * An imported map that was changed ends with `imported`, a whole document of the map as it came.
 */
#include "formats/document/graph.h"
#include "formats/document/json.h"
#include "formats/io/text-sink.h"
#include "formats/look.h"
#include "generate/design.h"
#include "map/glyph.h"
#include "map/place.h"

typedef struct {
  const MwMap *map;
  GString *text;   /* not yet written */
  bool list_empty; /* the list being written has no entry so far */
} Document;

static GString *
begin_entry (Document *document, const char *separator)
{
  if (!document->list_empty)
    g_string_append_c (document->text, ',');
  document->list_empty = false;
  return g_string_append (document->text, separator);
}

static GString *
begin_line (Document *document)
{
  return begin_entry (document, "\n    ");
}

/* An object that the caller goes on with and closes. */
static void
begin_placed_object (Document *document, MwPos pos, const char *kind)
{
  g_string_append_printf (begin_line (document), "{\"x\": %d, \"y\": %d, \"kind\": \"%s\"",
                          mw_map_x (document->map, pos), mw_map_y (document->map, pos), kind);
}

/* No tile's character needs escaping. */
static void
append_row (Document *document, int y)
{
  GString *text = g_string_append_c (begin_line (document), '"');
  size_t at = text->len;
  g_string_set_size (text, at + document->map->width);
  mw_glyph_row (document->map, y, text->str + at);
  g_string_append_c (text, '"');
}

static void
append_room (Document *document, int index)
{
  const MwRoom *room = &g_array_index (document->map->rooms, MwRoom, index);
  GString *text = begin_line (document);
  g_string_append_printf (text, "{\"x\": %d, \"y\": %d, \"width\": %d, \"height\": %d", room->x,
                          room->y, room->width, room->height);
  if (mw_map_style (document->map)->counts_doors)
    g_string_append_printf (text, ", \"doors_started\": %d", room->doors_started);
  if (room->kind)
    mw_append_json_string (g_string_append (text, ", \"kind\": "), room->kind);
  if (room->name)
    mw_append_json_string (g_string_append (text, ", \"name\": "), room->name);
  if (room->note)
    mw_append_json_string (g_string_append (text, ", \"note\": "), room->note);
  g_string_append_c (text, '}');
}

static void
append_doors (Document *document, int y)
{
  const guint8 *tiles = mw_map_row (document->map, y);
  for (int x = 0, width = document->map->width; x < width; x++)
    if (!mw_tile_is_plain (tiles[x]) && mw_tile_is_door (tiles[x])) {
      begin_placed_object (document, mw_map_pos (document->map, x, y), mw_tiles[tiles[x]].name);
      g_string_append_c (document->text, '}');
    }
}

static void
append_thing (Document *document, int index)
{
  const MwThing *thing = &g_array_index (document->map->things, MwThing, index);
  begin_placed_object (document, thing->pos, mw_things[thing->kind].name);
  if (thing->letter)
    g_string_append_printf (document->text, ", \"letter\": \"%c\"", thing->letter);
  g_string_append_c (document->text, '}');
}

static void
append_pair (const Document *document, MwPos pos)
{
  if (pos == MW_NOWHERE) {
    g_string_append (document->text, "null");
    return;
  }
  int x, y;
  mw_place_locate (document->map, pos, &x, &y);
  g_string_append_printf (document->text, "[%d, %d]", x, y);
}

static void
append_lock (Document *document, int lock)
{
  const MwMap *map = document->map;
  if (!(map->locks >> lock & 1))
    return;
  g_string_append_printf (begin_line (document),
                          "{\"colour\": \"%s\", \"key\": ", mw_locks[lock].name);
  append_pair (document, map->keys[lock]);
  g_string_append (document->text, ", \"doors\": [");
  const char *separator = "";
  for (guint i = 0; i < map->gates->len; i++) {
    MwPos gate = g_array_index (map->gates, MwPos, i);
    if (map->tiles[gate] != mw_gate_tile (lock))
      continue;
    g_string_append (document->text, separator);
    append_pair (document, gate);
    separator = ", ";
  }
  g_string_append (document->text, "]}");
}

/* A number that is no tile is null. */
static void
append_tile_kind (Document *document, int tile)
{
  mw_append_json_string (begin_entry (document, tile == 0 ? "\n    " : " "), mw_tiles[tile].name);
}

static void
append_tile_runs (Document *document, int y)
{
  const guint8 *tiles = mw_map_row (document->map, y);
  const char *separator = "\n    ";
  for (int x = 0, width = document->map->width; x < width; x++) {
    if (mw_tile_is_plain (tiles[x]))
      continue;
    int first = x;
    while (x + 1 < width && tiles[x + 1] == tiles[first])
      x++;
    g_string_append_printf (begin_entry (document, separator), "[%d,%d,%d,%d]", first, y,
                            x - first + 1, tiles[first]);
    separator = "";
  }
}

static void
append_place (const Document *document, const char *name, MwPos pos)
{
  g_string_append_printf (document->text, ",\n  \"%s\": ", name);
  append_pair (document, pos);
}

static int
count_tile_kinds (void)
{
  int count = MW_TILE_LIMIT;
  while (!mw_tile_exists (count - 1))
    count--;
  return count;
}

static void
append_head (const Document *document, const char *look)
{
  const MwMap *map = document->map;
  GString *text = document->text;
  g_string_append_printf (text, "{\n  \"format\": \"mazewright\",\n  \"version\": %d",
                          MW_JSON_VERSION);
  mw_append_json_string (g_string_append (text, ",\n  \"recipe\": "), map->recipe);
  if (map->design && (map->design->imported || !mw_design_is_plain (map->design))) {
    g_autofree char *design = mw_design_to_string (map->design);
    mw_append_json_string (g_string_append (text, ",\n  \"design\": "), design);
  }
  if (map->unused_design)
    mw_append_json_string (g_string_append (text, ",\n  \"unused_design\": "), map->unused_design);
  if (*look)
    mw_append_json_string (g_string_append (text, ",\n  \"look\": "), look);
  mw_append_json_string (g_string_append (text, ",\n  \"style\": "), mw_styles[map->style].name);
  g_string_append_printf (text, ",\n  \"width\": %d,\n  \"height\": %d", map->width, map->height);
  append_place (document, "start", map->start);
  append_place (document, "goal", map->goal);
  append_place (document, "farthest", map->farthest);
  g_string_append_printf (text, ",\n  \"farthest_distance\": %d", map->farthest_distance);
}

/* All but the closing brace. */
static bool
write_tiles (const MwMap *map, const char *look, MwTextSink *sink, GError **error)
{
  const struct {
    const char *name;
    int pieces;
    void (*append) (Document *document, int piece);
  } lists[] = {
    { "rows", map->height, append_row },
    { "rooms", (int) map->rooms->len, append_room },
    { "doors", map->height, append_doors },
    { "things", (int) map->things->len, append_thing },
    { "locks", MW_LOCK_COUNT, append_lock },
    { "tile_kinds", count_tile_kinds (), append_tile_kind },
    { "tile_runs", map->height, append_tile_runs },
  };
  gint64 done = 0, total = 0;
  for (size_t i = 0; i < G_N_ELEMENTS (lists); i++)
    total += lists[i].pieces;

  GString *text = sink->text;
  Document document = { .map = map, .text = text };
  append_head (&document, look);
  for (size_t i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_string_append_printf (text, ",\n  \"%s\": [", lists[i].name);
    document.list_empty = true;
    for (int piece = 0; piece < lists[i].pieces; piece++) {
      lists[i].append (&document, piece);
      if (!mw_text_sink_step (sink, ++done, total, error))
        return false;
    }
    g_string_append (text, document.list_empty ? "]" : "\n  ]");
  }
  return true;
}

bool
mw_json_write (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  MwTextSink sink = { text, stream, export };
  MwLook kept = mw_export_kept_look (export);
  g_autofree char *look = mw_look_to_string (&kept);
  if (map->cells) {
    append_head (&(Document){ .map = map, .text = text }, look);
    return mw_json_write_graph (map, &sink, error);
  }
  if (!write_tiles (map, look, &sink, error))
    return false;
  if (map->design && map->design->imported) {
    g_string_append (text, ",\n  \"imported\": ");
    if (!write_tiles (map->design->imported, "", &sink, error))
      return false;
    g_string_append (text, "\n  }");
  }
  g_string_append (text, "\n}\n");
  return mw_text_sink_drain (&sink, error);
}
